//! Whether a drawing can be a challenge.

use super::board_of;
use super::solver::{self, Solver};
use crate::map::{Drawing, Piece};

/// At these limits, two bots give four million positions. The solver needs about half a second for those.
pub const MOST_OPEN_TILES: usize = 50;
pub const MOST_COINS: usize = 4;
/// It keeps a board on the screen, and its code on one line.
pub const MOST_SIDE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// It needs one `J`, and one or two `B`.
    Starts,
    HasChance,
    NoExit,
    TooWide,
    TooManyTiles {
        count: usize,
    },
    TooManyCoins {
        count: usize,
    },
    NoSolution,
}

/// All that the solver can tell the editor about a drawing.
#[derive(Clone, Copy, PartialEq)]
pub struct Verdict {
    pub fewest_turns: Result<usize, Flaw>,
    /// As a map that asks for no gold.
    pub is_hopeless: bool,
}

impl Verdict {
    pub fn of(drawing: &Drawing) -> Self {
        let fewest_turns = fewest_turns(drawing);
        Self {
            is_hopeless: fewest_turns.is_err() && is_hopeless(drawing, 0),
            fewest_turns,
        }
    }
}

/// Whether it has a `J` and a `B`, and so may be meant as a challenge.
pub fn has_starts(drawing: &Drawing) -> bool {
    drawing.count(Piece::Player) > 0 && drawing.count(Piece::Bot) > 0
}

pub(super) fn check_shape(drawing: &Drawing) -> Result<(), Flaw> {
    let area = drawing.area();
    let tiles = drawing.count_open();
    let coins = drawing.count(Piece::Gold);
    if drawing.count(Piece::Player) != 1 || !(1..=2).contains(&drawing.count(Piece::Bot)) {
        Err(Flaw::Starts)
    } else if drawing.count(Piece::MaybeGold) > 0 {
        Err(Flaw::HasChance)
    } else if drawing.count(Piece::Exit) == 0 {
        Err(Flaw::NoExit)
    } else if area.width.max(area.height) as usize > MOST_SIDE {
        Err(Flaw::TooWide)
    } else if tiles > MOST_OPEN_TILES {
        Err(Flaw::TooManyTiles { count: tiles })
    } else if coins > MOST_COINS {
        Err(Flaw::TooManyCoins { count: coins })
    } else {
        Ok(())
    }
}

pub(super) fn fewest_turns(drawing: &Drawing) -> Result<usize, Flaw> {
    check_shape(drawing)?;
    let board = board_of(drawing, String::new(), drawing.count(Piece::Gold));
    Solver::new(&board)
        .turns_left(&board)
        .ok_or(Flaw::NoSolution)
}

/// Whether a map is proved to be lost against the classic bot, with any luck. That can be proved only
/// for a map with few open tiles, which places both starts.
pub fn is_hopeless(drawing: &Drawing, required_gold: usize) -> bool {
    let has_one = |piece| drawing.count(piece) == 1;
    if !has_one(Piece::Player) || !has_one(Piece::Bot) || drawing.count_open() > MOST_OPEN_TILES {
        return false;
    }
    // With the best luck, every `?` is a coin.
    let lucky = drawing.map(|piece| {
        if piece == Piece::MaybeGold {
            Piece::Gold
        } else {
            piece
        }
    });
    let board = if lucky.count(Piece::Gold) <= MOST_COINS {
        board_of(&lucky, String::new(), required_gold)
    } else {
        // There are too many coins to try, so the question is only whether an exit can be reached.
        let bare = lucky.map(|piece| {
            if piece == Piece::Gold {
                Piece::Floor
            } else {
                piece
            }
        });
        board_of(&bare, String::new(), 0)
    };
    !solver::can_be_won_by_luck(&board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::examples::drawing;
    use crate::maze::challenge::{Challenge, FIRST_WITH_TWO_BOTS};

    fn turns(rows: &str) -> Result<usize, Flaw> {
        fewest_turns(&drawing(rows))
    }

    #[test]
    fn every_listed_figure_is_the_fewest_turns() {
        for challenge in Challenge::listed() {
            let turns = fewest_turns(challenge.drawing());
            assert_eq!(turns, Ok(challenge.fewest_turns), "{:?}", challenge.number);
        }
    }

    #[test]
    fn in_the_second_chapter_either_bot_alone_would_be_easier() {
        for challenge in &Challenge::listed()[FIRST_WITH_TWO_BOTS - 1..] {
            let bots: Vec<_> = challenge.drawing().places(Piece::Bot).collect();
            assert_eq!(bots.len(), 2);
            for bot in bots {
                let mut alone = challenge.drawing().clone();
                alone[bot] = Piece::Floor;
                assert!(fewest_turns(&alone).unwrap() < challenge.fewest_turns);
            }
        }
    }

    #[test]
    fn one_bot_can_be_a_wall_for_the_other() {
        let boards = ["OBB# OSGO JOO#", "OBO# OSGO JOO#", "OOB# OSGO JOO#"];
        assert_eq!(boards.map(turns), [Ok(18), Ok(9), Ok(11)]);
    }

    #[test]
    fn each_flaw_is_named() {
        let wide = format!("BJS{}", "#".repeat(MOST_SIDE));
        let open = format!("BJS{}", " OOOOOOOO".repeat(6));
        let cases = [
            ("JOS", Flaw::Starts),
            ("BBBJS", Flaw::Starts),
            ("B?JS", Flaw::HasChance),
            ("BOJ", Flaw::NoExit),
            (&wide, Flaw::TooWide),
            (&open, Flaw::TooManyTiles { count: 51 }),
            ("BJGGGGGS", Flaw::TooManyCoins { count: 5 }),
            ("JGOOBS", Flaw::NoSolution),
            ("B#J#S", Flaw::NoSolution),
        ];
        for (rows, flaw) in cases {
            assert_eq!(turns(rows), Err(flaw), "{rows}");
        }
        assert_eq!(turns("B#JS#B"), Ok(2));
    }

    #[test]
    fn a_map_is_hopeless_only_if_no_luck_can_win_it() {
        let is_lost = |rows, gold| is_hopeless(&drawing(rows), gold);
        assert!(is_lost("#JGOOBS#", 0) && is_lost("JGGGGGOBS", 0) && is_lost("JSOOBG", 1));
        assert!(!is_lost("JSOOBG", 0) && !is_lost("OGOOBS", 0));
        // The bot may wander away from the exit, but as a challenge it never does.
        assert!(!is_lost("JOOOSBOOO", 0) && turns("JOOOSBOOO").is_err());
    }
}
