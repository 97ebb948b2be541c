//! Explains a program's failure to a beginner: what happened, what it printed, and the likely cure.

use crate::contest::{Entrant, Exit, Failure, Fault, FaultKind, Role};
use crate::frontend::page::{Page, Style};
use crate::frontend::{ArenaOutput, ProgramFailure};
use crate::programs::{Language, TIME_TO_START};
use crate::words::{ArenaText, Cure, FaultText, Noun};

const MOST_QUOTED_LINES: usize = 6;
const MOST_QUOTED_CHARACTERS: usize = 160;

/// The first failure of each program, in the order of the ranking.
pub fn of_contest(page: &mut Page, ArenaOutput { arena, results }: ArenaOutput) {
    let timeout = arena.timeout;
    for placed in results.standings.ranking() {
        let row = placed.row;
        let (Entrant::Program { name }, Some((map, failure))) = (&row.entrant, &row.first_failure)
        else {
            continue;
        };
        let program = arena
            .programs
            .iter()
            .find(|program| &program.name == name)
            .expect("every row is an entrant's");
        explain(
            page,
            ProgramFailure {
                program,
                role: arena.role,
                map: arena.maps.get(*map),
                failure,
                timeout,
            },
        );
        if row.is_out {
            page.item(ArenaText::Out);
        }
    }
    if let (Some(program), Some((failure, games))) = (&arena.rival, &results.rival_failures) {
        explain(
            page,
            ProgramFailure {
                program,
                role: Role::Bot,
                map: None,
                failure,
                timeout,
            },
        );
        page.item(ArenaText::RivalFailed {
            games: Noun::Game.count(*games),
        });
    }
}

pub fn explain(page: &mut Page, failed: ProgramFailure) {
    let Failure {
        fault,
        told,
        answers,
        errors,
    } = failed.failure;
    page.blank();
    page.put(Style::Strong.on(&failed.program.name));
    if told.is_some() && fault.kind() != FaultKind::Stalled {
        page.put(", ").put(ArenaText::AtAnswer {
            number: answers + 1,
        });
    }
    if let (Some(map), Some(_)) = (failed.map, told) {
        page.put(", ").put(ArenaText::OnMap { map: map.name() });
    }
    page.put(": ");
    say_what_happened(page, failed);
    if let Some(line) = told {
        page.item((ArenaText::LastRead, " ", line));
    }
    if let Fault::DidNotCompile { message } = fault {
        // A compiler's first complaint is the one that matters, and a program's last.
        quote(page, message.lines().take(MOST_QUOTED_LINES));
    } else {
        let lines: Vec<&str> = errors.trim_end().lines().collect();
        quote(
            page,
            lines[lines.len().saturating_sub(MOST_QUOTED_LINES)..]
                .iter()
                .copied(),
        );
    }
    for cure in cures(failed) {
        page.item(Style::Good.on(cure));
    }
}

fn say_what_happened(page: &mut Page, failed: ProgramFailure) {
    let text = match &failed.failure.fault {
        Fault::DidNotCompile { .. } => FaultText::DidNotCompile,
        Fault::CannotStart(cause) => FaultText::CannotStart { cause: *cause },
        Fault::Exited(Exit::Finished) => FaultText::Finished,
        Fault::Exited(Exit::Status(status)) => FaultText::Exited { status: *status },
        Fault::Exited(Exit::Killed) => FaultText::Killed,
        Fault::TimedOut { unfinished } if !unfinished.is_empty() => FaultText::Unfinished {
            line: &shorten(unfinished),
        },
        Fault::TimedOut { .. } | Fault::Unplayed => {
            let time = if failed.failure.answers == 0 {
                failed.timeout + TIME_TO_START
            } else {
                failed.timeout
            };
            FaultText::TimedOut {
                milliseconds: time.as_millis() as u64,
            }
        }
        Fault::BadLine(line) if line.is_empty() => FaultText::BlankLine,
        Fault::BadLine(line) => FaultText::BadLine {
            line: &shorten(line),
        },
        Fault::EndlessLine => FaultText::EndlessLine,
        Fault::Stalled => FaultText::Stalled {
            answers: failed.failure.answers,
        },
        Fault::Blocked => FaultText::Blocked,
    };
    page.put(Style::Alarm.on(text)).end_hanging(2);
}

fn cures(
    ProgramFailure {
        program,
        role,
        failure,
        ..
    }: ProgramFailure,
) -> Vec<Cure> {
    let to_stderr = Cure::PrintToStderr {
        how: match program.language {
            Language::Python => "print(…, file=sys.stderr)",
            Language::JavaScript => "console.error(…)",
            Language::Java | Language::Jar => "System.err.println(…)",
            Language::C | Language::Other => "fprintf(stderr, …)",
        },
    };
    let (answers, progress) = match role {
        Role::Player => (Cure::PlayerAnswers, Cure::PlayerProgress),
        Role::Bot => (Cure::BotAnswers, Cure::BotProgress),
        Role::Seeker => (Cure::SeekerAnswers, Cure::SeekerProgress),
    };
    match &failure.fault {
        Fault::DidNotCompile { .. } => vec![Cure::MendFirstError],
        Fault::CannotStart(_) => vec![Cure::MakeRunnable],
        Fault::Exited(Exit::Finished) => vec![Cure::Loop],
        Fault::Exited(Exit::Status(_)) if failure.errors.trim().is_empty() => vec![Cure::Loop],
        Fault::Exited(Exit::Status(_)) => vec![Cure::ReadTheError],
        Fault::Exited(Exit::Killed) => vec![Cure::CheckMemory],
        Fault::TimedOut { unfinished } if !unfinished.is_empty() => vec![Cure::EndTheLine],
        Fault::TimedOut { .. } | Fault::Unplayed => match program.language {
            Language::C | Language::Other if failure.answers == 0 => vec![Cure::Flush],
            _ => vec![Cure::AnswerEveryLine],
        },
        Fault::BadLine(_) => vec![answers, to_stderr],
        Fault::EndlessLine => vec![Cure::EndTheLine],
        Fault::Stalled => vec![progress],
        Fault::Blocked => vec![Cure::LureTheBot],
    }
}

fn quote<'a>(page: &mut Page, lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        page.put(Style::Dim.on("  │ ")).put(shorten(line)).end_row();
    }
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
