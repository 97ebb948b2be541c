//! JSON Lines, as `docs/scripting.md` describes them.
//!
//! Programs rely on every key and word here: add to them, but never rename or remove one.

pub mod hotcold;
pub mod maps;
pub mod maze;
pub mod replay;
pub mod reports;

use serde::Serialize;

use super::Page;
use crate::record::{BotKind, Report};

/// The replies that both games have.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Common<'a> {
    Usage { message: &'a str },
    Help,
    Saved { id: &'a str },
    GiveUp,
}

/// Writes the keys of `reply` and of `state` as one object, with the report if the game has ended.
fn line(page: &mut Page, reply: impl Serialize, state: impl Serialize, end: Option<&Report>) {
    #[derive(Serialize)]
    struct Line<'a, R, S> {
        #[serde(flatten)]
        reply: R,
        #[serde(flatten)]
        state: S,
        #[serde(skip_serializing_if = "Option::is_none")]
        end: Option<reports::Game<'a>>,
    }

    page.json(&Line { reply, state, end: end.map(reports::Game::of) });
}

/// What `write` would show a person, on one line and without colour.
fn message(page: &Page, write: impl FnOnce(&mut Page)) -> String {
    let mut scratch = Page::new(page.voice.without_color(), page.size, false);
    write(&mut scratch);
    scratch.text().lines().collect::<Vec<_>>().join(" ")
}

fn level(level: BotKind) -> &'static str {
    match level {
        BotKind::Off => "off",
        BotKind::Classic => "classic",
        BotKind::Hunter => "hunter",
    }
}
