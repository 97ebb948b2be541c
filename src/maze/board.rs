//! The rules: the true state of a maze, and what a turn does to it.

use super::{Action, BotKind, Deal, Opening, Percept, Play, Sight, Status, Turn};
use crate::chance::{Chance, Purpose};
use crate::grid::{Grid, Pos, Rect, Search};
use crate::map::Tile;
use crate::rules::{Impossible, Outcome, Practice, require};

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
    /// All the coins that were picked up, also those that were dropped again.
    pub fn gold_gathered(&self) -> usize {
        // A history file that was edited by hand may hold huge numbers.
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

/// A score to beat. The explorer plays the same deal several times, and par is the turns of its best win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Par {
    Turns(usize),
    /// The explorer loses every time, so any win meets par.
    Loses,
    /// The explorer was stopped after this many turns.
    Over(usize),
    /// The game was stored before there was a par.
    #[default]
    Unknown,
}

impl Par {
    pub fn turns(self) -> Option<usize> {
        if let Self::Turns(turns) = self {
            Some(turns)
        } else {
            None
        }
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

    tiles: Grid<Tile>,
    walked: Grid<bool>,
    required: usize,
    player: Pos,
    bot: Option<Pos>,
    /// Only a challenge may have one.
    second_bot: Option<Pos>,
    totals: Totals,
    outcome: Option<Outcome>,
    is_forfeited: bool,
}

impl Board {
    /// An opening may come from someone else's journal, so nothing in it is trusted.
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        let Opening {
            deal,
            required,
            tiles,
            player,
            bot,
        } = opening;
        let walked = Grid::filled(tiles.area(), false);
        let totals = Totals::default();
        let mut board = Self {
            deal,
            tiles,
            walked,
            required,
            player,
            bot,
            second_bot: None,
            totals,
            outcome: None,
            is_forfeited: false,
        };
        require(board.is_open(player))?;
        match bot {
            Some(bot) => {
                require(board.deal.bot != BotKind::Off && board.is_open(bot) && bot != player)?
            }
            None => require(board.deal.bot == BotKind::Off)?,
        }
        board.walked[player] = true;
        Ok(board)
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Absent if the game still counts.
    pub fn why_practice(&self) -> Option<Practice> {
        self.deal.why_practice(self.totals.hints)
    }

    pub(super) fn make_practice(&mut self) {
        self.deal.occasion.is_repeat = true;
    }

    pub fn area(&self) -> Rect {
        self.tiles.area()
    }

    /// Everything outside the map is wall.
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).unwrap_or(Tile::Wall)
    }

    pub(super) fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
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

    pub fn second_bot(&self) -> Option<Pos> {
        self.second_bot
    }

    pub(super) fn with_second_bot(self, second_bot: Option<Pos>) -> Self {
        Self { second_bot, ..self }
    }

    /// In the order in which they step.
    pub fn bots(&self) -> impl Iterator<Item = Pos> + use<> {
        self.bot.into_iter().chain(self.second_bot)
    }

    /// The bots' step in a challenge, which chooses their places by itself.
    pub(super) fn move_bots(&mut self, first: Pos, second: Option<Pos>) {
        self.totals.bot_moves +=
            usize::from(self.bot != Some(first)) + usize::from(self.second_bot != second);
        self.bot = Some(first);
        self.second_bot = second;
        self.catch_if_together();
    }

    pub fn status(&self) -> Status {
        Status {
            turns: self.totals.turns,
            here: self.player,
            under: self.tile(self.player),
            gold: self.totals.gold,
            required: self.required,
            strikes: self.totals.strikes,
            is_over: self.outcome.is_some(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the player was caught or struck out. Giving up is no defeat.
    pub fn is_defeat(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Caught | Outcome::Strikes))
    }

    /// Whether the game was cut short, because a program failed or did not finish.
    pub fn is_forfeited(&self) -> bool {
        self.is_forfeited
    }

    /// Whether this action of the player would end the game, so that the bot would not get its turn.
    pub(super) fn is_ended_by(&self, action: Action) -> bool {
        match action {
            Action::Exit | Action::GiveUp | Action::Forfeit => true,
            Action::Strike => self.totals.strikes + 1 == MAX_STRIKES,
            Action::Move(direction) => self.bot == Some(self.player.step(direction)),
            Action::Pickup | Action::Look | Action::Gold | Action::Required | Action::Stay => false,
        }
    }

    /// Absent until the game is over. The caller gives `par`, which the rules cannot work out.
    pub fn score(&self, par: Par) -> Option<Score> {
        Some(Score {
            outcome: self.outcome?,
            deal: self.deal.clone(),
            totals: self.totals,
            par,
        })
    }

    pub fn player_sight(&self) -> Sight {
        let mut sight = Sight::new(self.player, self.bot, &self.tiles);
        sight.second_bot = self.second_bot;
        sight
    }

    pub fn bot_sight(&self) -> Option<Sight> {
        self.bot
            .map(|bot| Sight::new(bot, Some(self.player), &self.tiles))
    }

    /// Whether the bot would see the player if it looked now.
    pub fn is_player_in_view(&self) -> bool {
        self.bots()
            .any(|bot| Rect::around(bot, Sight::RADIUS).contains(self.player))
    }

    /// Whether every way to win passes within a step of the bot.
    pub fn is_way_blocked(&self) -> bool {
        let Some(bot) = self.bot else { return false };
        let mut search = Search::new(self.area());
        let reached = search.flood([self.player], |_, to, _| {
            self.is_open(to) && to.squared_distance(bot) > 1
        });
        let count = |tile| {
            reached
                .iter()
                .filter(|&&pos| self.tile(pos) == tile)
                .count()
        };
        count(Tile::Exit) == 0 || count(Tile::Gold) < self.status().missing()
    }

    /// Whether a lost coin may land here, given that the player can walk to it.
    pub fn is_free_floor(&self, pos: Pos) -> bool {
        self.tile(pos) == Tile::Floor && pos != self.player && self.bots().all(|bot| bot != pos)
    }

    /// Where a coin would land if the player's next action were `action`. Absent if none would be lost.
    pub(super) fn place_for_lost_coin(&self, action: Action) -> Option<Pos> {
        if action != Action::Strike || self.totals.gold == 0 {
            return None;
        }
        let mut search = Search::new(self.area());
        let reached = search.flood([self.player], |_, to, _| self.is_open(to));
        let free = reached
            .iter()
            .copied()
            .filter(|&pos| self.is_free_floor(pos));
        Chance::new(self.deal.seed, Purpose::LostCoin, self.totals.turns + 1).pick(free)
    }

    /// Does what `play` says, if the rules allow it. A turn gives what the player learns from it.
    pub fn play(&mut self, play: Play) -> Result<Option<Percept>, Impossible> {
        require(self.outcome.is_none())?;
        let Play::Turn(turn) = play else {
            self.totals.hints += 1;
            return Ok(None);
        };
        if matches!(turn.player, Action::Exit | Action::Stay | Action::GiveUp) {
            require(self.status().can_win() == (turn.player == Action::Exit))?;
        }
        let can_drop = turn.player == Action::Strike && self.totals.gold > 0;
        if let Some(pos) = turn.dropped {
            require(can_drop && self.is_free_floor(pos))?;
        }
        require(matches!(
            turn.bot,
            None | Some(Action::Look | Action::Move(_) | Action::Forfeit)
        ))?;
        let (played, percept) = self.play_unchecked(turn);
        require(played == turn)?;
        let bot_missed_its_turn =
            self.bot.is_some() && turn.bot.is_none() && self.outcome.is_none();
        require(!bot_missed_its_turn)?;
        Ok(Some(percept))
    }

    /// Plays a turn that is known to be legal, and returns the turn as it happened. If the player's
    /// action ends the game, the bot does not act.
    pub(super) fn play_unchecked(&mut self, mut turn: Turn) -> (Turn, Percept) {
        let before = self.totals;
        let sight = (turn.player == Action::Look).then(|| self.player_sight());
        self.totals.turns += 1;
        self.player_acts(turn.player, turn.dropped);
        match (self.bot, turn.bot, self.outcome) {
            (Some(_), Some(Action::Forfeit), None) => self.forfeit(),
            (Some(bot), Some(action), None) => self.bot_acts(bot, action),
            _ => turn.bot = None,
        }
        let has_effect = self.totals.moves != before.moves || self.totals.gold != before.gold;
        let spotted = self.totals.sightings > before.sightings;
        (
            turn,
            Percept {
                action: turn.player,
                has_effect,
                sight,
                spotted,
                status: self.status(),
            },
        )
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
            Action::Forfeit => self.forfeit(),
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
            if self.is_player_in_view() {
                self.totals.sightings += 1;
            }
            return;
        };
        if self.is_open(bot.step(direction)) {
            self.bot = Some(bot.step(direction));
            self.totals.bot_moves += 1;
            self.catch_if_together();
        }
    }

    fn forfeit(&mut self) {
        self.outcome = Some(Outcome::Quit);
        self.is_forfeited = true;
    }

    fn catch_if_together(&mut self) {
        if self.bots().any(|bot| bot == self.player) {
            self.outcome = Some(Outcome::Caught);
        }
    }
}
