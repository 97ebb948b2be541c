//! Fixed games can be learnt by heart. So a class also plays each passed lesson on new mazes.
//!
//! The bar is very low, because an honest program must never miss it. One that wins only a quarter
//! of its games misses it less than once in a thousand times.

use std::io::ErrorKind;
use std::ops::Range;

use super::Lesson;
use super::climb::Climb;
use super::list::Games;
use crate::school::arena::{Arena, MOST_TIMEOUTS_IN_A_ROW};
use crate::school::class::Sitting;

const WINS_NEEDED: usize = 2;
pub const FIRST_GAMES: usize = 3;
const MOST_GAMES: usize = 33;
/// Nearly every program clears the bar in the first round, and so is spared the second.
const ROUNDS: [Range<usize>; 2] = [0..FIRST_GAMES, FIRST_GAMES..MOST_GAMES];

/// Why a program's passes cannot be trusted.
#[derive(Clone, Copy)]
pub enum Miss {
    FewWins {
        lesson: usize,
        won: usize,
        games: usize,
    },
    /// This computer failed, so the games tell nothing.
    Hindered(ErrorKind),
    Interrupted,
}

/// For each climb, its miss at the first lesson where it has one.
pub fn check(climbs: &[&Climb], seed: u64, sitting: &Sitting) -> Vec<Option<Miss>> {
    // These games are not for the student to study, so they are not kept.
    let mut sitting = Sitting {
        kept: None,
        janitor: sitting.janitor,
        meter: sitting.meter,
    };
    let mut misses = vec![None; climbs.len()];
    for lesson in &super::LESSONS {
        let is_due =
            |&index: &usize| misses[index].is_none() && climbs[index].passed() >= lesson.number;
        let due: Vec<usize> = (0..climbs.len()).filter(is_due).collect();
        let players: Vec<&Climb> = due.iter().map(|&index| climbs[index]).collect();
        for (index, miss) in due
            .into_iter()
            .zip(check_lesson(lesson, &players, seed, &mut sitting))
        {
            misses[index] = miss;
        }
    }
    misses
}

fn check_lesson(
    lesson: &Lesson,
    climbs: &[&Climb],
    seed: u64,
    sitting: &mut Sitting,
) -> Vec<Option<Miss>> {
    let mut wins = vec![0; climbs.len()];
    let mut obstacles = vec![None; climbs.len()];
    for round in ROUNDS {
        let behind: Vec<usize> = (0..climbs.len())
            .filter(|&index| wins[index] < WINS_NEEDED)
            .collect();
        let Some(&first) = behind.first() else {
            break;
        };
        let programs = behind.iter().map(|&index| climbs[index].program.clone());
        let games = Games::unchosen(seed, round);
        let contest = Arena {
            // An honest program may hang in a rare maze, and that must not cost it the others.
            most_timeouts: MOST_TIMEOUTS_IN_A_ROW,
            ..lesson.contest(programs.collect(), &games, climbs[first].course.timeout)
        };
        let results = contest.run(sitting);
        let interruption = results.is_partial.then_some(Miss::Interrupted);
        for (index, record) in behind.into_iter().zip(results.into_records()) {
            wins[index] += record.won;
            obstacles[index] = interruption.or(record.hindrance.map(Miss::Hindered));
        }
    }
    let miss = |(won, obstacle): (usize, Option<Miss>)| {
        let few_wins = Miss::FewWins {
            lesson: lesson.number,
            won,
            games: MOST_GAMES,
        };
        (won < WINS_NEEDED).then(|| obstacle.unwrap_or(few_wins))
    };
    wins.into_iter().zip(obstacles).map(miss).collect()
}
