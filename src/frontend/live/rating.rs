//! A map's rating: where the bot catches most, and the figures beside it.

use super::overlay;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::Style;
use crate::frontend::pictures::cell;
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::painting::Painting;
use crate::frontend::prose::maps as text;
use crate::frontend::{Page, RatedMap, Ui};
use crate::words::{KeyName, KeyUse, MapText};

const PANEL_COLUMNS: usize = 29;
/// The panel's figures and its legend take this many rows.
const PANEL_ROWS: usize = 13;

/// From a menu it is a screen. From the command line it is a picture that stays in the terminal.
pub fn show(ui: &mut Ui, rated: RatedMap) {
    let RatedMap { map, rating, .. } = rated;
    let title = MapText::RatingTitle { name: map.name() };
    if ui.console.is_in_frames() {
        overlay::show_until_dismissed(ui, &|page| {
            let mut chrome = Chrome::new(page.lang, title);
            chrome.key(KeyName::Enter, KeyUse::Back);
            chrome.draw(page, |body| draw(body, rated));
        });
        return;
    }

    let picture = Painting::ruled_size(map.drawing().area());
    if picture.columns + PANEL_COLUMNS > ui.page.size.columns {
        text::describe_rating(&mut ui.page, rated);
        return;
    }
    let mut body = ui.page.pane(
        picture.columns + PANEL_COLUMNS,
        picture.rows.max(PANEL_ROWS),
    );
    draw(&mut body, rated);
    ui.page.title(title);
    ui.page.append(body);
    text::worst_traps(&mut ui.page, rating);
}

fn draw(page: &mut Page, rated: RatedMap) {
    page.with_panel(
        PANEL_COLUMNS,
        |pane| paint(pane, rated),
        |pane| write_figures(pane, rated),
    );
}

fn paint(pane: &mut Page, RatedMap { map, rating, .. }: RatedMap) {
    let area = map.drawing().area();
    let (worst_trap, most_catches) = rating.traps().first().copied().unwrap_or_default();
    let mut painting = Painting::ruled(pane, area, worst_trap);
    painting.paint(area, |pos| {
        glyph::heat(map, rating, most_catches, pos).into()
    });
    painting.add_to(pane);
}

fn write_figures(pane: &mut Page, rated: RatedMap) {
    let mut figures = pane.part();
    for (label, value) in text::rating_facts(pane.lang, rated) {
        figures.figure(label, Style::Strong.on(value));
    }
    let mut legend = pane.part();
    if rated.rating.caught > 0 {
        cell::legend(&mut legend, &[Glyph::Heat(9)]);
    }
    pane.append_spaced(vec![figures, legend]);
}
