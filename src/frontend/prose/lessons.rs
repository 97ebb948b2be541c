//! The lessons as text: their list, one of them, and how programs fared.

use std::path::Path;

use super::{advice, drawing, failures};
use crate::arena::{Attempt, Climb, Climbs};
use crate::contest::{FaultKind, Role};
use crate::frontend::page::{Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::{LessonOutput, ProgramFailure};
use crate::grid::Pos;
use crate::lessons::{LESSONS, Lesson};
use crate::spelling::Lang;
use crate::words::{ArenaText, Label, LessonText, Localize, Noun};

pub fn show(page: &mut Page, output: LessonOutput) {
    match output {
        LessonOutput::List { passed } => list(page, passed),
        LessonOutput::Text(lesson) => text(page, lesson),
        LessonOutput::Clue(lesson) => clue(page, lesson),
        // Nothing is added or wrapped, so that the output is a program.
        LessonOutput::Solution(lesson) => page.add_verbatim(lesson.solution(page.lang)),
        LessonOutput::Own(climbs) => {
            own(page, climbs);
            what_else_to_ask(page, climbs);
        }
        LessonOutput::Watched(climbs) => {
            page.blank();
            own(page, climbs);
            page.line(Style::Dim.on(LessonText::Keys));
        }
        LessonOutput::Class(climbs) => class(page, climbs),
    }
}

pub fn title(lang: Lang, lesson: &Lesson) -> LessonText<'static> {
    LessonText::Title {
        number: lesson.number,
        name: lesson.chapter(lang).name,
    }
}

fn list(page: &mut Page, passed: usize) {
    let mut table = Table::new(&[Label::Number, Label::Lesson, Label::Progress], 1);
    for lesson in &LESSONS {
        let state: &dyn Localize = match lesson.number {
            number if number <= passed => &LessonText::Done,
            number if number == passed + 1 => &LessonText::YouAreHere,
            _ => &"",
        };
        table.add_row(
            page,
            &[&lesson.number, &lesson.chapter(page.lang).name, state],
        );
    }
    page.table(&table);
    page.line(LessonText::HowToBegin);
}

fn text(page: &mut Page, lesson: &Lesson) {
    page.title(title(page.lang, lesson));
    goal(page, lesson);
    let map = lesson.example();
    let maze = map.drawing();
    Picture::around(
        maze.area(),
        Pos::default(),
        maze.area().height as usize,
        &|pos| Glyph::Piece(maze[pos]),
    )
    .show(page);
    glyph::legend(page, &drawing::pieces_in(maze));
    prose(page, lesson.chapter(page.lang).idea);
}

pub fn goal(page: &mut Page, lesson: &Lesson) {
    page.put(Style::Strong.on(lesson.chapter(page.lang).goal));
    page.then(LessonText::Rule {
        needed: lesson.needed,
        games: Noun::Game.count(lesson.games),
        turns: lesson.turn_limit,
    });
    page.end();
}

pub fn clue(page: &mut Page, lesson: &Lesson) {
    page.line(Style::Strong.on(LessonText::ClueTitle {
        number: lesson.number,
    }));
    prose(page, lesson.chapter(page.lang).clue);
}

/// An indented line is code.
pub fn prose(page: &mut Page, text: &str) {
    for line in text.lines() {
        if line.starts_with(' ') {
            page.put(Style::Strong.on(line)).end_hanging(8);
        } else {
            page.line(line);
        }
    }
}

/// The lesson's text comes before the advice, which is what a student needs last and most.
fn own(page: &mut Page, climbs: &Climbs) {
    let climb = &climbs.climbs[0];
    results(page, climb);
    if let Some(attempt) = climb.failed() {
        text(page, attempt.lesson);
        why_it_failed(page, climbs, climb, |path| path);
    } else if climbs.is_partial {
        page.line(Style::Alarm.on(LessonText::Partial));
    } else {
        page.line(Style::Good.on(LessonText::AllPassed));
        page.line(LessonText::AfterAll);
    }
    page.blank();
}

fn what_else_to_ask(page: &mut Page, climbs: &Climbs) {
    let climb = &climbs.climbs[0];
    if let Some(attempt) = climb.failed() {
        page.line(LessonText::ForAClue {
            number: attempt.lesson.number,
        });
    }
    if climb.passed() > 0 {
        page.line(LessonText::ForASolution {
            number: climb.passed(),
        });
    }
    page.line(ArenaText::Seed { seed: climbs.seed });
}

pub fn results(page: &mut Page, climb: &Climb) {
    for attempt in &climb.attempts {
        let style = if attempt.is_passed() {
            Style::Good
        } else {
            Style::Alarm
        };
        page.line((
            title(page.lang, attempt.lesson),
            " — ",
            style.on(score(attempt)),
        ));
    }
}

pub fn score(attempt: &Attempt) -> LessonText<'static> {
    let Lesson { games, needed, .. } = *attempt.lesson;
    let won = attempt.won;
    if attempt.is_passed() {
        LessonText::Passed { won, games }
    } else {
        LessonText::Failed { won, games, needed }
    }
}

/// A failure other than a stall, on the lesson at which the climb stopped.
pub fn hard_failure<'a>(climbs: &Climbs, climb: &'a Climb) -> Option<ProgramFailure<'a>> {
    let failure = climb.failed()?.first_failure.as_ref()?;
    (failure.fault.kind() != FaultKind::Stalled).then_some(ProgramFailure {
        program: &climb.program,
        role: Role::Player,
        map: None,
        failure,
        timeout: climbs.timeout,
    })
}

pub fn why_it_failed(page: &mut Page, climbs: &Climbs, climb: &Climb, path_of: fn(&Path) -> &Path) {
    if let Some(failure) = hard_failure(climbs, climb) {
        failures::explain(page, failure);
    }
    if let Some(attempt) = climb.failed() {
        advice::causes(
            page,
            &climb.program.name,
            Role::Player,
            &attempt.causes,
            path_of,
        );
    }
}

fn class(page: &mut Page, climbs: &Climbs) {
    page.line(Style::Strong.on(LessonText::ClassTitle));
    let mut table = Table::new(&[Label::Program, Label::Passed, Label::WonOnEach], 0);
    for climb in &climbs.climbs {
        let wins: Vec<String> = climb
            .attempts
            .iter()
            .map(|attempt| format!("{:>2}", attempt.won))
            .collect();
        table.add_row(
            page,
            &[&climb.program.name, &climb.passed(), &wins.join(" ")],
        );
    }
    page.table(&table);
    for climb in &climbs.climbs {
        if let Some(failure) = hard_failure(climbs, climb) {
            failures::explain(page, failure);
        }
    }
    page.blank();
    if climbs.is_partial {
        page.line(Style::Alarm.on(LessonText::Partial));
    }
    page.line(ArenaText::Seed { seed: climbs.seed });
}
