//! Why a program lost, what to try, and which turn to look at.

use std::path::Path;

use super::words::ArenaText;
use super::{Cause, Example};
use crate::frontend::page::{Page, Style};
use crate::game::Role;
use crate::words::{Argument, LABERINTO, Noun, Remedy};

/// `path_of` says how the reader should name a journal.
pub fn causes(
    page: &mut Page,
    name: &str,
    role: Role,
    causes: &[Cause],
    path_of: fn(&Path) -> &Path,
) {
    if causes.is_empty() {
        return;
    }
    page.title(ArenaText::WhyItLoses { name });
    for cause in causes {
        count_and_remedy(page, role, cause);
        how_to_watch(page, &cause.example, path_of);
    }
}

pub fn count_and_remedy(page: &mut Page, role: Role, cause: &Cause) {
    let mistake = cause.example.finding.mistake;
    page.put(ArenaText::InGames {
        games: Noun::Game.count(cause.games),
        mistake,
    });
    page.then(Style::Good.on(Remedy::of(mistake, role)));
    page.end_hanging(2);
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
