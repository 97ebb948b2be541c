//! Tells a pasted key from a pressed one, where the console does not mark a paste.
//!
//! On Windows, a paste arrives as keys. Its blank lines would be Enter, and its leading spaces would
//! be Space, and in a game both of those spend a turn. Pasted keys arrive all at once. So a key was
//! pasted if another is already waiting behind it.

use super::Key;

#[derive(Default)]
pub struct Paste {
    /// Whether the last key ended a line, and was not the end of its paste.
    has_more_lines: bool,
}

impl Paste {
    /// Notes a key, and returns whether it is white space in a pasted text.
    pub fn is_white_space(&mut self, key: Option<Key>, is_key_waiting: bool) -> bool {
        let is_pasted = is_key_waiting || self.has_more_lines;
        self.has_more_lines = is_key_waiting && key == Some(Key::Enter);
        is_pasted && matches!(key, Some(Key::Space | Key::Enter | Key::Tab))
    }

    pub fn has_more_lines(&self) -> bool {
        self.has_more_lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_blanks_of_a_paste_are_no_keys_and_the_next_press_is() {
        let mut paste = Paste::default();
        let (space, enter) = (Some(Key::Space), Some(Key::Enter));
        // The paste is " n\n\n". Nothing waits behind its last key.
        assert!(paste.is_white_space(space, true));
        assert!(!paste.is_white_space(Some(Key::Letter('n')), true));
        assert!(paste.is_white_space(enter, true));
        assert!(paste.is_white_space(enter, false));

        assert!(!paste.is_white_space(enter, false));
        assert!(!paste.is_white_space(space, false));
    }
}
