//! The lessons on a live screen: the ladder, how the last run went, and the lesson at which it stopped.

use std::path::{Path, PathBuf};

use super::climb::{Attempt, Climb};
use super::words::{DeskKey, LessonText};
use super::{LESSONS, Lesson, prose as text};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Page, Style};
use crate::frontend::pictures::{glyph, painting};
use crate::game::{PlayedGame, Role};
use crate::school::arena::{Example, advice, failures};
use crate::words::{KeyName, KeyUse, LiveText};

/// The result keeps this many rows, however long the lesson's text is.
const LEAST_RESULT_ROWS: usize = 5;
/// The tallest maze of the lessons.
const MOST_PICTURE_ROWS: usize = 11;
const LEAST_COLUMNS_FOR_PICTURE: usize = 70;

/// What is in view while a student edits their program in another window.
pub struct Scene {
    file: PathBuf,
    /// Absent until the first run has ended.
    pub climb: Option<Climb>,
    /// The most lessons that any run has passed since the screen opened.
    pub most_passed: usize,
    /// Whether the last save passed a lesson.
    is_new_lesson: bool,
    pub shows_clue: bool,
}

impl Scene {
    pub fn new(file: &Path) -> Self {
        Self {
            file: file.to_owned(),
            climb: None,
            most_passed: 0,
            is_new_lesson: false,
            shows_clue: false,
        }
    }

    pub fn set_climb(&mut self, climb: Climb) {
        self.is_new_lesson = climb.passed() > self.most_passed;
        if self.is_new_lesson {
            self.most_passed = climb.passed();
            self.shows_clue = false;
        }
        self.climb = Some(climb);
    }

    /// The furthest lesson that this file has reached. Its text stays in view if a change breaks an earlier one.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        let failed = self.climb.as_ref()?.failed()?;
        Some(Lesson::numbered(self.most_passed + 1).unwrap_or(failed.lesson))
    }

    pub fn draw(&self, page: &mut Page, is_running: bool) {
        draw(page, self, is_running);
    }
}

fn draw(page: &mut Page, scene: &Scene, is_running: bool) {
    let climb = scene.climb.as_ref();
    let failed = climb.and_then(Climb::failed);
    let title = scene
        .lesson()
        .map_or(LessonText::Lessons, |lesson| text::title(page.lang, lesson));
    let mut chrome = Chrome::new(page.lang, title);
    if is_running {
        chrome.status(Style::Star.on(LessonText::Trying));
    } else if let Some(climb) = climb {
        chrome.status(LiveText::OutOf {
            part: climb.passed(),
            whole: LESSONS.len(),
        });
    }
    if let Some(attempt) = failed {
        if !attempt.record.causes.is_empty() {
            chrome.key(KeyName::Enter, DeskKey::Watch);
        }
        chrome.key(
            LessonText::ClueKey,
            if scene.shows_clue {
                DeskKey::Idea
            } else {
                DeskKey::Clue
            },
        );
        chrome.key("?", KeyUse::More);
    }
    if climb.is_some() && scene.lesson().is_none_or(|lesson| lesson.number > 1) {
        chrome.key("S", DeskKey::Solution);
    }
    chrome.key(KeyName::Escape, DeskKey::Quit);
    chrome.draw(page, |body| {
        let mut footer = body.footer();
        footer.line(Style::Star.on(LessonText::EditAndSave { path: &scene.file }));
        body.with_footer(footer, 1, |body| {
            if let Some(climb) = climb {
                draw_body(body, climb, scene);
            }
        });
    });
}

fn draw_body(body: &mut Page, climb: &Climb, scene: &Scene) {
    let mut top = body.within_margins();
    top.put(ladder(climb));
    if scene.is_new_lesson {
        top.then(Style::Good.on(LessonText::NewlyPassed {
            number: climb.passed(),
        }));
    }
    if scene
        .lesson()
        .is_some_and(|lesson| lesson.number > climb.passed() + 1)
    {
        top.then(Style::Alarm.on(LessonText::NowFails {
            number: climb.passed() + 1,
        }));
    }
    top.end();
    body.append_indented(&top, 1);

    let mut lesson = body.within_margins();
    let (Some(attempt), Some(current)) = (climb.failed(), scene.lesson()) else {
        lesson.blank();
        lesson.line(Style::Good.on(LessonText::AllPassed));
        lesson.line(LessonText::AfterAll);
        body.append_indented(&lesson, 1);
        return;
    };
    if scene.shows_clue {
        text::clue(&mut lesson, current);
    } else {
        text::goal(&mut lesson, current);
        text::prose(&mut lesson, current.chapter(body.lang).idea);
    }

    let spare_rows = body.rows_left().saturating_sub(lesson.rows() + 1);
    let mut result = body.pane(
        body.size.columns,
        spare_rows.clamp(LEAST_RESULT_ROWS, MOST_PICTURE_ROWS),
    );
    if let Some(failure) = climb.hard_failure() {
        // An error matters more than the lesson, so it takes all the rows that it needs.
        let mut error = body.within_margins();
        failures::explain(&mut error, failure);
        error.remove_first_rows(1);
        result.append_indented(&error, 1);
    } else {
        draw_result(&mut result, attempt);
    }
    body.append(result);
    body.blank();
    body.append_indented(&lesson, 1);
}

/// Each lesson's number, with a star if it is passed.
fn ladder(climb: &Climb) -> Line {
    let mut line = Line::default();
    for lesson in &LESSONS {
        let (style, sign) = match lesson.number {
            number if number <= climb.passed() => (Style::Star, '*'),
            number if number == climb.passed() + 1 => (Style::Selected, '→'),
            _ => (Style::Dim, '·'),
        };
        line.push(style, &format!("{sign}{}", lesson.number));
        line.push(Style::Plain, " ");
    }
    line
}

fn draw_result(pane: &mut Page, attempt: &Attempt) {
    let write = |page: &mut Page| {
        page.line((
            LessonText::YourProgram,
            " ",
            Style::Strong.on(text::score(attempt)),
        ));
        for cause in &attempt.record.causes {
            let mut advice = page.part();
            advice::count_and_remedy(&mut advice, Role::Player, cause);
            if page.rows() <= 2 || advice.rows() <= page.rows_left() {
                page.append(advice);
            }
        }
    };
    match attempt.record.causes.first() {
        Some(cause) if pane.size.columns >= LEAST_COLUMNS_FOR_PICTURE => {
            let picture = |pane: &mut Page| draw_game(pane, &cause.example);
            pane.with_panel(pane.size.columns / 2 + 4, picture, write);
        }
        _ => {
            let mut words = pane.within_margins();
            write(&mut words);
            words.crop();
            pane.append_indented(&words, 1);
        }
    }
}

/// The lost game, as it ended.
fn draw_game(pane: &mut Page, example: &Example) {
    if let PlayedGame::Maze(played) = &example.played {
        let board = played.board();
        painting::fill(pane, board.area(), board.player(), |pos| {
            glyph::revealed(board, pos).into()
        });
    }
}
