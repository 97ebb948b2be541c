//! Meanings, and the colours that show them. Colour only ever repeats what the text says.

use std::fmt::{self, Formatter};

use super::{Localize, Voice};
use crate::hotcold::Band;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    Good,
    Alarm,
    Wall,
    Gold,
    Exit,
    Player,
    Bot,
    /// Ground that the bot can see.
    Watched,
    Temperature(Band),
}

impl Style {
    /// Words take the terminal's own palette, which suits its background. Tiles bring their own
    /// background, so they read the same on light and dark.
    fn code(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Strong => "1",
            Self::Good => "1;32",
            Self::Alarm => "1;31",
            Self::Wall => "38;5;250;48;5;242",
            Self::Gold | Self::Temperature(Band::Mild) => "38;5;16;48;5;220",
            Self::Exit | Self::Temperature(Band::Winner) => "38;5;16;48;5;41",
            Self::Player | Self::Temperature(Band::Icy) => "1;38;5;231;48;5;26",
            Self::Bot | Self::Temperature(Band::Hot) => "1;38;5;231;48;5;160",
            Self::Watched => "38;5;16;48;5;217",
            Self::Temperature(Band::Warm) => "38;5;16;48;5;208",
            Self::Temperature(Band::Cold) => "38;5;16;48;5;117",
            Self::Temperature(Band::Frozen) => "1;38;5;231;48;5;55",
        }
    }

    pub fn on<T: Localize>(self, value: T) -> Styled<T> {
        Styled(self, value)
    }
}

#[derive(Clone, Copy)]
pub struct Styled<T>(Style, T);

impl<T: Localize> Localize for Styled<T> {
    fn localize(&self, voice: Voice, out: &mut Formatter) -> fmt::Result {
        if voice.has_color && self.0 != Style::Plain {
            write!(out, "\x1b[{}m{}\x1b[0m", self.0.code(), voice.of(&self.1))
        } else {
            self.1.localize(voice, out)
        }
    }
}
