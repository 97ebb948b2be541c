//! The talk with one program during one game.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::{Role, Trace, protocol};
use crate::grid::Pos;
use crate::maze::{self, Action, OutsideBot, Sight};
use crate::school::programs::{Answered, Contestant, Failure, Fault};

/// So much of the end of a game's standard error is kept as one text.
const MOST_ERROR_BYTES: usize = 64 << 10;

/// It remembers what is needed to explain the game.
pub(super) struct Talk {
    contestant: Box<dyn Contestant>,
    trace: Trace,
    told: Vec<String>,
    answers: usize,
    fault: Option<Fault>,
    errors: String,
}

/// What a program leaves when it is stopped.
pub struct Remains {
    pub failure: Option<Failure>,
    /// The end of its standard error.
    pub errors: String,
    pub trace: Trace,
}

impl Talk {
    pub fn new(contestant: Box<dyn Contestant>, role: Role) -> Self {
        Self {
            trace: Trace::new(contestant.name(), role),
            contestant,
            told: Vec::new(),
            answers: 0,
            fault: None,
            errors: String::new(),
        }
    }

    /// Gives nothing if the program fails, or if `parse` cannot read its answer.
    pub fn ask<T>(&mut self, line: String, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.trace.lines_read += 1;
        if self.contestant.is_ahead() {
            self.trace.early_turn.get_or_insert(self.trace.lines_read);
        }
        let answer = self.contestant.answer(&line);
        self.told.push(line);
        if let Ok(answer) = &answer {
            self.trace.add_answer(answer);
        }
        match answer.and_then(|answer| parse(&answer).ok_or(Fault::BadLine(answer))) {
            Ok(value) => {
                self.answers += 1;
                self.collect_errors();
                Some(value)
            }
            Err(fault) => {
                self.fail(fault);
                None
            }
        }
    }

    pub fn fail(&mut self, fault: Fault) {
        self.trace.fault = Some(fault.kind());
        self.fault = Some(fault);
    }

    fn collect_errors(&mut self) {
        let text = self.contestant.take_errors();
        self.trace.add_to_note(&text);
        self.errors += &text;
        // Cutting at every turn would copy the text at every turn.
        if self.errors.len() > 2 * MOST_ERROR_BYTES {
            self.cut_errors();
        }
    }

    fn cut_errors(&mut self) {
        let too_many = self.errors.len().saturating_sub(MOST_ERROR_BYTES);
        self.errors
            .drain(..self.errors.ceil_char_boundary(too_many));
    }

    /// A crash is noticed only when the next answer does not come. It may have happened a line earlier.
    fn failure(&mut self, fault: Fault, errors: String) -> Failure {
        let mut answered = Answered::NotYet;
        if matches!(fault, Fault::Exited(_)) && self.answers > 0 {
            let unread = self.contestant.count_unread_lines();
            if unread > 1 || self.trace.early_turn.is_some() {
                answered = Answered::TooOften;
            } else if unread == 1 {
                answered = Answered::Once;
                self.told.pop();
            }
        }
        Failure {
            fault,
            told: self.told.pop(),
            answered,
            answers: self.answers,
            errors,
        }
    }

    pub fn stop(&mut self) -> Remains {
        self.contestant.stop();
        self.collect_errors();
        self.cut_errors();
        let errors = std::mem::take(&mut self.errors);
        let fault = self
            .fault
            .take()
            .map(|fault| self.contestant.diagnose(fault, &errors));
        self.trace.fault = fault.as_ref().map(Fault::kind);
        let failure = fault.map(|fault| self.failure(fault, errors.clone()));
        Remains {
            failure,
            errors,
            trace: std::mem::take(&mut self.trace),
        }
    }
}

/// A user's program in the bot's place.
pub struct TalkingBot {
    pub(super) talk: Talk,
    /// Absent until its first turn.
    start: Option<Pos>,
    has_looked: bool,
}

impl TalkingBot {
    /// It is shared between the game, which asks it for its turns, and whoever will stop it.
    pub fn shared(contestant: Box<dyn Contestant>) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self {
            talk: Talk::new(contestant, Role::Bot),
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

    pub fn stop(&mut self) -> Remains {
        self.talk.stop()
    }
}

impl OutsideBot for TalkingBot {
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
