//! A line of `history.ron`: a report without the names of its figures, which is quicker to read.
//!
//! The order of the figures *is* format version 1.

use std::io::{self, BufRead};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::files;
use crate::record::{self, BotKind, HotColdScore, MazeScore, Outcome, Point, Report, Score};
use crate::versioned::{self, Unread};

/// Less than a whole batch is not worth starting threads for.
const BATCH_BYTES: usize = 1 << 19;
/// A shorter line counts as this long, since its result takes as much room.
const USUAL_LINE_BYTES: usize = 128;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    version: u32,
    id: String,
    at: Timestamp,
    game: Game,
}

#[derive(Serialize, Deserialize)]
enum Game {
    Maze(u64, String, u64, BotKind, Outcome, [usize; 8]),
    HotCold(u64, Outcome, usize, usize, Option<usize>, Point),
}

pub fn push(lines: &mut String, report: &Report) {
    let game = match report.score.clone() {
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
            Game::Maze(s.seed, s.map, s.layout, s.level, s.outcome, counts)
        }
        Score::HotCold(s) => Game::HotCold(s.seed, s.outcome, s.attempts, s.hints, s.par, s.object),
    };
    let id = report.id.clone().unwrap_or_default();
    files::push_line(lines, &Line { version: report.version, id, at: report.finished_at, game });
}

/// Reads some more lines. Parsing is most of the cost of a report, so the cores share it.
pub fn read_batch(reader: &mut impl BufRead) -> io::Result<Vec<Result<Report, Unread>>> {
    let (mut lines, mut line, mut bytes) = (Vec::new(), Vec::new(), 0);
    while bytes < BATCH_BYTES && files::read_line(reader, &mut line)? {
        bytes += line.len().max(USUAL_LINE_BYTES);
        lines.push(String::from_utf8(line.clone()).unwrap_or_default());
    }
    let parse = |line: &String| parse(line);
    Ok(if bytes < BATCH_BYTES {
        lines.iter().map(parse).collect()
    } else {
        lines.par_iter().map(parse).collect()
    })
}

fn parse(line: &str) -> Result<Report, Unread> {
    let Line { version, id, at, game } =
        versioned::parse(line, record::VERSION, |line: &Line| line.version)?;
    let score = match game {
        Game::Maze(seed, map, layout, level, outcome, counts) => {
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
        Game::HotCold(seed, outcome, attempts, hints, par, object) => {
            Score::HotCold(HotColdScore { seed, outcome, attempts, hints, par, object })
        }
    };
    Ok(Report { version, id: Some(id), finished_at: at, score })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_stand_in_the_documented_order_and_read_back() {
        let text = "(version:1,id:\"a\",at:\"2026-01-31T18:04:00Z\",game:Maze(7,\"Ñu\",9,Hunter,Won,(1,2,3,4,5,6,7,8)))\n";
        let (report, mut written) = (parse(text).unwrap(), String::new());
        let Score::Maze(s) = &report.score else { panic!("not a maze") };
        assert_eq!(
            [s.gold, s.gold_lost, s.moves, s.bot_moves, s.sightings, s.turns, s.strikes, s.hints],
            [1, 2, 3, 4, 5, 6, 7, 8]
        );
        push(&mut written, &report);
        assert_eq!(written, text);
    }
}
