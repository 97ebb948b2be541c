//! The rules: where the object and the player are, and what each question answered.

use super::{Band, Trend};
use crate::grid::{Grid, Pos, Rect};
use crate::record::{Entry, HotColdOpening, HotColdScore, Impossible, Outcome, possible};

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
        Self { point, trend, band: Band::of(point.squared_distance(object)) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    seed: u64,
    object: Pos,
    player: Option<Pos>,
    /// The start, then one for each attempt.
    readings: Vec<Reading>,
    /// The index in `readings` of each point asked.
    asked: Grid<Option<u16>>,
    hints: usize,
    outcome: Option<Outcome>,
}

impl Room {
    /// An opening may come from someone else's journal, so nothing in it is trusted.
    pub fn new(opening: &HotColdOpening) -> Result<Self, Impossible> {
        possible(ROOM.contains(opening.object.into()))?;
        let mut room = Self {
            seed: opening.seed,
            object: opening.object.into(),
            player: None,
            readings: Vec::new(),
            asked: Grid::filled(ROOM, None),
            hints: 0,
            outcome: None,
        };
        if let Some((x, y)) = opening.start {
            room.play(&Entry::Start(x, y))?;
        }
        Ok(room)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A secret until the game is over.
    pub fn object(&self) -> Pos {
        self.object
    }

    /// Absent until a start is chosen.
    pub fn player(&self) -> Option<Pos> {
        self.player
    }

    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    pub fn reading_at(&self, point: Pos) -> Option<Reading> {
        self.asked.get(point).flatten().map(|index| self.readings[usize::from(index)])
    }

    pub fn attempts(&self) -> usize {
        self.readings.len().saturating_sub(1)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The score of a game that is over. `par` is the solver's business, not the rules'.
    pub fn score(&self, par: Option<usize>) -> Option<HotColdScore> {
        let Self { seed, object, hints, .. } = *self;
        Some(HotColdScore {
            seed,
            outcome: self.outcome?,
            attempts: self.attempts(),
            hints,
            par,
            object: object.into(),
        })
    }

    /// Does what a line of a journal says, if the rules allow it.
    pub fn play(&mut self, entry: &Entry) -> Result<(), Impossible> {
        possible(self.outcome.is_none())?;
        match (entry, self.player) {
            (&Entry::Start(x, y), None) => {
                self.go(Pos::new(x, y))?;
                self.ask(Pos::new(x, y));
            }
            (&Entry::Go(x, y), Some(_)) => self.go(Pos::new(x, y))?,
            (Entry::Ask, Some(point)) if self.reading_at(point).is_none() => self.ask(point),
            (Entry::Hint, Some(_)) => self.hints += 1,
            (Entry::GiveUp, _) => self.outcome = Some(Outcome::Quit),
            _ => return Err(Impossible),
        }
        Ok(())
    }

    fn go(&mut self, point: Pos) -> Result<(), Impossible> {
        possible(ROOM.contains(point))?;
        self.player = Some(point);
        Ok(())
    }

    fn ask(&mut self, point: Pos) {
        self.asked[point] = Some(self.readings.len() as u16);
        self.readings.push(Reading::take(
            point,
            self.readings.last().map(|last| last.point),
            self.object,
        ));
        if point == self.object {
            self.outcome = Some(Outcome::Won);
        }
    }
}
