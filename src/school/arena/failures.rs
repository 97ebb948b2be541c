//! Explains a program's failure to a beginner: what happened, what it printed, and the likely cure.

use std::time::Duration;

use super::words::{ArenaText, Cure, FaultText};
use crate::frontend::page::{Page, Style};
use crate::game::{FaultKind, Role, Thought, protocol};
use crate::map::Map;
use crate::school::programs::limits::{
    FILE_MEGABYTES, FOLDER_MEGABYTES, MEMORY_MEGABYTES, TIME_TO_START,
};
use crate::school::programs::{self, Answered, Exit, Failure, Fault, Language, Place, Program};
use crate::spelling::Lang;

const MOST_QUOTED_CHARACTERS: usize = 160;

/// Why a user's program lost a game.
#[derive(Clone, Copy)]
pub struct ProgramFailure<'a> {
    pub program: &'a Program,
    pub role: Role,
    pub map: Option<&'a Map>,
    pub failure: &'a Failure,
    /// The time that it had for each answer.
    pub timeout: Duration,
}

pub fn explain(page: &mut Page, failed: ProgramFailure) {
    let Failure {
        fault,
        told,
        answered,
        answers,
        ..
    } = failed.failure;
    let told = told.as_ref().filter(|_| !failed.failure.is_bad_syntax());
    page.blank();
    page.put(Style::Strong.on(&failed.program.name));
    let file = failed.program.label();
    if file != failed.program.name {
        page.put((" (", file, ")"));
    }
    if told.is_some() && fault.kind() != FaultKind::Stalled {
        page.put(", ").put(ArenaText::AtAnswer {
            number: answers + usize::from(*answered == Answered::NotYet),
        });
    }
    if let (Some(map), Some(_)) = (failed.map, told) {
        page.put(", ").put(ArenaText::OnMap { map: map.name() });
    }
    page.put(": ");
    page.put(Style::Alarm.on(what_happened(page.lang, failed)))
        .end_hanging(2);
    match (told, answered) {
        (Some(line), Answered::NotYet) => page.item((ArenaText::LastRead, " ", line)),
        (Some(line), Answered::Once) => page.item((ArenaText::LastAnswered, " ", line)),
        (None, _) | (_, Answered::TooOften) => {}
    }
    if let Some(place) = place(failed.failure) {
        page.item(place);
    }
    for line in excerpt(failed) {
        page.put(Style::Dim.on("  │ ")).put(line).end_row();
    }
    for cure in cures(failed) {
        page.item(Style::Good.on(cure));
    }
}

/// The error and its cures, for a place that has no rows.
pub fn in_one_line(lang: Lang, failed: ProgramFailure) -> Vec<String> {
    let lines: Vec<String> = excerpt(failed)
        .iter()
        .map(|line| lang.text(line.trim()))
        .collect();
    let mut parts = Vec::from_iter(place(failed.failure).map(|place| lang.text(place)));
    if !lines.is_empty() {
        parts.push(format!("[{}]", lines.join(" | ")));
    }
    parts.extend(cures(failed).into_iter().map(|cure| lang.text(cure)));
    parts
}

/// Where it was when its time ran out.
fn place(failure: &Failure) -> Option<ArenaText<'_>> {
    let Fault::TimedOut { place, .. } = &failure.fault else {
        return None;
    };
    let Place { file, line, code } = place.as_ref()?;
    Some(ArenaText::WasAt {
        file,
        line: *line,
        code: &code[..code.floor_char_boundary(MOST_QUOTED_CHARACTERS)],
    })
}

/// Whether it crashed on an index, after it had answered a line that had no view.
fn read_the_view_too_soon(failure: &Failure) -> bool {
    let had_no_view = failure
        .told
        .as_ref()
        .is_some_and(|line| line.ends_with(" -"));
    let is_bad_index = ["IndexError", "StringIndexOutOfBounds"]
        .iter()
        .any(|name| failure.errors.contains(name));
    failure.answered == Answered::Once && had_no_view && is_bad_index
}

/// The lines of its error that help its author.
fn excerpt(failed: ProgramFailure) -> Vec<String> {
    let Failure { fault, errors, .. } = failed.failure;
    let notes = errors.split_inclusive('\n');
    let errors: String = notes
        .filter(|line| !Thought::looks_like_marker(line))
        .collect();
    let lines = match fault {
        Fault::Stalled | Fault::Blocked => Vec::new(),
        Fault::DidNotCompile { message } => programs::compiler_excerpt(message),
        _ => programs::crash_excerpt(failed.program.language, &errors),
    };
    lines.into_iter().map(shorten).collect()
}

pub fn what_happened(lang: Lang, failed: ProgramFailure) -> String {
    let text = match &failed.failure.fault {
        Fault::DidNotCompile { .. } => FaultText::DidNotCompile,
        _ if failed.failure.is_bad_syntax() => FaultText::BadSyntax,
        Fault::CannotStart(cause) => FaultText::CannotStart { cause: *cause },
        Fault::Exited(Exit::Finished) => FaultText::Finished,
        Fault::Exited(Exit::Status(status)) => FaultText::Exited { status: *status },
        Fault::Exited(Exit::BadAccess | Exit::Killed) => FaultText::Killed,
        Fault::Exited(Exit::Aborted) => FaultText::Aborted,
        Fault::Fenced => FaultText::Fenced,
        Fault::OutOfMemory => FaultText::OutOfMemory {
            megabytes: MEMORY_MEGABYTES,
        },
        Fault::OutOfDisk => FaultText::OutOfDisk {
            file: FILE_MEGABYTES,
            folder: FOLDER_MEGABYTES,
        },
        Fault::TooSlow { budget } => FaultText::TooSlow {
            seconds: budget.as_secs(),
        },
        Fault::TimedOut { unfinished, .. } if !unfinished.is_empty() => FaultText::Unfinished {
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
        Fault::BadLine(line) if is_from_debugger(line) => FaultText::Breakpoint,
        Fault::BadLine(line) => FaultText::BadLine {
            line: &shorten(line),
        },
        Fault::EndlessLine => FaultText::EndlessLine,
        Fault::Stalled => FaultText::Stalled {
            answers: failed.failure.answers,
        },
        Fault::Blocked => FaultText::Blocked,
    };
    lang.text(text)
}

fn cures(
    ProgramFailure {
        program,
        role,
        failure,
        ..
    }: ProgramFailure<'_>,
) -> Vec<Cure<'_>> {
    let to_stderr = Cure::PrintToStderr {
        how: match program.language {
            Language::Python => "print(…, file=sys.stderr)",
            Language::JavaScript => "console.error(…)",
            Language::Java | Language::Jar => "System.err.println(…)",
            Language::Cpp => "std::cerr << …",
            Language::C | Language::Other => "fprintf(stderr, …)",
        },
    };
    let answers = match role {
        Role::Player => Cure::PlayerAnswers,
        Role::Bot => Cure::BotAnswers,
        Role::Seeker => Cure::SeekerAnswers,
    };
    match &failure.fault {
        // The advice about a stall comes from all the games.
        Fault::Stalled | Fault::Blocked | Fault::CannotStart(_) => Vec::new(),
        Fault::DidNotCompile { message }
            if programs::tells_of_a_refusal(message) && programs::can_fence() =>
        {
            vec![Cure::StayInside]
        }
        Fault::DidNotCompile { .. } => vec![Cure::MendFirstError],
        Fault::Exited(Exit::Finished) => vec![Cure::Loop],
        Fault::Exited(_) if failure.answered == Answered::TooOften => {
            vec![Cure::AnsweredTwice, Cure::OneAnswer]
        }
        Fault::Exited(_) if read_the_view_too_soon(failure) => {
            vec![Cure::WasAnsweringAgain, Cure::OneAnswer]
        }
        Fault::Exited(Exit::Status(_)) if failure.errors.trim().is_empty() => vec![Cure::Loop],
        Fault::Exited(Exit::Status(_)) => vec![Cure::ReadTheError],
        Fault::Exited(Exit::Aborted) => vec![Cure::ReadTheError],
        Fault::Exited(Exit::BadAccess) => vec![Cure::CheckMemory],
        Fault::Exited(Exit::Killed) | Fault::OutOfMemory => vec![Cure::StopGrowing],
        Fault::OutOfDisk => vec![Cure::StopWriting],
        Fault::Fenced if failure.errors.contains("multiprocessing") => vec![Cure::UseThreads],
        Fault::Fenced => vec![Cure::StayInside],
        Fault::TooSlow { .. } => vec![Cure::Hurry],
        Fault::TimedOut { unfinished, .. } if !unfinished.is_empty() => vec![Cure::EndTheLine],
        Fault::TimedOut { .. } | Fault::Unplayed => match program.language {
            Language::C | Language::Cpp | Language::Other if failure.answers == 0 => {
                vec![Cure::Flush]
            }
            _ => vec![Cure::AnswerEveryLine],
        },
        Fault::BadLine(line) if is_from_debugger(line) => {
            vec![Cure::DebugOutside, Cure::ReadFromFile]
        }
        Fault::BadLine(line) => match protocol::text_before_answer(role, line) {
            Some(text) if program.language == Language::Python => {
                vec![Cure::NoPrompt { text }, to_stderr]
            }
            Some(_) | None => vec![answers, to_stderr],
        },
        Fault::EndlessLine => vec![Cure::EndTheLine],
    }
}

/// The first line that Python's debugger prints, such as `> ana.py(5)<module>()`.
fn is_from_debugger(line: &str) -> bool {
    let is_place = line.starts_with("> ") && line.contains(".py(") && line.contains("()");
    is_place || line == "--Return--" || line == "--Call--"
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
