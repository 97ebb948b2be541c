//! The end of a game, as the picture of the menu that follows it: the whole board and the result.

mod result;

use super::menus::list::List;
use crate::console::Size;
use crate::frontend::Page;
use crate::frontend::chrome::Chrome;
use crate::frontend::pictures::glyph;
use crate::frontend::pictures::painting::{self, Painting};
use crate::frontend::pictures::room::Scene;
use crate::frontend::prose::{challenge, ending as text, hotcold};
use crate::game::{Ending, PlayedGame, Stars};
use crate::hotcold::Room;
use crate::maze::Board;
use crate::maze::challenge::Scene as ChallengeScene;
use crate::rules::Source;
use crate::words::{KeyName, KeyUse};

const LEAST_PANEL_COLUMNS: usize = 26;
const MOST_PANEL_COLUMNS: usize = 36;

/// `offers` are the menu's rows, which follow from this game.
pub fn draw(body: &mut Page, ending: &Ending, stars: Stars, offers: &List) {
    let mut footer = body.footer();
    if ending.game.report.score.occasion().source == Source::Daily {
        text::share(&mut footer, &ending.game);
    }
    body.with_footer(footer, 0, |page| match &ending.game.played {
        PlayedGame::Maze(played) => draw_maze(page, ending, played.board(), stars, offers),
        PlayedGame::HotCold(played) => draw_room(page, ending, played.room(), offers),
    });
}

pub fn draw_challenge(body: &mut Page, scene: &ChallengeScene, offers: &List) {
    let board = &scene.board;
    let paint = |pane: &mut Page| {
        painting::fill(pane, scene.area(), board.player(), |pos| {
            glyph::revealed(board, pos).into()
        })
    };
    let mut footer = body.footer();
    challenge::share(&mut footer, scene);
    body.with_footer(footer, 0, |page| {
        page.with_panel(page.usual_panel_columns(), paint, |pane| {
            finish_panel(pane, result::of_challenge(pane, scene), offers)
        })
    });
}

pub fn add_keys(chrome: &mut Chrome, offers: &List) {
    if let Some(offer) = offers.selected_entry() {
        chrome.key(KeyName::Enter, uncapitalised(offer.name().text()));
    }
    chrome.key(KeyName::UpDown, KeyUse::Choose);
}

/// The name of a map keeps its capital, so only the first letter changes.
fn uncapitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_lowercase)
        .chain(letters)
        .collect()
}

fn draw_maze(page: &mut Page, ending: &Ending, board: &Board, stars: Stars, offers: &List) {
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
        result::in_a_row(&mut words, ending);
        words.append(offers.draw(&words, words.rows_left()));
        page.append_indented(&words, 1);
        return;
    }

    let spare_columns = columns.saturating_sub(Painting::columns_for(area) + 2);
    let panel_columns = spare_columns
        .min(page.usual_panel_columns() + 6)
        .clamp(LEAST_PANEL_COLUMNS, MOST_PANEL_COLUMNS);
    let panel_columns = if Painting::can_fit(area, columns.saturating_sub(panel_columns), rows) {
        panel_columns
    } else {
        LEAST_PANEL_COLUMNS
    };
    page.with_panel(panel_columns, paint, |pane| {
        let blocks = vec![
            result::verdict(pane, ending, board),
            result::stars(pane, ending, board, stars),
            result::figures(pane, ending),
        ];
        finish_panel(pane, blocks, offers);
    });
}

fn draw_room(page: &mut Page, ending: &Ending, room: &Room, offers: &List) {
    page.with_panel(
        page.usual_panel_columns(),
        |pane| Scene::revealed(room).paint(pane),
        |pane| {
            let mut verdict = pane.part();
            hotcold::verdict(&mut verdict, room);
            text::gains(&mut verdict, ending);
            let mut figures = pane.part();
            hotcold::attempts_and_par(&mut figures, room, ending.game.report.score.par().turns());
            result::rival(&mut figures, ending);
            finish_panel(pane, vec![verdict, figures], offers);
        },
    );
}

/// Adds `blocks`, and the offers in the rows that they leave.
fn finish_panel(pane: &mut Page, mut blocks: Vec<Page>, offers: &List) {
    let rows_taken: usize = blocks.iter().map(Page::rows).sum();
    blocks.push(offers.draw(pane, pane.size.rows.saturating_sub(rows_taken)));
    pane.append_spaced(blocks);
}
