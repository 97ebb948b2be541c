//! The texts that a teacher hands back: each student's result and advice, and nothing about a classmate.

use std::path::Path;

use super::prose::{advice, failures, lessons};
use super::{ArenaOutput, Page};
use crate::arena::Climbs;
use crate::console::Size;
use crate::lessons::LESSONS;
use crate::words::{AdviceText, LessonText, Noun};

const PAPER: Size = Size {
    columns: 80,
    rows: 24,
};

/// Each student's name and text.
pub fn of_contest<'a>(model: &Page, output: ArenaOutput<'a>) -> Vec<(&'a str, String)> {
    let mut texts = Vec::new();
    for placed in output.results.standings.ranking() {
        let (Some(program), Some(rank)) =
            (output.arena.programs.get(placed.row.index), placed.rank)
        else {
            continue;
        };
        let mut page = Page::new(model.lang, PAPER, false);
        page.put(AdviceText::Wins {
            name: &program.name,
            won: placed.row.total.won,
            games: Noun::Game.count(placed.row.total.games),
        });
        page.then(AdviceText::Rank {
            rank,
            of: output.arena.programs.len(),
        })
        .end();
        if let Some(failure) = output.first_failure(placed.row) {
            failures::explain(&mut page, failure);
        }
        let causes = &output.results.causes[placed.row.index];
        advice::causes(
            &mut page,
            &program.name,
            output.arena.role,
            causes,
            beside_the_text,
        );
        texts.push((program.name.as_str(), page.text()));
    }
    texts
}

pub fn of_lessons<'a>(model: &Page, climbs: &'a Climbs) -> Vec<(&'a str, String)> {
    let mut texts = Vec::new();
    for climb in &climbs.climbs {
        let name = climb.program.name.as_str();
        let mut page = Page::new(model.lang, PAPER, false);
        page.line(LessonText::HandoutTitle {
            name,
            passed: climb.passed(),
            all: LESSONS.len(),
        });
        lessons::results(&mut page, climb);
        lessons::why_it_failed(&mut page, climbs, climb, beside_the_text);
        texts.push((name, page.text()));
    }
    texts
}

/// A student's journals are in the same folder as their text.
fn beside_the_text(journal: &Path) -> &Path {
    journal.file_name().map_or(journal, Path::new)
}
