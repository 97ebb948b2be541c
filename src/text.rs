//! Text as people type and save it: decoding, accent folding and cleaning.

use std::borrow::Cow;
use std::num::IntErrorKind;

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

/// Turns bytes into text. A byte order mark names the encoding. Without one, the bytes are UTF-8
/// if they are valid as UTF-8, and Windows-1252 otherwise.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
        Err(_) => WINDOWS_1252.decode(bytes).0,
    }
}

/// The same for a stream, which arrives in pieces. With no byte order mark, each line is judged alone.
pub struct StreamDecoder(encoding_rs::Decoder);

impl StreamDecoder {
    pub fn new() -> Self {
        Self(WINDOWS_1252.new_decoder())
    }

    /// Adds `bytes` to `text`. Each line of that text must then go through `finish_line`.
    pub fn add(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        let most_bytes = self.0.max_utf8_buffer_length(bytes.len());
        text.reserve(most_bytes.expect("a piece is small"));
        _ = self.0.decode_to_string(bytes, text, is_last);
    }

    /// Windows-1252 gives every byte a character of its own. So a line that is really UTF-8 can be
    /// turned back into its bytes, and read again.
    pub fn finish_line(&self, line: &str) -> String {
        if self.0.encoding() == WINDOWS_1252
            && let Ok(as_utf8) = std::str::from_utf8(&WINDOWS_1252.encode(line).0)
        {
            return as_utf8.to_owned();
        }
        line.to_owned()
    }
}

/// Characters that could steer a terminal or reorder a line, and so are never printed.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Characters with no shape that word processors and editors leave behind.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// `text`, safe to print.
pub fn clean(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let printable = |c: char| match c {
        '\t' => ' ',
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    Cow::Owned(text.chars().map(printable).collect())
}

/// Whether a line is blank or a comment.
pub fn is_nothing(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    line.is_empty() || line.starts_with("//")
}

/// The first word of `text`, and all that follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Lower case, without accents or invisible characters.
pub fn fold(text: &str) -> String {
    // Most lines are plain ASCII. Skipping Unicode's tables for them saves a long script a tenth of its time.
    if text
        .bytes()
        .all(|byte| byte == b' ' || byte.is_ascii_graphic())
    {
        return text.to_ascii_lowercase();
    }
    let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c);
    text.nfkd()
        .flat_map(char::to_lowercase)
        .filter(|&c| !is_accent(c) && !is_invisible(c))
        .collect()
}

/// The form in which names are compared. Case, accents and extra spaces make no difference.
pub fn key(name: &str) -> String {
    fold(name).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The words of a folded command. Punctuation separates them, but a number keeps its sign and its
/// decimals, so that `-1` and `4.5` can be refused instead of misread.
pub fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for chunk in line.split(separates_words) {
        let is_negative_number =
            chunk.starts_with(is_dash) && chunk.ends_with(|c: char| c.is_ascii_digit());
        if is_negative_number {
            words.push(chunk);
        } else {
            for word in chunk.split(is_dash) {
                words.push(without_final_mark(word));
            }
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn separates_words(c: char) -> bool {
    let is_bracket = matches!(c, '<' | '>' | '(' | ')' | '[' | ']');
    let is_quote = matches!(c, '"' | '\'' | '`' | '«' | '»' | '‘' | '’' | '“' | '”');
    let is_punctuation = matches!(c, '_' | ',' | ';' | ':' | '!' | '¡' | '¿');
    c.is_whitespace() || is_bracket || is_quote || is_punctuation
}

/// A question mark alone is a word, because it asks for help.
fn without_final_mark(word: &str) -> &str {
    if word == "?" {
        word
    } else {
        word.trim_end_matches(['.', '?'])
    }
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A line's words, folded and joined by single spaces: the form in which menus compare answers.
pub fn answer(line: &str) -> String {
    words(&fold(line)).join(" ")
}

/// A number that is too long for an `i32` gives the largest or the smallest `i32`.
pub fn whole_number(word: &str) -> Option<i32> {
    match word.parse::<i32>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) => Some(i32::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i32::MIN),
        Err(_) => None,
    }
}

/// The element of `list` whose number, counting from 1, is written in `line`.
pub fn numbered<'a, T>(line: &str, list: &'a [T]) -> Option<&'a T> {
    let number: usize = answer(line).parse().ok()?;
    list.get(number.checked_sub(1)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_what_windows_saves() {
        assert_eq!(decode(b"Ca\xf1\xf3n"), "Cañón");
        assert_eq!(decode("\u{feff}Cañón".as_bytes()), "Cañón");
        assert_eq!(decode(b"\xff\xfe\xf1\x00"), "ñ");
        assert_eq!(decode(b"\xfe\xff\x00\xf1"), "ñ");
    }

    #[test]
    fn folding_drops_accents_but_not_other_scripts_marks() {
        assert_eq!(key("  CAÑÓN \u{a0} frío"), "canon frio");
        assert_ne!(key("が"), key("か"));
    }

    #[test]
    fn escapes_are_never_printable() {
        assert_eq!(
            clean("a\x1b[31m\u{9b}\u{202e}\tb"),
            "a\u{fffd}[31m\u{fffd}\u{fffd} b"
        );
    }

    #[test]
    fn punctuation_separates_words_but_not_numbers() {
        assert_eq!(answer("“Mover–N”."), "mover n");
        assert_eq!(answer("\u{200b}¿Oro?"), "oro");
        assert_eq!(answer("IR (-1, 4.5)"), "ir -1 4.5");
        assert_eq!(answer("MOVER-E-10"), "mover e 10");
    }
}
