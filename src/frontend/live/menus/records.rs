//! The menus about games: the general report, one game, the unfinished ones and the daily ones.

use super::list::List;
use super::{MenuScreen, draw_list_and_note};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Markup, Style};
use crate::frontend::transcript::{menus, overview, reports};
use crate::frontend::{DailyGame, MenuItem, Page};
use crate::game::Report;
use crate::stats::{Filter, Overview};
use crate::store::Unfinished;
use crate::words::{Item, Label, ListText, MenuText, Noun, ReportText, ReviewText, Time};

/// In a small window, the figures above a list leave it this many rows.
const LEAST_LIST_ROWS: usize = 4;

pub struct AllGames<'a> {
    pub overview: &'a Overview,
}

impl MenuScreen for AllGames<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, ReportText::GeneralTitle)
    }

    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        let recent = &self.overview.stats.recent;
        if recent.is_empty() {
            return List::of(page.lang, items);
        }
        let labels: Vec<Label> = reports::RECENT_GAMES
            .iter()
            .map(|figure| figure.label())
            .collect();
        let mut list = List::with_header(page.lang, &labels);
        for (number, report) in (1_usize..).zip(recent) {
            list.add(
                number,
                reports::RECENT_GAMES
                    .iter()
                    .map(|&figure| reports::cell(figure, report, page.lang))
                    .collect(),
            );
        }
        list.add_items(page.lang, items);
        list
    }

    fn draw(&self, body: &mut Page, list: &List) {
        let mut figures = body.footer();
        if self.overview.filter != Filter::default() {
            figures.line(Style::Strong.on(&self.overview.filter));
        }
        figures.figures(&overview::facts(body.lang, self.overview));
        draw_figures_and_list(body, figures, list);
    }

    fn write_details(&self, page: &mut Page) {
        page.line(ReportText::HowToFilter);
        overview::write_results(page, self.overview);
    }
}

pub struct OneGame<'a> {
    pub report: &'a Report,
}

impl MenuScreen for OneGame<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, ListText::GameTitle)
    }

    fn draw(&self, body: &mut Page, list: &List) {
        let mut figures = body.footer();
        figures.figures(&reports::facts(body.lang, self.report));
        draw_figures_and_list(body, figures, list);
    }

    fn write_details(&self, page: &mut Page) {
        reports::game(page, self.report);
    }
}

fn draw_figures_and_list(body: &mut Page, mut figures: Page, list: &List) {
    figures.size.rows = body.size.rows.saturating_sub(LEAST_LIST_ROWS);
    figures.crop();
    let list = list.draw(body, body.size.rows.saturating_sub(figures.rows()));
    body.append_spaced(vec![body.centred(&figures), body.centred(&list)]);
}

pub struct UnfinishedGames<'a> {
    pub games: &'a [Unfinished],
}

impl MenuScreen for UnfinishedGames<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, MenuText::UnfinishedTitle)
    }

    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        let lang = page.lang;
        let mut list = List::with_header(lang, &[Label::Map, Label::Progress, Label::When]);
        for (number, game) in (1_usize..).zip(self.games) {
            list.add(
                number,
                vec![
                    game.standing.name().to_line(lang),
                    game.standing.count().to_line(lang),
                    Time(game.modified).to_line(lang),
                ],
            );
        }
        list.add_items(lang, items);
        list
    }

    fn draw(&self, body: &mut Page, list: &List) {
        draw_list_and_note(body, list, ListText::HowToDiscard);
    }
}

pub struct Dailies<'a> {
    pub today: jiff::civil::Date,
    pub games: &'a [DailyGame],
}

impl MenuScreen for Dailies<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        let mut chrome = Chrome::new(page.lang, Item::Dailies);
        chrome.status(self.today.to_string());
        chrome
    }

    /// The first items are the games, in the same order.
    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        let mut list = List::default();
        for (index, &item) in items.iter().enumerate() {
            let mut notes = Vec::new();
            if let Some(&game) = self.games.get(index) {
                notes.push(menus::daily_state(page.lang, game).to_line(page.lang));
                notes.push(
                    ListText::Streak {
                        days: Noun::Day.count(game.streak),
                    }
                    .to_line(page.lang),
                );
            }
            list.add_item(page.lang, item, notes);
        }
        list
    }

    fn draw(&self, body: &mut Page, list: &List) {
        draw_list_and_note(body, list, ReviewText::DailyRule);
    }
}
