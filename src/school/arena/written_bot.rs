//! A person plays against a bot that a user has written.

use std::path::Path;

use super::DEFAULT_TIMEOUT;
use super::failures::{self, ProgramFailure};
use super::talk::TalkingBot;
use crate::frontend::Closed;
use crate::game::{PlayedGame, Report, Role};
use crate::school::class::HandedIn;
use crate::school::programs::{Clock, Failure, Janitor, Program, Tools};
use crate::screens::{App, WrittenBot};

/// The bot in `file`, compiled. If it cannot play, the job fails and the user is told why.
pub fn load(app: &mut App, file: &Path) -> Option<Program> {
    let janitor = Janitor::new(app.ui.watch_signals());
    let program = app
        .ui
        .or_fail(HandedIn::build(file, &janitor, &Tools::default()))?;
    can_play(app, &program).then_some(program)
}

/// If the bot did not compile, the job fails and the user is told why.
pub fn can_play(app: &mut App, bot: &Program) -> bool {
    let Some(fault) = bot.fault() else {
        return true;
    };
    explain(app, bot, &Failure::before_the_game(fault));
    false
}

impl WrittenBot for Program {
    /// If the bot fails, the run ends, so that its author can mend it.
    fn play(&self, app: &mut App, played: PlayedGame, rival: Option<Report>) -> Result<(), Closed> {
        let failure = match self.start(Clock::without_budget(DEFAULT_TIMEOUT), true) {
            Ok(contestant) => {
                let bot = TalkingBot::shared(contestant);
                let mut ending = app.play_against(bot.clone(), played, rival)?;
                let mut remains = bot.borrow_mut().stop();
                remains.trace.faces_a_person = true;
                if let Some(ending) = &mut ending {
                    ending.game.traces.push(remains.trace);
                }
                app.note_ending(ending);
                remains.failure
            }
            Err(fault) => Some(Failure::before_the_game(fault)),
        };
        match failure {
            Some(failure) => {
                explain(app, self, &failure);
                Err(Closed)
            }
            None => Ok(()),
        }
    }
}

fn explain(app: &mut App, program: &Program, failure: &Failure) {
    app.ui.set_failed();
    let failure = ProgramFailure {
        program,
        role: Role::Bot,
        map: None,
        failure,
        timeout: DEFAULT_TIMEOUT,
    };
    app.ui.complain(|page| failures::explain(page, failure));
}
