//! The lessons on a live screen: the ladder, how the last run went, and the lesson at which it stopped.

use super::overlay;
use crate::arena::{Attempt, Climb, Climbs, Example};
use crate::console::Shortcuts;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Style};
use crate::frontend::pictures::{glyph, painting};
use crate::frontend::prose::{advice, failures, lessons as text};
use crate::frontend::ui::store_nothing;
use crate::frontend::{Desk, LessonOutput, Page, Prompt, Ui};
use crate::game::{PlayedGame, Role};
use crate::lessons::LESSONS;
use crate::words::{KeyName, KeyUse, LessonText, LiveText, MenuText};

/// The result keeps this many rows, however long the lesson's text is.
const LEAST_RESULT_ROWS: usize = 5;
/// The tallest maze of the lessons.
const MOST_PICTURE_ROWS: usize = 11;
const LEAST_COLUMNS_FOR_PICTURE: usize = 70;
const CODE_INDENT: usize = 16;

pub fn show(ui: &mut Ui, output: LessonOutput) {
    let title = match output {
        // The desk itself shows these.
        LessonOutput::Watched(_) | LessonOutput::Clue(_) if ui.console.is_in_frames() => return,
        LessonOutput::Solution(lesson) if ui.console.is_in_frames() => LessonText::SolutionTitle {
            number: lesson.number,
        },
        LessonOutput::Own(_) if ui.console.is_in_frames() => LessonText::Lessons,
        _ => return text::show(&mut ui.page, output),
    };
    let shortcuts = Shortcuts::default();
    let prompt = Prompt::new(&MenuText::Prompt, &shortcuts);
    let write = |page: &mut Page| match output {
        // An overlay would cut a long line of code.
        LessonOutput::Solution(lesson) => {
            for line in lesson.solution(page.lang).lines() {
                page.put(line).end_hanging(CODE_INDENT);
            }
        }
        _ => text::show(page, output),
    };
    overlay::show(ui, title, &write, prompt, &mut store_nothing);
}

pub fn draw(page: &mut Page, desk: Desk) {
    let climb = desk.climbs.map(|climbs| &climbs.climbs[0]);
    let failed = climb.and_then(Climb::failed);
    let title = desk
        .lesson
        .map_or(LessonText::Lessons, |lesson| text::title(page.lang, lesson));
    let mut chrome = Chrome::new(page.lang, title);
    if desk.is_running {
        chrome.status(Style::Star.on(LessonText::Trying));
    } else if let Some(climb) = climb {
        chrome.status(LiveText::OutOf {
            part: climb.passed(),
            whole: LESSONS.len(),
        });
    }
    if let Some(attempt) = failed {
        if !attempt.causes.is_empty() {
            chrome.key(KeyName::Enter, KeyUse::Watch);
        }
        chrome.key(
            LessonText::ClueKey,
            if desk.shows_clue {
                KeyUse::Idea
            } else {
                KeyUse::Clue
            },
        );
        chrome.key("?", KeyUse::More);
    }
    if climb.is_some() && desk.lesson.is_none_or(|lesson| lesson.number > 1) {
        chrome.key("S", KeyUse::Solution);
    }
    chrome.key(KeyName::Escape, KeyUse::Quit);
    chrome.draw(page, |body| {
        let mut footer = body.footer();
        footer.line(Style::Star.on(LessonText::EditAndSave { path: &desk.file }));
        body.with_footer(footer, 1, |body| {
            if let Some(climbs) = desk.climbs {
                draw_body(body, climbs, desk);
            }
        });
    });
}

fn draw_body(body: &mut Page, climbs: &Climbs, desk: Desk) {
    let climb = &climbs.climbs[0];
    let mut top = body.within_margins();
    top.put(ladder(climb));
    if desk.is_new_lesson {
        top.then(Style::Good.on(LessonText::NewlyPassed {
            number: climb.passed(),
        }));
    }
    if desk
        .lesson
        .is_some_and(|lesson| lesson.number > climb.passed() + 1)
    {
        top.then(Style::Alarm.on(LessonText::NowFails {
            number: climb.passed() + 1,
        }));
    }
    top.end();
    body.append_indented(&top, 1);

    let mut lesson = body.within_margins();
    let (Some(attempt), Some(current)) = (climb.failed(), desk.lesson) else {
        lesson.blank();
        lesson.line(Style::Good.on(LessonText::AllPassed));
        lesson.line(LessonText::AfterAll);
        body.append_indented(&lesson, 1);
        return;
    };
    if desk.shows_clue {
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
    if let Some(failure) = text::hard_failure(climbs, climb) {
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
        for cause in &attempt.causes {
            let mut advice = page.part();
            advice::count_and_remedy(&mut advice, Role::Player, cause);
            if page.rows() <= 2 || advice.rows() <= page.rows_left() {
                page.append(advice);
            }
        }
    };
    match attempt.causes.first() {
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
