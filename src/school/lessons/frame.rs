//! The lessons on a live screen: the ladder, how the last save went, and the pages of the current lesson.

use super::climb::{Attempt, Climb};
use super::correction::Correction;
use super::scene::Scene;
use super::words::{DeskKey, LessonText};
use super::{LESSONS, goals, prose, reading};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Markup, Page, Style};
use crate::frontend::pictures::cell::Spot;
use crate::frontend::pictures::glyph;
use crate::frontend::pictures::painting::Painting;
use crate::game::PlayedGame;
use crate::grid::Pos;
use crate::maze::Action;
use crate::school::arena::failures;
use crate::school::programs::Program;
use crate::words::{KeyName, KeyUse, LiveText};

/// The tallest maze of the lessons.
const MOST_PICTURE_ROWS: usize = 11;
const LEAST_COLUMNS_FOR_PICTURE: usize = 70;

pub fn draw(page: &mut Page, scene: &Scene, is_running: bool) {
    let top = top_rows(page, scene, is_running);
    let mut footer = page.footer();
    footer.line(Style::Star.on(LessonText::EditAndSave { path: &scene.file }));
    let rows = page
        .size
        .rows
        .saturating_sub(Chrome::ROWS + top.rows() + footer.rows());
    let pages = pages(&page.within_margins(), scene, rows);
    let index = scene.page % pages.len();
    chrome(page, scene, is_running, index, pages.len()).draw(page, |body| {
        body.with_footer(footer, 1, |body| {
            body.append_indented(&top, 1);
            body.append_indented(&pages[index], 1);
        });
    });
}

fn chrome(page: &Page, scene: &Scene, is_running: bool, index: usize, pages: usize) -> Chrome {
    let lesson = scene.lesson().filter(|_| scene.has_a_result());
    let title = lesson.map_or(LessonText::Lessons, |lesson| {
        prose::title(page.lang, lesson)
    });
    let mut chrome = Chrome::new(page.lang, title);
    if pages > 1 {
        chrome.subtitle(LessonText::PageOf {
            page: index + 1,
            pages,
        });
        let turn = if index + 1 < pages {
            DeskKey::NextPage
        } else {
            DeskKey::FirstPage
        };
        chrome.key(KeyName::Space, turn);
    }
    if is_running {
        chrome.status(Style::Star.on(LessonText::Trying));
    } else {
        chrome.status(LiveText::OutOf {
            part: scene.stars,
            whole: LESSONS.len(),
        });
    }
    let has_a_game = |attempt: &Attempt| !attempt.record.causes.is_empty();
    if scene.failed().is_some_and(has_a_game) && !scene.has_bad_syntax() {
        chrome.key(KeyName::Enter, DeskKey::Watch);
    }
    if let Some(lesson) = lesson {
        let clues = lesson.chapter(page.lang).clues(scene.language()).len();
        let next = match scene.clue {
            None => DeskKey::Clue,
            Some(step) if step < clues => DeskKey::NextClue,
            Some(_) => DeskKey::Idea,
        };
        chrome.key(LessonText::ClueKey, next);
    }
    if scene.most_passed() > 0 {
        chrome.key(
            "S",
            DeskKey::Solution {
                number: scene.most_passed(),
            },
        );
    }
    if scene.failed().is_some() {
        chrome.key("?", KeyUse::More);
    }
    chrome.key(KeyName::Escape, DeskKey::Quit);
    chrome
}

/// The ladder and a blank row. In a narrow window, the news takes that row.
fn top_rows(page: &Page, scene: &Scene, is_running: bool) -> Page {
    let mut top = page.within_margins();
    let ladder = ladder(scene.stars);
    let news = news(scene, is_running).map(|(style, text)| style.on(text).to_line(page.lang));
    let news = news.unwrap_or_default();
    if ladder.width() + news.width() <= top.size.columns {
        top.line((&ladder, &news));
        top.blank();
    } else {
        top.line(&ladder);
        top.line(&news);
    }
    top
}

/// Each lesson's number, with a star if it is passed.
fn ladder(stars: usize) -> Line {
    let mut line = Line::default();
    for lesson in &LESSONS {
        let (style, sign) = match lesson.number {
            number if number <= stars => (Style::Star, '*'),
            number if number == stars + 1 => (Style::Selected, '→'),
            _ => (Style::Dim, '·'),
        };
        line.push(style, &format!("{sign}{}", lesson.number));
        line.push(Style::Plain, " ");
    }
    line
}

fn news(scene: &Scene, is_running: bool) -> Option<(Style, LessonText<'static>)> {
    if scene.is_new_lesson && scene.stars > 0 {
        Some((
            Style::Good,
            LessonText::NewlyPassed {
                number: scene.stars,
            },
        ))
    } else if scene.stars < scene.most_passed() && !is_running {
        Some((
            Style::Alarm,
            LessonText::NowFails {
                number: scene.stars + 1,
            },
        ))
    } else {
        None
    }
}

fn pages(text: &Page, scene: &Scene, rows: usize) -> Vec<Page> {
    let Some(climb) = scene.climb.as_ref().filter(|_| scene.has_a_result()) else {
        return vec![text.part()];
    };
    if let (Some(lesson), Some(step)) = (scene.lesson(), scene.clue) {
        return reading::pages(
            text,
            reading::clue(text, lesson, scene.language(), step),
            rows,
        );
    }
    let mut blocks = Vec::from_iter(result(text, scene, climb, rows));
    let has_result = !blocks.is_empty();
    let Some(lesson) = scene.lesson() else {
        blocks.extend(goals::blocks(text, &scene.file));
        return reading::pages(text, blocks, rows);
    };
    blocks.push(reading::goal(text, lesson));
    blocks.extend(reading::idea(text, lesson, scene.language()));
    let mut pages = reading::pages(text, blocks, rows);
    // A maze of the lesson is worth some spare rows, but not a page.
    let example = reading::example(text, lesson);
    if let Some(last) = pages.last_mut()
        && !has_result
        && last.rows() + example.rows() < rows
    {
        reading::write(last, vec![example]);
    }
    pages
}

/// Absent when there is nothing to say about the last save.
fn result(text: &Page, scene: &Scene, climb: &Climb, rows: usize) -> Option<Page> {
    let mut block = text.part();
    match (scene.failed(), climb.hard_failure()) {
        (Some(_), Some(failure)) => {
            failures::explain(&mut block, failure);
            block.remove_first_rows(1);
        }
        (Some(attempt), None) => block = lost_games(text, &climb.program, attempt, rows),
        (None, _) if climb.is_partial() => {
            let first = climb.attempts.first()?;
            block.line((
                prose::title(text.lang, first.lesson),
                " — ",
                Style::Good.on(prose::score(first)),
            ));
            block.line(LessonText::CheckingTheOthers);
        }
        (None, _) => return None,
    }
    Some(block)
}

fn lost_games(text: &Page, program: &Program, attempt: &Attempt, rows: usize) -> Page {
    let write = |page: &mut Page| {
        page.line((
            LessonText::OnLesson {
                number: attempt.lesson.number,
            },
            " ",
            Style::Strong.on(prose::score(attempt)),
        ));
        if !attempt.record.causes.is_empty() {
            page.append(prose::cause_and_advice(page, attempt, 0, program));
        }
    };
    let example = attempt
        .record
        .causes
        .first()
        .map(|cause| &cause.example.played);
    let Some(PlayedGame::Maze(played)) =
        example.filter(|_| text.size.columns >= LEAST_COLUMNS_FOR_PICTURE)
    else {
        let mut words = text.part();
        write(&mut words);
        return words;
    };
    let panel_columns = text.size.columns / 2 + 4;
    let write_with_legend = |page: &mut Page| {
        write(page);
        let signs = attempt.correction.iter().flat_map(signs);
        page.flow(signs.map(|sign| (sign.spot.style.on(sign.spot.symbol), " ", sign.meaning)));
    };
    let mut words = text.pane(panel_columns - 2, rows);
    write_with_legend(&mut words);
    let picture_rows = MOST_PICTURE_ROWS.min(played.board().area().height as usize);
    let mut block = text.pane(text.size.columns, words.rows().max(picture_rows).min(rows));
    let picture = |pane: &mut Page| {
        let board = attempt
            .correction
            .as_ref()
            .map_or(played.board(), |correction| &correction.board);
        let mut painting = Painting::of(pane, board.area(), board.player());
        painting.paint(board.area(), |pos| glyph::revealed(board, pos).into());
        for sign in attempt.correction.iter().flat_map(signs) {
            painting.paint_tile(sign.tile, sign.spot);
        }
        painting.add_to(pane);
    };
    block.with_panel(panel_columns, picture, write_with_legend);
    block
}

struct Sign {
    tile: Pos,
    spot: Spot,
    meaning: LessonText<'static>,
}

/// On the tile to which it should have stepped, and on the one to which it did.
fn signs(correction: &Correction) -> Vec<Sign> {
    let answers = [
        (correction.right, '+', Style::Marker, LessonText::RightStep),
        (correction.given, 'x', Style::Danger, LessonText::GivenStep),
    ];
    let mut signs = Vec::new();
    for (answer, symbol, style, meaning) in answers {
        if let Action::Move(way) = answer {
            signs.push(Sign {
                tile: correction.board.player().step(way),
                spot: Spot { symbol, style },
                meaning,
            });
        }
    }
    signs
}
