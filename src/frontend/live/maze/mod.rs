//! The maze as one frame, redrawn in place.
//!
//! It is drawn from a memory that learns only from events. So it can show nothing that the player
//! has not been told.

pub mod bars;
mod defeat;
mod known;
mod news;
mod panel;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::known::Known;
use self::news::News;
pub use self::news::say_what_is_underfoot;
pub use self::panel::goal_of;
use super::overlay;
use crate::frontend::pictures::cell;
use crate::frontend::pictures::glyph::{BOT, EXIT, GOLD, Glyph, PLAYER, WALL};
use crate::frontend::pictures::painting::{self, Painting};
use crate::frontend::prose::maze as text;
use crate::frontend::ui::Frame;
use crate::frontend::{Input, Page, Prompt, StoreFirst, Ui};
use crate::game::Awaited;
use crate::grid::Pos;
use crate::maze::{Action, Deal, Event, Memory, Percept};
use crate::words::LiveText;

const TIME_A_TURN: Duration = Duration::from_millis(35);
/// A longer walk plays out faster.
const LONGEST_WALK: Duration = Duration::from_millis(360);

/// In a narrower window, the panel has only the view or the legend.
const LEAST_COLUMNS_FOR_WORDS: usize = 70;
const SMALL_PANEL_COLUMNS: usize = 13;

pub struct Screen {
    deal: Deal,
    known: Known,
    /// The tile at the centre of the board. It stays put until the known map no longer fits, so
    /// that the board does not scroll at every step.
    anchor: Pos,
    news: News,
    /// A walk that has been played, and not shown yet.
    walk: Option<Walk>,
    /// What has been asked to take the whole screen for a moment.
    overlay: Option<Overlay>,
}

struct Walk {
    before: Known,
    steps: Vec<Percept>,
}

#[derive(Clone, Copy)]
enum Overlay {
    Help,
    Map,
}

impl Screen {
    pub fn new(deal: &Deal, memory: &Memory) -> Self {
        Self {
            deal: deal.clone(),
            known: Known::new(memory),
            anchor: memory.status.here,
            news: News::Nothing,
            walk: None,
            overlay: None,
        }
    }

    pub fn update(&mut self, event: &Event) {
        self.news = News::of(event, &self.known.memory);
        match event {
            Event::Help { .. } => self.overlay = Some(Overlay::Help),
            Event::Map { .. } => self.overlay = Some(Overlay::Map),
            Event::Turn { percept, .. } => {
                self.known.observe(percept);
                self.known.is_view_asked_for = percept.action == Action::Look;
            }
            Event::Walked { steps, .. } => {
                self.walk = Some(Walk {
                    before: self.known.clone(),
                    steps: steps.clone(),
                });
                for step in steps {
                    self.known.observe(step);
                }
            }
            Event::Opened { .. }
            | Event::Hint { .. }
            | Event::Question(_)
            | Event::NoAnswer
            | Event::Usage(_)
            | Event::TwoCommands => {}
        }
    }

    pub fn refuse(&mut self, why: String) {
        self.news = News::Refused(why);
    }

    pub fn read(
        &mut self,
        ui: &mut Ui,
        prompt: Prompt,
        awaited: Awaited,
        store_first: StoreFirst,
    ) -> Input {
        match self.overlay.take() {
            Some(Overlay::Help) => overlay::show(
                ui,
                LiveText::HelpTitle,
                &|page| self.write_help(page),
                prompt,
                store_first,
            ),
            Some(Overlay::Map) => overlay::show(
                ui,
                LiveText::MapTitle,
                &|page| self.paint_whole_map(page),
                prompt,
                store_first,
            ),
            None => {}
        }

        let walk = self.walk.take();
        let draw = |page: &mut Page, time: Duration| match walk
            .as_ref()
            .and_then(|walk| walk.known_at(time))
        {
            Some(on_the_way) => self.draw(page, &on_the_way, &News::Nothing, awaited),
            None => self.draw(page, &self.known, &self.news, awaited),
        };
        let length = walk.as_ref().map_or(Duration::ZERO, Walk::length);
        ui.read(
            Prompt {
                frame: Some(Frame::Moving {
                    draw: &draw,
                    length,
                }),
                ..prompt
            },
            store_first,
        )
    }

    fn draw(&self, page: &mut Page, known: &Known, news: &News, awaited: Awaited) {
        let mut chrome = bars::top(page, &self.deal, known.memory.status);
        bars::add_keys(&mut chrome, awaited, known.memory.is_threatened());
        chrome.draw(page, |body| {
            let mut footer = body.footer();
            news.write(&mut footer, &known.memory);
            let draw_board = |pane: &mut Page| self.painting(pane, known).add_to(pane);
            if has_room_for_words(body) {
                lay_out(body, footer, draw_board, |pane| panel::draw(pane, known));
            } else {
                panel::write_in_brief(&mut footer, known);
                lay_out(body, footer, draw_board, |pane| {
                    panel::draw_small(pane, known)
                });
            }
        });
    }

    /// While a walk plays out, the board already lies where it will lie at the end.
    fn painting(&self, pane: &Page, known: &Known) -> Painting {
        let extent = self.known.memory.chart.extent();
        let mut painting = Painting::growing(pane, extent, self.anchor, known.memory.status.here);
        painting.paint(extent, |pos| known.cell(pos));
        painting
    }

    fn write_help(&self, page: &mut Page) {
        text::help(page, self.known.memory.status.required, self.deal.bot);
        cell::legend(
            page,
            &[
                PLAYER,
                BOT,
                GOLD,
                EXIT,
                WALL,
                Glyph::Path,
                Glyph::Trace,
                Glyph::Danger,
            ],
        );
    }

    fn paint_whole_map(&self, page: &mut Page) {
        let Memory { chart, status, .. } = &self.known.memory;
        painting::fill(page, chart.extent(), status.here, |pos| {
            self.known.cell(pos)
        });
    }
}

impl Walk {
    fn length(&self) -> Duration {
        // The last turn is the frame that stays.
        let turns_on_the_way = self.steps.len().saturating_sub(1) as u32;
        LONGEST_WALK.min(TIME_A_TURN * turns_on_the_way)
    }

    /// What the player knew at that moment of the walk. Absent once the walk is over.
    fn known_at(&self, time: Duration) -> Option<Known> {
        if time >= self.length() {
            return None;
        }
        let last_step = time.div_duration_f64(self.length()) * (self.steps.len() - 1) as f64;
        let mut known = self.before.clone();
        for step in &self.steps[..=last_step as usize] {
            known.observe(step);
        }
        Some(known)
    }
}

fn has_room_for_words(page: &Page) -> bool {
    page.size.columns >= LEAST_COLUMNS_FOR_WORDS
}

/// The board, with the panel on its right and `footer` under both.
fn lay_out(
    body: &mut Page,
    footer: Page,
    draw_board: impl FnOnce(&mut Page),
    draw_panel: impl FnOnce(&mut Page),
) {
    let (panel_columns, footer_rows) = if has_room_for_words(body) {
        (body.usual_panel_columns(), 2)
    } else {
        (SMALL_PANEL_COLUMNS, 3)
    };
    body.with_footer(footer, footer_rows, |page| {
        page.with_panel(panel_columns, draw_board, draw_panel)
    });
}
