//! The marks of a class as text: for the teacher, and for each student.

use super::climb::{Climb, Course};
use super::mark::{Doubt, Mark};
use super::prose;
use super::words::{Column, LessonText};
use crate::frontend::page::{Page, Style, Table};
use crate::game::Role;
use crate::school::arena::words::ArenaText;
use crate::school::arena::{advice, failures};
use crate::school::class::{self, ClassText};
use crate::spelling::Lang;
use crate::words::Remedy;

/// What the teacher must look at comes last, where it stays in view.
pub fn class(page: &mut Page, marks: &[&Mark], course: Course, seed: u64) {
    page.line(Style::Strong.on(LessonText::ClassTitle {
        lessons: course.lessons.len(),
    }));
    let mut table = Table::new(&[Column::Student, Column::Passed, Column::WonOnEach], 0);
    for mark in marks {
        let attempts = mark.counted().into_iter().flat_map(|climb| &climb.attempts);
        let wins: Vec<String> = attempts
            .map(|attempt| format!("{:>2}", attempt.record.won))
            .collect();
        table.add_row(
            page,
            &[
                &mark.student.name,
                &mark.counted().map(Climb::passed),
                &wins.join(" "),
            ],
        );
    }
    page.table(&table);
    problems(page, marks);
    page.blank();
    page.line(ArenaText::Seed { seed });
}

pub fn problems(page: &mut Page, marks: &[&Mark]) {
    let lang = page.lang;
    for failure in marks
        .iter()
        .filter_map(|mark| mark.counted()?.hard_failure())
    {
        failures::explain(page, failure);
    }
    let mut noted = Vec::new();
    for mark in marks {
        let mut sentences = notes(lang, mark);
        if !mark.same_as.is_empty() {
            sentences.push(lang.text(LessonText::SameAs {
                originals: &mark.same_as,
            }));
        }
        if !sentences.is_empty() {
            noted.push((
                Style::Strong.on(&mark.student.name),
                ": ",
                sentences.join(" "),
            ));
        }
    }
    if !noted.is_empty() {
        page.title(LessonText::NotesTitle);
    }
    for line in noted {
        page.item(line);
    }
    let mut unmarked = Vec::new();
    for mark in marks.iter().filter(|mark| mark.doubt.is_some()) {
        unmarked.push((
            mark.student.name.as_str(),
            reason(lang, mark).unwrap_or_default(),
        ));
    }
    class::write_unmarked(page, &unmarked);
    if marks.iter().any(|mark| mark.is_partial) {
        page.blank();
        page.line(Style::Alarm.on(LessonText::Partial));
    }
}

/// Why the work is not marked, or why it failed the lesson at which it stopped.
pub fn reason(lang: Lang, mark: &Mark) -> Option<String> {
    match &mark.doubt {
        Some(Doubt::Untried(obstacle)) => Some(lang.text(ClassText::TheWork { obstacle })),
        &Some(Doubt::ByHeart { lesson, won, games }) => {
            Some(lang.text(LessonText::ByHeart { lesson, won, games }))
        }
        None => prose::why_it_stopped(lang, mark.climb.as_ref()?),
    }
}

/// What the teacher should know besides the mark.
pub fn notes(lang: Lang, mark: &Mark) -> Vec<String> {
    let mut notes = Vec::new();
    let Some(climb) = &mark.climb else {
        return notes;
    };
    let file = &climb.program.label();
    if let Some(other) = &mark.other_program {
        notes.push(lang.text(LessonText::TwoFolders { file, other }));
    }
    match (&mark.doubt, mark.student.obstacles.first()) {
        (Some(Doubt::Untried(_)), _) if climb.passed() > 0 => {
            notes.push(lang.text(LessonText::TheRestPasses {
                file,
                passed: climb.passed(),
            }));
        }
        (None, Some(obstacle)) => notes.push(lang.text(LessonText::NotAllTried { obstacle })),
        (Some(_) | None, _) => {}
    }
    notes
}

pub fn handout(page: &mut Page, mark: &Mark) {
    let name = &mark.student.name;
    let Some(climb) = mark.counted() else {
        let reason = &reason(page.lang, mark).unwrap_or_default();
        return page.line(ClassText::Unmarked { name, reason });
    };
    page.line(result(climb));
    page.line(ClassText::ProgramIs {
        file: &climb.program.label(),
    });
    prose::results(page, climb);
    prose::why_it_failed(page, climb, advice::beside_the_text);
}

fn result(climb: &Climb) -> LessonText<'_> {
    LessonText::HandoutTitle {
        name: &climb.program.name,
        passed: climb.passed(),
        all: climb.course.lessons.len(),
    }
}

/// The student's result and advice, as one line of plain text.
pub fn comment(lang: Lang, climb: &Climb) -> String {
    let file = &climb.program.label();
    let mut sentences = vec![
        lang.text(result(climb)),
        lang.text(ClassText::ProgramIs { file }),
    ];
    let Some(attempt) = climb.failed() else {
        return sentences.join(" ");
    };
    sentences.push(lang.text(LessonText::StopsAt {
        lesson: &prose::title(lang, attempt.lesson),
        score: &prose::score(attempt),
    }));
    if let Some(why) = &prose::why_it_stopped(lang, climb) {
        sentences.push(lang.text(LessonText::Because { why }));
    }
    if let Some(failure) = climb.hard_failure() {
        sentences.extend(failures::in_one_line(lang, failure));
    } else if let Some(cause) = attempt.record.causes.first() {
        sentences.push(match &attempt.correction {
            Some(correction) => {
                lang.text(prose::turn_and_answers(correction)) + " " + &lang.text(correction.reason)
            }
            None => lang.text(Remedy::of(cause.example.finding.mistake, Role::Player)),
        });
        let slip = advice::likely_slip(cause.example.finding.mistake, &climb.program);
        sentences.extend(slip.map(|slip| lang.text(slip)));
    }
    sentences.join(" ")
}
