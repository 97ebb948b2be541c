//! The rules: the true state of a maze, and what a turn does to it.

use super::{Action, Sight, Turn};
use crate::grid::{Grid, Pos, Rect};
use crate::map::{MAX_SIDE, Tile};
use crate::record::{BotKind, Entry, Impossible, MazeOpening, MazeScore, Outcome, Score, possible};

pub const MAX_STRIKES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    tiles: Grid<Tile>,
    walked: Grid<bool>,
    required: usize,
    player: Pos,
    bot: Option<Pos>,
    /// The running totals. Their `outcome` means nothing until `is_over`.
    score: MazeScore,
    is_over: bool,
}

impl Board {
    /// An opening may come from someone else's journal, so nothing in it is trusted.
    pub fn new(opening: &MazeOpening) -> Result<Self, Impossible> {
        possible(
            opening.rows.len() <= MAX_SIDE && opening.rows.iter().all(|row| row.len() <= MAX_SIDE),
        )?;
        let rows: Option<Vec<Vec<Tile>>> =
            opening.rows.iter().map(|row| row.chars().map(Tile::parse).collect()).collect();
        let tiles = Grid::from_rows(&rows.ok_or(Impossible)?, Tile::Wall);
        let score = MazeScore {
            seed: opening.seed,
            map: opening.map.clone(),
            layout: opening.layout,
            level: opening.level,
            outcome: Outcome::Quit,
            gold: 0,
            gold_lost: 0,
            moves: 0,
            bot_moves: 0,
            sightings: 0,
            turns: 0,
            strikes: 0,
            hints: 0,
        };
        let (player, bot) = (Pos::from(opening.player), opening.bot.map(Pos::from));
        let walked = tiles.map(|_| false);
        let mut board =
            Self { tiles, walked, required: opening.required, player, bot, score, is_over: false };
        possible(
            board.is_open(player) && bot.is_none_or(|bot| board.is_open(bot) && bot != player),
        )?;
        possible(bot.is_none() == (opening.level == BotKind::Off))?;
        board.walked[player] = true;
        Ok(board)
    }

    pub fn area(&self) -> Rect {
        self.tiles.area()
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

    pub fn under(&self) -> Tile {
        self.tile(self.player)
    }

    pub fn required(&self) -> usize {
        self.required
    }

    pub fn missing(&self) -> usize {
        self.required.saturating_sub(self.score.gold)
    }

    pub fn can_win(&self) -> bool {
        self.under() == Tile::Exit && self.missing() == 0
    }

    pub fn score(&self) -> &MazeScore {
        &self.score
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over.then_some(self.score.outcome)
    }

    /// Absent until the game is over.
    pub fn final_score(&self) -> Option<Score> {
        self.is_over.then(|| Score::Maze(self.score.clone()))
    }

    pub fn player_sight(&self) -> Sight {
        Sight::new(self.player, self.bot, |pos| self.tile(pos))
    }

    pub fn bot_sight(&self) -> Option<Sight> {
        self.bot.map(|bot| Sight::new(bot, Some(self.player), |pos| self.tile(pos)))
    }

    /// Whether a lost coin may land here, given that the player can walk to it.
    pub fn is_free_floor(&self, pos: Pos) -> bool {
        self.tile(pos) == Tile::Floor && pos != self.player && Some(pos) != self.bot
    }

    pub fn count_hint(&mut self) {
        self.score.hints += 1;
    }

    /// Plays a legal turn, and returns it as it happened: with no bot if the player ended the game.
    pub fn play(&mut self, mut turn: Turn) -> Turn {
        self.score.turns += 1;
        self.player_acts(turn.player, turn.dropped);
        turn.bot = turn.bot.filter(|_| !self.is_over);
        if let (Some(bot), Some(action)) = (self.bot, turn.bot) {
            self.bot_acts(bot, action);
        }
        turn
    }

    /// Plays a line of a journal, if the rules allow it.
    pub fn restore(&mut self, entry: &Entry) -> Result<(), Impossible> {
        possible(!self.is_over)?;
        if *entry == Entry::Hint {
            self.count_hint();
            return Ok(());
        }
        let turn = Turn::from_entry(entry).ok_or(Impossible)?;
        possible(match turn.player {
            Action::Exit => self.can_win(),
            Action::Stay | Action::GiveUp => !self.can_win(),
            _ => true,
        })?;
        let can_drop = turn.player == Action::Strike && self.score.gold > 0;
        possible(turn.dropped.is_none_or(|pos| can_drop && self.is_free_floor(pos)))?;
        possible(turn.bot.is_none_or(|act| {
            self.bot.is_some() && matches!(act, Action::Look | Action::Move(_))
        }))?;
        possible(self.play(turn) == turn)?;
        possible(turn.bot.is_some() || self.bot.is_none() || self.is_over)
    }

    fn player_acts(&mut self, action: Action, dropped: Option<Pos>) {
        match action {
            Action::Move(direction) if self.is_open(self.player.step(direction)) => {
                self.player = self.player.step(direction);
                self.walked[self.player] = true;
                self.score.moves += 1;
                self.catch_if_together();
            }
            Action::Pickup if self.under() == Tile::Gold => {
                self.tiles[self.player] = Tile::Floor;
                self.score.gold += 1;
            }
            Action::Strike => {
                if let Some(pos) = dropped {
                    self.tiles[pos] = Tile::Gold;
                    self.score.gold -= 1;
                    self.score.gold_lost += 1;
                }
                self.score.strikes += 1;
                if self.score.strikes == MAX_STRIKES {
                    self.end(Outcome::Strikes);
                }
            }
            Action::Exit => self.end(Outcome::Won),
            Action::GiveUp => self.end(Outcome::Quit),
            _ => {}
        }
    }

    fn bot_acts(&mut self, bot: Pos, action: Action) {
        match action {
            Action::Move(direction) if self.is_open(bot.step(direction)) => {
                self.bot = Some(bot.step(direction));
                self.score.bot_moves += 1;
                self.catch_if_together();
            }
            Action::Look if Rect::around(bot, Sight::RADIUS).contains(self.player) => {
                self.score.sightings += 1
            }
            _ => {}
        }
    }

    fn catch_if_together(&mut self) {
        if self.bot == Some(self.player) {
            self.end(Outcome::Caught);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.score.outcome = outcome;
        self.is_over = true;
    }
}
