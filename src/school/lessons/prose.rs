//! The lessons as text: their list, one of them, and how programs fared.

use std::path::Path;

use super::climb::{Attempt, Climb};
use super::correction::Correction;
use super::words::{Column, LessonText};
use super::{LESSONS, Lesson, goals, reading};
use crate::frontend::page::{Heading, Page, Style, Table};
use crate::game::Role;
use crate::school::arena::words::ArenaText;
use crate::school::arena::{advice, failures};
use crate::school::programs::{Language, Program};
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

pub fn text(page: &mut Page, lesson: &Lesson, language: Language) {
    page.title(title(page.lang, lesson));
    page.append(reading::goal(page, lesson));
    page.append(reading::example(page, lesson));
    reading::write(page, reading::idea(page, lesson, language));
}

/// The lesson's text comes before the advice, which is what a student needs last and most.
pub fn own(page: &mut Page, climb: &Climb, file: &Path) {
    results(page, climb);
    if let Some(attempt) = climb.failed() {
        text(page, attempt.lesson, climb.program.language);
        why_it_failed(page, climb, |path| path);
    } else if climb.is_partial() {
        page.line(Style::Alarm.on(LessonText::Partial));
    } else if climb.passed() == LESSONS.len() {
        reading::write(page, goals::blocks(page, file));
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
}

pub fn results(page: &mut Page, climb: &Climb) {
    for attempt in LESSONS.iter().filter_map(|lesson| climb.attempt_at(lesson)) {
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
    let games = attempt.lesson.count_games();
    let needed = attempt.lesson.needed;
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
    let Some(attempt) = climb.failed().filter(|_| !climb.has_bad_syntax()) else {
        return;
    };
    if !attempt.record.causes.is_empty() {
        page.title(ArenaText::WhyItLoses {
            name: &climb.program.name,
        });
    }
    for (index, cause) in attempt.record.causes.iter().enumerate() {
        page.append(cause_and_advice(page, attempt, index, &climb.program));
        advice::how_to_watch(page, &cause.example, path_of);
    }
}

/// For the main cause, the right answer takes the place of general advice.
pub fn cause_and_advice(page: &Page, attempt: &Attempt, index: usize, program: &Program) -> Page {
    let cause = &attempt.record.causes[index];
    let mut block = page.part();
    let Some(correction) = attempt.correction.as_ref().filter(|_| index == 0) else {
        advice::count_and_remedy(&mut block, Role::Player, program, cause);
        return block;
    };
    block.line(ArenaText::InGames {
        games: Noun::Game.count(cause.games),
        mistake: cause.example.finding.mistake,
    });
    block.line(Style::Strong.on(turn_and_answers(correction)));
    block.put(Style::Good.on(correction.reason));
    if let Some(slip) = advice::likely_slip(cause.example.finding.mistake, program) {
        block.then(Style::Good.on(slip));
    }
    block.end();
    block
}

pub fn turn_and_answers(correction: &Correction) -> LessonText<'static> {
    LessonText::ShouldHave {
        turn: correction.turn,
        given: correction.given,
        right: correction.right,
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
