//! A live game: the board, the bot that plays on it and what the player has learned.

use std::convert::Infallible;

use super::bots::Bot;
use super::command::{self, Command, Verb};
use super::explorer::{Advice, Explorer, Planner};
use super::walk::{Stop, Walk, Walker};
use super::{Action, Board, Chart, Deal, Memory, Opening, Percept, Play, Sight, Status, Turn};
use crate::chance::{Chance, Purpose};
use crate::grid::{Pos, Search};
use crate::maze::BotKind;
use crate::rules::{Impossible, Request};

/// Something that happened, with all that is needed to show it.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened {
        deal: Deal,
        memory: Box<Memory>,
        is_resumed: bool,
    },
    /// `turn` is for the journal: what the bot did is a secret. A strike may have a `suggestion`.
    Turn {
        turn: Turn,
        percept: Percept,
        suggestion: Option<Verb>,
    },
    /// Follows the turns of a walk.
    Walked {
        stop: Stop,
        status: Status,
    },
    /// `SALIR` could not win, and asks whether to go on.
    Question(Status),
    NoAnswer,
    Usage(Verb),
    Help {
        required: usize,
        bot: BotKind,
    },
    Map {
        chart: Chart,
        player: Pos,
    },
    /// `ends_ranking` if the game could have set a best until now.
    Hint {
        advice: Advice,
        ends_ranking: bool,
    },
}

impl Event {
    pub fn percept(&self) -> Option<&Percept> {
        if let Self::Turn { percept, .. } = self { Some(percept) } else { None }
    }

    /// What the journal must record.
    pub fn play(&self) -> Option<Play> {
        match *self {
            Self::Turn { turn, .. } => Some(Play::Turn(turn)),
            Self::Hint { .. } => Some(Play::Hint),
            Self::Opened { .. }
            | Self::Walked { .. }
            | Self::Question(_)
            | Self::NoAnswer
            | Self::Usage(_)
            | Self::Help { .. }
            | Self::Map { .. } => None,
        }
    }
}

#[derive(Clone)]
pub struct Game {
    board: Board,
    bot: Option<Bot>,
    memory: Memory,
    explorer: Explorer,
    planner: Planner,
    parser: command::Parser,
    is_asking: bool,
}

impl Game {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        let board = Board::new(opening)?;
        let Deal { seed, bot: kind, .. } = *board.deal();
        // Room for the walls seen outside the map, and for a plan that strays one tile past them.
        let paper = board.area().grown(Sight::RADIUS + 1);
        let bot = board.bot().and_then(|start| Bot::new(kind, seed, paper, start));
        let memory = Memory::new(kind, paper, board.status(), board.player_sight());
        let (explorer, planner) = (Explorer::new(&memory), Planner::default());
        Ok(Self {
            board,
            bot,
            memory,
            explorer,
            planner,
            parser: Default::default(),
            is_asking: false,
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether `SALIR` is waiting for *seguir* or *terminar*.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn open(&self, is_resumed: bool) -> Vec<Event> {
        let (deal, memory) = (self.board.deal().clone(), Box::new(self.memory.clone()));
        vec![Event::Opened { deal, memory, is_resumed }]
    }

    pub fn parse(&mut self, line: &str) -> Request<Command> {
        if self.is_asking {
            Request::Play(command::parse_answer(line))
        } else {
            self.parser.parse(line)
        }
    }

    /// The game must not be over.
    pub fn step(&mut self, command: Command) -> Vec<Event> {
        let status = self.memory.status;
        vec![match command {
            Command::Act(Action::Exit) if !status.can_win() => {
                self.is_asking = true;
                Event::Question(status)
            }
            Command::Act(action) => self.act(action, None),
            Command::Unknown { suggestion } => self.act(Action::Strike, suggestion),
            Command::Walk(walk) => return self.walk(walk),
            Command::Hint => {
                let ends_ranking = self.board.deal().is_ranked(self.board.hints());
                self.board.play(Play::Hint).expect("the game is not over");
                Event::Hint { advice: self.advice(), ends_ranking }
            }
            Command::Map => Event::Map { chart: self.memory.chart.clone(), player: status.here },
            Command::Help => Event::Help { required: status.required, bot: self.memory.bot },
            Command::Usage(verb) => Event::Usage(verb),
            Command::NoAnswer => Event::NoAnswer,
        }]
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Changes nothing but the planner's scratch space.
    pub fn advice(&mut self) -> Advice {
        self.explorer.advise(&self.memory, &mut self.planner)
    }

    /// Plays the explorer's advice, and gives what that was.
    pub fn play_advice(&mut self) -> Action {
        let action = self.advice().action;
        let (turn, percept) = self.play_turn(action);
        self.tell_everyone(turn, &percept);
        action
    }

    /// Follows the explorer until the game is over, or `turns` have been played in all.
    pub fn follow_advice(&mut self, turns: usize) {
        while self.board.outcome().is_none() && self.memory.status.turns < turns {
            self.play_advice();
        }
    }

    /// Plays a line of a journal, so that the bot and the player remember it too.
    pub fn restore(&mut self, play: Play) -> Result<(), Impossible> {
        if let (Play::Turn(turn), Some(percept)) = (play, self.board.play(play)?) {
            self.tell_everyone(turn, &percept);
        }
        Ok(())
    }

    fn walk(&mut self, walk: Walk) -> Vec<Event> {
        let mut events = Vec::new();
        let walker = Walker::new(walk, &self.memory, self.planner.search(&self.memory));
        let Err(stop) = walker.and_then(|mut walker| -> Result<Infallible, Stop> {
            loop {
                let (turn, percept) = self.play_turn(walker.next(&self.memory)?);
                let news = self.memory.news_in(&percept);
                self.tell_everyone(turn, &percept);
                events.push(Event::Turn { turn, percept, suggestion: None });
                walker.observe(&percept, news)?;
            }
        });
        events.push(Event::Walked { stop, status: self.memory.status });
        events
    }

    fn act(&mut self, action: Action, suggestion: Option<Verb>) -> Event {
        let (turn, percept) = self.play_turn(action);
        self.tell_everyone(turn, &percept);
        Event::Turn { turn, percept, suggestion }
    }

    fn play_turn(&mut self, action: Action) -> (Turn, Percept) {
        self.is_asking = false;
        let number = self.memory.status.turns + 1;
        let dropped =
            if action == Action::Strike { self.place_for_lost_coin(number) } else { None };
        let bot = self.bot.as_mut().map(|bot| bot.decide(number));
        self.board.play_unchecked(Turn { player: action, bot, dropped })
    }

    /// Gives the bot and the player each their share of a turn.
    fn tell_everyone(&mut self, turn: Turn, percept: &Percept) {
        if let (Some(bot), Some(action), Some(here)) = (&mut self.bot, turn.bot, self.board.bot()) {
            if action != Action::Look {
                bot.observe_move(here);
            } else if let Some(sight) = self.board.bot_sight() {
                bot.observe_look(percept.status.turns, &sight);
            }
        }
        self.memory.observe(percept);
        self.explorer.observe(&self.memory.chart, percept);
    }

    fn place_for_lost_coin(&self, turn: usize) -> Option<Pos> {
        let board = &self.board;
        if board.status().gold == 0 {
            return None;
        }
        let mut search = Search::new(board.area());
        let reached = search.flood([board.player()], |_, to, _| board.is_open(to));
        let free = reached.iter().copied().filter(|&pos| board.is_free_floor(pos));
        Chance::new(board.deal().seed, Purpose::LostCoin, turn).pick(free)
    }
}

#[cfg(test)]
mod tests;
