//! The maze as one frame, redrawn in place. It is drawn from a memory that only events have fed, so
//! it can show nothing that the player has not been told.

use super::log::Log;
use crate::frontend::Page;
use crate::frontend::picture::{self, BOT, EXIT, GOLD, Glyph, PLAYER, Picture};
use crate::frontend::transcript::maze as text;
use crate::grid::{Pos, Rect};
use crate::map::Mark;
use crate::maze::command::Verb;
use crate::maze::{Deal, Event, Habit, MAX_STRIKES, Memory, Percept, Status, Target};
use crate::words::{Bearing, LiveText, Localize, MazeText, Noun, Style};

/// The side panel, with the rule before it.
const PANEL_COLUMNS: usize = 27;
/// Where the panel has only the view.
const SMALL_PANEL_COLUMNS: usize = 19;
/// In a smaller window, what is known of the bot goes under the map.
const LEAST_FOR_A_FULL_PANEL: (usize, usize) = (70, 22);
/// The view and its title.
const VIEW_ROWS: usize = 6;

/// What takes the whole screen for a moment.
#[derive(Clone, Copy)]
pub enum Sheet {
    Help,
    Map,
}

pub struct Screen {
    deal: Deal,
    pub memory: Memory,
    /// The map is drawn round it for as long as it can be, so that it does not shift.
    anchor: Pos,
    pub log: Log,
    pub sheet: Option<Sheet>,
    /// Whether to shade where the bot could be.
    is_hinting: bool,
}

impl Screen {
    pub fn new(model: &Page, deal: &Deal, memory: &Memory, is_resumed: bool) -> Self {
        let (deal, memory, mut log) = (deal.clone(), memory.clone(), Log::default());
        log.add(model, |page| page.line(MazeText::StrikeRule));
        log.add(model, |page| text::greeting(page, &deal, &memory, is_resumed));
        Self { deal, anchor: memory.status.here, memory, log, sheet: None, is_hinting: false }
    }

    pub fn update(&mut self, model: &Page, events: &[Event]) {
        let news =
            events.last().and_then(Event::percept).and_then(|percept| self.memory.news_in(percept));
        for percept in events.iter().filter_map(Event::percept) {
            self.memory.observe(percept);
            self.is_hinting = false;
        }
        self.is_hinting |= matches!(events, [Event::Hint { .. }]);
        match events {
            [Event::Help { .. }] => self.sheet = Some(Sheet::Help),
            [Event::Map { .. }] => self.sheet = Some(Sheet::Map),
            [Event::Turn { percept: percept @ Percept { sight: Some(_), .. }, .. }] => {
                self.log.add(model, |page| look(page, percept, news))
            }
            [steps @ .., Event::Walked { stop, status }] => {
                self.log.add(model, |page| text::walk(page, steps, *stop, *status))
            }
            _ => self.log.add(model, |page| text::events(page, events)),
        }
    }

    pub fn draw(&self, page: &mut Page) {
        let (columns, rows) = (page.size.columns, page.size.rows.saturating_sub(2));
        let has_full_panel =
            columns >= LEAST_FOR_A_FULL_PANEL.0 && page.size.rows >= LEAST_FOR_A_FULL_PANEL.1;
        let (mut header, mut bot, mut keys) = (page.scratch(), page.scratch(), page.scratch());
        self.header(&mut header);
        self.keys(&mut keys);
        if !has_full_panel {
            self.bot(&mut bot, false);
        }
        let log_rows = (rows / 5).clamp(2, 6);
        let log = self.log.draw(page, log_rows);
        let above_keys = header.rows() + bot.rows() + log.rows().max(log_rows);
        if above_keys + VIEW_ROWS + keys.rows() > rows {
            keys.clear();
        }
        let body_rows = rows.saturating_sub(above_keys + keys.rows());
        let panel_columns =
            if has_full_panel { PANEL_COLUMNS } else { SMALL_PANEL_COLUMNS }.min(columns);
        let (mut map, mut panel) =
            (page.column(columns - panel_columns), page.column(panel_columns.saturating_sub(2)));
        self.map(&mut map, body_rows);
        self.panel(&mut panel, has_full_panel, body_rows);
        let mut ruled = page.scratch();
        let mut lines = panel.text().lines();
        (0..body_rows)
            .for_each(|_| ruled.put("│ ").put_verbatim(lines.next().unwrap_or_default()).end_row());

        page.put_verbatim(header.text()).put_beside(&map, &ruled, body_rows);
        page.put_verbatim(bot.text());
        (log.rows()..log_rows).for_each(|_| page.blank());
        page.put_verbatim(log.text()).put_verbatim(keys.text());
    }

    pub fn draw_sheet(&self, page: &mut Page, sheet: Sheet) {
        let Memory { chart, status, bot, .. } = &self.memory;
        match sheet {
            Sheet::Help => text::help(page, status.required, *bot),
            Sheet::Map => {
                let (glyph_at, rows) = (self.glyphs(page), page.size.rows.saturating_sub(4));
                Picture::around(chart.extent(), status.here, rows, &glyph_at).draw(page);
            }
        }
        self.legend(page);
    }

    fn header(&self, page: &mut Page) {
        let status @ Status { gold, required, strikes, .. } = self.memory.status;
        let gold = if status.missing() == 0 { Style::Good } else { Style::Strong }
            .on(LiveText::Gold { gold, required });
        let strikes = if strikes > 0 { Style::Alarm } else { Style::Plain }
            .on(LiveText::Strikes { strikes, most: MAX_STRIKES });
        let figures = ((gold, " · ", strikes), " · ", LiveText::Turn { turn: status.turns + 1 });
        let Deal { map, bot, seed, .. } = &self.deal;
        let titles: [&dyn Localize; 2] = [&MazeText::Title { map, bot: *bot, seed: *seed }, map];
        let room = page.size.columns.saturating_sub(page.width_of(figures));
        page.put(figures);
        if let Some(title) = titles.into_iter().find(|title| page.width_of(title) + 2 <= room) {
            page.put((" ".repeat(room - page.width_of(title)), title));
        }
        page.end();
    }

    fn keys(&self, page: &mut Page) {
        let status = self.memory.status;
        let enter =
            status.action_here().map(|action| Style::Good.on(LiveText::EnterKey { action }));
        let tab =
            if status.target() == Target::Coin { LiveText::CoinKey } else { LiveText::ExitKey };
        let is_wide = page.size.columns >= LEAST_FOR_A_FULL_PANEL.0;
        let keys: [&dyn Localize; 6] = [
            &LiveText::StepKeys,
            &LiveText::LookKey,
            enter.as_ref().map_or(&LiveText::IdleEnterKey, |enter| enter),
            &LiveText::FarKeys,
            &tab,
            if is_wide { &LiveText::TypedCommands } else { &Verb::Help },
        ];
        page.flow(keys);
    }

    fn panel(&self, page: &mut Page, is_full: bool, rows: usize) {
        let (sight, turn) = self.memory.last_view;
        page.line(Style::Strong.on(if turn == 0 {
            LiveText::FirstView
        } else {
            LiveText::View { turn }
        }));
        let (lit, glyph_at) = (picture::lit(page), picture::in_view(&sight));
        for y in sight.area().ys() {
            picture::put_row(page, sight.area(), y, 2, |pos| lit(glyph_at(pos)));
            if is_full {
                let legend = [PLAYER, BOT, GOLD, EXIT, Glyph::Mark(Mark::Wall)];
                page.put(("   ", legend[(y - sight.area().origin.y) as usize]));
            }
            page.end_row();
        }
        if is_full {
            let mut bot = page.scratch();
            self.bot(&mut bot, true);
            if VIEW_ROWS + bot.rows() < rows {
                page.blank();
            }
            page.put_verbatim(bot.text());
        }
    }

    /// Where it was seen, and what it does next.
    fn bot(&self, page: &mut Page, is_full: bool) {
        let Memory { bot, status, last_seen, .. } = &self.memory;
        let Some(habit) = bot.habit_on(status.turns + 1) else { return };
        match *last_seen {
            None => page.line(LiveText::BotUnseen),
            Some((place, _)) if self.memory.is_bot_still => {
                page.line(Style::Alarm.on(LiveText::BotAt { place: Bearing(place - status.here) }))
            }
            Some((place, turn)) if turn == status.turns => page.line(
                Style::Alarm.on(LiveText::BotJustLeft { place: Bearing(place - status.here) }),
            ),
            Some((place, turn)) => page.line(LiveText::BotWasAt {
                ago: Noun::Turn.count(status.turns - turn),
                place: Bearing(place - status.here),
            }),
        }
        page.line(match habit {
            Habit::Looks => Style::Plain.on(LiveText::BotLooks),
            Habit::Steps if self.memory.is_spotted => Style::Alarm.on(LiveText::BotChases),
            Habit::Steps => Style::Plain.on(LiveText::BotWanders),
            Habit::LooksOrSteps => Style::Plain.on(LiveText::BotLooksOrSteps),
        });
        if is_full && self.is_hinting {
            page.line(Glyph::Lurking);
        }
    }

    fn map(&self, page: &mut Page, rows: usize) {
        let (extent, here) = (self.memory.chart.extent(), self.memory.status.here);
        let (width, height) = (page.size.columns.saturating_sub(1) as i32 / 2, rows as i32);
        let origin = Pos::new(
            first_shown(extent.xs(), width, self.anchor.x, here.x),
            first_shown(extent.ys(), height, self.anchor.y, here.y),
        );
        let (window, glyph_at) = (Rect { origin, width, height }, self.glyphs(page));
        for y in window.ys() {
            picture::put_row(page, window, y, 2, &glyph_at);
            page.end_row();
        }
    }

    /// The known map, for a page like `model`.
    fn glyphs(&self, model: &Page) -> impl Fn(Pos) -> Glyph + use<'_> {
        let (lit, known) =
            (picture::lit(model), picture::remembered(&self.memory, self.is_hinting));
        move |pos| lit(known(pos))
    }

    fn legend(&self, page: &mut Page) {
        let floor = picture::lit(page)(Glyph::Mark(Mark::Floor));
        page.flow([PLAYER, BOT, Glyph::Trace, GOLD, EXIT, Glyph::Mark(Mark::Wall), floor]);
    }
}

/// Where `length` tiles of the map begin, along one axis. If all that is `known` fits, they are round
/// `anchor` as far as that allows; if not, round the `player`.
fn first_shown(known: std::ops::Range<i32>, length: i32, anchor: i32, player: i32) -> i32 {
    if known.len() as i32 <= length {
        (anchor - length / 2).clamp(known.end - length, known.start)
    } else {
        (player - length / 2).clamp(known.start, known.end - length)
    }
}

/// The answer to `MIRAR`, whose view is in the panel.
fn look(page: &mut Page, percept: &Percept, news: Option<Target>) {
    let sees_bot = percept.sight.is_some_and(|sight| sight.other.is_some());
    page.put(if sees_bot {
        Style::Alarm.on(MazeText::BotInView)
    } else {
        Style::Plain.on(MazeText::LookedRound)
    });
    match news {
        Some(Target::Coin) => _ = page.then(Style::Good.on(MazeText::CoinInView)),
        Some(Target::Exit) => _ = page.then(Style::Good.on(MazeText::ExitInView)),
        None => {}
    }
    if percept.spotted {
        page.then(Style::Alarm.on(MazeText::Spotted));
    }
    page.end();
}

#[cfg(test)]
mod tests;
