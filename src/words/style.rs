//! Meanings, and the colours that show them. Colour only ever repeats what the text says.

use std::fmt::{self, Write};

use anstyle::{Ansi256Color, AnsiColor};

use super::{Localize, Voice};
use crate::hotcold::Band;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    Dim,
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
    fn colors(self) -> anstyle::Style {
        let tile = |text, background| Ansi256Color(text).on(Ansi256Color(background));
        match self {
            Self::Plain => anstyle::Style::new(),
            Self::Strong => anstyle::Style::new().bold(),
            Self::Dim => Ansi256Color(245).on_default().dimmed(),
            Self::Good => AnsiColor::Green.on_default().bold(),
            Self::Alarm => AnsiColor::Red.on_default().bold(),
            Self::Wall => tile(250, 242),
            Self::Gold | Self::Temperature(Band::Mild) => tile(16, 220),
            Self::Exit | Self::Temperature(Band::Winner) => tile(16, 41),
            Self::Player | Self::Temperature(Band::Icy) => tile(231, 26).bold(),
            Self::Bot | Self::Temperature(Band::Hot) => tile(231, 160).bold(),
            Self::Watched => tile(16, 217),
            Self::Temperature(Band::Warm) => tile(16, 208),
            Self::Temperature(Band::Cold) => tile(16, 117),
            Self::Temperature(Band::Frozen) => tile(231, 55).bold(),
        }
    }

    /// The codes that `text` has not reset by its end.
    pub fn left_open(text: &str) -> String {
        let last = text.rsplit(&anstyle::Reset.to_string()).next().unwrap_or_default();
        let code = |(start, _)| last[start..].split_inclusive('m').next().unwrap_or_default();
        last.match_indices('\x1b').map(code).collect()
    }

    pub fn on<T: Localize>(self, value: T) -> Styled<T> {
        Styled(self, value)
    }
}

#[derive(Clone, Copy)]
pub struct Styled<T>(Style, T);

impl<T: Localize> Localize for Styled<T> {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        if voice.has_color {
            let colors = self.0.colors();
            write!(out, "{colors}{}{colors:#}", voice.of(&self.1))
        } else {
            self.1.localize(voice, out)
        }
    }
}
