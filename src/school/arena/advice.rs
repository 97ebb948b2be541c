//! Why a program lost, what to try, and which turn to look at.

use std::path::Path;

use super::words::{ArenaText, Slip};
use super::{Cause, Example};
use crate::frontend::page::{Page, Style};
use crate::game::mistakes::Mistake;
use crate::game::{PlayedGame, Role};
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
        count_and_remedy(page, role, program.language, cause);
        how_to_watch(page, &cause.example, path_of);
    }
}

pub fn count_and_remedy(page: &mut Page, role: Role, language: Language, cause: &Cause) {
    let mistake = cause.example.finding.mistake;
    page.put(ArenaText::InGames {
        games: Noun::Game.count(cause.games),
        mistake,
    });
    page.then(Style::Good.on(Remedy::of(mistake, role)));
    if let Some(slip) = likely_slip(&cause.example, language) {
        page.then(Style::Good.on(slip));
    }
    page.end_hanging(2);
}

/// What usually makes a program in this language overlook the tile that it stands on.
pub fn likely_slip(example: &Example, language: Language) -> Option<Slip> {
    let PlayedGame::Maze(played) = &example.played else {
        return None;
    };
    let has_coins = played.opening().required > 0;
    match (example.finding.mistake, language) {
        (Mistake::DidNotLeave, Language::Python | Language::JavaScript) if has_coins => {
            Some(Slip::TextIsNoNumber)
        }
        (Mistake::DidNotLeave | Mistake::PassedCoin, Language::Java) => Some(Slip::UseEquals),
        (Mistake::DidNotLeave | Mistake::PassedCoin, Language::C) => Some(Slip::SingleQuotes),
        _ => None,
    }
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
