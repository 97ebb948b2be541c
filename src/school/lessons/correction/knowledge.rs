//! What a program could know on one turn of its game.

use crate::game::{Role, mistakes};
use crate::grid::{Grid, Pos, Search};
use crate::maze::{Board, PlayedGame, Replay};

/// The lessons keep more than so many steps away from the bot.
const DANGER_STEPS: u32 = 2;

pub struct Knowledge<'a> {
    replay: Replay<'a>,
    /// For each tile, the first turn on which it is shown.
    shown: Grid<Option<usize>>,
    /// The steps that it has taken from each tile.
    pub visits: Grid<u32>,
    pub came_from: Option<Pos>,
    pub has_view: bool,
    /// Where the bot was in the last view.
    pub bot: Option<Pos>,
    was_ever_spotted: bool,
}

impl<'a> Knowledge<'a> {
    pub fn at_the_start(played: &'a PlayedGame) -> Self {
        let mut knowledge = Self {
            replay: played.replay(),
            shown: mistakes::first_shown(played, Role::Player),
            visits: Grid::filled(played.board().area(), 0),
            came_from: None,
            has_view: false,
            bot: None,
            was_ever_spotted: false,
        };
        knowledge.read_the_line();
        knowledge
    }

    /// Goes on to the next turn.
    pub fn advance(&mut self) {
        let from = self.board().player();
        self.replay.advance();
        if self.board().player() != from {
            self.visits[from] += 1;
            self.came_from = Some(from);
        }
        self.read_the_line();
    }

    fn read_the_line(&mut self) {
        let view = Role::Player.next_view(&self.replay);
        self.has_view = view.is_some();
        if let Some(view) = view {
            self.bot = view.other;
        }
        self.was_ever_spotted |= self.replay.is_sighting();
    }

    /// It also holds what the program has not seen.
    pub fn board(&self) -> &Board {
        &self.replay.board
    }

    fn turn(&self) -> usize {
        self.board().status().turns + 1
    }

    pub fn has_seen(&self, pos: Pos) -> bool {
        let first = self.shown.get(pos).flatten();
        first.is_some_and(|first| first <= self.turn())
    }

    pub fn is_floor(&self, pos: Pos) -> bool {
        self.has_seen(pos) && self.board().is_open(pos)
    }

    pub fn is_wall(&self, pos: Pos) -> bool {
        self.has_seen(pos) && !self.board().is_open(pos)
    }

    pub fn is_dangerous(&self, pos: Pos) -> bool {
        let mut search = Search::new(self.board().area());
        let zone = search.flood(self.bot, |_, to, steps| {
            steps <= DANGER_STEPS && !self.is_wall(to)
        });
        zone.contains(&pos)
    }

    /// Whether it knows of a bot, which will only look on this turn.
    pub fn is_bot_still(&self) -> bool {
        self.was_ever_spotted && self.turn() % 2 == 1
    }
}
