//! What a Java source file declares: its package, its chief class, and the class that has `main`.

use std::path::PathBuf;

use super::{Language, code};

#[derive(Debug, Default, PartialEq)]
pub struct Outline {
    pub package: Vec<String>,
    /// The public class, or else the first one.
    pub chief_class: Option<String>,
    /// The class that has `main`. Java writes a class inside another as `Outer$Inner`.
    pub main_class: Option<String>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = code::tokens(source, Language::Java);
        let mut outline = Self::default();
        // For each brace that is open, the class that it begins, if it begins one.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let mut next_class = None;
        let mut is_public = false;
        let mut main_classes = Vec::new();
        for index in 0..tokens.len() {
            let follows_a_dot = index > 0 && tokens[index - 1] == ".";
            match tokens[index..] {
                ["package", ref rest @ ..] => {
                    let name = rest.iter().take_while(|&&token| token != ";");
                    outline.package = name
                        .filter(|token| is_name(token))
                        .map(|&token| token.to_owned())
                        .collect();
                }
                ["public", ..] if braces.is_empty() => is_public = true,
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if is_name(name) && !follows_a_dot =>
                {
                    next_class = Some(name);
                    if braces.is_empty() && (is_public || outline.chief_class.is_none()) {
                        outline.chief_class = Some(name.to_owned());
                    }
                    is_public = false;
                }
                ["{", ..] => braces.push(next_class.take()),
                ["}", ..] => _ = braces.pop(),
                ["void", "main", "(", ..] => {
                    let classes: Vec<&str> = braces.iter().flatten().copied().collect();
                    main_classes.push(classes.join("$"));
                }
                _ => {}
            }
        }
        if main_classes.contains(&String::new()) {
            // Since Java 25, `main` needs no class. The class then has the name of its file.
            outline.chief_class = Some("Main".to_owned());
            main_classes.push("Main".to_owned());
        }
        let chief = outline
            .chief_class
            .clone()
            .filter(|chief| main_classes.contains(chief));
        outline.main_class = chief.or(main_classes.into_iter().next());
        outline
    }

    pub fn package_folder(&self) -> PathBuf {
        self.package.iter().collect()
    }

    /// A file with no class has a mistake in it, which the compiler will explain.
    fn chief_class(&self) -> &str {
        self.chief_class.as_deref().unwrap_or("Main")
    }

    pub fn right_path(&self) -> PathBuf {
        self.package_folder()
            .join(format!("{}.java", self.chief_class()))
    }

    pub fn class_to_start(&self) -> String {
        let mut parts: Vec<&str> = self.package.iter().map(String::as_str).collect();
        parts.push(self.main_class.as_deref().unwrap_or(self.chief_class()));
        parts.join(".")
    }
}

/// A name becomes that of a file, so it may hold nothing else.
fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$'))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn the_file_is_named_after_the_public_class_and_the_class_with_main_starts() {
        const MAIN: &str = "public static void main (String[] a) {}";
        for (source, file, class) in [
            (format!("public class Año{{ {MAIN} }}"), "Año.java", "Año"),
            (
                format!(
                    "/*\nclass No\n*/ package t . uno; // class No\rclass A {{}} public final\nclass B {{ {MAIN} }}"
                ),
                "t/uno/B.java",
                "t.uno.B",
            ),
            (
                format!(
                    "public class A {{ Object o = A.class; char c = '{{'; }} class B {{ {MAIN} }}"
                ),
                "A.java",
                "B",
            ),
            (
                format!("enum A {{ X; static class B {{ {MAIN} }} }}"),
                "A.java",
                "A$B",
            ),
            (
                format!("class A {{ {MAIN} }} public record B(int x) {{ {MAIN} }}"),
                "B.java",
                "B",
            ),
            (
                "class Paso {} void main() {}".to_owned(),
                "Main.java",
                "Main",
            ),
            (
                "package ../..; class ../../x {}".to_owned(),
                "Main.java",
                "Main",
            ),
        ] {
            let outline = Outline::of(&source);
            assert_eq!(outline.right_path(), Path::new(file));
            assert_eq!(outline.class_to_start(), class);
        }
    }
}
