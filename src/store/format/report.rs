//! A finished game: as the last line of its journal, and as a line of the history.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BotKind, Occasion, Outcome, Par, Point, VERSION};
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
    layout: u64,
    #[serde(with = "BotKind")]
    level: maze::BotKind,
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

/// The same figures without their names, which are quicker to read.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryLine {
    pub version: u32,
    pub id: String,
    at: Timestamp,
    game: Figures,
    #[serde(default, with = "Par", skip_serializing_if = "is_unknown")]
    par: maze::Par,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
}

fn is_unknown(par: &maze::Par) -> bool {
    *par == maze::Par::Unknown
}

#[derive(Serialize, Deserialize)]
enum Figures {
    Maze(
        u64,
        String,
        u64,
        #[serde(with = "BotKind")] maze::BotKind,
        #[serde(with = "Outcome")] rules::Outcome,
        [usize; 8],
    ),
    HotCold(u64, #[serde(with = "Outcome")] rules::Outcome, usize, usize, Option<usize>, Point),
}

impl From<game::Report> for HistoryLine {
    fn from(game::Report { id, finished_at, score }: game::Report) -> Self {
        let (par, occasion, game) = match score {
            game::Score::Maze(maze::Score { deal, outcome, totals, par }) => {
                let Totals { gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints } =
                    totals;
                let counts = [gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints];
                let occasion = Occasion::of(deal.occasion, &deal.map);
                (
                    par,
                    occasion,
                    Figures::Maze(deal.seed, deal.map, deal.fingerprint, deal.bot, outcome, counts),
                )
            }
            game::Score::HotCold(hotcold::Score {
                seed,
                outcome,
                attempts,
                hints,
                par,
                object,
                occasion,
            }) => (
                maze::Par::Unknown,
                Occasion::of(occasion, ""),
                Figures::HotCold(seed, outcome, attempts, hints, par, object.into()),
            ),
        };
        Self { version: VERSION, id: id.unwrap_or_default(), at: finished_at, game, par, occasion }
    }
}

impl From<HistoryLine> for game::Report {
    fn from(HistoryLine { id, at, game, par, occasion, .. }: HistoryLine) -> Self {
        let score = match game {
            Figures::Maze(seed, map, fingerprint, bot, outcome, counts) => {
                let [gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints] = counts;
                let totals =
                    Totals { gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints };
                let deal =
                    Deal { occasion: Occasion::read(occasion, &map), seed, map, fingerprint, bot };
                game::Score::Maze(maze::Score { deal, outcome, totals, par })
            }
            Figures::HotCold(seed, outcome, attempts, hints, par, object) => {
                let (object, occasion) = (object.into(), Occasion::read(occasion, ""));
                game::Score::HotCold(hotcold::Score {
                    seed,
                    outcome,
                    attempts,
                    hints,
                    par,
                    object,
                    occasion,
                })
            }
        };
        Self { id: Some(id), finished_at: at, score }
    }
}

impl From<game::Report> for Report {
    fn from(report: game::Report) -> Self {
        let HistoryLine { version, id, at, game, par, occasion } = report.into();
        let score = match game {
            Figures::Maze(seed, map, layout, level, outcome, counts) => {
                let [gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints] = counts;
                Score::Maze(MazeScore {
                    seed,
                    map,
                    layout,
                    level,
                    outcome,
                    gold,
                    gold_lost,
                    moves,
                    bot_moves,
                    sightings,
                    turns,
                    strikes,
                    hints,
                })
            }
            Figures::HotCold(seed, outcome, attempts, hints, par, object) => {
                Score::HotCold(HotColdScore { seed, outcome, attempts, hints, par, object })
            }
        };
        Self { version, id: Some(id), finished_at: at, score, par, occasion }
    }
}

impl From<Report> for game::Report {
    fn from(Report { version, id, finished_at, score, par, occasion }: Report) -> Self {
        let game = match score {
            Score::Maze(score) => {
                let MazeScore {
                    gold, gold_lost, moves, bot_moves, sightings, turns, strikes, ..
                } = score;
                let counts =
                    [gold, gold_lost, moves, bot_moves, sightings, turns, strikes, score.hints];
                Figures::Maze(
                    score.seed,
                    score.map,
                    score.layout,
                    score.level,
                    score.outcome,
                    counts,
                )
            }
            Score::HotCold(HotColdScore { seed, outcome, attempts, hints, par, object }) => {
                Figures::HotCold(seed, outcome, attempts, hints, par, object)
            }
        };
        HistoryLine { version, id: id.unwrap_or_default(), at: finished_at, game, par, occasion }
            .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_stand_in_the_documented_order_and_read_back() {
        let text = "(version:2,id:\"a\",at:\"2026-01-31T18:04:00Z\",game:Maze(7,\"Ñu\",9,Hunter,Won,(1,2,3,4,5,6,7,8)),par:Turns(5),occasion:Some((Daily,Repeat)))";
        let report = game::Report::from(ron::from_str::<HistoryLine>(text).unwrap());
        let named = ron::to_string(&Report::from(report.clone())).unwrap();
        assert!(named.contains(
            "gold:1,gold_lost:2,moves:3,bot_moves:4,sightings:5,turns:6,strikes:7,hints:8))"
        ));
        assert_eq!(game::Report::from(ron::from_str::<Report>(&named).unwrap()), report);
        assert_eq!(ron::to_string(&HistoryLine::from(report)).unwrap(), text);
    }
}
