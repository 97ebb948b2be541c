//! Plurals, lists, numbers, places and dates.

use std::fmt::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::grid::Pos;
use crate::spelling::Lang;
use crate::words::Localize;

/// A phrase that agrees with a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    Attempt,
    BadLine,
    Crash,
    Stall,
    Timeout,
    Candidate,
    Coin,
    Column,
    Day,
    Exit,
    File,
    Star,
    Game,
    MissingCoin,
    ReachableCoin,
    Row,
    Step,
    Student,
    Tile,
    Times,
    Turn,
    Win,
}

/// A phrase in one language. `#` stands for the number.
struct Forms {
    one: &'static str,
    many: &'static str,
}

impl Noun {
    pub fn count(self, number: usize) -> Count {
        Count { number, noun: self }
    }

    fn spanish(self) -> Forms {
        let forms = |one, many| Forms { one, many };
        match self {
            Self::Attempt => forms("# intento", "# intentos"),
            Self::BadLine => forms("# línea mala", "# líneas malas"),
            Self::Crash => forms("# caída", "# caídas"),
            Self::Stall => forms("# atasco", "# atascos"),
            Self::Timeout => forms("# retraso", "# retrasos"),
            Self::Candidate => forms("Queda # punto posible", "Quedan # puntos posibles"),
            Self::Coin => forms("# moneda", "# monedas"),
            Self::Column => forms("# columna", "# columnas"),
            Self::Day => forms("# día", "# días"),
            Self::Exit => forms("# salida", "# salidas"),
            Self::Game => forms("# partida", "# partidas"),
            Self::MissingCoin => forms("te falta # moneda", "te faltan # monedas"),
            Self::ReachableCoin => forms("se alcanza #", "se alcanzan #"),
            Self::Row => forms("# fila", "# filas"),
            Self::Star => forms("# estrella", "# estrellas"),
            Self::File => forms("# archivo", "# archivos"),
            Self::Step => forms("# paso", "# pasos"),
            Self::Student => forms("# estudiante", "# estudiantes"),
            Self::Tile => forms("# casilla", "# casillas"),
            Self::Times => forms("# vez", "# veces"),
            Self::Turn => forms("# turno", "# turnos"),
            Self::Win => forms("# ganada", "# ganadas"),
        }
    }

    fn english(self) -> Forms {
        let forms = |one, many| Forms { one, many };
        match self {
            Self::Attempt => forms("# attempt", "# attempts"),
            Self::BadLine => forms("# bad line", "# bad lines"),
            Self::Crash => forms("# crash", "# crashes"),
            Self::Stall => forms("# stall", "# stalls"),
            Self::Timeout => forms("# time-out", "# time-outs"),
            Self::Candidate => forms("# point is still possible", "# points are still possible"),
            Self::Coin => forms("# coin", "# coins"),
            Self::Column => forms("# column", "# columns"),
            Self::Day => forms("# day", "# days"),
            Self::Exit => forms("# exit", "# exits"),
            Self::Game => forms("# game", "# games"),
            Self::MissingCoin => forms("you need # more coin", "you need # more coins"),
            Self::ReachableCoin => forms("# can be reached", "# can be reached"),
            Self::Row => forms("# row", "# rows"),
            Self::Star => forms("# star", "# stars"),
            Self::File => forms("# file", "# files"),
            Self::Step => forms("# step", "# steps"),
            Self::Student => forms("# student", "# students"),
            Self::Tile => forms("# tile", "# tiles"),
            Self::Times => forms("# time", "# times"),
            Self::Turn => forms("# turn", "# turns"),
            Self::Win => forms("# won", "# won"),
        }
    }
}

/// A number with its noun: `3 monedas`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    number: usize,
    noun: Noun,
}

impl Localize for Count {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let forms = lang.pick(self.noun.spanish(), self.noun.english());
        let form = if self.number == 1 {
            forms.one
        } else {
            forms.many
        };
        let (before, after) = form.split_once('#').unwrap_or_default();
        write!(out, "{before}{}{after}", self.number)
    }
}

/// `a, b y c`.
pub struct List<'a, T>(pub &'a [T]);

impl<T: Localize> Localize for List<'_, T> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        join(self.0, lang.pick(" y ", " and "), lang, out)
    }
}

impl<T: Localize> Localize for Vec<T> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        List(self).localize(lang, out)
    }
}

/// `a, b o c`.
pub struct Choices<'a, T>(pub &'a [T]);

impl<T: Localize> Localize for Choices<'_, T> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        join(self.0, lang.pick(" o ", " or "), lang, out)
    }
}

fn join(items: &[impl Localize], last_link: &str, lang: Lang, out: &mut dyn Write) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        let is_last = index + 1 == items.len();
        if index > 0 {
            out.write_str(if is_last { last_link } else { ", " })?;
        }
        item.localize(lang, out)?;
    }
    Ok(())
}

/// To one decimal place.
#[derive(Clone, Copy)]
pub struct Decimal(pub f64);

impl Localize for Decimal {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        out.write_str(&format!("{:.1}", self.0).replace('.', lang.pick(",", ".")))
    }
}

/// In the local time zone.
#[derive(Clone, Copy)]
pub struct Date(pub Timestamp);

impl Localize for Date {
    fn localize(&self, _: Lang, out: &mut dyn Write) -> fmt::Result {
        write!(
            out,
            "{}",
            self.0
                .to_zoned_datetime(TimeZone::system())
                .strftime("%Y-%m-%d %H:%M")
        )
    }
}

/// A `Date` without its year, for a narrow column.
pub struct Time(pub Timestamp);

impl Localize for Time {
    fn localize(&self, _: Lang, out: &mut dyn Write) -> fmt::Result {
        write!(
            out,
            "{}",
            self.0
                .to_zoned_datetime(TimeZone::system())
                .strftime("%m-%d %H:%M")
        )
    }
}

/// A place in a map. Rows and columns count from 1.
impl Localize for Pos {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let row = lang.pick("fila", "row");
        let column = lang.pick("columna", "column");
        write!(out, "{row} {}, {column} {}", self.y + 1, self.x + 1)
    }
}

impl Localize for bool {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        out.write_str(if *self { lang.pick("sí", "yes") } else { "no" })
    }
}
