//! A game of Caliente y Frío.

use serde::Serialize;

use super::Common;
use crate::frontend::{self, Page};
use crate::hotcold::{Axis, Band, Reading, Reply, Room, Trend};
use crate::record::{Point, Report};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Event<'a> {
    Start {
        game: &'a str,
        id: Option<&'a str>,
        seed: String,
        /// Where a resumed game stands.
        #[serde(flatten)]
        so_far: Option<SoFar>,
    },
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
    #[serde(untagged)]
    Common(Common<'a>),
}

#[derive(Serialize)]
pub(super) struct SoFar {
    position: Option<Point>,
    attempts: usize,
}

pub fn start(page: &mut Page, room: &Room, id: Option<&str>, is_resumed: bool) {
    let so_far = is_resumed
        .then(|| SoFar { position: room.player().map(Into::into), attempts: room.attempts() });
    page.json(&Event::Start { game: "hotcold", id, seed: room.seed().to_string(), so_far });
}

pub fn reply(page: &mut Page, room: &Room, reply: &Reply, end: Option<&Report>) {
    let explain = || super::message(page, |page| frontend::hotcold::notice(page, reply));
    let message;
    let event = match reply {
        Reply::Coordinate { axis, mistake } => Event::Coordinate {
            axis: if *axis == Axis::X { "x" } else { "y" },
            ok: mistake.is_none(),
            message: mistake.map(|_| explain()),
        },
        Reply::Reading { reading, repeated } => self::reading(room, *reading, *repeated),
        Reply::Move(point) => Event::Move { position: (*point).into() },
        Reply::Hint(hint) => {
            Event::Hint { position: hint.point.into(), candidates: hint.candidates.len() }
        }
        Reply::Mistake(_) => {
            message = explain();
            Event::Common(Common::Usage { message: &message })
        }
        Reply::Help => Event::Common(Common::Help),
        Reply::GiveUp => Event::Common(Common::GiveUp),
        // The session answers this one, once it knows whether the game was saved.
        Reply::Save => return,
    };
    super::line(page, event, (), end);
}

pub(super) fn reading(room: &Room, reading: Reading, repeated: bool) -> Event<'static> {
    let trend = reading.trend.map(|trend| match trend {
        Trend::Warmer => "caliente",
        Trend::Same => "igual",
        Trend::Colder => "frio",
    });
    let scale = match reading.band {
        Band::Winner => "ganador",
        Band::Hot => "caliente",
        Band::Warm => "tibio",
        Band::Mild => "normal",
        Band::Cold => "frio",
        Band::Icy => "helado",
        Band::Frozen => "congelado",
    };
    Event::Reading {
        position: reading.point.into(),
        trend,
        scale,
        attempts: room.attempts(),
        repeated,
    }
}
