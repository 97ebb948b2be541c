//! Caliente y Frío as one frame, redrawn in place.

use super::sheet;
use crate::console::Input;
use crate::frontend::pictures::room::Scene;
use crate::frontend::transcript::hotcold as text;
use crate::frontend::{Page, Prompt, StoreFirst, Ui};
use crate::hotcold::solver::Hint;
use crate::hotcold::{Event, Trail};
use crate::words::{HotColdText, MenuText, Point};

pub struct Screen {
    trail: Trail,
    /// It stays until the next answer outdates it.
    hint: Option<Hint>,
    last_line: LastLine,
}

/// What came of the last line that the player entered.
#[derive(PartialEq)]
enum LastLine {
    Nothing,
    Happened(Box<Event>),
    Refused(String),
    AskedForHelp,
}

impl Screen {
    pub fn new(trail: &Trail) -> Self {
        Self {
            trail: trail.clone(),
            hint: None,
            last_line: LastLine::Nothing,
        }
    }

    pub fn update(&mut self, event: &Event) {
        self.last_line = LastLine::Happened(Box::new(event.clone()));
        match event {
            Event::Reading {
                trail,
                was_known: false,
                ..
            } => {
                self.trail = trail.clone();
                self.hint = None;
            }
            Event::Hint { hint, .. } => self.hint = Some(hint.clone()),
            Event::Moved(point) => self.trail.player = Some(*point),
            Event::Help => self.last_line = LastLine::AskedForHelp,
            _ => {}
        }
    }

    pub fn refuse(&mut self, why: String) {
        self.last_line = LastLine::Refused(why);
    }

    pub fn read(&mut self, ui: &mut Ui, prompt: Prompt, store_first: StoreFirst) -> Input {
        if self.last_line == LastLine::AskedForHelp {
            self.last_line = LastLine::Nothing;
            if let Some(input) = sheet::show(ui, &text::help, prompt.shortcuts, store_first) {
                return input;
            }
        }
        ui.read(prompt.under(&|page| self.draw(page)), store_first)
    }

    fn draw(&self, page: &mut Page) {
        let mut footer = page.part();
        self.status(&mut footer);
        self.last_row(&mut footer);
        let rows = page.size.rows.saturating_sub(footer.rows() + 2);
        Scene::known(&self.trail, self.hint.as_ref()).draw(page, rows);
        page.append(footer);
    }

    fn status(&self, page: &mut Page) {
        let trail = &self.trail;
        let here = trail.reading_here();
        let last = trail.readings.last().copied();
        page.put(HotColdText::Position {
            point: Point(trail.player.unwrap_or_default()),
        });
        page.put("   ").put(HotColdText::Attempts {
            attempts: trail.attempts(),
        });
        if here.is_some() && here != last {
            page.put("   ").put(HotColdText::AskedHere);
        }
        page.end();
        if let Some(reading) = here.or(last) {
            if here.is_none() {
                page.put(HotColdText::AnswerFor {
                    point: Point(reading.point),
                })
                .put(" ");
            }
            text::answers(page, reading);
        }
    }

    /// What there is to say about the last line, or else the keys.
    fn last_row(&self, page: &mut Page) {
        let rows_before = page.rows();
        match &self.last_line {
            LastLine::Happened(event) => text::notice(page, event),
            LastLine::Refused(why) => page.line(why),
            LastLine::Nothing | LastLine::AskedForHelp => {}
        }
        if page.rows() > rows_before {
            return;
        }
        // In a small window, the rows that the keys would take are worth more as board.
        if page.width_of(HotColdText::KeysInBrief) <= page.size.columns {
            page.line(HotColdText::KeysInBrief);
        } else {
            page.line(MenuText::SeeHelp);
        }
    }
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
            last_line: LastLine::Nothing,
        }
        .draw(&mut page);
        page.text()
    }

    #[test]
    fn a_small_window_keeps_its_board_and_its_prompt() {
        assert_eq!(frame((0, 0), 30, 12, false).lines().count(), 10);
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn a_frame_fits_any_window(columns in 1..200usize, rows in 1..70usize, start in (0..=100, 0..=100), has_color: bool) {
            let frame = frame(start, columns, rows, has_color);
            let widest = frame.lines().map(textwrap::core::display_width).max().unwrap();
            prop_assert!(widest <= columns.max(3), "{}", frame);
            prop_assert!(columns < 30 || rows < 12 || frame.lines().count() <= rows - 2, "{}", frame);
        }
    }
}
