//! The challenges: tiny mazes in which the whole board, and one or two classic bots, are always in view.

mod bots;
pub mod code;
mod fitness;
mod game;
mod layout;
mod list;
mod scene;
mod solver;

pub use self::fitness::{
    Flaw, MOST_COINS, MOST_OPEN_TILES, MOST_SIDE, Verdict, has_starts, is_hopeless,
};
pub use self::game::{Event, Game, News, Verb, is_strike};
use self::list::LISTED;
pub use self::list::{FIRST_WITH_TWO_BOTS, Idea};
pub use self::scene::Scene;
use super::{Board, BotKind, Deal, Opening};
use crate::chance;
use crate::grid::Grid;
use crate::map::{Drawing, Piece};
use crate::rules::Occasion;

/// A board that can be won. Every coin is needed.
#[derive(Clone)]
pub struct Challenge {
    pub name: Name,
    /// Absent unless it is in the user's list.
    pub number: Option<usize>,
    drawing: Drawing,
    /// These are enough whatever the bots draw. They draw what is worst for the player, so no fewer are.
    pub fewest_turns: usize,
    /// The fewest in which the user has solved it.
    pub best: Option<usize>,
}

#[derive(Clone)]
pub enum Name {
    /// It comes with the game.
    Listed(Idea),
    Given(String),
}

/// The two stars of a challenge.
#[derive(Clone, Copy, PartialEq)]
pub struct Stars {
    pub solved: bool,
    pub fewest: bool,
}

impl Challenge {
    /// Solves `drawing`, to find its fewest turns.
    pub fn new(name: &str, drawing: Drawing) -> Result<Self, Flaw> {
        let fewest_turns = fitness::fewest_turns(&drawing)?;
        Self::solved_before(name, drawing, fewest_turns)
    }

    /// For a list, which would be slow if it solved each board. Playing it solves it again.
    pub fn solved_before(name: &str, drawing: Drawing, fewest_turns: usize) -> Result<Self, Flaw> {
        fitness::check_shape(&drawing)?;
        Ok(Self {
            name: Name::Given(name.to_owned()),
            number: None,
            drawing,
            fewest_turns,
            best: None,
        })
    }

    /// Those that come with the game.
    pub fn listed() -> Vec<Self> {
        let parse = |row: &&str| row.chars().filter_map(Piece::parse).collect();
        let mut challenges = Vec::new();
        for (number, listed) in (1..).zip(&LISTED) {
            let rows: Vec<Vec<Piece>> = listed.rows.iter().map(parse).collect();
            challenges.push(Self {
                name: Name::Listed(listed.idea),
                number: Some(number),
                drawing: Grid::from_rows(&rows, Piece::Wall),
                fewest_turns: listed.fewest_turns,
                best: None,
            });
        }
        challenges
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// A best belongs to the board, whatever its name or its number. Stored bests hold this number.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(&self.drawing)
    }

    pub fn required_gold(&self) -> usize {
        self.drawing.count(Piece::Gold)
    }

    pub fn stars(&self, best: Option<usize>) -> Stars {
        Stars {
            solved: best.is_some(),
            fewest: best.is_some_and(|turns| turns <= self.fewest_turns),
        }
    }
}

fn fingerprint(drawing: &Drawing) -> u64 {
    chance::fingerprint(drawing.rows().join("\n").into_bytes())
}

/// `drawing` has a `J`, and one or two `B`. The first in reading order steps first.
fn board_of(drawing: &Drawing, name: String, required: usize) -> Board {
    let mut bots = drawing.places(Piece::Bot);
    let opening = Opening {
        deal: Deal {
            seed: 0,
            map: name,
            fingerprint: fingerprint(drawing),
            bot: BotKind::Classic,
            occasion: Occasion::default(),
        },
        required,
        tiles: drawing.map(Piece::tile),
        player: drawing.places(Piece::Player).next().expect("it has a J"),
        bot: bots.next(),
    };
    Board::new(opening)
        .expect("it has a B")
        .with_second_bot(bots.next())
}
