//! Just enough reading of source code to tell which file starts a program, which files it names, and its shape.

use std::collections::HashSet;
use std::path::Path;

use super::{Language, files};
use crate::chance;

/// The words, signs and quoted texts of some code, without its comments.
pub fn tokens(code: &str, language: Language) -> Vec<&str> {
    let is_python = language == Language::Python;
    let line_comment = if is_python { "#" } else { "//" };
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let after = if rest.starts_with(line_comment) {
            rest.trim_start_matches(|c| c != '\n' && c != '\r')
        } else if !is_python && let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |(_, after)| after)
        } else {
            let after = after_token(rest, first);
            tokens.push(&rest[..rest.len() - after.len()]);
            after
        };
        rest = after.trim_start();
    }
    tokens
}

/// `first` is the first character of `code`.
fn after_token(code: &str, first: char) -> &str {
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
    let quotes = ["\"\"\"", "'''", "\"", "'"];
    if let Some(quote) = quotes.iter().find(|&quote| code.starts_with(quote)) {
        after_text(&code[quote.len()..], quote)
    } else if is_in_word(first) {
        code.trim_start_matches(is_in_word)
    } else {
        &code[first.len_utf8()..]
    }
}

/// Whether code in C or C++ has the function `main`. A method of that name is not it.
pub fn has_main(source: &str) -> bool {
    let mut depth: usize = 0;
    let mut previous = "";
    for pair in tokens(source, Language::C).windows(2) {
        match pair {
            ["{", _] => depth += 1,
            ["}", _] => depth = depth.saturating_sub(1),
            ["main", "("] if depth == 0 && previous != ":" => return true,
            _ => {}
        }
        previous = pair[0];
    }
    false
}

/// What follows the `quote` that closes a text. Only a text in triple quotes can go past its line.
fn after_text<'a>(text: &'a str, quote: &str) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(after) = characters.as_str().strip_prefix(quote) {
            return after;
        }
        match characters.next() {
            Some('\\') => _ = characters.next(),
            Some('\n') if quote.len() == 1 => return characters.as_str(),
            Some(_) => {}
            None => return "",
        }
    }
}

/// The words that some code uses, also in its strings.
#[derive(Default)]
pub struct Vocabulary(HashSet<String>);

impl Vocabulary {
    pub fn add(&mut self, code: &str) {
        self.0.extend(words(code));
        self.0.extend(numbers(code));
    }

    /// Whether the code has every word of the name of this file or folder. A program may work out the
    /// number in `plan2.txt`, so a name's numbers count only if it has no letters.
    pub fn names(&self, path: &Path) -> bool {
        let name = files::composed(&files::name_of(path));
        let mut parts: Vec<String> = words(&name).collect();
        if parts.is_empty() {
            parts.extend(numbers(&name));
        }
        !parts.is_empty() && parts.iter().all(|part| self.0.contains(part))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_alphabetic());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase)
}

fn numbers(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).map(str::to_owned)
}

/// The words on the lines with which Python and JavaScript load other files.
pub fn imports(code: &str) -> impl Iterator<Item = &str> {
    let lines = code.lines().map(str::trim_start).filter(|line| {
        line.starts_with("import ") || line.starts_with("from ") || line.contains("require(")
    });
    lines.flat_map(|line| {
        let line = line.split('#').next().unwrap_or(line);
        line.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-'))
    })
}

/// A number that is the same for two files that differ only in their names, comments and spacing.
pub fn shape(code: &str, language: Language) -> u64 {
    const KEYWORDS: [&str; 20] = [
        "and", "break", "case", "class", "continue", "def", "do", "elif", "else", "false", "for",
        "if", "in", "new", "not", "or", "return", "switch", "true", "while",
    ];
    let mut shape = String::new();
    for token in tokens(code, language) {
        let is_docstring = token.starts_with("\"\"\"") || token.starts_with("'''");
        let is_word = token.starts_with(|c: char| c.is_alphabetic() || c == '_');
        if is_word && !KEYWORDS.contains(&token.to_lowercase().as_str()) {
            shape += "name ";
        } else if !is_docstring {
            shape += &token.replace('\'', "\"");
            shape += " ";
        }
    }
    chance::fingerprint(shape.bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_are_no_tokens_and_a_text_is_one() {
        let code = "a/* b\n*/ñ1 // c\rd \"e\\\"//\" {";
        assert_eq!(
            tokens(code, Language::C),
            ["a", "ñ1", "d", "\"e\\\"//\"", "{"]
        );
        assert_eq!(
            tokens("a // 5 # b\n'#'", Language::Python),
            ["a", "/", "/", "5", "'#'"]
        );
    }

    #[test]
    fn a_method_called_main_starts_no_program() {
        assert!(has_main("struct A { void main(); }; int main() {}"));
        assert!(!has_main(
            "struct A { void main(); }; void A::main() { puts(\"main(\"); }"
        ));
    }

    #[test]
    fn a_name_with_no_letters_must_be_in_the_code() {
        let mut vocabulary = Vocabulary::default();
        vocabulary.add("open(f'7/montaña{n}.txt')");
        let names = |name| vocabulary.names(Path::new(name));
        assert_eq!(
            ["7", "montan\u{303}a2.txt", "2024", "_"].map(names),
            [true, true, false, false]
        );
    }

    #[test]
    fn a_shape_ignores_names_comments_and_spacing_and_nothing_else() {
        let shape = |code| shape(code, Language::Python);
        let original = shape("def f(a):\n    \"\"\"Doc\"\"\"\n    return a or \"N\"");
        assert_eq!(
            original,
            shape("# Mine\ndef paso( x ):\n\n  return x or 'N'")
        );
        assert_ne!(original, shape("def f(a):\n    return a and \"N\""));
        assert_ne!(original, shape("def f(a):\n    return a or \"S\""));
    }
}
