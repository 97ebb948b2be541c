//! A game as far as it has been played, and its replay. Neither needs a bot or chance.

use super::{Action, Board, Opening, Percept, Play, Plays, Sight, Turn};
use crate::grid::Pos;
use crate::rules::Impossible;

const CHECKED: &str = "a played game holds only what the rules allowed";

/// How the game began, every play since, and the board that those plays lead to.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    opening: Opening,
    plays: Plays,
    board: Board,
}

impl PlayedGame {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        let board = Board::new(opening.clone())?;
        Ok(Self {
            opening,
            plays: Plays::default(),
            board,
        })
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn plays(&self) -> &Plays {
        &self.plays
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Adds a play, if the rules allow it. A turn gives what the player learns from it.
    pub fn play(&mut self, play: Play) -> Result<Option<Percept>, Impossible> {
        let percept = self.board.play(play)?;
        self.plays.push(play);
        Ok(percept)
    }

    /// Adds a turn that is known to be legal, and returns the turn as it happened.
    pub(super) fn play_unchecked(&mut self, turn: Turn) -> (Turn, Percept) {
        let (turn, percept) = self.board.play_unchecked(turn);
        self.plays.push(Play::Turn(turn));
        (turn, percept)
    }

    /// The same game as practice.
    pub fn as_practice(&self) -> Self {
        let mut game = self.clone();
        game.opening.deal.occasion.is_repeat = true;
        game.board.make_practice();
        game
    }

    pub fn replay(&self) -> Replay<'_> {
        let board = Board::new(self.opening.clone()).expect(CHECKED);
        Replay {
            board,
            last_turn: None,
            bot_before: None,
            plays: &self.plays,
            next_play: 0,
        }
    }
}

/// A played game, paused after one of its turns.
#[derive(Clone)]
pub struct Replay<'a> {
    pub board: Board,
    /// Absent at the start.
    pub last_turn: Option<Turn>,
    /// Where the bot stood before that turn.
    bot_before: Option<Pos>,
    plays: &'a Plays,
    next_play: usize,
}

impl Replay<'_> {
    /// Plays one more turn. Returns false if there is none left.
    pub fn advance(&mut self) -> bool {
        while let Some(play) = self.plays.get(self.next_play) {
            self.next_play += 1;
            self.bot_before = self.board.bot();
            self.board.play(play).expect(CHECKED);
            if let Play::Turn(turn) = play {
                self.last_turn = Some(turn);
                return true;
            }
        }
        false
    }

    /// What the player saw on the last turn, if that was a look.
    pub fn last_sight(&self) -> Option<Sight> {
        let has_looked = self.last_turn?.player == Action::Look;
        has_looked.then(|| Sight::new(self.board.player(), self.bot_before, self.board.tiles()))
    }

    /// Whether the bot saw the player on the last turn.
    pub fn is_sighting(&self) -> bool {
        let has_looked = self
            .last_turn
            .is_some_and(|turn| turn.bot == Some(Action::Look));
        has_looked && self.board.is_player_in_view()
    }
}
