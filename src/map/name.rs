//! What a map may be called.

use unicode_normalization::UnicodeNormalization;

use super::MapError;
use crate::text;

pub const MAX_NAME: usize = 60;

/// The name as it is stored: with single spaces, nothing invisible, and accents joined to letters.
pub fn tidy(name: &str) -> String {
    let visible: String = name.nfc().filter(|&c| !text::is_invisible(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The tidy name, if it is valid. A name of digits alone could not be told from a number in a list.
pub fn check(name: &str) -> Result<String, MapError> {
    let name = tidy(name);
    let length = name.chars().count();
    if length == 0 {
        Err(MapError::EmptyName)
    } else if length > MAX_NAME {
        Err(MapError::LongName { length })
    } else if name.contains(text::is_unprintable) {
        Err(MapError::UnprintableName)
    } else if name.chars().all(|c| c.is_ascii_digit()) {
        Err(MapError::NumericName)
    } else {
        Ok(name)
    }
}

/// The check for a new name, which also refuses other kinds of digits, such as `１` or `²`.
/// A map that is stored already may have such a name, and must still open.
pub fn check_new(name: &str) -> Result<String, MapError> {
    let name = check(name)?;
    if text::key(&name).bytes().all(|byte| byte.is_ascii_digit()) {
        Err(MapError::NumericName)
    } else {
        Ok(name)
    }
}

/// A valid name for a map that states none, from the name of its file without the extension.
pub fn from_file_stem(stem: &str) -> String {
    let short: String = tidy(&text::clean(stem)).chars().take(MAX_NAME).collect();
    check_new(&short).unwrap_or_else(|_| tidy(&format!("Mapa {short:.20}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_printable_text_up_to_the_limit_is_a_name() {
        for name in ["../x", "CON", "迷路", "di \"hola\"", &"ñ".repeat(60)] {
            assert_eq!(check(name).as_deref(), Ok(name));
        }
        assert_eq!(
            check(" Can\u{303}o\u{301}n \t rojo").as_deref(),
            Ok("Cañón rojo")
        );
    }

    #[test]
    fn each_bad_name_has_its_fault() {
        assert_eq!(check(" \u{200b}"), Err(MapError::EmptyName));
        assert_eq!(
            check(&"x".repeat(61)),
            Err(MapError::LongName { length: 61 })
        );
        assert_eq!(check("12"), Err(MapError::NumericName));
        assert_eq!(check("rojo\x1b[31m"), Err(MapError::UnprintableName));
    }

    #[test]
    fn every_file_lends_a_valid_name() {
        assert_eq!(from_file_stem("12"), "Mapa 12");
        assert_eq!(from_file_stem(""), "Mapa");
        assert_eq!(from_file_stem(&"x".repeat(200)).len(), MAX_NAME);
    }
}
