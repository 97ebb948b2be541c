//! The main menu.

use super::choice::{self, Choice, choice};
use super::offers::{self, Offer};
use super::{App, collection, daily, editor, options, picker, reports, resume};
use crate::frontend::{Closed, MenuItem, Showing, Subject};
use crate::game::Ending;
use crate::words::{Item, MenuText};

#[derive(Clone, Copy)]
enum Action<'a> {
    Play,
    Create,
    Reports,
    Quit,
    HotCold,
    Maps,
    Options,
    Resume,
    Dailies,
    /// Something that follows from the game that has just ended.
    Offer(Offer<'a>),
}

/// Scripts rely on these numbers: a new item takes a new one.
const ITEMS: [Choice<Action>; 9] = [
    choice("1", Item::Play, Action::Play),
    choice("2", Item::Create, Action::Create),
    choice("3", Item::Reports, Action::Reports),
    choice("4", Item::Quit, Action::Quit),
    choice("5", Item::HotCold, Action::HotCold),
    choice("6", Item::Maps, Action::Maps),
    choice("7", Item::Options, Action::Options),
    choice("8", Item::Resume, Action::Resume),
    choice("9", Item::Dailies, Action::Dailies),
];

pub fn run(app: &mut App) -> Result<(), Closed> {
    let mut showing = Showing::First;
    loop {
        app.store.retry();
        let ended = app.ended.take();
        let action = ask(app, ended.as_ref(), showing)?;
        showing = Showing::AfterDetour;
        match action {
            Action::Play => picker::run(app)?,
            Action::Create => editor::create(app)?,
            Action::Reports => reports::browse(app)?,
            Action::Quit => {
                app.say(MenuText::Goodbye);
                return Ok(());
            }
            Action::HotCold => app.play_hotcold(None)?,
            Action::Maps => collection::browse(app)?,
            Action::Options => {
                options::run(app)?;
                // The language may have changed.
                showing = Showing::First;
            }
            Action::Resume => resume::choose(app)?,
            Action::Dailies => daily::choose(app)?,
            Action::Offer(offer) => {
                offers::take(app, offer)?;
                if !offer.starts_a_game() {
                    app.ended = ended;
                }
            }
        }
    }
}

fn ask<'a>(
    app: &mut App,
    ended: Option<&'a Ending>,
    showing: Showing,
) -> Result<Action<'a>, Closed> {
    let can_resume = app.store.has_unfinished(&mut |error| app.ui.warn(error));
    let mut choices: Vec<Choice<Action>> = ITEMS.to_vec();
    choices.retain(|choice| can_resume || choice.item.name != Item::Resume);
    let mut offered: Vec<MenuItem> = Vec::new();
    for Choice { item, action } in ended.map(offers::after).unwrap_or_default() {
        offered.push(item);
        choices.push(Choice {
            item,
            action: Action::Offer(action),
        });
    }
    choice::ask(app, Subject::Main { offers: &offered }, &choices, showing)
}
