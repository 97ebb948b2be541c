//! The list of the challenges, and the menu that follows one.

use crate::frontend::menu::Picture;
use crate::frontend::page::Markup;
use crate::frontend::prose::{challenge as text, maps};
use crate::frontend::{Menu, MenuItem, Page, StarCount};
use crate::maze::challenge::{Challenge, Scene};
use crate::words::{ChallengeText, Item};

/// The first one that has not been solved is the natural choice.
pub fn challenges(page: &Page, challenges: &[Challenge], items: &[MenuItem]) -> Menu<'static> {
    let mut menu = Menu::new(page, Item::Challenges, items);
    menu.status = maps::star_count(page, StarCount::of_challenges(challenges));
    menu.header = text::LIST_HEADER.to_vec();
    for challenge in challenges {
        menu.add_row(text::list_row(page, challenge));
    }
    menu.notes
        .push(ChallengeText::WhatStarsAreFor.to_line(page.lang));
    let first_not_solved = challenges
        .iter()
        .position(|challenge| challenge.best.is_none());
    menu.selected = first_not_solved.unwrap_or(0);
    menu
}

/// `offers` follow from the challenge, and `items` lead away from it.
pub fn after_challenge<'a>(
    page: &Page,
    scene: &'a Scene,
    offers: &[MenuItem],
    items: &[MenuItem],
) -> Menu<'a> {
    let mut menu = Menu::new(page, text::title(&scene.challenge), items);
    menu.picture = Some(Picture::Challenge(scene));
    for &offer in offers {
        menu.add_named_row(page.lang, offer, Vec::new());
    }
    menu
}
