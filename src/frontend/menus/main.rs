//! The main menu, the form that it takes just after a game, and the menu in the middle of one.

use crate::frontend::chrome;
use crate::frontend::menu::Picture;
use crate::frontend::page::{Markup, Style};
use crate::frontend::prose::{ending as text, maps, reports};
use crate::frontend::{Menu, MenuItem, Page, StarCount};
use crate::game::{Ending, FinishedGame, PlayedGame, Stars};
use crate::rules::Outcome;
use crate::words::{Finish, Item, MenuText, Noun};

#[derive(Clone, Copy)]
pub struct Achievements {
    pub stars: StarCount,
    pub challenge_stars: StarCount,
    /// The longer of the streaks of the two daily games.
    pub streak: usize,
}

pub fn main(page: &Page, items: &[MenuItem], achievements: Achievements) -> Menu<'static> {
    let Achievements {
        stars,
        challenge_stars,
        streak,
    } = achievements;
    let lang = page.lang;
    let mut menu = Menu::new(page, MenuText::Title, &[]);
    menu.picture = Some(Picture::Logo);
    menu.caption = Style::Dim.on(MenuText::Tagline).to_line(lang);
    for &item in items {
        let mut cells = Vec::new();
        if item.name == Item::Play {
            cells.push(maps::star_count(page, stars));
        }
        if item.name == Item::Challenges {
            cells.push(maps::star_count(page, challenge_stars));
        }
        if item.name == Item::Dailies && streak > 0 {
            let days = Noun::Day.count(streak);
            cells.push(MenuText::Streak { days }.to_line(lang));
        }
        menu.add_named_row(lang, item, cells);
        // The four items that the game is about come first, and end with this one.
        if item.name == Item::Quit
            && let Some(row) = menu.rows.last_mut()
        {
            row.ends_a_group = true;
        }
    }
    menu
}

pub fn pause(page: &Page, items: &[MenuItem]) -> Menu<'static> {
    Menu::new(page, MenuText::Paused, items)
}

/// `offers` follow from the game, and `items` lead away from it. `stars` are the map's.
pub fn ending<'a>(
    page: &Page,
    ending: &'a Ending,
    stars: Stars,
    offers: &[MenuItem],
    items: &[MenuItem],
) -> Menu<'a> {
    let FinishedGame { played, report, .. } = &ending.game;
    let lang = page.lang;
    let mut menu = Menu::new(page, played.standing().name(), items);
    if let PlayedGame::Maze(played) = played {
        menu.subtitle = chrome::subtitle_of(lang, played.board().deal());
    }
    let style = if report.score.outcome() == Outcome::Won {
        Style::Good
    } else {
        Style::Alarm
    };
    menu.status = style.on(Finish::of(&report.score)).to_line(lang);
    menu.picture = Some(Picture::Ending(ending, stars));
    for &offer in offers {
        menu.add_named_row(lang, offer, Vec::new());
    }

    let details = &mut menu.details;
    text::gains(details, ending);
    reports::game(details, report);
    text::rivalry(details, ending);
    text::share(details, &ending.game);
    menu
}
