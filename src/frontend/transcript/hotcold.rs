//! A game of Caliente y Frío, as text.

use std::cmp::Ordering;

use crate::frontend::Page;
use crate::frontend::room::Scene;
use crate::hotcold::command::Verb;
use crate::hotcold::solver::Hint;
use crate::hotcold::{Axis, Band, Event, Reading, Room, Score, Trail};
use crate::rules::Outcome;
use crate::spelling::Spelled;
use crate::words::{HotColdText, Localize, Noun, Point, ReviewText, Style, Voice};

/// The lines under the board: three of text, the prompt, and one for the cursor to move on to.
const ROWS_UNDER_BOARD: usize = 5;

pub fn event(page: &mut Page, event: &Event) {
    match event {
        Event::Opened { seed, trail, is_resumed, is_repeat } => {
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
        Event::Moved(point) => page.line(HotColdText::Position { point: Point(*point) }),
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
    let commands = Verb::ALL.iter().filter(|&&verb| verb != Verb::Help).map(Verb::help);
    let arrows: (&dyn Localize, &dyn Localize) = (&HotColdText::Arrows, &HotColdText::ArrowsHelp);
    page.glossary([arrows].into_iter().chain(commands));
    page.line(HotColdText::ScaleTitle);
    page.flow(Band::ALL.map(ScaleStep));
}

/// What an event says that the board does not show.
pub fn notice(page: &mut Page, event: &Event) {
    if let Event::Reading { play: None, .. } = event {
        page.line(HotColdText::Repeated);
    } else if let Event::Hint { hint: Hint { point, candidates }, ends_ranking, .. } = event {
        page.put(HotColdText::Hint {
            candidates: Noun::Candidate.count(candidates.len()),
            point: Point(*point),
        });
        page.medium.extent(page, candidates);
        if *ends_ranking {
            page.then(ReviewText::HintsAreSearchPractice);
        }
        page.end();
    } else if let Event::Mistake(mistake) | Event::Coordinate { mistake: Some(mistake), .. } = event
    {
        page.line(mistake);
    }
}

fn board(page: &mut Page, trail: &Trail, hint: Option<&Hint>) {
    page.medium.room(
        page,
        Scene::known(trail, hint),
        page.size.rows.saturating_sub(ROWS_UNDER_BOARD),
    );
}

fn status(page: &mut Page, trail: &Trail, reading: Reading) {
    board(page, trail, None);
    page.line(HotColdText::Position { point: Point(trail.player.unwrap_or_default()) });
    answers(page, reading);
    page.line(HotColdText::Attempts { attempts: trail.attempts() });
}

/// The two answers to one question, and a thermometer.
pub fn answers(page: &mut Page, reading: Reading) {
    if let Some(trend) = reading.trend {
        page.put(HotColdText::Against { trend }).put("  ");
    }
    page.put(HotColdText::Distance { band: &ScaleStep(reading.band) });
    page.illustrate(|page| {
        let cold = reading.band as usize;
        let mercury = Style::Temperature(reading.band).on("=".repeat(Band::ALL.len() - cold));
        page.then(("[", mercury, "·".repeat(cold))).put("]");
    });
    page.end();
}

/// A word of the scale, with its share of the diagonal.
struct ScaleStep(Band);

impl Localize for ScaleStep {
    fn localize(&self, voice: Voice, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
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

pub fn ending(page: &mut Page, room: &Room, score: &Score) {
    /// The five lines below, the two to share, and the menu that follows them.
    const ROWS_AFTER: usize = 12;
    page.medium.room(page, Scene::revealed(room), page.size.rows.saturating_sub(ROWS_AFTER));
    if let Some(point) = room.trail().player {
        page.line(HotColdText::Position { point: Point(point) });
    }
    if let (Outcome::Won, Some(&last)) = (score.outcome, room.trail().readings.last()) {
        answers(page, last);
    }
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
        Style::Strong.on(HotColdText::GaveUp { object: Point(room.object) })
    });
}
