//! A game of Caliente y Frío, as text.

use std::cmp::Ordering;

use crate::frontend::page::{Definition, Line, Markup, Page, Style};
use crate::frontend::pictures::room::Scene;
use crate::frontend::pictures::spoken;
use crate::grid::Pos;
use crate::hotcold::command::Verb;
use crate::hotcold::solver::{self, Hint};
use crate::hotcold::{Axis, Band, Event, Reading, Room, Trail};
use crate::rules::{Outcome, Practice};
use crate::spelling::{Lang, Spelled};
use crate::words::{HotColdText, KeyName, Noun, Point, ReviewText};

/// The lines under the board: four of text, the prompt, and one for the cursor to move on to.
const ROWS_UNDER_BOARD: usize = 6;
/// After a game: six lines of text, two to share, and the menu that follows them.
const ROWS_UNDER_LAST_BOARD: usize = 13;

pub fn event(page: &mut Page, event: &Event) {
    match event {
        Event::Opened {
            seed,
            trail,
            is_resumed,
            practice,
            is_shaded,
        } => {
            introduction(page, *seed, *practice);
            match trail.readings.last() {
                None => page.blank(),
                Some(&last) if *is_resumed => status(page, trail, last, *is_shaded),
                Some(_) => {}
            }
        }
        Event::Awaits(Axis::X) => page.line(HotColdText::AskX),
        Event::Awaits(Axis::Y) => page.line(HotColdText::AskY),
        Event::Reading {
            reading,
            trail,
            is_shaded,
            ..
        } => status(page, trail, *reading, *is_shaded),
        Event::Shade { trail, is_on } => {
            board(page, Scene::known(trail, &shaded_points(trail, *is_on)))
        }
        Event::Moved(point) => page.line(HotColdText::Position {
            point: Point(*point),
        }),
        Event::Hint { hint, trail, .. } => board(page, Scene::hinted(trail, hint)),
        Event::Help => help(page),
        Event::Coordinate { .. } | Event::Mistake(_) | Event::GaveUp => {}
    }
    notice(page, event);
}

fn introduction(page: &mut Page, seed: u64, practice: Option<Practice>) {
    page.title(HotColdText::Title { seed });
    if let Some(why) = practice {
        page.line(ReviewText::IsPractice { why });
    }
    help(page);
}

pub fn help(page: &mut Page) {
    page.line(HotColdText::Goal);
    let mut commands: Vec<Definition> = Vec::new();
    if page.has_keys {
        commands.push((&HotColdText::Arrows, &HotColdText::ArrowsHelp));
        commands.push((&KeyName::Tab, &Verb::Shade));
    }
    commands.extend(
        Verb::ALL
            .iter()
            .filter(|&&verb| verb != Verb::Help)
            .map(Verb::help),
    );
    page.glossary(commands);
    page.line(HotColdText::ScaleTitle);
    page.flow(Band::ALL.map(ScaleStep));
}

/// What an event says that the board does not show.
pub fn notice(page: &mut Page, event: &Event) {
    match event {
        Event::Reading {
            was_known: true, ..
        } => page.line(HotColdText::Repeated),
        Event::Reading {
            trail,
            is_shaded: true,
            ..
        } => count_ruled_out(page, trail),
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
        Event::Shade { trail, is_on: true } => {
            count_candidates(page, &solver::candidates(&trail.readings))
        }
        Event::Shade { is_on: false, .. } => page.line(HotColdText::ShadeOff),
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

/// Empty unless the shading is on.
pub fn shaded_points(trail: &Trail, is_shaded: bool) -> Vec<Pos> {
    if is_shaded {
        solver::candidates(&trail.readings)
    } else {
        Vec::new()
    }
}

/// What the last answer did to the possible points.
fn count_ruled_out(page: &mut Page, trail: &Trail) {
    let Some((_, earlier)) = trail.readings.split_last() else {
        return;
    };
    let candidates = solver::candidates(&trail.readings);
    let points = solver::candidates(earlier).len() - candidates.len();
    page.put(HotColdText::RuledOut { points }).put(" ");
    count_candidates(page, &candidates);
}

fn count_candidates(page: &mut Page, candidates: &[Pos]) {
    page.put((Noun::Candidate.count(candidates.len()), "."));
    page.if_spoken(|page| spoken::extent(page, candidates));
    page.end();
}

fn board(page: &mut Page, scene: Scene) {
    scene.show(page, page.size.rows.saturating_sub(ROWS_UNDER_BOARD));
}

fn status(page: &mut Page, trail: &Trail, reading: Reading, is_shaded: bool) {
    let candidates = shaded_points(trail, is_shaded);
    board(page, Scene::known(trail, &candidates));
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
        page.line(HotColdText::Against { trend });
    }
    page.put(HotColdText::Distance)
        .then(ScaleStep(reading.band))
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

/// How far away the object is in `band`. Absent for the winning point.
pub fn steps_of(band: Band) -> Option<HotColdText> {
    Some(HotColdText::Steps {
        from: band.warmer()?.steps().max(1),
        to: band.steps(),
    })
}

/// A word of the scale, with its length in steps and its share of the diagonal.
struct ScaleStep(Band);

impl Markup for ScaleStep {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        let Self(band) = *self;
        Style::Temperature(band).on(band).add_to(line, lang);
        if let (Some(warmer), Some(steps)) = (band.warmer(), steps_of(band)) {
            let share = format!(" ({}–{} %)", warmer.percent(), band.percent());
            (": ", steps, share).add_to(line, lang);
        }
    }
}

pub fn ending(page: &mut Page, room: &Room, par: Option<usize>) {
    let rows = page.size.rows.saturating_sub(ROWS_UNDER_LAST_BOARD);
    Scene::revealed(room).show(page, rows);
    let trail = room.trail();
    if let Some(point) = trail.player {
        page.line(HotColdText::Position {
            point: Point(point),
        });
    }
    if room.outcome() == Some(Outcome::Won)
        && let Some(&last) = trail.readings.last()
    {
        answers(page, last);
    }
    attempts_and_par(page, room, par);
    verdict(page, room);
}

pub fn attempts_and_par(page: &mut Page, room: &Room, par: Option<usize>) {
    let attempts = room.trail().attempts();
    let is_won = room.outcome() == Some(Outcome::Won);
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
}

pub fn verdict(page: &mut Page, room: &Room) {
    if room.outcome() == Some(Outcome::Won) {
        page.line(Style::Good.on(HotColdText::Won));
    } else {
        page.line(Style::Strong.on(HotColdText::GaveUp {
            object: Point(room.object),
        }));
    }
}
