//! The main menu.

use super::app::Ended;
use super::choice::{self, Choice, choice};
use super::offers::{self, Offer};
use super::{App, challenges, collection, daily, editor, options, picker, reports, resume};
use crate::frontend::menus::{self, Achievements};
use crate::frontend::{Closed, Menu, Showing, StarCount};
use crate::game::{Ending, GameKind, Score, Stars};
use crate::words::{Item, MenuText, StoreText};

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
    Challenges,
    Programming,
    /// Something that follows from the game that has just ended.
    Offer(Offer<'a>),
    /// Leaves the ending of that game, for the menu itself.
    Menu,
}

/// The docs show these numbers, and scripts type them. So a new item takes a new one.
const ITEMS: [Choice<Action>; 11] = [
    PLAY,
    choice("2", Item::Create, Action::Create),
    choice("3", Item::Reports, Action::Reports),
    choice("4", Item::Quit, Action::Quit),
    choice("5", Item::HotCold, Action::HotCold),
    choice("6", Item::Maps, Action::Maps),
    choice("7", Item::Options, Action::Options),
    choice("8", Item::Resume, Action::Resume),
    choice("9", Item::Dailies, Action::Dailies),
    choice("10", Item::Challenges, Action::Challenges),
    choice("11", Item::Programming, Action::Programming),
];

const PLAY: Choice<Action> = choice("1", Item::Play, Action::Play);
const TO_THE_MENU: Choice<Action> = choice("0", Item::Menu, Action::Menu);

/// A screen that the menu leads to, and does not know.
pub type Screen = fn(&mut App) -> Result<(), Closed>;

pub fn run(app: &mut App, mut showing: Showing, programming: Screen) -> Result<(), Closed> {
    loop {
        app.store.retry();
        app.store.retry_files();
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
            Action::Challenges => challenges::choose(app)?,
            Action::Programming => programming(app)?,
            Action::Menu => {}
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
    ended: Option<&'a Ended>,
    mut showing: Showing,
) -> Result<Action<'a>, Closed> {
    let can_resume = app.store.has_unfinished(&mut |error| app.ui.warn(error));
    let mut choices: Vec<Choice<Action>> = ITEMS.to_vec();
    for choice in &mut choices {
        choice.item.is_available = can_resume || choice.item.name != Item::Resume;
    }
    let menu = match ended {
        Some(ended) => menu_after(app, ended, &mut choices),
        None => {
            let achievements = achievements(app);
            menus::main(&app.ui.page, &choice::items(&choices), achievements)
        }
    };
    loop {
        match choice::ask(app, &menu, &choices, showing)? {
            Action::Resume if !can_resume => app.say(StoreText::NothingToResume),
            action => return Ok(action),
        }
        showing = Showing::AfterMistake;
    }
}

/// Adds what follows from `ended` to `choices`.
fn menu_after<'a>(
    app: &mut App,
    ended: &'a Ended,
    choices: &mut Vec<Choice<Action<'a>>>,
) -> Menu<'a> {
    choices.push(TO_THE_MENU);
    // Every item of the main menu works here. Only the way to another game is shown.
    let items = [TO_THE_MENU.item, PLAY.item];
    let offers = match ended {
        Ended::Game(ending) => offers::after_game(app, ending),
        Ended::Challenge(game, scene) => offers::after_challenge(app, game, scene),
    };
    let offered = choice::items(&offers);
    for Choice { item, action } in offers {
        let action = Action::Offer(action);
        choices.push(Choice { item, action });
    }
    let page = &app.ui.page;
    match ended {
        Ended::Game(ending) => {
            menus::ending(page, ending, stars_after(app, ending), &offered, &items)
        }
        Ended::Challenge(_, scene) => menus::after_challenge(page, scene, &offered, &items),
    }
}

fn stars_after(app: &App, ending: &Ending) -> Stars {
    match &ending.game.report.score {
        Score::Maze(score) => app.store.read_progress().stars_of(score.deal.fingerprint),
        Score::HotCold(_) => Stars::default(),
    }
}

fn achievements(app: &mut App) -> Achievements {
    let progress = app.store.read_progress();
    let streak = |kind| progress.streak(kind, daily::today());
    Achievements {
        stars: StarCount::of(&app.store.collection(), &progress),
        challenge_stars: StarCount::of_challenges(&challenges::all(app)),
        streak: streak(GameKind::Maze).max(streak(GameKind::HotCold)),
    }
}
