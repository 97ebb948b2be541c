//! A live game: the board, the bot that plays on it and what the player has learned.

mod walks;

use std::cell::RefCell;
use std::rc::Rc;

use self::walks::Care;
use super::bots::Bot;
use super::command::{self, Command, Verb};
use super::explorer::{Advice, Explorer, Planner, Style};
use super::walk::Stop;
use super::ways::Ways;
use super::{
    Action, Board, BotKind, Chart, Deal, Habit, Memory, Opening, OutsideBot, Percept, Play,
    PlayedGame, Sight, Status, Turn,
};
use crate::grid::{Pos, Rect};
use crate::rules::{Impossible, Practice, Request};

/// Something that happened. It holds all that is needed to show it, and no secret.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened {
        deal: Deal,
        memory: Box<Memory>,
        is_resumed: bool,
        practice: Option<Practice>,
    },
    /// After a strike, `suggestion` is the command that was probably meant.
    Turn {
        percept: Percept,
        suggestion: Option<Verb>,
        /// Whether a player who stays on this tile may be caught on the next turn.
        is_threatened: bool,
    },
    /// `steps` has a percept for each turn of the walk.
    Walked {
        steps: Vec<Percept>,
        stop: Stop,
        status: Status,
        is_threatened: bool,
    },
    /// `SALIR` could not win, and asks whether to go on.
    Question(Status),
    NoAnswer,
    Usage(Verb),
    TwoCommands,
    Help {
        required: usize,
        bot: BotKind,
    },
    Map {
        chart: Chart,
        player: Pos,
    },
    /// `ends_ranking` is true if the game could have set a best until now.
    Hint {
        advice: Advice,
        ends_ranking: bool,
    },
}

const CHECKED: &str = "a played game holds only what the rules allowed";

#[derive(Clone)]
pub struct Game {
    played: PlayedGame,
    bot: Option<Bot>,
    /// It plays in place of `bot`. Its owner shares it, to ask afterwards whether it failed.
    outside_bot: Option<Rc<RefCell<dyn OutsideBot>>>,
    memory: Memory,
    explorer: Explorer,
    planner: Planner,
    /// Absent until it is first needed. Simulated games never need it.
    ways: Option<Ways>,
    is_asking: bool,
}

impl Game {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        let bot = opening.deal.bot;
        Self::expecting(bot, opening)
    }

    /// A game whose player is not told which bot it faces.
    pub fn with_unknown_bot(opening: Opening) -> Result<Self, Impossible> {
        Self::expecting(BotKind::Program, opening)
    }

    /// The player counts on the habits of the bot `expected`.
    fn expecting(expected: BotKind, opening: Opening) -> Result<Self, Impossible> {
        let played = PlayedGame::new(opening)?;
        let board = played.board();
        let seed = board.deal().seed;
        let kind = board.deal().bot;
        // Room for the walls seen outside the map, and for a plan that strays one tile past them.
        let max_extent = board.area().grown(Sight::RADIUS + 1);
        let bot = board
            .bot()
            .and_then(|start| Bot::new(kind, seed, max_extent, start));
        let memory = Memory::new(expected, max_extent, board.status(), board.player_sight());
        let explorer = Explorer::new(&memory);
        Ok(Self {
            played,
            bot,
            outside_bot: None,
            memory,
            explorer,
            planner: Planner::default(),
            ways: None,
            is_asking: false,
        })
    }

    /// Goes on with a game. It is played again, so that the bot and the player remember it.
    pub fn resume(played: &PlayedGame) -> Self {
        let mut game = Self::at_start_of(played);
        for play in played.plays().iter() {
            game.restore(play).expect(CHECKED);
        }
        game
    }

    /// A game in which the plays of `played` can be restored.
    pub(super) fn at_start_of(played: &PlayedGame) -> Self {
        let mut game = Self::new(played.opening().clone()).expect(CHECKED);
        game.memory.unruly_until = last_break_of_habit(played);
        game
    }

    pub(super) fn set_style(&mut self, style: Style) {
        self.explorer.style = style;
    }

    /// From now on, `bot` decides the bot's turns.
    pub fn set_outside_bot(&mut self, bot: Rc<RefCell<dyn OutsideBot>>) {
        self.bot = None;
        self.outside_bot = Some(bot);
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    pub fn into_played(self) -> PlayedGame {
        self.played
    }

    pub fn board(&self) -> &Board {
        self.played.board()
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Whether `SALIR` is waiting for *seguir* or *terminar*.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn open(&self, is_resumed: bool) -> Event {
        let deal = self.board().deal().clone();
        Event::Opened {
            deal,
            memory: Box::new(self.memory.clone()),
            is_resumed,
            practice: self.board().why_practice(),
        }
    }

    pub fn parse(&self, line: &str) -> Request<Command> {
        if self.is_asking {
            Request::Play(command::parse_answer(line))
        } else {
            command::parse(line)
        }
    }

    /// The game must not be over.
    pub fn step(&mut self, command: Command) -> Event {
        let status = self.memory.status;
        match command {
            Command::Act(Action::Exit) if !status.can_win() => {
                self.is_asking = true;
                Event::Question(status)
            }
            Command::Act(action) => self.one_turn(action, None),
            Command::Unknown { suggestion } => self.one_turn(Action::Strike, suggestion),
            Command::Walk(walk) => self.walk(walk, Care::Usual),
            Command::Explore => self.explore(Care::Usual),
            Command::Onward => self.go_onward(),
            Command::Hint => {
                let ends_ranking = self.board().why_practice().is_none();
                self.played.play(Play::Hint).expect("the game is not over");
                Event::Hint {
                    advice: self.advice(),
                    ends_ranking,
                }
            }
            Command::Map => Event::Map {
                chart: self.memory.chart.clone(),
                player: status.here,
            },
            Command::Help => Event::Help {
                required: status.required,
                bot: self.memory.bot,
            },
            Command::Usage(verb) => Event::Usage(verb),
            Command::TwoCommands => Event::TwoCommands,
            Command::NoAnswer => Event::NoAnswer,
        }
    }

    /// How many of the coins, or else the exits, that the player needs can be reached over known ground.
    pub fn count_ways(&mut self) -> usize {
        let Memory { chart, status, .. } = &self.memory;
        self.ways
            .get_or_insert_with(|| Ways::new(chart, status.here))
            .count(status.target())
    }

    /// The game does not change. Only the planner does, which keeps its last route.
    pub fn advice(&mut self) -> Advice {
        self.explorer.advise(&self.memory, &mut self.planner)
    }

    /// Plays the explorer's advice, and returns the action that it was.
    pub fn play_advice(&mut self) -> Action {
        let action = self.advice().action;
        self.act(action);
        action
    }

    /// Follows the explorer until the game is over, or until turn `last_turn` has been played.
    pub fn follow_advice(&mut self, last_turn: usize) {
        while !self.memory.status.is_over && self.memory.status.turns < last_turn {
            self.play_advice();
        }
    }

    /// Plays a line of a journal, in which the bot's action is given.
    pub(super) fn restore(&mut self, play: Play) -> Result<(), Impossible> {
        let percept = self.played.play(play)?;
        if let (Play::Turn(turn), Some(percept)) = (play, percept) {
            self.tell_everyone(turn, &percept);
        }
        Ok(())
    }

    fn one_turn(&mut self, action: Action, suggestion: Option<Verb>) -> Event {
        let percept = self.act(action);
        Event::Turn {
            percept,
            suggestion,
            is_threatened: self.memory.is_threatened(),
        }
    }

    /// Plays one turn. `action` must be one that the rules allow now.
    pub fn act(&mut self, action: Action) -> Percept {
        let (turn, percept) = self.play_turn(action);
        self.tell_everyone(turn, &percept);
        percept
    }

    fn play_turn(&mut self, action: Action) -> (Turn, Percept) {
        self.is_asking = false;
        let number = self.memory.status.turns + 1;
        let dropped = self.board().place_for_lost_coin(action);
        let bot = self.bot_action(action, number);
        self.played.play_unchecked(Turn {
            player: action,
            bot,
            dropped,
        })
    }

    fn bot_action(&self, player: Action, turn: usize) -> Option<Action> {
        match &self.outside_bot {
            None => self.bot.as_ref().map(|bot| bot.decide(turn)),
            Some(_) if self.board().is_ended_by(player) => None,
            Some(bot) => Some(bot.borrow_mut().decide(&self.board().bot_sight()?)),
        }
    }

    /// Lets the bot and the player each learn their own share of a turn.
    fn tell_everyone(&mut self, turn: Turn, percept: &Percept) {
        self.tell_bot(turn, percept.status.turns);
        self.memory.observe(percept);
        self.explorer.observe(&self.memory.chart, percept);
        if let Some(ways) = &mut self.ways {
            let changed = percept
                .sight
                .map_or(Rect::one_cell(percept.status.here), |sight| sight.area());
            ways.update(&self.memory.chart, changed);
        }
    }

    fn tell_bot(&mut self, turn: Turn, number: usize) {
        let Some(bot) = &mut self.bot else { return };
        let board = self.played.board();
        if turn.bot == Some(Action::Look) {
            if let Some(sight) = board.bot_sight() {
                bot.observe_look(number, &sight);
            }
        } else if let Some(here) = board.bot() {
            bot.observe_move(here);
        }
    }
}

/// The last turn on which the bot did not keep to the habits that it has today, or else 0.
fn last_break_of_habit(played: &PlayedGame) -> usize {
    let bot = played.opening().deal.bot;
    let mut replay = played.replay();
    let mut last_sighting = None;
    let mut last_break = 0;
    while replay.advance() {
        let turn = replay.board.status().turns;
        let action = replay.last_turn.and_then(|turn| turn.bot);
        if let (Some(Habit::Looks), Some(Action::Move(_)))
        | (Some(Habit::Steps), Some(Action::Look)) = (bot.habit_on(turn, last_sighting), action)
        {
            last_break = turn;
        }
        if replay.is_sighting() {
            last_sighting = Some(turn);
        }
    }
    last_break
}

#[cfg(test)]
mod tests;
