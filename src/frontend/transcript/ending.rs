//! The parts of an ending that are not the game's own: what it earned, and a few lines to share.

use super::review;
use crate::day;
use crate::frontend::Page;
use crate::game::{Ending, Gains, NewBest, Playback, Report, Score, Stars};
use crate::map::bundled;
use crate::maze::Par;
use crate::rules::{Outcome, Source};
use crate::spelling::{Lang, Spelled};
use crate::words::{Finish, HotColdText, Label, Localize, MazeText, Noun, ReviewText, Style};

/// Adds to the line of the verdict, and ends it.
pub fn gains(page: &mut Page, Ending { gains, report, .. }: &Ending) {
    let Gains { best, stars, streak } = *gains;
    if let Some(days) = streak {
        page.then(ReviewText::Streak { days: Noun::Day.count(days) });
    }
    if let Some(NewBest { turns, beaten }) = best {
        let turns = Noun::Turn.count(turns);
        page.then(Style::Good.on(match beaten {
            Some(beaten) => MazeText::NewBest { turns, beaten },
            None => MazeText::FirstBest { turns },
        }));
    }
    if let Score::Maze(score) = &report.score
        && score.outcome == Outcome::Won
    {
        match score.par {
            Par::Turns(par) => _ = page.then(ReviewText::ParIs { par: Noun::Turn.count(par) }),
            Par::Over(par) => _ = page.then(ReviewText::ParIsOver { par: Noun::Turn.count(par) }),
            Par::Loses => _ = page.then(ReviewText::NoPar),
            Par::Unknown => {}
        }
    }
    page.end_if_begun();
    if let Some(stars) = stars {
        let drawn = page.medium.stars(page.voice, stars);
        page.put(Style::Good.on(ReviewText::NewStars { stars: &drawn })).then(match stars {
            Stars { par: false, .. } => ReviewText::NextStarPar,
            Stars { hunter: false, .. } => ReviewText::NextStarHunter,
            Stars { .. } => ReviewText::AllStars,
        });
        page.end();
    }
}

pub fn lesson(page: &mut Page, ending: &Ending) {
    match &ending.review {
        Some(review) => review::write(page, review),
        None if ending.revealed.is_unwanted_loss() && ending.report.id.is_some() => {
            page.line(ReviewText::Later)
        }
        None => {}
    }
}

/// The two results on one deal, side by side.
pub fn rivalry(page: &mut Page, Ending { report, rival, .. }: &Ending) {
    let Some(rival) = rival else { return };
    let figures = |report: &Report| match &report.score {
        Score::Maze(score) => {
            let totals = score.totals;
            let values = page.cells(&[
                &score.outcome,
                &totals.turns,
                &totals.moves,
                &totals.gold,
                &totals.sightings,
                &totals.hints,
            ]);
            [
                Label::Outcome,
                Label::Turns,
                Label::Moves,
                Label::Gold,
                Label::Sightings,
                Label::Hints,
            ]
            .into_iter()
            .zip(values)
            .collect()
        }
        Score::HotCold(score) => {
            let values = page.cells(&[&score.outcome, &score.attempts, &score.hints]);
            [Label::Outcome, Label::Attempts, Label::Hints]
                .into_iter()
                .zip(values)
                .collect::<Vec<_>>()
        }
    };
    let rows = figures(report).into_iter().zip(figures(rival));
    let rows = rows
        .map(|((label, ours), (_, theirs))| vec![page.voice.text(label), ours, theirs])
        .collect();
    page.table(&[Label::Figure, Label::You, Label::Rival], 0, rows);
}

/// The result, which gives nothing away, and the command that plays the same game.
pub fn share(page: &mut Page, Ending { report, revealed, .. }: &Ending) {
    let (score, occasion) = (&report.score, report.score.occasion());
    let day = if occasion.source == Source::Daily { day::of_seed(score.seed()) } else { None };
    let deal =
        day.map_or_else(|| format!("--seed {}", score.seed()), |day| format!("--daily={day}"));
    let (name, par, hints, command): (&dyn Localize, _, _, _) = match (score, revealed) {
        (Score::Maze(score), _) => {
            let bot = score.deal.bot.spellings_in(Lang::En)[0];
            let command = match (occasion.source, bundled::find(score.deal.fingerprint), &report.id)
            {
                (Source::Chosen, Some((number, _)), _) => {
                    format!("play {number} {deal} --bot {bot}")
                }
                (Source::Chosen, None, Some(id)) => format!("play --again {id}.ron"),
                (Source::Chosen, None, None) => return,
                (Source::Daily, ..) if day.is_some() => format!("play {deal} --bot {bot}"),
                (Source::Random | Source::Daily, ..) => format!("play --random {deal} --bot {bot}"),
            };
            (&score.deal.map, score.par.turns(), score.totals.hints, command)
        }
        (Score::HotCold(score), revealed) => {
            let start = if let Playback::HotCold(room) = revealed {
                room.trail().readings.first()
            } else {
                None
            };
            let start = start.map(|start| format!(" --start {},{}", start.point.x, start.point.y));
            (
                &HotColdText::Name,
                score.par,
                score.hints,
                format!("hotcold {deal}{}", start.unwrap_or_default()),
            )
        }
    };
    page.put(ReviewText::ForAFriend).then((name, ", ", Finish(score.kind(), score.result())));
    if let Some(par) = par {
        page.put((" (par ", par, ")"));
    }
    if hints > 0 || occasion.is_repeat {
        page.put((", ", if hints > 0 { ReviewText::WithHints } else { ReviewText::AsPractice }));
    }
    page.line(".");
    page.put(("  laberinto ", &command));
    if command.ends_with(".ron") {
        page.then(ReviewText::AttachJournal).end_hanging(2);
    } else {
        page.end_row();
    }
}
