//! The talk with one program during one game.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Failure, Fault, protocol};
use crate::grid::Pos;
use crate::maze::{self, Action, OutsideBot, Sight};

/// A user's program, while it runs.
pub trait Contestant {
    /// Tells the program one line, and waits for one line in return.
    fn answer(&mut self, line: &str) -> Result<String, Fault>;

    /// Ends the program, and returns the end of its standard error.
    fn stop(&mut self) -> String;
}

/// It remembers what is needed to explain a failure.
pub(super) struct Talk {
    contestant: Box<dyn Contestant>,
    told: Option<String>,
    answers: usize,
    fault: Option<Fault>,
}

/// What a program leaves when it is stopped.
pub(super) struct Remains {
    pub failure: Option<Failure>,
    pub errors: String,
}

impl Talk {
    pub fn new(contestant: Box<dyn Contestant>) -> Self {
        Self {
            contestant,
            told: None,
            answers: 0,
            fault: None,
        }
    }

    /// Gives nothing if the program fails, or if `parse` cannot read its answer.
    pub fn ask<T>(&mut self, line: String, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let answer = self.contestant.answer(&line);
        self.told = Some(line);
        match answer.and_then(|answer| parse(&answer).ok_or(Fault::BadLine(answer))) {
            Ok(value) => {
                self.answers += 1;
                Some(value)
            }
            Err(fault) => {
                self.fault = Some(fault);
                None
            }
        }
    }

    /// The game has reached its limit of turns.
    pub fn stall(&mut self, fault: Fault) {
        self.fault = Some(fault);
    }

    pub fn stop(&mut self) -> Remains {
        let errors = self.contestant.stop();
        let failure = self.fault.take().map(|fault| Failure {
            fault,
            told: self.told.take(),
            answers: self.answers,
            errors: errors.clone(),
        });
        Remains { failure, errors }
    }
}

/// A user's program in the bot's place.
pub struct WrittenBot {
    pub(super) talk: Talk,
    /// Absent until its first turn.
    start: Option<Pos>,
    has_looked: bool,
}

impl WrittenBot {
    /// It is shared between the game, which asks it for its turns, and whoever will stop it.
    pub fn shared(contestant: Box<dyn Contestant>) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self {
            talk: Talk::new(contestant),
            start: None,
            has_looked: false,
        }))
    }

    /// Makes `contestant` the bot of `game`.
    pub(super) fn join(
        game: &mut maze::Game,
        contestant: Box<dyn Contestant>,
    ) -> Rc<RefCell<Self>> {
        let bot = Self::shared(contestant);
        game.set_outside_bot(bot.clone());
        bot
    }

    /// Ends the program, and returns its failure if it had one.
    pub fn stop(&mut self) -> Option<Failure> {
        self.talk.stop().failure
    }
}

impl OutsideBot for WrittenBot {
    fn decide(&mut self, sight: &Sight) -> Action {
        let start = *self.start.get_or_insert(sight.centre);
        let line = protocol::bot_line(start, sight, self.has_looked);
        let action = self
            .talk
            .ask(line, protocol::bot_action)
            .unwrap_or(Action::Forfeit);
        self.has_looked = action == Action::Look;
        action
    }
}
