//! The maze as one frame, redrawn in place.
//!
//! It is drawn from a memory that learns only from events. So it can show nothing that the player
//! has not been told.

use std::ops::Range;

use super::log::Log;
use super::sheet;
use crate::console::{Input, Shortcuts, Size};
use crate::frontend::page::{Line, Markup, Page, Style};
use crate::frontend::pictures::glyph::{self, BOT, EXIT, FLOOR, GOLD, Glyph, PLAYER, WALL};
use crate::frontend::pictures::maze::{Picture, TileWidth};
use crate::frontend::transcript::maze as text;
use crate::frontend::{Prompt, StoreFirst, Ui};
use crate::grid::{Pos, Rect};
use crate::maze::command::Verb;
use crate::maze::{Deal, Event, Habit, MAX_STRIKES, Memory, Percept, Sighting, Status, Target};
use crate::words::{Bearing, LiveText, Localize, MazeText, Noun};

/// The side panel, with the rule before it.
const PANEL_COLUMNS: usize = 27;
/// The side panel where it has only the view.
const SMALL_PANEL_COLUMNS: usize = 19;
/// In a smaller window, what is known of the bot goes under the map.
const LEAST_FOR_A_FULL_PANEL: Size = Size {
    columns: 70,
    rows: 22,
};
/// The view and its title.
const VIEW_ROWS: usize = 6;

/// What takes the whole screen for a moment.
#[derive(Clone, Copy)]
enum Sheet {
    Help,
    Map,
}

pub struct Screen {
    deal: Deal,
    memory: Memory,
    /// The tile at the centre of the board. It stays put until the known map no longer fits, so
    /// that the board does not scroll at every step.
    anchor: Pos,
    pub log: Log,
    sheet: Option<Sheet>,
    /// Whether to shade where the bot could be.
    is_hinting: bool,
}

impl Screen {
    pub fn new(model: &Page, deal: &Deal, memory: &Memory, is_resumed: bool) -> Self {
        let mut log = Log::default();
        log.add(model, |page| page.line(MazeText::StrikeRule));
        log.add(model, |page| text::greeting(page, deal, memory, is_resumed));
        Self {
            deal: deal.clone(),
            memory: memory.clone(),
            anchor: memory.status.here,
            log,
            sheet: None,
            is_hinting: false,
        }
    }

    pub fn update(&mut self, model: &Page, event: &Event) {
        match event {
            Event::Help { .. } => self.sheet = Some(Sheet::Help),
            Event::Map { .. } => self.sheet = Some(Sheet::Map),
            Event::Turn { percept, .. } => {
                if percept.sight.is_some() {
                    let news = self.memory.news_in(percept);
                    self.log.add(model, |page| look(page, percept, news));
                } else {
                    self.log.add(model, |page| text::event(page, event));
                }
                self.observe(percept);
            }
            Event::Walked {
                steps,
                stop,
                status,
            } => {
                self.log
                    .add(model, |page| text::walk(page, steps, *stop, *status));
                for step in steps {
                    self.observe(step);
                }
            }
            Event::Hint { .. } => {
                self.log.add(model, |page| text::event(page, event));
                self.is_hinting = true;
            }
            Event::Opened { .. } | Event::Question(_) | Event::NoAnswer | Event::Usage(_) => {
                self.log.add(model, |page| text::event(page, event));
            }
        }
    }

    fn observe(&mut self, percept: &Percept) {
        self.memory.observe(percept);
        self.is_hinting = false;
    }

    pub fn read(&mut self, ui: &mut Ui, prompt: Prompt, store_first: StoreFirst) -> Input {
        let input = match self.show_sheet(ui, prompt.shortcuts, store_first) {
            Some(typed) => typed,
            None => ui.read(prompt.under(&|page| self.draw(page)), store_first),
        };
        self.log.note_command(self.memory.status.turns + 1, &input);
        input
    }

    /// Shows the sheet that was asked for, if any. Returns a line that was typed over it.
    fn show_sheet(
        &mut self,
        ui: &mut Ui,
        shortcuts: &Shortcuts,
        store_first: StoreFirst,
    ) -> Option<Input> {
        let sheet = self.sheet.take()?;
        // No key may take a turn while the maze is out of sight, so every key only reads on.
        let bare_keys = shortcuts.line_keys.iter().map(|&(key, _)| key).collect();
        let shortcuts = Shortcuts {
            line_keys: Vec::new(),
            bare_keys,
            ..shortcuts.clone()
        };
        sheet::show(
            ui,
            &|page| self.draw_sheet(page, sheet),
            &shortcuts,
            store_first,
        )
    }

    fn draw(&self, page: &mut Page) {
        let rows = page.size.rows.saturating_sub(2);
        let has_full_panel = page.size.columns >= LEAST_FOR_A_FULL_PANEL.columns
            && page.size.rows >= LEAST_FOR_A_FULL_PANEL.rows;
        let mut header = page.part();
        self.header(&mut header);
        let mut footer = page.part();
        if !has_full_panel {
            self.bot(&mut footer);
        }
        let log_rows = (rows / 5).clamp(2, 6);
        let log = self.log.draw(page, log_rows);
        for _ in log.rows()..log_rows {
            footer.blank();
        }
        footer.append(log);
        let mut keys = page.part();
        self.keys(&mut keys);
        if header.rows() + VIEW_ROWS + footer.rows() + keys.rows() <= rows {
            footer.append(keys);
        }
        let body_rows = rows.saturating_sub(header.rows() + footer.rows());
        page.append(header);
        self.body(page, body_rows, has_full_panel);
        page.append(footer);
    }

    /// The map, a rule and the panel.
    fn body(&self, page: &mut Page, rows: usize, has_full_panel: bool) {
        let panel_columns = if has_full_panel {
            PANEL_COLUMNS
        } else {
            SMALL_PANEL_COLUMNS
        };
        let panel_columns = panel_columns.min(page.size.columns);
        let mut map = page.column(page.size.columns - panel_columns);
        self.map(&mut map, rows);
        let mut panel = page.column(panel_columns.saturating_sub(2));
        self.panel(&mut panel, has_full_panel, rows);
        let mut ruled_panel = page.part();
        for index in 0..rows {
            ruled_panel
                .put("│ ")
                .put(panel.lines().get(index).cloned().unwrap_or_default())
                .end_row();
        }
        page.append_beside(&map, &ruled_panel);
    }

    fn draw_sheet(&self, page: &mut Page, sheet: Sheet) {
        let Memory {
            chart, status, bot, ..
        } = &self.memory;
        let has_color = page.has_color;
        match sheet {
            Sheet::Help => text::help(page, status.required, *bot),
            Sheet::Map => {
                let rows = page.size.rows.saturating_sub(4);
                Picture::around(chart.extent(), status.here, rows, &|pos| {
                    self.glyph(pos, has_color)
                })
                .draw(page);
            }
        }
        page.flow([
            PLAYER,
            BOT,
            Glyph::Trace,
            GOLD,
            EXIT,
            WALL,
            FLOOR.on_live_screen(has_color),
        ]);
    }

    fn header(&self, page: &mut Page) {
        let status = self.memory.status;
        let Status {
            gold,
            required,
            strikes,
            ..
        } = status;
        let gold_style = if status.missing() == 0 {
            Style::Good
        } else {
            Style::Strong
        };
        let strikes_style = if strikes > 0 {
            Style::Alarm
        } else {
            Style::Plain
        };
        let gold = gold_style.on(LiveText::Gold { gold, required });
        let strikes = strikes_style.on(LiveText::Strikes {
            strikes,
            most: MAX_STRIKES,
        });
        let turn = LiveText::Turn {
            turn: status.turns + 1,
        };
        let figures = ((gold, " · ", strikes), " · ", turn).to_line(page.lang);
        let room = page.size.columns.saturating_sub(figures.width());
        page.put(figures);
        let Deal { map, bot, seed, .. } = &self.deal;
        let titles: [&dyn Localize; 2] = [
            &MazeText::Title {
                map,
                bot: *bot,
                seed: *seed,
            },
            map,
        ];
        if let Some(title) = titles
            .into_iter()
            .find(|&title| page.width_of(title) + 2 <= room)
        {
            let gap = " ".repeat(room - page.width_of(title));
            page.put(gap).put(title);
        }
        page.end();
    }

    fn keys(&self, page: &mut Page) {
        let status = self.memory.status;
        let enter = match status.action_here() {
            Some(action) => Style::Good.on(LiveText::EnterKey { action }),
            None => Style::Plain.on(LiveText::IdleEnterKey),
        };
        let tab = match status.target() {
            Target::Coin => LiveText::CoinKey,
            Target::Exit => LiveText::ExitKey,
        };
        let is_wide = page.size.columns >= LEAST_FOR_A_FULL_PANEL.columns;
        let typed: &dyn Markup = if is_wide {
            &LiveText::TypedCommands
        } else {
            &Verb::Help
        };
        let keys: [&dyn Markup; 6] = [
            &LiveText::StepKeys,
            &LiveText::LookKey,
            &enter,
            &LiveText::FarKeys,
            &tab,
            typed,
        ];
        page.flow(keys);
    }

    fn panel(&self, page: &mut Page, is_full: bool, rows: usize) {
        let sight = self.memory.last_view;
        let title = match self.memory.last_view_turn {
            0 => LiveText::FirstView,
            turn => LiveText::View { turn },
        };
        page.line(Style::Strong.on(title));
        for (y, legend) in sight.area().ys().zip([PLAYER, BOT, GOLD, EXIT, WALL]) {
            let glyphs = sight
                .area()
                .row(y)
                .map(|pos| glyph::in_view(&sight, pos).on_live_screen(page.has_color));
            let mut row = Line::default();
            TileWidth::Spaced.add_tiles(&mut row, glyphs);
            if is_full {
                ("   ", legend).add_to(&mut row, page.lang);
            }
            page.add_row(row);
        }
        if is_full {
            let mut bot = page.part();
            self.bot(&mut bot);
            if self.is_hinting && bot.rows() > 0 {
                bot.line(Glyph::Lurking);
            }
            if VIEW_ROWS + bot.rows() < rows {
                page.blank();
            }
            page.append(bot);
        }
    }

    /// Where the bot was seen, and what it does next.
    fn bot(&self, page: &mut Page) {
        let Memory {
            bot,
            status,
            last_seen,
            ..
        } = &self.memory;
        let Some(habit) = bot.habit_on(status.turns + 1) else {
            return;
        };
        match *last_seen {
            None => page.line(LiveText::BotUnseen),
            Some(Sighting { place, turn }) => {
                let place = Bearing(place - status.here);
                page.line(match status.turns - turn {
                    _ if self.memory.is_bot_still => Style::Alarm.on(LiveText::BotAt { place }),
                    0 => Style::Alarm.on(LiveText::BotJustLeft { place }),
                    turns => Style::Plain.on(LiveText::BotWasAt {
                        ago: Noun::Turn.count(turns),
                        place,
                    }),
                });
            }
        }
        page.line(match habit {
            Habit::Looks => Style::Plain.on(LiveText::BotLooks),
            Habit::Steps if self.memory.is_spotted => Style::Alarm.on(LiveText::BotChases),
            Habit::Steps => Style::Plain.on(LiveText::BotWanders),
            Habit::LooksOrSteps => Style::Plain.on(LiveText::BotLooksOrSteps),
        });
    }

    fn map(&self, page: &mut Page, rows: usize) {
        let extent = self.memory.chart.extent();
        let here = self.memory.status.here;
        let width = TileWidth::Spaced.tiles_in(page.size.columns.saturating_sub(1));
        let height = rows as i32;
        let x = first_shown(extent.xs(), width, self.anchor.x, here.x);
        let y = first_shown(extent.ys(), height, self.anchor.y, here.y);
        let window = Rect {
            origin: Pos::new(x, y),
            width,
            height,
        };
        for y in window.ys() {
            let mut row = Line::default();
            TileWidth::Spaced.add_tiles(
                &mut row,
                window.row(y).map(|pos| self.glyph(pos, page.has_color)),
            );
            page.add_row(row);
        }
    }

    fn glyph(&self, pos: Pos, has_color: bool) -> Glyph {
        glyph::remembered(&self.memory, self.is_hinting, pos).on_live_screen(has_color)
    }
}

/// The first of the `length` tiles that are shown along one axis. If all the `known` tiles fit, the
/// board is centred on `anchor` as far as they allow. If they do not, it follows the `player`.
fn first_shown(known: Range<i32>, length: i32, anchor: i32, player: i32) -> i32 {
    if known.len() as i32 <= length {
        (anchor - length / 2).clamp(known.end - length, known.start)
    } else {
        (player - length / 2).clamp(known.start, known.end - length)
    }
}

/// The answer to `MIRAR`, whose view is in the panel.
fn look(page: &mut Page, percept: &Percept, news: Option<Target>) {
    if percept.sees_bot() {
        page.put(Style::Alarm.on(MazeText::BotInView));
    } else {
        page.put(MazeText::LookedRound);
    }
    if let Some(target) = news {
        page.then(Style::Good.on(match target {
            Target::Coin => MazeText::CoinInView,
            Target::Exit => MazeText::ExitInView,
        }));
    }
    if percept.spotted {
        page.then(Style::Alarm.on(MazeText::Spotted));
    }
    page.end();
}

#[cfg(test)]
mod tests;
