//! A map's rating: where the bot catches most, and the figures beside it.

use super::sheet;
use crate::console;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::Style;
use crate::frontend::pictures::cell;
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::painting::Painting;
use crate::frontend::transcript::maps as text;
use crate::frontend::{MapOutput, Page, Ui};
use crate::map::Map;
use crate::maze::BotKind;
use crate::maze::explorer::rating::Rating;
use crate::words::{KeyName, KeyUse, MapText};

const PANEL_COLUMNS: usize = 29;
/// The panel's figures and its legend take this many rows.
const PANEL_ROWS: usize = 13;

pub struct Screen<'a> {
    pub map: &'a Map,
    pub bot: BotKind,
    pub seed: u64,
    pub rating: &'a Rating,
}

impl Screen<'_> {
    /// From a menu it is a screen. From the command line it is a picture that stays in the terminal.
    pub fn show(&self, ui: &mut Ui) {
        let Self {
            map,
            bot,
            seed,
            rating,
        } = *self;
        let area = map.drawing().area();
        let title = MapText::RatingTitle { name: map.name() };
        if console::is_in_frames() {
            sheet::show_until_dismissed(ui, &|page| {
                let mut chrome = Chrome::new(page.lang, title);
                chrome.key(KeyName::Enter, KeyUse::Back);
                chrome.draw(page, |body| self.draw(body));
            });
            return;
        }

        let picture = Painting::ruled_size(area);
        if picture.columns + PANEL_COLUMNS > ui.page.size.columns {
            return text::show(
                ui,
                MapOutput::Rated {
                    map,
                    bot,
                    seed,
                    rating,
                },
            );
        }
        let mut body = ui.page.pane(
            picture.columns + PANEL_COLUMNS,
            picture.rows.max(PANEL_ROWS),
        );
        self.draw(&mut body);
        ui.page.title(title);
        ui.page.append(body);
        text::worst_traps(&mut ui.page, rating);
    }

    fn draw(&self, page: &mut Page) {
        page.with_panel(
            PANEL_COLUMNS,
            |pane| self.paint(pane),
            |pane| self.write_figures(pane),
        );
    }

    fn paint(&self, pane: &mut Page) {
        let area = self.map.drawing().area();
        let (worst_trap, most_catches) = self.rating.traps().first().copied().unwrap_or_default();
        let mut painting = Painting::ruled(pane, area, worst_trap);
        painting.paint(area, |pos| {
            glyph::heat(self.map, self.rating, most_catches, pos).into()
        });
        painting.add_to(pane);
    }

    fn write_figures(&self, pane: &mut Page) {
        let mut figures = pane.part();
        for (label, value) in text::rating_facts(pane.lang, self.bot, self.seed, self.rating) {
            figures.figure(label, Style::Strong.on(value));
        }
        let mut legend = pane.part();
        if self.rating.caught > 0 {
            cell::legend(&mut legend, &[Glyph::Heat(9)]);
        }
        pane.append_spaced(vec![figures, legend]);
    }
}
