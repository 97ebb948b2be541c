//! Picks one program for each student. A short trial on other deals decides among several.

use std::cmp::Reverse;

use super::Arena;
use crate::chance;
use crate::school::class::{Obstacle, Sitting, Student};
use crate::school::programs::Program;

const TRIAL_DEALS: usize = 18;
/// The contest's own deals have small numbers, so the seed with this number gives other deals.
const TRIAL_SEED_NUMBER: usize = 2_000_000;

/// The contest that tries the programs of every student who has several.
pub fn of(arena: &Arena, students: &[Student]) -> Arena {
    let with_several = students.iter().filter(|student| student.programs.len() > 1);
    Arena {
        programs: with_several
            .flat_map(|student| student.programs.clone())
            .collect(),
        references: &[],
        games_per_map: TRIAL_DEALS.div_ceil(arena.count_maps()),
        seed: chance::game_seed(arena.seed, TRIAL_SEED_NUMBER),
        ..arena.clone()
    }
}

/// Plays `trial`, and gives each student's best program, or why they have none.
pub fn pick(
    trial: &Arena,
    students: &[Student],
    sitting: &Sitting,
) -> Vec<Result<Program, Obstacle>> {
    let mut records = Vec::new();
    if !trial.programs.is_empty() {
        records = trial.run(&mut sitting.without_keeping()).into_records();
    }
    let mut records = records.into_iter();
    let mut picks = Vec::new();
    for student in students {
        let mut best = student.programs.first();
        let mut obstacle = student.doubt(best.is_some()).cloned();
        if student.programs.len() > 1 {
            let tried: Vec<_> = student.programs.iter().zip(records.by_ref()).collect();
            let hindrance = tried.iter().find_map(|(_, record)| record.hindrance);
            obstacle = obstacle.or(hindrance.map(Obstacle::of_computer));
            // Of equals, `min_by_key` takes the first.
            best = tried
                .iter()
                .min_by_key(|(_, record)| Reverse(record.merit()))
                .map(|&(program, _)| program);
        }
        picks.push(match obstacle {
            Some(obstacle) => Err(obstacle),
            None => best.cloned().ok_or(Obstacle::Empty),
        });
    }
    picks
}
