//! The menus about games: the general report, one game, the unfinished ones and the daily ones.

use jiff::civil::Date;

use crate::frontend::page::{Markup, Style};
use crate::frontend::prose::{overview, reports};
use crate::frontend::{Menu, MenuItem, Page};
use crate::game::{GameKind, Report};
use crate::rules::Practice;
use crate::spelling::{Lang, Spelled};
use crate::stats::{DailyResult, Filter, Overview};
use crate::store::Unfinished;
use crate::words::{
    FilterWord, Finish, Item, Keyword, Label, MenuText, Noun, ReportText, ReviewText, Time,
};

pub fn all_games(page: &Page, overview: &Overview, items: &[MenuItem]) -> Menu<'static> {
    let lang = page.lang;
    let recent = &overview.stats.recent;
    let is_filtered = overview.filter != Filter::default();
    let mut menu = Menu::new(page, ReportText::GeneralTitle, items);
    if is_filtered {
        menu.caption = Style::Strong.on(&overview.filter).to_line(lang);
    }
    menu.facts = overview::facts(lang, overview);
    overview::write_details(&mut menu.details, overview);

    menu.header = reports::header(reports::RECENT_GAMES);
    for report in recent {
        menu.add_row(reports::row(lang, reports::RECENT_GAMES, report));
    }
    let how_to_pick = if recent.is_empty() {
        ReportText::NothingToPick
    } else {
        ReportText::PickGame
    };
    menu.notes.push(how_to_pick.to_line(lang));
    if !recent.is_empty() || is_filtered {
        menu.notes.push(ReportText::HowToFilter.to_line(lang));
    }
    for word in FilterWord::ALL {
        menu.completions.push(lang.text(word) + " ");
    }
    menu
}

pub fn one_game(page: &Page, report: &Report, items: &[MenuItem]) -> Menu<'static> {
    let mut menu = Menu::new(page, ReportText::GameTitle, items);
    menu.facts = reports::facts(page.lang, report);
    menu
}

pub fn unfinished_games(page: &Page, games: &[Unfinished], items: &[MenuItem]) -> Menu<'static> {
    let lang = page.lang;
    let mut menu = Menu::new(page, MenuText::UnfinishedTitle, items);
    menu.header = vec![Label::Map, Label::Progress, Label::When, Label::Id];
    for game in games {
        menu.add_row(vec![
            game.standing.name().to_line(lang),
            game.standing.count().to_line(lang),
            Time(game.modified).to_line(lang),
            game.id.to_line(lang),
        ]);
    }
    menu.notes.push(MenuText::UnfinishedHelp.to_line(lang));
    menu.completions.push(lang.text(Keyword::Discard) + " ");
    menu
}

#[derive(Clone, Copy)]
pub struct DailyGame {
    pub item: MenuItem,
    pub kind: GameKind,
    pub state: DailyState,
    pub streak: usize,
}

#[derive(Clone, Copy)]
pub enum DailyState {
    NotPlayed,
    /// The attempt that counts is waiting to be resumed.
    Saved,
    /// The deal has been played, but no attempt that counts was finished or saved.
    Spent,
    Finished(DailyResult),
}

pub fn dailies(page: &Page, today: Date, games: &[DailyGame], items: &[MenuItem]) -> Menu<'static> {
    let lang = page.lang;
    let mut menu = Menu::new(page, Item::Dailies, items);
    menu.subtitle = today.to_string().to_line(lang);
    for &game in games {
        let streak = MenuText::Streak {
            days: Noun::Day.count(game.streak),
        };
        let cells = vec![daily_state(lang, game).to_line(lang), streak.to_line(lang)];
        menu.add_named_row(lang, game.item, cells);
    }
    menu.notes.push(ReviewText::DailyRule.to_line(lang));
    menu
}

fn daily_state(lang: Lang, DailyGame { kind, state, .. }: DailyGame) -> String {
    match state {
        DailyState::NotPlayed => lang.text(ReviewText::NotPlayedToday),
        DailyState::Saved => lang.text(ReviewText::SavedToday),
        DailyState::Spent => lang.text(ReviewText::SpentToday),
        DailyState::Finished(DailyResult {
            outcome,
            length,
            practice,
            ..
        }) => {
            let finish = lang.text(Finish {
                kind,
                outcome,
                length,
            });
            match practice {
                None => finish,
                Some(Practice::Hints) => format!("{finish}, {}", lang.text(ReviewText::WithHints)),
                Some(Practice::NoBot) => format!("{finish}, {}", lang.text(ReviewText::WithoutBot)),
                Some(_) => format!("{finish}, {}", lang.text(ReviewText::AsPractice)),
            }
        }
    }
}
