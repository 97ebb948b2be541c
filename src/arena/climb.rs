//! Takes programs up the lessons. Each stops at the first lesson that it fails.

use std::time::Duration;

use super::{Arena, Cause};
use crate::console::GentleStop;
use crate::contest::{Failure, Role};
use crate::lessons::{LESSONS, Lesson};
use crate::programs::Program;
use crate::store::KeptGames;

/// One program on one lesson.
pub struct Attempt {
    pub lesson: &'static Lesson,
    pub won: usize,
    pub causes: Vec<Cause>,
    pub first_failure: Option<Failure>,
}

impl Attempt {
    pub fn is_passed(&self) -> bool {
        self.won >= self.lesson.needed
    }
}

pub struct Climb {
    pub program: Program,
    pub attempts: Vec<Attempt>,
}

impl Climb {
    pub fn passed(&self) -> usize {
        self.attempts
            .iter()
            .filter(|attempt| attempt.is_passed())
            .count()
    }

    /// Absent if it passed every lesson that it tried.
    pub fn failed(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| !attempt.is_passed())
    }
}

/// The climbs of all the programs, on the same deals.
pub struct Climbs {
    /// In the order of the programs' names.
    pub climbs: Vec<Climb>,
    pub seed: u64,
    pub timeout: Duration,
    /// Whether Ctrl-C left some lessons untried.
    pub is_partial: bool,
}

impl Climbs {
    /// The games that the programs play if they pass every lesson.
    pub fn most_games(programs: usize) -> usize {
        programs * LESSONS.iter().map(|lesson| lesson.games).sum::<usize>()
    }

    /// Calls `played` once for each game.
    pub fn run(
        programs: Vec<Program>,
        seed: u64,
        timeout: Duration,
        mut kept: Option<&mut KeptGames>,
        stop: &GentleStop,
        played: impl Fn() + Sync,
    ) -> Self {
        let start = |program| Climb {
            program,
            attempts: Vec::new(),
        };
        let mut climbing: Vec<Climb> = programs.into_iter().map(start).collect();
        let mut climbs = Vec::new();
        let mut is_partial = false;
        for lesson in &LESSONS {
            if climbing.is_empty() || is_partial {
                break;
            }
            let (programs, earlier): (Vec<Program>, Vec<Vec<Attempt>>) = climbing
                .drain(..)
                .map(|climb| (climb.program, climb.attempts))
                .unzip();
            let arena = Arena {
                maps: lesson.maps(seed),
                games_per_map: 1,
                bot: lesson.bot,
                lesson: Some(lesson),
                role: Role::Player,
                rival: None,
                programs,
                seed,
                timeout,
            };
            let results = arena.run(kept.as_deref_mut(), stop, &played);
            is_partial = results.is_partial;
            let outcomes = results
                .standings
                .into_rows()
                .into_iter()
                .zip(results.causes);
            for ((program, mut attempts), (row, causes)) in
                arena.programs.into_iter().zip(earlier).zip(outcomes)
            {
                if !is_partial {
                    attempts.push(Attempt {
                        lesson,
                        won: row.total.won,
                        causes,
                        first_failure: row.first_failure.map(|(_, failure)| failure),
                    });
                }
                let climb = Climb { program, attempts };
                match climb.failed() {
                    Some(_) => climbs.push(climb),
                    None => climbing.push(climb),
                }
            }
        }
        climbs.append(&mut climbing);
        climbs.sort_by_cached_key(|climb| crate::text::fold(&climb.program.name));
        Self {
            climbs,
            seed,
            timeout,
            is_partial,
        }
    }
}
