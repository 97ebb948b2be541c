//! Why a program lost, what to try, and which turn to look at.

use std::path::Path;

use crate::arena::{Cause, Example};
use crate::frontend::page::{Page, Style};
use crate::game::Role;
use crate::game::mistakes::Mistake;
use crate::words::{AdviceText, Argument, LABERINTO, Noun, Remedy};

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
    page.title(AdviceText::WhyItLoses { name });
    for cause in causes {
        count_and_remedy(page, role, cause);
        how_to_watch(page, &cause.example, path_of);
    }
}

pub fn count_and_remedy(page: &mut Page, role: Role, cause: &Cause) {
    let mistake = cause.example.finding.mistake;
    page.put(AdviceText::InGames {
        games: Noun::Game.count(cause.games),
        mistake,
    });
    remedy(page, mistake, role);
    page.end_hanging(2);
}

/// Adds to the current line.
pub fn remedy(page: &mut Page, mistake: Mistake, role: Role) {
    page.then(Style::Good.on(Remedy::of(mistake, role)));
}

pub fn how_to_watch(page: &mut Page, example: &Example, path_of: fn(&Path) -> &Path) {
    let turn = example.finding.turn;
    let Some(journal) = &example.journal else {
        page.item(Style::Dim.on(AdviceText::SeeTurnKept { turn }));
        return;
    };
    page.item(AdviceText::SeeTurn { turn });
    page.put(format!("  {LABERINTO} replay "))
        .put(Argument(&path_of(journal).to_string_lossy()))
        .end_row();
}
