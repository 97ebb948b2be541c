//! What a piece of text means. `format.rs` chooses a colour for each meaning.

use super::{Line, Markup};
use crate::hotcold::Band;
use crate::spelling::Lang;
use crate::words::Localize;

/// A style only ever repeats what the text says, so nothing is lost without colour.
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
    Star,
    /// The code in a lesson.
    Code,
    /// What a program has drawn.
    Marker,
    /// The item of a menu that Enter would choose.
    Selected,

    // The bars above and below a live screen.
    Bar,
    BarStrong,
    BarGood,
    BarAlarm,
    BarStar,

    // The tiles of a painted board.
    Unseen,
    Ground {
        is_lit: bool,
    },
    Stone {
        is_lit: bool,
    },
    Danger,
    /// Ground where the bot was, or that it can see.
    Unsafe,
    /// Points where the hidden object could be.
    Shade,
}

impl Style {
    pub fn on<T: Localize>(self, text: T) -> Styled<T> {
        Styled { style: self, text }
    }
}

#[derive(Clone, Copy)]
pub struct Styled<T> {
    style: Style,
    text: T,
}

impl<T: Localize> Markup for Styled<T> {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        line.push(self.style, &lang.text(&self.text));
    }
}
