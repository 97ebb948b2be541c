//! Finds the class that starts a Java program.
//!
//! Java wants a file to have the name of its public class, but a teacher names each file after its
//! student. So the file is compiled as a copy, under the right name.

#[derive(Debug, PartialEq)]
pub struct MainClass<'a> {
    pub package: Option<&'a str>,
    pub name: &'a str,
}

impl<'a> MainClass<'a> {
    /// The last outer class that begins before `main`. Absent if the source has no class.
    pub fn of(source: &'a str) -> Option<Self> {
        let mut package = None;
        let mut class: Option<(usize, &str)> = None;
        for line in source.lines() {
            let indent = line.len() - line.trim_start().len();
            let words: Vec<&str> = line
                .split(ends_a_word)
                .filter(|word| !word.is_empty())
                .collect();
            let modifiers = words
                .iter()
                .take_while(|word| ["public", "final", "abstract"].contains(word))
                .count();
            match words[modifiers..] {
                ["package", name] if is_name(name) => package = Some(name),
                // A class that is indented further lies inside the one before.
                ["class", name, ..]
                    if is_name(name) && class.is_none_or(|(outer, _)| indent <= outer) =>
                {
                    class = Some((indent, name));
                }
                _ => {}
            }
            if class.is_some() && words.windows(2).any(|pair| pair == ["void", "main"]) {
                break;
            }
        }
        Some(Self {
            package,
            name: class?.1,
        })
    }

    pub fn full_name(&self) -> String {
        match self.package {
            Some(package) => format!("{package}.{}", self.name),
            None => self.name.to_owned(),
        }
    }
}

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || matches!(c, '{' | '(' | '<' | ';')
}

/// The name becomes that of a file, so it may hold nothing else.
fn is_name(word: &str) -> bool {
    word.chars()
        .all(|c| c.is_alphanumeric() || matches!(c, '_' | '$' | '.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_the_outer_one_that_holds_main() {
        let name = |source| MainClass::of(source).map(|class| class.full_name());
        assert_eq!(
            name("public class Año{ public static void main(String[] a) {} }").unwrap(),
            "Año"
        );
        let with_helpers = "package tarea.uno;\n// class No\nclass Mapa {}\npublic final class Main\n{\n  class Paso {}\n  public static void main (String[] a) {}\n}\nclass Otra {}";
        assert_eq!(name(with_helpers).unwrap(), "tarea.uno.Main");
        assert_eq!(name("class ../../x {}"), None);
    }
}
