//! A game of Caliente y Frío.

use serde::Serialize;
use serde_json::json;

use super::{Common, Json, Point, put};
use crate::frontend::Page;
use crate::game::Ending;
use crate::hotcold::{Axis, Event, Reading, Trend, solver};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Reply<'a> {
    Coordinate {
        axis: &'a str,
        ok: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        message: Option<String>,
    },
    Reading {
        position: Point,
        trend: Option<&'a str>,
        scale: &'a str,
        attempts: usize,
        repeated: bool,
    },
    Move {
        position: Point,
    },
    Hint {
        position: Point,
        candidates: usize,
    },
    Shade {
        on: bool,
        candidates: usize,
    },
    #[serde(untagged)]
    Common(Common<'a>),
}

impl Json {
    pub(super) fn hotcold(
        &mut self,
        page: &mut Page,
        event: &Event,
        id: Option<&str>,
        ending: Option<&Ending>,
    ) {
        let lang = page.lang;
        let reply = match event {
            Event::Opened {
                seed,
                trail,
                is_resumed,
                ..
            } => {
                let mut start =
                    json!({"type": "start", "game": "hotcold", "id": id, "seed": seed.to_string()});
                if *is_resumed {
                    start["position"] = json!(trail.player.map(Point::from));
                    start["attempts"] = json!(trail.attempts());
                }
                put(page, start);
                return;
            }
            Event::Awaits(_) => return,
            Event::Coordinate { axis, mistake } => Reply::Coordinate {
                axis: if *axis == Axis::X { "x" } else { "y" },
                ok: mistake.is_none(),
                message: mistake.map(|mistake| lang.text(mistake)),
            },
            Event::Reading {
                reading,
                trail,
                was_known,
                ..
            } => self::reading(*reading, trail.attempts(), *was_known),
            Event::Moved(point) => Reply::Move {
                position: (*point).into(),
            },
            Event::Hint { hint, .. } => Reply::Hint {
                position: hint.point.into(),
                candidates: hint.candidates.len(),
            },
            Event::Shade { trail, is_on } => Reply::Shade {
                on: *is_on,
                candidates: solver::candidates(&trail.readings).len(),
            },
            Event::Mistake(mistake) => Reply::Common(Common::Usage {
                message: lang.text(mistake),
            }),
            Event::Help => Reply::Common(Common::Help),
            Event::GaveUp => Reply::Common(Common::GiveUp),
        };
        put(page, self.line(reply, ending));
    }
}

pub(super) fn reading(reading: Reading, attempts: usize, repeated: bool) -> Reply<'static> {
    Reply::Reading {
        position: reading.point.into(),
        trend: reading.trend.map(Trend::code),
        scale: reading.band.code(),
        attempts,
        repeated,
    }
}
