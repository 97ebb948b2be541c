//! The lessons as text: their list, one of them, and how programs fared.

use std::path::Path;

use super::climb::{Attempt, Climb};
use super::words::{Column, LessonText};
use super::{LESSONS, Lesson};
use crate::frontend::page::{Heading, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::prose::drawing;
use crate::game::Role;
use crate::grid::Pos;
use crate::school::arena::words::ArenaText;
use crate::school::arena::{advice, failures};
use crate::spelling::Lang;
use crate::words::{Localize, Noun};

impl Heading for Column {}

pub fn title(lang: Lang, lesson: &Lesson) -> LessonText<'static> {
    LessonText::Title {
        number: lesson.number,
        name: lesson.chapter(lang).name,
    }
}

pub fn list(page: &mut Page, passed: usize) {
    let mut table = Table::new(&[Column::Number, Column::Lesson, Column::Progress], 1);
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

pub fn text(page: &mut Page, lesson: &Lesson) {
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
pub fn own(page: &mut Page, climb: &Climb) {
    results(page, climb);
    if let Some(attempt) = climb.failed() {
        text(page, attempt.lesson);
        why_it_failed(page, climb, |path| path);
    } else if climb.is_partial() {
        page.line(Style::Alarm.on(LessonText::Partial));
    } else if climb.passed() == LESSONS.len() {
        page.line(Style::Good.on(LessonText::AllPassed));
        page.line(LessonText::AfterAll);
    }
    page.blank();
}

pub fn what_else_to_ask(page: &mut Page, climb: &Climb) {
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
    page.line(ArenaText::Seed {
        seed: climb.course.seed,
    });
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
    let won = attempt.record.won;
    if attempt.is_passed() {
        LessonText::Passed { won, games }
    } else {
        LessonText::Failed { won, games, needed }
    }
}

pub fn why_it_failed(page: &mut Page, climb: &Climb, path_of: fn(&Path) -> &Path) {
    if let Some(failure) = climb.hard_failure() {
        failures::explain(page, failure);
    }
    if let Some(attempt) = climb.failed() {
        advice::causes(
            page,
            &climb.program.name,
            Role::Player,
            &attempt.record.causes,
            path_of,
        );
    }
}

/// Why it failed the lesson at which it stopped.
pub fn why_it_stopped(lang: Lang, climb: &Climb) -> Option<String> {
    match climb.hard_failure() {
        Some(failure) => Some(failures::what_happened(lang, failure)),
        None => Some(
            lang.text(
                climb
                    .failed()?
                    .record
                    .causes
                    .first()?
                    .example
                    .finding
                    .mistake,
            ),
        ),
    }
}
