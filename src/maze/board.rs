//! The rules: the true state of a maze, and what a turn does to it.

use super::{Action, BotKind, Deal, Opening, Percept, Play, Sight, Status, Turn};
use crate::grid::{Grid, Pos, Rect};
use crate::map::Tile;
use crate::rules::{Impossible, Outcome, possible};

pub const MAX_STRIKES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub gold: usize,
    pub gold_lost: usize,
    pub moves: usize,
    pub bot_moves: usize,
    pub sightings: usize,
    pub turns: usize,
    pub strikes: usize,
    pub hints: usize,
}

impl Totals {
    /// With the coins that were dropped again. A history line may hold any figures.
    pub fn gold_gathered(&self) -> usize {
        self.gold.saturating_add(self.gold_lost)
    }
}

/// A game that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub deal: Deal,
    pub outcome: Outcome,
    pub totals: Totals,
    pub par: Par,
}

/// The turns that following every hint takes on the same deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Par {
    Turns(usize),
    /// Following the hints does not win, so any win meets it.
    Loses,
    /// It was worked out only this far.
    Over(usize),
    /// The game was stored before there was a par.
    #[default]
    Unknown,
}

impl Par {
    pub fn turns(self) -> Option<usize> {
        if let Self::Turns(turns) = self { Some(turns) } else { None }
    }

    pub fn is_met_by(self, turns: usize) -> bool {
        match self {
            Self::Turns(par) | Self::Over(par) => turns <= par,
            Self::Loses => true,
            Self::Unknown => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    deal: Deal,
    /// Within the border of wall that a sight needs.
    tiles: Grid<Tile>,
    walked: Grid<bool>,
    required: usize,
    player: Pos,
    bot: Option<Pos>,
    totals: Totals,
    outcome: Option<Outcome>,
}

impl Board {
    /// An opening may come from someone else's journal, so nothing in it is trusted.
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        let Opening { deal, required, tiles, player, bot } = opening;
        let (walked, totals) = (tiles.map(|_| false), Totals::default());
        let tiles = tiles.bordered(Sight::RADIUS, Tile::Wall);
        let mut board = Self { deal, tiles, walked, required, player, bot, totals, outcome: None };
        possible(
            board.is_open(player) && bot.is_none_or(|bot| board.is_open(bot) && bot != player),
        )?;
        possible(bot.is_none() == (board.deal.bot == BotKind::Off))?;
        board.walked[player] = true;
        Ok(board)
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn area(&self) -> Rect {
        self.walked.area()
    }

    /// Everything outside the map is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).unwrap_or(Tile::Wall)
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.tile(pos) != Tile::Wall
    }

    pub fn was_walked(&self, pos: Pos) -> bool {
        self.walked.get(pos) == Some(true)
    }

    pub fn player(&self) -> Pos {
        self.player
    }

    pub fn bot(&self) -> Option<Pos> {
        self.bot
    }

    pub fn status(&self) -> Status {
        let Totals { turns, gold, strikes, .. } = self.totals;
        let (here, required, is_over) = (self.player, self.required, self.outcome.is_some());
        Status { turns, here, under: self.tile(here), gold, required, strikes, is_over }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn hints(&self) -> usize {
        self.totals.hints
    }

    /// Absent until the game is over. `par` is the explorer's business, not the rules'.
    pub fn score(&self, par: Par) -> Option<Score> {
        Some(Score { outcome: self.outcome?, deal: self.deal.clone(), totals: self.totals, par })
    }

    pub fn player_sight(&self) -> Sight {
        Sight::new(self.player, self.bot, &self.tiles)
    }

    pub fn bot_sight(&self) -> Option<Sight> {
        self.bot.map(|bot| Sight::new(bot, Some(self.player), &self.tiles))
    }

    /// Whether a lost coin may land here, given that the player can walk to it.
    pub fn is_free_floor(&self, pos: Pos) -> bool {
        self.tile(pos) == Tile::Floor && pos != self.player && Some(pos) != self.bot
    }

    /// Does what `play` says, if the rules allow it. A turn gives what the player learns from it.
    pub fn play(&mut self, play: Play) -> Result<Option<Percept>, Impossible> {
        possible(self.outcome.is_none())?;
        let Play::Turn(turn) = play else {
            self.totals.hints += 1;
            return Ok(None);
        };
        if matches!(turn.player, Action::Exit | Action::Stay | Action::GiveUp) {
            possible(self.status().can_win() == (turn.player == Action::Exit))?;
        }
        let can_drop = turn.player == Action::Strike && self.totals.gold > 0;
        possible(turn.dropped.is_none_or(|pos| can_drop && self.is_free_floor(pos)))?;
        possible(turn.bot.is_none_or(|action| matches!(action, Action::Look | Action::Move(_))))?;
        let (played, percept) = self.play_unchecked(turn);
        possible(
            played == turn && (turn.bot.is_some() || self.bot.is_none() || percept.status.is_over),
        )?;
        Ok(Some(percept))
    }

    /// Plays a legal turn, and returns it as it happened: with no bot if the player ended the game.
    pub(super) fn play_unchecked(&mut self, mut turn: Turn) -> (Turn, Percept) {
        let before = self.totals;
        let sight = (turn.player == Action::Look).then(|| self.player_sight());
        self.totals.turns += 1;
        self.player_acts(turn.player, turn.dropped);
        match (self.bot, turn.bot, self.outcome) {
            (Some(bot), Some(action), None) => self.bot_acts(bot, action),
            _ => turn.bot = None,
        }
        let has_effect = (self.totals.moves, self.totals.gold) != (before.moves, before.gold);
        let spotted = self.totals.sightings > before.sightings;
        (turn, Percept { action: turn.player, has_effect, sight, spotted, status: self.status() })
    }

    fn player_acts(&mut self, action: Action, dropped: Option<Pos>) {
        match action {
            Action::Move(direction) if self.is_open(self.player.step(direction)) => {
                self.player = self.player.step(direction);
                self.walked[self.player] = true;
                self.totals.moves += 1;
                self.catch_if_together();
            }
            Action::Pickup if self.tile(self.player) == Tile::Gold => {
                self.tiles[self.player] = Tile::Floor;
                self.totals.gold += 1;
            }
            Action::Strike => {
                if let Some(pos) = dropped {
                    self.tiles[pos] = Tile::Gold;
                    self.totals.gold -= 1;
                    self.totals.gold_lost += 1;
                }
                self.totals.strikes += 1;
                if self.totals.strikes == MAX_STRIKES {
                    self.outcome = Some(Outcome::Strikes);
                }
            }
            Action::Exit => self.outcome = Some(Outcome::Won),
            Action::GiveUp => self.outcome = Some(Outcome::Quit),
            Action::Move(_)
            | Action::Pickup
            | Action::Look
            | Action::Gold
            | Action::Required
            | Action::Stay => {}
        }
    }

    fn bot_acts(&mut self, bot: Pos, action: Action) {
        let Action::Move(direction) = action else {
            self.totals.sightings +=
                usize::from(Rect::around(bot, Sight::RADIUS).contains(self.player));
            return;
        };
        if self.is_open(bot.step(direction)) {
            self.bot = Some(bot.step(direction));
            self.totals.bot_moves += 1;
            self.catch_if_together();
        }
    }

    fn catch_if_together(&mut self) {
        if self.bot == Some(self.player) {
            self.outcome = Some(Outcome::Caught);
        }
    }
}
