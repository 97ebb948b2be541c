//! Caliente y Frío as one frame, redrawn in place.

use crate::frontend::Page;
use crate::frontend::room::Scene;
use crate::frontend::transcript::hotcold as text;
use crate::hotcold::solver::Hint;
use crate::hotcold::{Event, Trail};
use crate::words::{HotColdText, Localize, Menu, Point};

#[derive(Default)]
pub struct Screen {
    trail: Trail,
    /// Stays until the next answer outdates it.
    hint: Option<Hint>,
    /// What the last line did, or else why it was refused.
    last: Option<Result<Event, String>>,
}

/// The start is asked for in scrolling text. The screen begins with the first answer.
pub fn show(page: &mut Page, screen: &mut Option<Screen>, event: &Event) {
    match (event, screen.as_mut()) {
        (Event::Opened { seed, trail, is_repeat, .. }, _) if trail.player.is_some() => {
            text::introduction(page, *seed, *is_repeat);
            *screen = Some(Screen { trail: trail.clone(), ..Screen::default() });
        }
        (Event::Opened { .. }, _) => {
            *screen = None;
            text::event(page, event);
        }
        (Event::Reading { .. }, _) | (_, Some(_)) => screen.get_or_insert_default().update(event),
        (_, None) => text::event(page, event),
    }
}

impl Screen {
    fn update(&mut self, event: &Event) {
        if let Event::Reading { trail, play: Some(_), .. } = event {
            (self.trail, self.hint) = (trail.clone(), None);
        } else if let Event::Hint { hint, .. } = event {
            self.hint = Some(hint.clone());
        } else if let Event::Moved(point) = event {
            self.trail.player = Some(*point);
        }
        self.last = Some(Ok(event.clone()));
    }

    pub fn refuse(&mut self, why: String) {
        self.last = Some(Err(why));
    }

    /// Whether the help was asked for and has yet to be shown.
    pub fn take_help(&mut self) -> bool {
        self.last.take_if(|last| *last == Ok(Event::Help)).is_some()
    }

    pub fn draw(&self, page: &mut Page) {
        let footer = self.footer(page.scratch());
        let rows = page.size.rows.saturating_sub(footer.rows() + 2);
        Scene::known(&self.trail, self.hint.as_ref()).draw(page, rows);
        page.put_verbatim(footer.text());
    }

    fn footer(&self, mut footer: Page) -> Page {
        let trail = &self.trail;
        let (here, last) = (trail.reading_here(), trail.readings.last().copied());
        footer.put(HotColdText::Position { point: Point(trail.player.unwrap_or_default()) });
        footer.put(("   ", HotColdText::Attempts { attempts: trail.attempts() }));
        if here.is_some() && here != last {
            footer.put(("   ", HotColdText::AskedHere));
        }
        footer.end();
        if let Some(reading) = here.or(last) {
            if here.is_none() {
                footer.put(HotColdText::AnswerFor { point: Point(reading.point) }).put(" ");
            }
            text::answers(&mut footer, reading);
        }
        let length = footer.text().len();
        match &self.last {
            Some(Ok(event)) => text::notice(&mut footer, event),
            Some(Err(why)) => footer.line(why),
            None => {}
        }
        if footer.text().len() == length {
            // In a small window, the lines that the keys would take are worth more as board.
            let fits =
                footer.voice.text(HotColdText::KeysInBrief).chars().count() <= footer.size.columns;
            footer.line(if fits {
                &HotColdText::KeysInBrief as &dyn Localize
            } else {
                &Menu::SeeHelp
            });
        }
        footer
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::Size;
    use crate::hotcold::{Opening, Room};
    use crate::words::Voice;

    fn frame(start: (i32, i32), columns: usize, rows: usize, has_color: bool) -> String {
        let trail = Room::new(Opening::new(1, Some(start.into()))).unwrap().trail().clone();
        let hint = Some(Hint { point: (100, 100).into(), candidates: vec![(0, 0).into()] });
        let mut page = Page::new(Voice { has_color, ..Voice::default() }, Size { columns, rows });
        Screen { trail, hint, last: None }.draw(&mut page);
        page.text().to_owned()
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
