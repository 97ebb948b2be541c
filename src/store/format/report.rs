//! A finished game: as the last line of its journal, and as a line of the history.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BotKind, Outcome, Point, VERSION};
use crate::maze::{Deal, Totals};
use crate::{game, hotcold, maze, rules};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub version: u32,
    id: Option<String>,
    finished_at: Timestamp,
    score: Score,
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
    id: String,
    at: Timestamp,
    game: Figures,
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

impl From<game::Score> for Figures {
    fn from(score: game::Score) -> Self {
        match score {
            game::Score::Maze(maze::Score { deal, outcome, totals: t }) => {
                let counts = [
                    t.gold,
                    t.gold_lost,
                    t.moves,
                    t.bot_moves,
                    t.sightings,
                    t.turns,
                    t.strikes,
                    t.hints,
                ];
                Self::Maze(deal.seed, deal.map, deal.fingerprint, deal.bot, outcome, counts)
            }
            game::Score::HotCold(s) => {
                Self::HotCold(s.seed, s.outcome, s.attempts, s.hints, s.par, s.object.into())
            }
        }
    }
}

impl From<Figures> for game::Score {
    fn from(figures: Figures) -> Self {
        match figures {
            Figures::Maze(seed, map, fingerprint, bot, outcome, counts) => {
                let [gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints] = counts;
                let totals =
                    Totals { gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints };
                Self::Maze(maze::Score {
                    deal: Deal { seed, map, fingerprint, bot },
                    outcome,
                    totals,
                })
            }
            Figures::HotCold(seed, outcome, attempts, hints, par, object) => {
                let object = object.into();
                Self::HotCold(hotcold::Score { seed, outcome, attempts, hints, par, object })
            }
        }
    }
}

impl From<game::Report> for HistoryLine {
    fn from(game::Report { id, finished_at, score }: game::Report) -> Self {
        Self { version: VERSION, id: id.unwrap_or_default(), at: finished_at, game: score.into() }
    }
}

impl From<HistoryLine> for game::Report {
    fn from(line: HistoryLine) -> Self {
        Self { id: Some(line.id), finished_at: line.at, score: line.game.into() }
    }
}

impl From<game::Report> for Report {
    fn from(game::Report { id, finished_at, score }: game::Report) -> Self {
        let score = match score.into() {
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
        Self { version: VERSION, id, finished_at, score }
    }
}

impl From<Report> for game::Report {
    fn from(Report { id, finished_at, score, .. }: Report) -> Self {
        let figures = match score {
            Score::Maze(s) => {
                let counts = [
                    s.gold,
                    s.gold_lost,
                    s.moves,
                    s.bot_moves,
                    s.sightings,
                    s.turns,
                    s.strikes,
                    s.hints,
                ];
                Figures::Maze(s.seed, s.map, s.layout, s.level, s.outcome, counts)
            }
            Score::HotCold(s) => {
                Figures::HotCold(s.seed, s.outcome, s.attempts, s.hints, s.par, s.object)
            }
        };
        Self { id, finished_at, score: figures.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_stand_in_the_documented_order_and_read_back() {
        let text = "(version:1,id:\"a\",at:\"2026-01-31T18:04:00Z\",game:Maze(7,\"Ñu\",9,Hunter,Won,(1,2,3,4,5,6,7,8)))";
        let report = game::Report::from(ron::from_str::<HistoryLine>(text).unwrap());
        let named = ron::to_string(&Report::from(report.clone())).unwrap();
        assert!(named.ends_with(
            "gold:1,gold_lost:2,moves:3,bot_moves:4,sightings:5,turns:6,strikes:7,hints:8)))"
        ));
        assert_eq!(game::Report::from(ron::from_str::<Report>(&named).unwrap()), report);
        assert_eq!(ron::to_string(&HistoryLine::from(report)).unwrap(), text);
    }
}
