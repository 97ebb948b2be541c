//! The end of a game, as a screen of its own: the whole board, the result, and what to do next.
//!
//! It is the main menu too, so the menu's items are named on it.

mod result;

use super::menus::MenuScreen;
use super::menus::list::List;
use crate::console::Size;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Markup, Style};
use crate::frontend::pictures::glyph;
use crate::frontend::pictures::painting::{self, Painting};
use crate::frontend::pictures::room::Scene;
use crate::frontend::transcript::{ending as text, hotcold, menus, reports};
use crate::frontend::{MenuItem, Page};
use crate::game::{Ending, FinishedGame, PlayedGame, Stars};
use crate::hotcold::Room;
use crate::maze::Board;
use crate::rules::Outcome;
use crate::words::{EndingText, Finish, HotColdText, Item, KeyName, KeyUse};

const LEAST_PANEL_COLUMNS: usize = 26;
const MOST_PANEL_COLUMNS: usize = 36;
/// In a body with fewer rows, only the bar of keys names the menu's items.
const LEAST_ROWS_FOR_THE_MENU: usize = 19;

pub struct Screen<'a> {
    ending: &'a Ending,
    /// The items that follow from this game, but not the way back to the menu.
    offers: Vec<MenuItem>,
    menu_items: Vec<MenuItem>,
    stars: Stars,
}

impl<'a> Screen<'a> {
    pub fn new(
        ending: &'a Ending,
        all_items: &[MenuItem],
        offers: &[MenuItem],
        stars: Stars,
    ) -> Self {
        Self {
            ending,
            offers: offers
                .iter()
                .copied()
                .filter(|item| item.name != Item::Menu)
                .collect(),
            menu_items: all_items
                .iter()
                .copied()
                .filter(|item| !offers.contains(item))
                .collect(),
            stars,
        }
    }

    /// The menu's items, for the foot of `body`. It is empty where they would crop the maze.
    fn menu_footer(&self, body: &Page) -> Page {
        let mut footer = body.footer();
        let items = self.menu_items.iter().filter(|item| item.is_available);
        footer.flow(items.map(|item| (item.key, " ", Style::Dim.on(item.name))));
        let rows = body.size.rows;
        let crops_the_maze = match &self.ending.game.played {
            PlayedGame::Maze(played) => {
                let height = played.board().area().height as usize;
                height <= rows && height + footer.rows() > rows
            }
            PlayedGame::HotCold(_) => false,
        };
        if crops_the_maze || rows < LEAST_ROWS_FOR_THE_MENU {
            body.footer()
        } else {
            footer
        }
    }

    fn draw_maze(&self, page: &mut Page, board: &Board, list: &List) {
        let area = board.area();
        let Size { columns, rows } = page.size;
        let paint = |pane: &mut Page| {
            painting::fill(pane, area, board.player(), |pos| {
                glyph::revealed(board, pos).into()
            })
        };

        let fits_beside_panel =
            Painting::can_fit(area, columns.saturating_sub(LEAST_PANEL_COLUMNS), rows);
        if !fits_beside_panel && Painting::can_fit(area, columns, rows) {
            // Only the whole width shows the whole maze, so the words go under it.
            let mut picture = page.pane(columns, area.height as usize);
            paint(&mut picture);
            page.append(picture);
            let mut words = page.pane(columns.saturating_sub(2), page.rows_left());
            result::in_a_row(&mut words, self.ending);
            words.append(list.draw(&words, words.rows_left()));
            page.append_indented(&words, 1);
            return;
        }

        let spare_columns = columns.saturating_sub(Painting::columns_for(area) + 2);
        let panel_columns = spare_columns
            .min(page.usual_panel_columns() + 6)
            .clamp(LEAST_PANEL_COLUMNS, MOST_PANEL_COLUMNS);
        let panel_columns = if Painting::can_fit(area, columns.saturating_sub(panel_columns), rows)
        {
            panel_columns
        } else {
            LEAST_PANEL_COLUMNS
        };
        page.with_panel(panel_columns, paint, |pane| {
            let blocks = vec![
                result::verdict(pane, self.ending, board),
                result::stars(pane, self.ending, board, self.stars),
                result::figures(pane, self.ending),
            ];
            finish_panel(pane, blocks, list);
        });
    }

    fn draw_room(&self, page: &mut Page, room: &Room, list: &List) {
        page.with_panel(
            page.usual_panel_columns(),
            |pane| Scene::revealed(room).paint(pane),
            |pane| {
                let mut verdict = pane.part();
                hotcold::verdict(&mut verdict, room);
                text::gains(&mut verdict, self.ending);
                let mut figures = pane.part();
                hotcold::attempts_and_par(
                    &mut figures,
                    room,
                    self.ending.game.report.score.par().turns(),
                );
                result::rival(&mut figures, self.ending);
                finish_panel(pane, vec![verdict, figures], list);
            },
        );
    }
}

/// Adds `blocks`, and the list in the rows that they leave.
fn finish_panel(pane: &mut Page, mut blocks: Vec<Page>, list: &List) {
    let rows_taken: usize = blocks.iter().map(Page::rows).sum();
    blocks.push(list.draw(pane, pane.size.rows.saturating_sub(rows_taken)));
    pane.append_spaced(blocks);
}

impl MenuScreen for Screen<'_> {
    fn chrome(&self, page: &Page) -> Chrome {
        let FinishedGame { played, report } = &self.ending.game;
        let mut chrome = match played {
            PlayedGame::Maze(played) => Chrome::for_deal(page.lang, played.board().deal()),
            PlayedGame::HotCold(_) => Chrome::new(page.lang, HotColdText::Name),
        };
        let score = &report.score;
        let style = if score.outcome() == Outcome::Won {
            Style::Good
        } else {
            Style::Alarm
        };
        chrome.status(style.on(Finish::of(score)));
        chrome
    }

    fn list(&self, page: &Page, _: &[MenuItem]) -> List {
        let mut list = List::default();
        for item in &self.offers {
            let name = match self.ending.slip() {
                Some(slip) if item.name == Item::GoBack => {
                    EndingText::GoBack { turn: slip.turn }.to_line(page.lang)
                }
                _ => item.name.to_line(page.lang),
            };
            list.add(item.key, vec![name]);
        }
        list
    }

    fn add_keys(&self, chrome: &mut Chrome, page: &Page, list: &List) {
        chrome.key(
            KeyName::Enter,
            list.selected_name().unwrap_or_default().to_lowercase(),
        );
        let body = page.pane(
            page.size.columns,
            page.size.rows.saturating_sub(Chrome::ROWS),
        );
        if self.menu_footer(&body).rows() > 0 {
            chrome.key(KeyName::UpDown, KeyUse::Choose);
            return;
        }
        for item in &self.menu_items {
            if matches!(
                item.name,
                Item::Play | Item::Create | Item::Reports | Item::Quit
            ) {
                chrome.key(item.key, item.name);
            }
        }
    }

    fn draw(&self, body: &mut Page, list: &List) {
        body.with_footer(self.menu_footer(body), 0, |page| {
            match &self.ending.game.played {
                PlayedGame::Maze(played) => self.draw_maze(page, played.board(), list),
                PlayedGame::HotCold(played) => self.draw_room(page, played.room(), list),
            }
        });
    }

    fn write_details(&self, page: &mut Page) {
        text::gains(page, self.ending);
        reports::game(page, &self.ending.game.report);
        text::rivalry(page, self.ending);
        text::share(page, &self.ending.game);
        page.blank();
        menus::flow(page, &self.offers);
        menus::flow(page, &self.menu_items);
    }

    fn is_a_sequence(&self) -> bool {
        true
    }
}
