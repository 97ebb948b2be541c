//! A lesson's text, clues and solution, laid out in blocks that a screen can share among its pages.

use super::Lesson;
use super::texts::{Block, Passage};
use super::words::LessonText;
use crate::frontend::page::{Line, Page, Style};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::prose::drawing;
use crate::grid::Pos;
use crate::map::Piece;
use crate::school::programs::Language;
use crate::words::Noun;

const MARGIN: &str = "    ";
/// A line of code that is too long goes on at this column.
pub const CODE_INDENT: usize = 16;

pub fn goal(page: &Page, lesson: &Lesson) -> Page {
    let mut block = page.part();
    block.put(Style::Strong.on(lesson.chapter(page.lang).goal));
    block.then(LessonText::Rule {
        needed: lesson.needed,
        games: Noun::Game.count(lesson.count_games()),
        turns: lesson.turn_limit,
    });
    block.end();
    block
}

/// The first of its mazes.
pub fn example(page: &Page, lesson: &Lesson) -> Page {
    let map = lesson.example();
    let maze = map.drawing();
    let rows = maze.area().height as usize;
    let mut block = page.part();
    Picture::around(maze.area(), Pos::default(), rows, &|pos| {
        Glyph::Piece(maze[pos])
    })
    .show(&mut block);
    glyph::legend(&mut block, &drawing::pieces_in(maze));
    block
}

pub fn idea(page: &Page, lesson: &Lesson, language: Language) -> Vec<Page> {
    blocks(page, lesson.chapter(page.lang).idea, language)
}

/// `step` counts from 1. Past the last clue, it gives the last.
pub fn clue(page: &Page, lesson: &Lesson, language: Language, step: usize) -> Vec<Page> {
    let chapter = lesson.chapter(page.lang);
    let clues = chapter.clues(language);
    let step = step.min(clues.len());
    let mut title = page.part();
    title.line(Style::Strong.on(LessonText::ClueTitle {
        number: lesson.number,
        step,
        steps: clues.len(),
    }));
    let mut all = blocks(page, clues[step - 1], language);
    let first = all.remove(0);
    write(&mut title, vec![first]);
    all.insert(0, title);
    all
}

/// For a language that has no solutions. They are the steps of the second clue.
pub fn solution_in_words(page: &mut Page, lesson: &Lesson, language: Language) {
    page.line(LessonText::OnlyInWords);
    let steps = lesson.chapter(page.lang).clues(language)[1];
    write(page, blocks(page, steps, language));
}

fn blocks(page: &Page, passage: Passage, language: Language) -> Vec<Page> {
    let mut parts: Vec<Page> = Vec::new();
    for block in passage.blocks(language) {
        let mut part = page.part();
        match block {
            Block::Paragraph(text) => {
                for (index, piece) in text.split('`').enumerate() {
                    let is_code = index % 2 == 1;
                    part.put(if is_code { Style::Code } else { Style::Plain }.on(piece));
                }
                part.end();
            }
            Block::Code(lines) => {
                // Code stays on the page of the words that explain it.
                if let Some(words) = parts.pop() {
                    part = words;
                    part.blank();
                }
                for line in lines {
                    part.put((MARGIN, Style::Code.on(line)))
                        .end_hanging(CODE_INDENT);
                }
            }
            Block::Picture(rows) => part.if_drawn(|part| {
                for row in rows {
                    part.add_row(picture_row(row));
                }
            }),
        }
        parts.push(part);
    }
    parts
}

/// A letter that stands alone is a piece of the maze, and has that piece's colour.
fn picture_row(row: &str) -> Line {
    const PIECES: [Piece; 5] = [
        Piece::Wall,
        Piece::Gold,
        Piece::Exit,
        Piece::Player,
        Piece::Bot,
    ];
    let mut line = Line::plain(MARGIN);
    for word in row.split(' ') {
        let piece = PIECES
            .into_iter()
            .find(|piece| word.chars().eq([piece.symbol()]));
        let style = piece.map_or(Style::Plain, |piece| Glyph::Piece(piece).style());
        line.push(style, &format!("{word} "));
    }
    line
}

/// With a blank row before each.
pub fn write(page: &mut Page, blocks: Vec<Page>) {
    for block in blocks.into_iter().filter(|block| block.rows() > 0) {
        page.blank();
        page.append(block);
    }
}

/// Shares `blocks` among pages of so many `rows`. A block is split only if no page could hold it.
pub fn pages(like: &Page, blocks: Vec<Page>, rows: usize) -> Vec<Page> {
    let mut pages = Vec::new();
    let mut page = like.part();
    for block in blocks {
        if page.rows() > 0 && page.rows() + 1 + block.rows() > rows {
            pages.push(std::mem::replace(&mut page, like.part()));
        } else if page.rows() > 0 {
            page.blank();
        }
        for line in block.lines() {
            if page.rows() >= rows.max(1) {
                pages.push(std::mem::replace(&mut page, like.part()));
            }
            page.add_row(line.clone());
        }
    }
    pages.push(page);
    pages
}
