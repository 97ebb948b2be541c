//! The rules: where the object and the player are, and what each question answered.

use super::{Band, Trend};
use crate::chance::{Chance, Purpose};
use crate::grid::{Grid, Pos, Rect};
use crate::rules::{self, Impossible, Occasion, Opponent, Outcome, Practice, require};

pub const ROOM: Rect = Rect::sized(101, 101);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub point: Pos,
    /// Absent from the start, which has nothing to be compared with.
    pub trend: Option<Trend>,
    pub band: Band,
}

impl Reading {
    pub fn take(point: Pos, before: Option<Pos>, object: Pos) -> Self {
        let trend = before.map(|before| Trend::of(point, before, object));
        Self {
            point,
            trend,
            band: Band::of(point.squared_distance(object)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub seed: u64,
    pub object: Pos,
    /// Absent when the player is asked for it.
    pub start: Option<Pos>,
    pub occasion: Occasion,
}

impl Opening {
    /// The seed alone places the object.
    pub fn new(seed: u64, start: Option<Pos>) -> Self {
        let object = Chance::new(seed, Purpose::HiddenObject, 0).pick(ROOM.cells());
        Self {
            seed,
            object: object.unwrap_or_default(),
            start,
            occasion: Occasion::default(),
        }
    }
}

/// Something that a journal records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Start(Pos),
    Go(Pos),
    /// At a new point.
    Ask,
    Hint,
    GiveUp,
}

/// A game that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub seed: u64,
    pub outcome: Outcome,
    pub attempts: usize,
    pub hints: usize,
    /// Absent if the player gave up before choosing a start.
    pub par: Option<usize>,
    pub object: Pos,
    pub occasion: Occasion,
}

/// All that the player knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// Absent until a start is chosen.
    pub player: Option<Pos>,
    /// The start, then one for each attempt.
    pub readings: Vec<Reading>,
}

impl Trail {
    pub fn attempts(&self) -> usize {
        self.readings.len().saturating_sub(1)
    }

    /// The answer at the player's point, if it has been asked.
    pub fn reading_here(&self) -> Option<Reading> {
        self.readings
            .iter()
            .rev()
            .find(|reading| Some(reading.point) == self.player)
            .copied()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub seed: u64,
    pub occasion: Occasion,
    /// A secret until the game is over.
    pub object: Pos,
    trail: Trail,
    is_asked: Grid<bool>,
    hints: usize,
    outcome: Option<Outcome>,
}

impl Room {
    /// An opening may come from someone else's journal, so nothing in it is trusted.
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        let Opening {
            seed,
            object,
            start,
            occasion,
        } = opening;
        require(ROOM.contains(object))?;
        let trail = Trail::default();
        let is_asked = Grid::filled(ROOM, false);
        let mut room = Self {
            seed,
            occasion,
            object,
            trail,
            is_asked,
            hints: 0,
            outcome: None,
        };
        if let Some(start) = start {
            room.play(Play::Start(start))?;
        }
        Ok(room)
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// Absent if the game still counts.
    pub fn why_practice(&self) -> Option<Practice> {
        rules::why_practice(self.occasion, Opponent::Own, self.hints)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Absent until the game is over. The caller gives `par`, which the rules cannot work out.
    pub fn score(&self, par: Option<usize>) -> Option<Score> {
        let Self {
            seed,
            object,
            hints,
            occasion,
            ..
        } = *self;
        Some(Score {
            seed,
            outcome: self.outcome?,
            attempts: self.trail.attempts(),
            hints,
            par,
            object,
            occasion,
        })
    }

    /// Does what `play` says, if the rules allow it.
    pub fn play(&mut self, play: Play) -> Result<(), Impossible> {
        require(self.outcome.is_none())?;
        match (play, self.trail.player) {
            (Play::Start(point), None) => {
                self.go(point)?;
                self.ask(point);
            }
            (Play::Go(point), Some(_)) => self.go(point)?,
            (Play::Ask, Some(point)) if !self.is_asked[point] => self.ask(point),
            (Play::Hint, Some(_)) => self.hints += 1,
            (Play::GiveUp, _) => self.outcome = Some(Outcome::Quit),
            (Play::Start(_) | Play::Go(_) | Play::Ask | Play::Hint, _) => return Err(Impossible),
        }
        Ok(())
    }

    fn go(&mut self, point: Pos) -> Result<(), Impossible> {
        require(ROOM.contains(point))?;
        self.trail.player = Some(point);
        Ok(())
    }

    fn ask(&mut self, point: Pos) {
        let before = self.trail.readings.last().map(|last| last.point);
        self.is_asked[point] = true;
        self.trail
            .readings
            .push(Reading::take(point, before, self.object));
        if point == self.object {
            self.outcome = Some(Outcome::Won);
        }
    }
}
