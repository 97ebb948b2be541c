//! Why a program lost, what to try, and which turn to look at.

use std::path::Path;

use super::words::{ArenaText, Slip};
use super::{Cause, Example};
use crate::frontend::page::{Page, Style};
use crate::game::Role;
use crate::game::mistakes::Mistake;
use crate::school::programs::{Language, Program};
use crate::words::{Argument, LABERINTO, Noun, Remedy};

/// `path_of` says how the reader should name a journal.
pub fn causes(
    page: &mut Page,
    program: &Program,
    role: Role,
    causes: &[Cause],
    path_of: fn(&Path) -> &Path,
) {
    if causes.is_empty() {
        return;
    }
    page.title(ArenaText::WhyItLoses {
        name: &program.name,
    });
    for cause in causes {
        count_and_remedy(page, role, program, cause);
        how_to_watch(page, &cause.example, path_of);
    }
}

pub fn count_and_remedy(page: &mut Page, role: Role, program: &Program, cause: &Cause) {
    let mistake = cause.example.finding.mistake;
    page.put(ArenaText::InGames {
        games: Noun::Game.count(cause.games),
        mistake,
    });
    page.then(Style::Good.on(Remedy::of(mistake, role)));
    if let Some(slip) = likely_slip(mistake, program) {
        page.then(Style::Good.on(slip));
    }
    page.end_hanging(2);
}

/// If a program overlooks the tile that it stands on, the comparison in its code that may be the cause.
pub fn likely_slip(mistake: Mistake, program: &Program) -> Option<Slip> {
    let (comparison, slip) = match (mistake, program.language) {
        (Mistake::DidNotLeave, Language::Python | Language::JavaScript) => {
            ("==0", Slip::TextIsNoNumber)
        }
        (Mistake::DidNotLeave | Mistake::PassedCoin, Language::Java) => ("==\"", Slip::UseEquals),
        (Mistake::DidNotLeave | Mistake::PassedCoin, Language::C) => ("==\"", Slip::SingleQuotes),
        _ => return None,
    };
    program.has_code(comparison).then_some(slip)
}

pub fn how_to_watch(page: &mut Page, example: &Example, path_of: fn(&Path) -> &Path) {
    let turn = example.finding.turn;
    let Some(journal) = &example.journal else {
        page.item(Style::Dim.on(ArenaText::SeeTurnKept { turn }));
        return;
    };
    page.item(ArenaText::SeeTurn { turn });
    page.put(format!("  {LABERINTO} replay "))
        .put(Argument(&path_of(journal).to_string_lossy()))
        .end_row();
}

/// A student's journals are in the same folder as their text.
pub fn beside_the_text(journal: &Path) -> &Path {
    journal.file_name().map_or(journal, Path::new)
}
