//! Plurals, lists, numbers, places and dates.

use std::fmt::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::grid::Pos;
use crate::words::{Localize, Voice};

/// A phrase that agrees with a number.
#[derive(Clone, Copy)]
pub enum Noun {
    Attempt,
    Candidate,
    Coin,
    Column,
    Day,
    Exit,
    Star,
    Game,
    MissingCoin,
    ReachableCoin,
    Row,
    Step,
    Tile,
    Times,
    Turn,
    Win,
}

impl Noun {
    pub fn count(self, number: usize) -> Count {
        Count(number, self)
    }

    /// One and many in Spanish, then in English. `#` stands for the number.
    fn forms(self) -> [&'static str; 4] {
        match self {
            Self::Attempt => ["# intento", "# intentos", "# attempt", "# attempts"],
            Self::Candidate => [
                "Queda # punto posible",
                "Quedan # puntos posibles",
                "# point is still possible",
                "# points are still possible",
            ],
            Self::Coin => ["# moneda", "# monedas", "# coin", "# coins"],
            Self::Column => ["# columna", "# columnas", "# column", "# columns"],
            Self::Day => ["# día", "# días", "# day", "# days"],
            Self::Star => ["# estrella", "# estrellas", "# star", "# stars"],
            Self::Exit => ["# salida", "# salidas", "# exit", "# exits"],
            Self::Game => ["# partida", "# partidas", "# game", "# games"],
            Self::MissingCoin => [
                "te falta # moneda",
                "te faltan # monedas",
                "you need # more coin",
                "you need # more coins",
            ],
            Self::ReachableCoin => {
                ["se alcanza #", "se alcanzan #", "# can be reached", "# can be reached"]
            }
            Self::Row => ["# fila", "# filas", "# row", "# rows"],
            Self::Step => ["# paso", "# pasos", "# step", "# steps"],
            Self::Tile => ["# casilla", "# casillas", "# tile", "# tiles"],
            Self::Times => ["# vez", "# veces", "# time", "# times"],
            Self::Turn => ["# turno", "# turnos", "# turn", "# turns"],
            Self::Win => ["# ganada", "# ganadas", "# won", "# won"],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Count(usize, Noun);

impl Localize for Count {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        let form = self.1.forms()[voice.pick(0, 2) + usize::from(self.0 != 1)];
        let (before, after) = form.split_once('#').unwrap_or_default();
        out.write_str(before)?;
        self.0.localize(voice, out)?;
        out.write_str(after)
    }
}

/// `a, b y c`.
pub struct List<'a, T>(pub &'a [T]);

impl<T: Localize> Localize for List<'_, T> {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        join(self.0, voice.pick(" y ", " and "), voice, out)
    }
}

/// `a, b o c`.
pub struct Choices<'a, T>(pub &'a [T]);

impl<T: Localize> Localize for Choices<'_, T> {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        join(self.0, voice.pick(" o ", " or "), voice, out)
    }
}

fn join(
    items: &[impl Localize],
    last_link: &str,
    voice: Voice,
    out: &mut dyn Write,
) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(index, item)| {
        let link = if index + 1 < items.len() { ", " } else { last_link };
        (if index == 0 { "" } else { link }, item).localize(voice, out)
    })
}

/// To one decimal place.
#[derive(Clone, Copy)]
pub struct Decimal(pub f64);

impl Localize for Decimal {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        out.write_str(&format!("{:.1}", self.0).replace('.', voice.pick(",", ".")))
    }
}

/// In the local time zone.
#[derive(Clone, Copy)]
pub struct Date(pub Timestamp);

impl Localize for Date {
    fn localize(&self, _: Voice, out: &mut dyn Write) -> fmt::Result {
        write!(out, "{}", self.0.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M"))
    }
}

/// A `Date` without its year, for a narrow column.
pub struct Time(pub Timestamp);

impl Localize for Time {
    fn localize(&self, _: Voice, out: &mut dyn Write) -> fmt::Result {
        write!(out, "{}", self.0.to_zoned_datetime(TimeZone::system()).strftime("%m-%d %H:%M"))
    }
}

/// A place in a map, as its rulers count.
impl Localize for Pos {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        let (row, column) = voice.pick(("fila", "columna"), ("row", "column"));
        write!(out, "{row} {}, {column} {}", self.y + 1, self.x + 1)
    }
}

impl Localize for bool {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        out.write_str(if *self { voice.pick("sí", "yes") } else { "no" })
    }
}
