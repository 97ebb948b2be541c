//! Where a program cannot be fenced, other people's programs run only if the user agrees.

use super::words::ClassText;
use crate::frontend::Closed;
use crate::school::programs;
use crate::screens::{App, choice};

/// If the answer is no, or there is nobody to ask, the job fails.
pub fn ask(app: &mut App) -> Result<bool, Closed> {
    let way_out = if programs::can_fence() {
        ClassText::MoveTheWork
    } else {
        ClassText::UseLinux
    };
    if !app.ui.is_interactive() {
        app.ui.complain(|page| {
            page.line(ClassText::NoFence);
            page.line(way_out);
        });
        app.ui.fail(ClassText::NeedsTrust);
        return Ok(false);
    }
    app.say(ClassText::NoFence);
    app.say(way_out);
    let answer = choice::confirm_with_no_as_default(app, ClassText::AskTrust);
    if answer != Ok(true) {
        app.ui.fail(ClassText::NothingRun);
    }
    answer
}
