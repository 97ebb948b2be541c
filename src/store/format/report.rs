//! A finished game, as the last line of its journal.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BotKind, Occasion, Outcome, Par, Point, VERSION, is_unknown, maze_par};
use crate::maze::{Deal, Totals};
use crate::{game, hotcold, maze, rules};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub version: u32,
    id: Option<String>,
    finished_at: Timestamp,
    score: Score,
    #[serde(default, with = "Par", skip_serializing_if = "is_unknown")]
    par: maze::Par,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
}

#[derive(Serialize, Deserialize)]
enum Score {
    Maze(MazeScore),
    HotCold(HotColdScore),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeScore {
    seed: u64,
    map: String,
    #[serde(rename = "layout")]
    fingerprint: u64,
    #[serde(rename = "level", with = "BotKind")]
    bot: maze::BotKind,
    #[serde(with = "Outcome")]
    outcome: rules::Outcome,
    gold: usize,
    gold_lost: usize,
    moves: usize,
    bot_moves: usize,
    sightings: usize,
    turns: usize,
    strikes: usize,
    hints: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HotColdScore {
    seed: u64,
    #[serde(with = "Outcome")]
    outcome: rules::Outcome,
    attempts: usize,
    hints: usize,
    par: Option<usize>,
    object: Point,
}

impl From<&game::Report> for Report {
    fn from(report: &game::Report) -> Self {
        let score = match &report.score {
            game::Score::Maze(maze::Score {
                deal,
                outcome,
                totals,
                ..
            }) => Score::Maze(MazeScore {
                seed: deal.seed,
                map: deal.map.clone(),
                fingerprint: deal.fingerprint,
                bot: deal.bot,
                outcome: *outcome,
                gold: totals.gold,
                gold_lost: totals.gold_lost,
                moves: totals.moves,
                bot_moves: totals.bot_moves,
                sightings: totals.sightings,
                turns: totals.turns,
                strikes: totals.strikes,
                hints: totals.hints,
            }),
            game::Score::HotCold(score) => Score::HotCold(HotColdScore {
                seed: score.seed,
                outcome: score.outcome,
                attempts: score.attempts,
                hints: score.hints,
                par: score.par,
                object: score.object.into(),
            }),
        };
        Self {
            version: VERSION,
            id: report.id.clone(),
            finished_at: report.finished_at,
            score,
            par: maze_par(&report.score),
            occasion: Occasion::of_score(&report.score),
        }
    }
}

impl From<Report> for game::Report {
    fn from(report: Report) -> Self {
        let score = match report.score {
            Score::Maze(stored) => game::Score::Maze(maze::Score {
                deal: Deal {
                    occasion: Occasion::read(report.occasion, &stored.map),
                    seed: stored.seed,
                    map: stored.map,
                    fingerprint: stored.fingerprint,
                    bot: stored.bot,
                },
                outcome: stored.outcome,
                totals: Totals {
                    gold: stored.gold,
                    gold_lost: stored.gold_lost,
                    moves: stored.moves,
                    bot_moves: stored.bot_moves,
                    sightings: stored.sightings,
                    turns: stored.turns,
                    strikes: stored.strikes,
                    hints: stored.hints,
                },
                par: report.par,
            }),
            Score::HotCold(stored) => game::Score::HotCold(hotcold::Score {
                seed: stored.seed,
                outcome: stored.outcome,
                attempts: stored.attempts,
                hints: stored.hints,
                par: stored.par,
                object: stored.object.into(),
                occasion: Occasion::read(report.occasion, ""),
            }),
        };
        Self {
            id: report.id,
            finished_at: report.finished_at,
            score,
        }
    }
}
