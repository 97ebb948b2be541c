//! A finished game, as a line of the history. Its figures have no names, so their order matters.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    BotKind, FIRST_GAME_RULE, Occasion, Outcome, Par, Point, VERSION, is_unknown, maze_par,
};
use crate::maze::{Deal, Totals};
use crate::stats::StoredGame;
use crate::{game, hotcold, maze, rules};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryLine {
    pub version: u32,
    pub id: String,
    #[serde(rename = "at")]
    finished_at: Timestamp,
    game: Figures,
    #[serde(default, with = "Par", skip_serializing_if = "is_unknown")]
    par: maze::Par,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
    #[serde(default, skip_serializing_if = "is_false")]
    keeps_its_rank: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    old_par_star: bool,
}

fn is_false(value: &bool) -> bool {
    !value
}

#[derive(Serialize, Deserialize)]
enum Figures {
    /// The seed, the map, its fingerprint, the bot, the outcome and the counts.
    Maze(
        u64,
        String,
        u64,
        #[serde(with = "BotKind")] maze::BotKind,
        #[serde(with = "Outcome")] rules::Outcome,
        [usize; 8],
    ),
    /// The seed, the outcome, the attempts, the hints, the par and the object.
    HotCold(
        u64,
        #[serde(with = "Outcome")] rules::Outcome,
        usize,
        usize,
        Option<usize>,
        Point,
    ),
}

/// The counts of a maze game, in their stored order. Writing and reading both use this one list.
fn counts_in_order(totals: &mut Totals) -> [&mut usize; 8] {
    let Totals {
        gold,
        gold_lost,
        moves,
        bot_moves,
        sightings,
        turns,
        strikes,
        hints,
    } = totals;
    [
        gold, gold_lost, moves, bot_moves, sightings, turns, strikes, hints,
    ]
}

impl From<&StoredGame> for HistoryLine {
    fn from(stored: &StoredGame) -> Self {
        let report = &stored.report;
        let game = match report.score.clone() {
            game::Score::Maze(maze::Score {
                deal,
                outcome,
                mut totals,
                ..
            }) => {
                let counts = counts_in_order(&mut totals).map(|count| *count);
                Figures::Maze(
                    deal.seed,
                    deal.map,
                    deal.fingerprint,
                    deal.bot,
                    outcome,
                    counts,
                )
            }
            game::Score::HotCold(score) => {
                let hotcold::Score {
                    seed,
                    outcome,
                    attempts,
                    hints,
                    par,
                    object,
                    ..
                } = score;
                Figures::HotCold(seed, outcome, attempts, hints, par, object.into())
            }
        };
        Self {
            version: VERSION,
            id: report.id.clone().unwrap_or_default(),
            finished_at: report.finished_at,
            game,
            par: maze_par(&report.score),
            occasion: Occasion::of_score(&report.score),
            keeps_its_rank: stored.keeps_its_rank,
            old_par_star: stored.has_old_par_star,
        }
    }
}

impl From<HistoryLine> for StoredGame {
    fn from(line: HistoryLine) -> Self {
        let score = match line.game {
            Figures::Maze(seed, map, fingerprint, bot, outcome, counts) => {
                let mut totals = Totals::default();
                for (total, count) in counts_in_order(&mut totals).into_iter().zip(counts) {
                    *total = count;
                }
                let occasion = Occasion::read(line.occasion, &map);
                let deal = Deal {
                    seed,
                    map,
                    fingerprint,
                    bot,
                    occasion,
                };
                game::Score::Maze(maze::Score {
                    deal,
                    outcome,
                    totals,
                    par: line.par,
                })
            }
            Figures::HotCold(seed, outcome, attempts, hints, par, object) => {
                game::Score::HotCold(hotcold::Score {
                    seed,
                    outcome,
                    attempts,
                    hints,
                    par,
                    object: object.into(),
                    occasion: Occasion::read(line.occasion, ""),
                })
            }
        };
        Self {
            report: game::Report {
                id: Some(line.id),
                finished_at: line.finished_at,
                score,
            },
            keeps_its_rank: line.keeps_its_rank || line.version < FIRST_GAME_RULE,
            has_old_par_star: line.old_par_star,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::format::Report;

    #[test]
    fn the_figures_stand_in_the_documented_order_and_read_back() {
        let text = "(version:4,id:\"a\",at:\"2026-01-31T18:04:00Z\",game:Maze(7,\"Ñu\",9,Hunter,Won,(1,2,3,4,5,6,7,8)),par:Turns(5),occasion:Some((Daily,Repeat)))";
        let stored = StoredGame::from(ron::from_str::<HistoryLine>(text).unwrap());
        let report = stored.report.clone();
        let named = ron::to_string(&Report::from(&report)).unwrap();
        assert!(named.contains(
            "gold:1,gold_lost:2,moves:3,bot_moves:4,sightings:5,turns:6,strikes:7,hints:8))"
        ));
        assert_eq!(
            game::Report::from(ron::from_str::<Report>(&named).unwrap()),
            report
        );
        assert_eq!(ron::to_string(&HistoryLine::from(&stored)).unwrap(), text);
    }
}
