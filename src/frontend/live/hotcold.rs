//! Caliente y Frío as one frame, redrawn in place.

use super::overlay;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::Style;
use crate::frontend::pictures::room::Scene;
use crate::frontend::prose::hotcold as text;
use crate::frontend::{Input, Page, Prompt, StoreFirst, Ui};
use crate::grid::Pos;
use crate::hotcold::solver::Hint;
use crate::hotcold::{Axis, Band, Event, Trail};
use crate::rules::Practice;
use crate::words::{HotColdText, KeyName, KeyUse, LiveText, Point, ReviewText};

const PANEL_COLUMNS: usize = 33;
/// In a narrower window, the panel has only the close-up.
const LEAST_COLUMNS_FOR_ANSWERS: usize = 76;
const SMALL_PANEL_COLUMNS: usize = 27;
/// The two answers, and what came of the last line.
const FOOTER_ROWS: usize = 3;

#[derive(Default)]
pub struct Screen {
    trail: Trail,
    practice: Option<Practice>,
    /// The coordinate of the start that is being asked for.
    awaited: Option<Axis>,
    /// The points that are shaded, if `SOMBRA` is on.
    shaded: Vec<Pos>,
    /// It stays until the next answer outdates it.
    hint: Option<Hint>,
    last_line: LastLine,
}

/// What came of the last line that the player entered.
#[derive(Default, PartialEq)]
enum LastLine {
    #[default]
    Nothing,
    Happened(Box<Event>),
    Refused(String),
    AskedForHelp,
}

impl Screen {
    pub fn update(&mut self, event: &Event) {
        match event {
            Event::Awaits(axis) => {
                // This event follows the answer to a line, and that answer stays on the screen.
                self.awaited = Some(*axis);
                return;
            }
            Event::Help => {
                self.last_line = LastLine::AskedForHelp;
                return;
            }
            Event::Opened {
                trail,
                practice,
                is_shaded,
                ..
            } => {
                self.shaded = text::shaded_points(trail, *is_shaded && trail.player.is_some());
                self.trail = trail.clone();
                self.practice = *practice;
            }
            Event::Reading {
                trail,
                was_known: false,
                is_shaded,
                ..
            } => {
                self.shaded = text::shaded_points(trail, *is_shaded);
                self.trail = trail.clone();
                self.awaited = None;
                self.hint = None;
            }
            Event::Shade { trail, is_on } => {
                self.shaded = text::shaded_points(trail, *is_on);
                self.hint = None;
            }
            Event::Hint { hint, .. } => self.hint = Some(hint.clone()),
            Event::Moved(point) => self.trail.player = Some(*point),
            Event::Reading { .. }
            | Event::Coordinate { .. }
            | Event::Mistake(_)
            | Event::GaveUp => {}
        }
        self.last_line = LastLine::Happened(Box::new(event.clone()));
    }

    pub fn refuse(&mut self, why: String) {
        self.last_line = LastLine::Refused(why);
    }

    pub fn read(&mut self, ui: &mut Ui, prompt: Prompt, store_first: StoreFirst) -> Input {
        if self.last_line == LastLine::AskedForHelp {
            self.last_line = LastLine::Nothing;
            overlay::show(ui, LiveText::HelpTitle, &text::help, prompt, store_first);
        }
        ui.read(prompt.under(&|page| self.draw(page)), store_first)
    }

    fn draw(&self, page: &mut Page) {
        let scene = match &self.hint {
            Some(hint) => Scene::hinted(&self.trail, hint),
            None => Scene::known(&self.trail, &self.shaded),
        };
        let panel_columns = if page.size.columns >= LEAST_COLUMNS_FOR_ANSWERS {
            PANEL_COLUMNS
        } else {
            SMALL_PANEL_COLUMNS
        };
        let draw_panel = |pane: &mut Page| match self.awaited {
            Some(_) => introduce(pane),
            None => scene.paint_panel(pane),
        };
        self.chrome(page).draw(page, |body| {
            let mut footer = body.footer();
            if let Some(why) = self.practice
                && self.trail.attempts() == 0
            {
                footer.line(ReviewText::IsPractice { why });
            }
            self.write_footer(&mut footer);
            body.with_footer(footer, FOOTER_ROWS, |page| {
                page.with_panel(panel_columns, |pane| scene.paint(pane), draw_panel)
            });
        });
    }

    fn chrome(&self, page: &Page) -> Chrome {
        let mut chrome = Chrome::new(page.lang, HotColdText::Name);
        if self.practice.is_some() {
            chrome.subtitle(LiveText::Practice);
        }
        if let Some(point) = self.trail.player {
            chrome.status(HotColdText::Position {
                point: Point(point),
            });
            chrome.status(Style::Strong.on(HotColdText::Attempts {
                attempts: self.trail.attempts(),
            }));
            chrome.key(KeyName::Arrows, KeyUse::Move);
            chrome.key("X", KeyUse::Ask);
            chrome.key(KeyName::Tab, KeyUse::Shade);
            chrome.key(KeyName::ShiftArrows, KeyUse::TenSteps);
        } else if self.awaited == Some(Axis::X) {
            chrome.key(KeyName::Enter, KeyUse::StartInCentre);
        }
        chrome.key(KeyName::Escape, KeyUse::Pause);
        chrome.key("?", KeyUse::Help);
        chrome
    }

    fn write_footer(&self, page: &mut Page) {
        match self.awaited {
            Some(Axis::X) => {
                page.line(Style::Strong.on(HotColdText::AskX));
                page.line(Style::Dim.on(LiveText::OrBothAtOnce));
            }
            Some(Axis::Y) => page.line(Style::Strong.on(HotColdText::AskY)),
            None => self.write_answers(page),
        }
        match &self.last_line {
            LastLine::Happened(event) => text::notice(page, event),
            LastLine::Refused(why) => page.line(why),
            LastLine::Nothing | LastLine::AskedForHelp => {}
        }
    }

    /// The answers at the player's point, or else the last ones.
    fn write_answers(&self, page: &mut Page) {
        let here = self.trail.reading_here();
        let last = self.trail.readings.last().copied();
        let Some(reading) = here.or(last) else { return };
        if here.is_none() {
            page.put(HotColdText::AnswerFor {
                point: Point(reading.point),
            })
            .put(" ");
        } else if here != last {
            page.put(HotColdText::AskedHere).put(" ");
        }
        text::answers(page, reading);
    }
}

fn introduce(pane: &mut Page) {
    let mut goal = pane.part();
    goal.line(HotColdText::Goal);
    let mut scale = pane.part();
    for band in Band::ALL {
        if let Some(steps) = text::steps_of(band) {
            scale.figure(Style::Temperature(band).on(band), steps);
        }
    }
    pane.append_spaced(vec![goal, scale]);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::Size;
    use crate::hotcold::{Opening, Room};
    use crate::spelling::Lang;

    fn frame(start: (i32, i32), columns: usize, rows: usize, has_color: bool) -> String {
        let trail = Room::new(Opening::new(1, Some(start.into())))
            .unwrap()
            .trail()
            .clone();
        let hint = Some(Hint {
            point: (100, 100).into(),
            candidates: vec![(0, 0).into()],
        });
        let mut page = Page::new(Lang::Es, Size { columns, rows }, has_color);
        Screen {
            trail,
            hint,
            ..Screen::default()
        }
        .draw(&mut page);
        page.crop();
        page.text()
    }

    #[test]
    fn a_small_window_keeps_its_board_and_its_prompt() {
        assert_eq!(frame((0, 0), 30, 12, false).lines().count(), 12);
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn a_frame_fits_any_window(columns in 1..200usize, rows in 1..70usize, start in (0..=100, 0..=100), has_color: bool) {
            let frame = frame(start, columns, rows, has_color);
            let widest = frame.lines().map(textwrap::core::display_width).max().unwrap();
            prop_assert!(widest <= columns.max(3), "{}", frame);
            prop_assert!(columns < 30 || rows < 12 || frame.lines().count() == rows, "{}", frame);
        }
    }
}
