//! The challenges: tiny mazes in which the whole board and the classic bot are always in view.

mod game;
mod list;
mod solver;

use std::collections::HashMap;

pub use self::game::{Event, Game, News, Scene, Verb, is_strike};
pub use self::list::{CHALLENGES, Idea};
use super::{BotKind, Deal, Opening};
use crate::chance;
use crate::grid::Grid;
use crate::map::{Drawing, Piece};
use crate::rules::Occasion;

pub struct Challenge {
    pub idea: Idea,
    /// These are enough whatever the bot draws. With `seed`, no fewer are. A test proves both.
    pub fewest_turns: usize,
    seed: u64,
    /// Every coin is needed.
    pub rows: &'static [&'static str],
}

/// The two stars of a challenge.
#[derive(Clone, Copy, PartialEq)]
pub struct Stars {
    pub solved: bool,
    pub fewest: bool,
}

/// The fewest turns in which the user has solved each challenge, by its fingerprint.
#[derive(Default)]
pub struct Bests(HashMap<u64, usize>);

impl Challenge {
    /// They are numbered from 1.
    pub fn numbered(number: usize) -> Option<&'static Self> {
        CHALLENGES.get(number.checked_sub(1)?)
    }

    pub fn number(&self) -> usize {
        let index = CHALLENGES.iter().position(|other| other.idea == self.idea);
        index.expect("every challenge is in the list") + 1
    }

    /// A best belongs to the board, so it stays true if the challenges are put in another order.
    pub fn fingerprint(&self) -> u64 {
        chance::fingerprint(self.rows.join("\n").into_bytes())
    }

    pub fn required_gold(&self) -> usize {
        self.drawing().count(Piece::Gold)
    }

    pub fn stars(&self, best: Option<usize>) -> Stars {
        Stars {
            solved: best.is_some(),
            fewest: best.is_some_and(|turns| turns <= self.fewest_turns),
        }
    }

    fn drawing(&self) -> Drawing {
        let parse = |row: &&str| row.chars().filter_map(Piece::parse).collect();
        let rows: Vec<Vec<Piece>> = self.rows.iter().map(parse).collect();
        Grid::from_rows(&rows, Piece::Wall)
    }

    fn opening(&self, name: String) -> Opening {
        let drawing = self.drawing();
        Opening {
            deal: Deal {
                seed: self.seed,
                map: name,
                fingerprint: self.fingerprint(),
                bot: BotKind::Classic,
                occasion: Occasion::default(),
            },
            required: self.required_gold(),
            tiles: drawing.map(Piece::tile),
            player: drawing
                .places(Piece::Player)
                .next()
                .expect("a challenge has a J"),
            bot: drawing.places(Piece::Bot).next(),
        }
    }
}

impl Bests {
    pub fn add(&mut self, fingerprint: u64, turns: usize) {
        let best = self.0.entry(fingerprint).or_insert(turns);
        *best = turns.min(*best);
    }

    pub fn of(&self, challenge: &Challenge) -> Option<usize> {
        self.0.get(&challenge.fingerprint()).copied()
    }
}
