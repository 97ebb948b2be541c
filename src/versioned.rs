//! Reads RON that carries a format version, and tells a newer format from a damaged one.

use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug)]
pub enum Unread {
    Newer(u32),
    Malformed(ron::error::SpannedError),
}

/// Reads `text` as a `T` of version `current` or earlier. `version_of` finds the version in a `T`.
pub fn parse<T: DeserializeOwned>(
    text: &str,
    current: u32,
    version_of: fn(&T) -> u32,
) -> Result<T, Unread> {
    #[derive(Deserialize)]
    struct AnyVersion {
        version: u32,
    }

    match ron::from_str::<T>(text) {
        Ok(value) if version_of(&value) > current => Err(Unread::Newer(version_of(&value))),
        Ok(value) => Ok(value),
        Err(error) => match ron::from_str::<AnyVersion>(text) {
            Ok(AnyVersion { version }) if version > current => Err(Unread::Newer(version)),
            _ => Err(Unread::Malformed(error)),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Note {
        version: u32,
    }

    #[test]
    fn a_newer_format_is_not_damage_whatever_its_fields() {
        let read = |text| parse(text, 1, |note: &Note| note.version);
        assert!(read("(version: 1)").is_ok());
        assert!(matches!(read("(version: 2)"), Err(Unread::Newer(2))));
        assert!(matches!(
            read("(version: 3, extra: New([1], (a: 2)))"),
            Err(Unread::Newer(3))
        ));
        assert!(matches!(
            read("(version: 1, extra: 2)"),
            Err(Unread::Malformed(_))
        ));
    }
}
