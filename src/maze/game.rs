//! A live game: the board, the bot that plays on it and what the player has learned.

use super::bots::Bot;
use super::command::{self, Command, Verb};
use super::explorer::{Advice, Explorer, Percept};
use super::{Action, Board, Chart, Sight, Turn};
use crate::chance::{Chance, Purpose};
use crate::grid::{Direction, Pos, Search};
use crate::map::{Dealer, Tile};
use crate::record::{BotKind, Entry, Impossible, MazeOpening};

/// Deals a game. The player's start does not depend on `level`.
pub fn opening(dealer: &Dealer, level: BotKind, seed: u64) -> MazeOpening {
    let (map, (tiles, start)) = (dealer.map, dealer.deal(seed));
    MazeOpening {
        seed,
        map: map.name().to_owned(),
        layout: map.fingerprint(),
        required: map.required_gold(),
        level,
        player: start.player.into(),
        bot: (level != BotKind::Off).then(|| start.bot.into()),
        rows: tiles.area().rows(|pos| tiles[pos].symbol()),
    }
}

/// What a command did. Totals, and what lies underfoot, are read from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Required,
    Gold,
    Move {
        direction: Direction,
        ok: bool,
    },
    Pickup {
        ok: bool,
    },
    Look(Sight),
    /// If it is not `ok`, the question is now open.
    Exit {
        ok: bool,
    },
    Stay,
    GiveUp,
    Strike {
        lost: bool,
        suggestion: Option<Verb>,
    },
    Usage(Verb),
    NoAnswer,
    Help,
    Map,
    Hint(Advice),
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub reply: Reply,
    /// The turn that the command took, if it took one.
    pub turn: Option<Turn>,
    /// The bot saw the player during that turn.
    pub spotted: bool,
}

impl Answer {
    /// What the journal must record.
    pub fn entry(&self) -> Option<Entry> {
        match self.reply {
            Reply::Hint(_) => Some(Entry::Hint),
            _ => self.turn.map(Turn::entry),
        }
    }
}

pub struct Game {
    board: Board,
    bot: Option<Bot>,
    explorer: Explorer,
    is_asking: bool,
}

impl Game {
    pub fn new(opening: &MazeOpening) -> Result<Self, Impossible> {
        let board = Board::new(opening)?;
        // Room for the walls seen outside the map, and for a plan that strays one tile past them.
        let paper = board.area().grown(Sight::RADIUS + 1);
        let bot = board.bot().and_then(|start| Bot::new(opening.level, opening.seed, paper, start));
        let explorer = Explorer::new(opening.level, paper, opening.required, &board.player_sight());
        Ok(Self { board, bot, explorer, is_asking: false })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player has seen or walked.
    pub fn chart(&self) -> &Chart {
        self.explorer.chart()
    }

    /// Whether `SALIR` is waiting for *seguir* or *terminar*.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn parse(&self, line: &str) -> Command {
        if self.is_asking { command::parse_answer(line) } else { command::parse(line) }
    }

    pub fn apply(&mut self, command: Command) -> Answer {
        let reply = match command {
            Command::Act(Action::Exit) if !self.board.can_win() => {
                self.is_asking = true;
                Reply::Exit { ok: false }
            }
            Command::Act(action) => return self.act(action, None),
            Command::Unknown { suggestion } => return self.act(Action::Strike, suggestion),
            Command::Hint => {
                self.board.count_hint();
                Reply::Hint(self.explorer.advise())
            }
            Command::Map => Reply::Map,
            Command::Save => Reply::Save,
            Command::Help => Reply::Help,
            Command::Usage(verb) => Reply::Usage(verb),
            Command::NoAnswer => Reply::NoAnswer,
        };
        Answer { reply, turn: None, spotted: false }
    }

    /// Plays the explorer's advice, as a rating does.
    pub fn play_advice(&mut self) {
        let action = self.explorer.advise().action;
        self.act(action, None);
    }

    /// Plays a line of a journal, so that the bot and the explorer remember it too.
    pub fn restore(&mut self, entry: &Entry) -> Result<(), Impossible> {
        let turn = Turn::from_entry(entry);
        let before = self.before(turn.map(|turn| turn.player));
        self.board.restore(entry)?;
        match turn {
            Some(turn) => _ = self.tell_everyone(turn, &before),
            None => _ = self.explorer.advise(),
        }
        Ok(())
    }

    fn act(&mut self, action: Action, suggestion: Option<Verb>) -> Answer {
        self.is_asking = false;
        let number = self.board.score().turns + 1;
        let before = self.before(Some(action));
        let dropped =
            if action == Action::Strike { self.place_for_lost_coin(number) } else { None };
        let bot = self.bot.as_mut().map(|bot| bot.decide(number));
        let turn = self.board.play(Turn { player: action, bot, dropped });
        let spotted = self.tell_everyone(turn, &before);
        let reply = match action {
            Action::Required => Reply::Required,
            Action::Gold => Reply::Gold,
            Action::Move(direction) => {
                Reply::Move { direction, ok: self.board.player() != before.player }
            }
            Action::Pickup => Reply::Pickup { ok: before.under == Tile::Gold },
            Action::Look => Reply::Look(before.sight.unwrap_or_else(|| self.board.player_sight())),
            Action::Exit => Reply::Exit { ok: true },
            Action::Stay => Reply::Stay,
            Action::GiveUp => Reply::GiveUp,
            Action::Strike => Reply::Strike { lost: dropped.is_some(), suggestion },
        };
        Answer { reply, turn: Some(turn), spotted }
    }

    fn before(&self, action: Option<Action>) -> Before {
        Before {
            player: self.board.player(),
            under: self.board.under(),
            sightings: self.board.score().sightings,
            sight: (action == Some(Action::Look)).then(|| self.board.player_sight()),
        }
    }

    /// Gives the bot and the explorer each its share of a turn. Returns whether the bot saw the player.
    fn tell_everyone(&mut self, turn: Turn, before: &Before) -> bool {
        let board = &self.board;
        match (&mut self.bot, turn.bot, board.bot()) {
            (Some(bot), Some(Action::Move(_)), Some(here)) => bot.observe_move(here),
            (Some(bot), Some(_), _) => {
                board.bot_sight().iter().for_each(|s| bot.observe_look(board.score().turns, s))
            }
            _ => {}
        }
        let spotted = board.score().sightings > before.sightings;
        self.explorer.observe(&Percept {
            action: turn.player,
            here: board.player(),
            under: board.under(),
            missing: board.missing(),
            sight: before.sight,
            spotted,
        });
        spotted
    }

    fn place_for_lost_coin(&self, turn: usize) -> Option<Pos> {
        let board = &self.board;
        if board.score().gold == 0 {
            return None;
        }
        let mut search = Search::new(board.area());
        let reached = search.flood([board.player()], |_, to, _| board.is_open(to));
        let free = reached.iter().copied().filter(|&pos| board.is_free_floor(pos));
        Chance::new(board.score().seed, Purpose::LostCoin, turn).pick(free)
    }
}

/// What a turn may change, as it stood before. The player looks before the bot moves.
struct Before {
    player: Pos,
    under: Tile,
    sightings: usize,
    sight: Option<Sight>,
}

#[cfg(test)]
mod tests;
