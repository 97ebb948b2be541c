//! A game of Caliente y Frío, as text: reply after reply, or as one frame redrawn in place.

use std::cmp::Ordering;

use super::Page;
use super::room::Scene;
use crate::grid::Rect;
use crate::hotcold::command::{Mistake, Verb};
use crate::hotcold::solver::Hint;
use crate::hotcold::{Axis, Band, Game, Reading, Reply, Room};
use crate::record::{HotColdScore, Outcome};
use crate::spelling::Spelled;
use crate::words::{HotColdText, Localize, Menu, Noun, Point, Style};

/// The lines under the board: three of text, the prompt, and one for the cursor to move on to.
const ROWS_UNDER_BOARD: usize = 5;

pub fn opening(page: &mut Page, game: &Game, is_resumed: bool) {
    page.title(HotColdText::Title { seed: game.room().seed() });
    help(page);
    match (game.awaited(), game.room().readings().last()) {
        (Some(axis), _) => {
            page.blank();
            ask_for(page, axis);
        }
        (None, Some(&last)) if is_resumed => status(page, game.room(), last),
        (None, _) => {}
    }
}

fn help(page: &mut Page) {
    page.line(HotColdText::Goal);
    let commands = Verb::ALL.iter().filter(|&&verb| verb != Verb::Help).map(Verb::help);
    let arrows: (&dyn Localize, &dyn Localize) = (&HotColdText::Arrows, &HotColdText::ArrowsHelp);
    page.glossary([arrows].into_iter().chain(commands));
    page.line(HotColdText::ScaleTitle);
    page.flow(Band::ALL.map(ScaleStep));
}

fn ask_for(page: &mut Page, axis: Axis) {
    page.line(if axis == Axis::X { HotColdText::AskX } else { HotColdText::AskY });
}

/// A reply as it is printed below the last one.
pub fn reply(page: &mut Page, game: &Game, reply: &Reply) {
    let room = game.room();
    match reply {
        Reply::Reading { reading, .. } => status(page, room, *reading),
        Reply::Move(point) => page.line(HotColdText::Position { point: Point(*point) }),
        Reply::Hint(hint) => board(page, room, Some(hint)),
        Reply::Help => help(page),
        _ => {}
    }
    notice(page, reply);
    game.awaited().into_iter().for_each(|axis| ask_for(page, axis));
}

/// The whole screen. `notice` writes the line, if any, that answers the last command.
pub fn frame(page: &mut Page, room: &Room, hint: Option<&Hint>, notice: impl FnOnce(&mut Page)) {
    let mut footer = page.scratch();
    let player = room.player().unwrap_or_default();
    let here = room.reading_at(player);
    footer
        .put(HotColdText::Position { point: Point(player) })
        .put("   ")
        .put(HotColdText::Attempts { attempts: room.attempts() });
    if here.is_some() && here.as_ref() != room.readings().last() {
        footer.put("   ").put(HotColdText::AskedHere);
    }
    footer.end();
    here.or(room.readings().last().copied())
        .into_iter()
        .for_each(|reading| answers(&mut footer, reading));
    let length = footer.text().len();
    notice(&mut footer);
    if footer.text().len() == length {
        // In a small window, the lines that the keys would take are worth more as board.
        let fits = page.voice.text(HotColdText::KeysInBrief).chars().count() <= page.size.columns;
        footer.line(if fits { &HotColdText::KeysInBrief as &dyn Localize } else { &Menu::SeeHelp });
    }
    let rows = page.size.rows.saturating_sub(footer.text().lines().count() + 2);
    Scene { room, hint, shows_object: false }.draw(page, rows);
    page.put_verbatim(footer.text());
}

pub fn help_frame(page: &mut Page) {
    help(page);
    page.blank();
    page.line(HotColdText::BackToRoom);
}

/// What a reply says that the board does not show.
pub fn notice(page: &mut Page, reply: &Reply) {
    match reply {
        Reply::Reading { repeated: true, .. } => page.line(HotColdText::Repeated),
        Reply::Hint(Hint { point, candidates }) => {
            page.put(HotColdText::Hint {
                candidates: Noun::Candidate.count(candidates.len()),
                point: Point(*point),
            });
            if page.is_spoken
                && candidates.len() > 1
                && let Some(extent) =
                    candidates.iter().map(|&point| Rect::around(point, 0)).reduce(Rect::union)
            {
                let last = (extent.xs().end - 1, extent.ys().end - 1).into();
                page.then(HotColdText::Extent { from: Point(extent.origin), to: Point(last) });
            }
            page.end();
        }
        Reply::Mistake(mistake) | Reply::Coordinate { mistake: Some(mistake), .. } => match mistake
        {
            Mistake::NotWhole => page.line(HotColdText::NotWhole),
            Mistake::OutsideRoom => page.line(HotColdText::OutsideRoom),
            Mistake::Usage(Verb::Move) => page.line(HotColdText::MoveUsage),
            Mistake::Usage(Verb::Go) => page.line(HotColdText::GoUsage),
            Mistake::Usage(verb) => page.line(Menu::StandsAlone { verb }),
            Mistake::Unknown { suggestion } => {
                page.put(Menu::UnknownCommand).then(Menu::way_out(suggestion.as_ref())).end()
            }
        },
        _ => {}
    }
}

fn board(page: &mut Page, room: &Room, hint: Option<&Hint>) {
    if !page.is_spoken {
        Scene { room, hint, shows_object: false }
            .draw(page, page.size.rows.saturating_sub(ROWS_UNDER_BOARD));
    }
}

fn status(page: &mut Page, room: &Room, reading: Reading) {
    board(page, room, None);
    page.line(HotColdText::Position { point: Point(room.player().unwrap_or_default()) });
    answers(page, reading);
    page.line(HotColdText::Attempts { attempts: room.attempts() });
}

/// The two answers to one question, and a thermometer.
pub(super) fn answers(page: &mut Page, reading: Reading) {
    if let Some(trend) = reading.trend {
        page.put(HotColdText::Against { trend }).put("  ");
    }
    page.put(HotColdText::Distance { band: &ScaleStep(reading.band) });
    if !page.is_spoken {
        let cold = reading.band as usize;
        let mercury = Style::Temperature(reading.band).on("=".repeat(Band::ALL.len() - cold));
        page.then(("[", mercury, "·".repeat(cold))).put("]");
    }
    page.end();
}

/// A word of the scale, with its share of the diagonal.
struct ScaleStep(Band);

impl Localize for ScaleStep {
    fn localize(
        &self,
        voice: crate::words::Voice,
        out: &mut std::fmt::Formatter,
    ) -> std::fmt::Result {
        let band = Style::Temperature(self.0).on(self.0);
        match self.0.warmer() {
            Some(warmer) => {
                HotColdText::ScaleStep { band: &band, from: warmer.percent(), to: self.0.percent() }
                    .localize(voice, out)
            }
            None => (band, " (0 %)").localize(voice, out),
        }
    }
}

pub fn ending(page: &mut Page, room: &Room, score: &HotColdScore) {
    /// The four lines below, and the menu that follows them.
    const ROWS_AFTER: usize = 9;
    if page.is_spoken {
        page.line(HotColdText::GameOver);
    } else {
        Scene { room, hint: None, shows_object: true }
            .draw(page, page.size.rows.saturating_sub(ROWS_AFTER));
    }
    room.player()
        .into_iter()
        .for_each(|point| page.line(HotColdText::Position { point: Point(point) }));
    page.line(HotColdText::Moves { attempts: score.attempts });
    let is_won = score.outcome == Outcome::Won;
    if let Some(number) = score.par {
        let par = Noun::Attempt.count(number);
        page.line(match score.attempts.cmp(&number) {
            _ if !is_won => HotColdText::Par { par },
            Ordering::Less => HotColdText::UnderPar { par },
            Ordering::Equal => HotColdText::OnPar { par },
            Ordering::Greater => HotColdText::OverPar { par, extra: score.attempts - number },
        });
    }
    page.line(if is_won {
        Style::Good.on(HotColdText::Won)
    } else {
        Style::Strong.on(HotColdText::GaveUp { object: Point(room.object()) })
    });
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::Size;
    use crate::hotcold;
    use crate::words::Voice;

    #[test]
    fn a_small_window_keeps_its_board_and_its_prompt() {
        let game = Game::new(&hotcold::opening(1, Some((0, 0).into()))).unwrap();
        let mut page = Page::new(Voice::default(), Size { columns: 30, rows: 12 }, false);
        frame(&mut page, game.room(), None, |_| {});
        assert_eq!(page.text().lines().count(), 10);
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn a_frame_fits_any_window(columns in 1..200usize, rows in 1..70usize, x in 0..=100, y in 0..=100, has_color: bool) {
            let game = Game::new(&hotcold::opening(1, Some((x, y).into()))).unwrap();
            let hint = Hint { point: (100, 100).into(), candidates: vec![(0, 0).into()] };
            let mut page = Page::new(Voice { has_color, ..Voice::default() }, Size { columns, rows }, false);
            frame(&mut page, game.room(), Some(&hint), |_| {});
            let widest = page.text().lines().map(textwrap::core::display_width).max().unwrap();
            prop_assert!(widest <= columns.max(3), "{}", page.text());
            prop_assert!(columns < 30 || rows < 12 || page.text().lines().count() <= rows - 2, "{}", page.text());
        }
    }
}
