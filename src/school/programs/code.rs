//! Just enough reading of source code to tell which file starts a program, and which files it names.

use std::collections::HashSet;
use std::path::Path;

use super::files;

/// The words and the signs of Java or C, without its comments, strings and characters.
pub fn tokens(code: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        if rest.starts_with("//") {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r');
        } else if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
        } else if let Some(quote) = ["\"\"\"", "\"", "'"]
            .iter()
            .find(|&quote| rest.starts_with(quote))
        {
            rest = after_text(&rest[quote.len()..], quote);
        } else {
            let length = if is_in_word(first) {
                rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            tokens.push(&rest[..length]);
            rest = &rest[length..];
        }
        rest = rest.trim_start();
    }
    tokens
}

/// For C and C++.
pub fn has_main(source: &str) -> bool {
    tokens(source).windows(2).any(|pair| pair == ["main", "("])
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
    }

    /// Whether the code has every word of the name of this file or folder.
    pub fn names(&self, path: &Path) -> bool {
        words(&files::name_of(path)).all(|word| self.0.contains(&word))
    }
}

/// Digits are no part of a word, because a program may work out the number in `plan2.txt`.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_texts_are_no_tokens() {
        let code = "a/* b\n*/ñ1 // c\rd \"e\\\"//\" '\"' \"\"\"\nf\"\n\"\"\" { #error don't\ng";
        assert_eq!(tokens(code).join(" "), "a ñ1 d { # error don g");
    }
}
