//! Turns a line into the bytes for a terminal or a pipe. No other module knows a colour code.

use std::fmt::Write;

use anstyle::{Ansi256Color, AnsiColor};

use super::{Line, Style};
use crate::console;
use crate::hotcold::Band;

/// Adds `line` to `out`, without a line end.
pub fn format(line: &Line, has_color: bool, out: &mut String) {
    if !has_color {
        // A space that only shows a colour is of no use at the end of a line.
        let text = if line.ends_with_style() {
            line.text().trim_end_matches(' ')
        } else {
            line.text()
        };
        out.push_str(text);
        return;
    }
    for (style, text) in line.spans() {
        let colors = colors(style);
        write!(out, "{colors}{text}{colors:#}").expect("a string takes any text");
    }
}

/// Words take the terminal's own palette, which suits its background. Tiles bring their own
/// background, so they read the same on light and dark.
fn colors(style: Style) -> anstyle::Style {
    let tile = |text, background| Ansi256Color(text).on(Ansi256Color(background));
    match style {
        Style::Plain => anstyle::Style::new(),
        Style::Strong => anstyle::Style::new().bold(),
        Style::Dim => console::GREY.on_default(),
        Style::Star => Ansi256Color(172).on_default().bold(),
        Style::Marker => tile(231, 127).bold(),
        Style::Selected => tile(231, 26).bold(),
        Style::Bar => tile(250, 237),
        Style::BarStrong => tile(231, 237).bold(),
        Style::BarGood => tile(84, 237).bold(),
        Style::BarAlarm => tile(210, 237).bold(),
        Style::BarStar => tile(220, 237).bold(),
        Style::Unseen => tile(246, 233),
        Style::Ground { is_lit: false } => tile(110, 236),
        Style::Ground { is_lit: true } => tile(153, 240),
        Style::Stone { is_lit: false } => tile(60, 60),
        Style::Stone { is_lit: true } => tile(104, 104),
        Style::Danger => tile(224, 88).bold(),
        Style::Unsafe => tile(217, 52),
        Style::Shade => tile(111, 17),
        Style::Good => AnsiColor::Green.on_default().bold(),
        Style::Code => AnsiColor::Cyan.on_default(),
        Style::Alarm => AnsiColor::Red.on_default().bold(),
        Style::Wall => tile(250, 242),
        Style::Gold | Style::Temperature(Band::Mild) => tile(16, 220),
        Style::Exit | Style::Temperature(Band::Winner) => tile(16, 41),
        Style::Player | Style::Temperature(Band::Icy) => tile(231, 26).bold(),
        Style::Bot | Style::Temperature(Band::Hot) => tile(231, 160).bold(),
        Style::Watched => tile(16, 217),
        Style::Temperature(Band::Warm) => tile(16, 208),
        Style::Temperature(Band::Cold) => tile(16, 117),
        Style::Temperature(Band::Frozen) => tile(231, 55).bold(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_span_opens_and_closes_its_own_colour() {
        let mut line = Line::plain("a ");
        line.push(Style::Strong, "b ");
        let formatted = |has_color| {
            let mut out = String::new();
            format(&line, has_color, &mut out);
            out
        };
        assert_eq!(formatted(true), "a \x1b[1mb \x1b[0m");
        assert_eq!(formatted(false), "a b");
    }
}
