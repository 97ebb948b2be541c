//! A game of Caliente y Frío, as text.

use std::cmp::Ordering;

use crate::frontend::page::{Definition, Markup, Page, Style};
use crate::frontend::pictures::room::Scene;
use crate::frontend::pictures::spoken;
use crate::hotcold::command::Verb;
use crate::hotcold::solver::Hint;
use crate::hotcold::{Axis, Band, Event, Reading, Room, Trail};
use crate::rules::Outcome;
use crate::spelling::Spelled;
use crate::words::{HotColdText, Noun, Point, ReviewText};

/// The lines under the board: three of text, the prompt, and one for the cursor to move on to.
const ROWS_UNDER_BOARD: usize = 5;
/// After a game: five lines of text, two to share, and the menu that follows them.
const ROWS_UNDER_LAST_BOARD: usize = 12;

pub fn event(page: &mut Page, event: &Event) {
    match event {
        Event::Opened {
            seed,
            trail,
            is_resumed,
            is_repeat,
        } => {
            introduction(page, *seed, *is_repeat);
            match trail.readings.last() {
                None => page.blank(),
                Some(&last) if *is_resumed => status(page, trail, last),
                Some(_) => {}
            }
        }
        Event::Awaits(Axis::X) => page.line(HotColdText::AskX),
        Event::Awaits(Axis::Y) => page.line(HotColdText::AskY),
        Event::Reading { reading, trail, .. } => status(page, trail, *reading),
        Event::Moved(point) => page.line(HotColdText::Position {
            point: Point(*point),
        }),
        Event::Hint { hint, trail, .. } => board(page, trail, Some(hint)),
        Event::Help => help(page),
        Event::Coordinate { .. } | Event::Mistake(_) | Event::GaveUp => {}
    }
    notice(page, event);
}

pub fn introduction(page: &mut Page, seed: u64, is_repeat: bool) {
    page.title(HotColdText::Title { seed });
    if is_repeat {
        page.line(ReviewText::IsSearchPractice);
    }
    help(page);
}

pub fn help(page: &mut Page) {
    page.line(HotColdText::Goal);
    let mut commands: Vec<Definition> = vec![(&HotColdText::Arrows, &HotColdText::ArrowsHelp)];
    commands.extend(
        Verb::ALL
            .iter()
            .filter(|&&verb| verb != Verb::Help)
            .map(Verb::help),
    );
    page.glossary(commands);
    page.line(HotColdText::ScaleTitle);
    page.flow(Band::ALL.map(scale_step));
}

/// What an event says that the board does not show.
pub fn notice(page: &mut Page, event: &Event) {
    match event {
        Event::Reading {
            was_known: true, ..
        } => page.line(HotColdText::Repeated),
        Event::Hint {
            hint: Hint { point, candidates },
            ends_ranking,
            ..
        } => {
            page.put(HotColdText::Hint {
                candidates: Noun::Candidate.count(candidates.len()),
                point: Point(*point),
            });
            page.if_spoken(|page| spoken::extent(page, candidates));
            if *ends_ranking {
                page.then(ReviewText::HintsAreSearchPractice);
            }
            page.end();
        }
        Event::Mistake(mistake)
        | Event::Coordinate {
            mistake: Some(mistake),
            ..
        } => page.line(mistake),
        Event::Opened { .. }
        | Event::Awaits(_)
        | Event::Coordinate { mistake: None, .. }
        | Event::Reading {
            was_known: false, ..
        }
        | Event::Moved(_)
        | Event::Help
        | Event::GaveUp => {}
    }
}

fn board(page: &mut Page, trail: &Trail, hint: Option<&Hint>) {
    let rows = page.size.rows.saturating_sub(ROWS_UNDER_BOARD);
    Scene::known(trail, hint).show(page, rows);
}

fn status(page: &mut Page, trail: &Trail, reading: Reading) {
    board(page, trail, None);
    page.line(HotColdText::Position {
        point: Point(trail.player.unwrap_or_default()),
    });
    answers(page, reading);
    page.line(HotColdText::Attempts {
        attempts: trail.attempts(),
    });
}

/// The two answers to one question, and a thermometer.
pub fn answers(page: &mut Page, reading: Reading) {
    if let Some(trend) = reading.trend {
        page.put(HotColdText::Against { trend }).put("  ");
    }
    page.put(HotColdText::Distance)
        .then(scale_step(reading.band))
        .put(".");
    page.if_drawn(|page| {
        let warmer_bands = Band::ALL
            .iter()
            .filter(|&&band| band < reading.band)
            .count();
        let mercury =
            Style::Temperature(reading.band).on("=".repeat(Band::ALL.len() - warmer_bands));
        page.then("[")
            .put(mercury)
            .put("·".repeat(warmer_bands))
            .put("]");
    });
    page.end();
}

/// A word of the scale, with its share of the diagonal.
fn scale_step(band: Band) -> impl Markup {
    let share = match band.warmer() {
        Some(warmer) => format!(" ({}–{} %)", warmer.percent(), band.percent()),
        None => " (0 %)".to_owned(),
    };
    (Style::Temperature(band).on(band), share)
}

pub fn ending(page: &mut Page, room: &Room, par: Option<usize>) {
    let trail = room.trail();
    let attempts = trail.attempts();
    let is_won = room.outcome() == Some(Outcome::Won);
    let rows = page.size.rows.saturating_sub(ROWS_UNDER_LAST_BOARD);
    Scene::revealed(room).show(page, rows);
    if let Some(point) = trail.player {
        page.line(HotColdText::Position {
            point: Point(point),
        });
    }
    if is_won && let Some(&last) = trail.readings.last() {
        answers(page, last);
    }
    page.line(HotColdText::Moves { attempts });
    if let Some(number) = par {
        let par = Noun::Attempt.count(number);
        page.line(match attempts.cmp(&number) {
            _ if !is_won => HotColdText::Par { par },
            Ordering::Less => HotColdText::UnderPar { par },
            Ordering::Equal => HotColdText::OnPar { par },
            Ordering::Greater => HotColdText::OverPar {
                par,
                extra: attempts - number,
            },
        });
    }
    if is_won {
        page.line(Style::Good.on(HotColdText::Won));
    } else {
        page.line(Style::Strong.on(HotColdText::GaveUp {
            object: Point(room.object),
        }));
    }
}
