//! A person plays against a bot that a user has written.

use std::path::Path;

use super::App;
use crate::arena::DEFAULT_TIMEOUT;
use crate::contest::{Failure, Role, WrittenBot};
use crate::frontend::{Closed, ProgramFailure};
use crate::game::{PlayedGame, Report};
use crate::programs::{HandedIn, Janitor, Program, Workshop};
use crate::session::Session;

/// The bot in `file`, compiled. If it cannot play, the job fails and the user is told why.
pub fn load(app: &mut App, file: &Path) -> Option<Program> {
    let janitor = Janitor::new(app.ui.watch_signals());
    let built = HandedIn::find(&[], Some(file), &janitor).and_then(Workshop::build);
    let program = app.ui.or_fail(built)?.pop()?;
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

/// Plays against `app.bot_program`. If the bot fails, the run ends, so that its author can mend it.
pub(super) fn play(app: &mut App, played: PlayedGame, rival: Option<Report>) -> Result<(), Closed> {
    let program = app
        .bot_program
        .take()
        .expect("the caller has checked that there is one");
    let failure = match program.start(DEFAULT_TIMEOUT) {
        Ok(contestant) => {
            let bot = WrittenBot::shared(contestant);
            let session = Session {
                rival,
                outside_bot: Some(bot.clone()),
                ..app.session(None)
            };
            let mut ending = session.play(played)?;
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
    if let Some(failure) = failure {
        explain(app, &program, &failure);
        return Err(Closed);
    }
    app.bot_program = Some(program);
    Ok(())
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
    app.frontend.show_program_failure(&mut app.ui, failure);
}
