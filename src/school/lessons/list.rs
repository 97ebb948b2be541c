//! The lessons. Each is a contest on fixed games, with a limit of turns and a pass mark.
//!
//! Their texts and solutions are in the top folder `lessons`. `trials` chooses their games.

use std::ops::Range;
use std::time::Duration;

use super::correction::Rule;
use super::{chosen, mazes};
use crate::chance::{Chance, Purpose};
use crate::map::Map;
use crate::map::generator::Maze;
use crate::maze::BotKind::{self, Classic, Off};
use crate::school::arena::{Arena, MOST_TIMEOUTS_IN_A_ROW, Numbering};
use crate::school::programs::Program;

/// The fixed games come from this seed.
const FIXED_SEED: u64 = 1;
/// A lesson has fewer games than this. So game 7 of lesson 3 can be called 307.
const NAMES_PER_LESSON: usize = 100;
/// A seed gives each lesson this many games.
const CANDIDATES_PER_LESSON: usize = 10_000;
/// The fixed games are chosen among the candidates before this one.
pub const FIRST_UNCHOSEN: usize = 9_000;

pub struct Lesson {
    /// From 1.
    pub number: usize,
    pub bot: BotKind,
    /// The wins that pass it.
    pub needed: usize,
    pub turn_limit: usize,
    pub(super) rule: Rule,
    draw: fn(&mut Chance) -> Maze,
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 12] = [
    Lesson { number: 1,  bot: Off,     needed: 6,  turn_limit: 60,  rule: Rule::Onward,       draw: mazes::corridor },
    Lesson { number: 2,  bot: Off,     needed: 6,  turn_limit: 60,  rule: Rule::Onward,       draw: mazes::corridor_with_coins },
    Lesson { number: 3,  bot: Off,     needed: 8,  turn_limit: 60,  rule: Rule::Onward,       draw: mazes::stairs },
    Lesson { number: 4,  bot: Off,     needed: 10, turn_limit: 80,  rule: Rule::Onward,       draw: mazes::bends },
    Lesson { number: 5,  bot: Off,     needed: 10, turn_limit: 100, rule: Rule::ShortestWay,  draw: mazes::gallery },
    Lesson { number: 6,  bot: Off,     needed: 11, turn_limit: 800, rule: Rule::LeastVisited, draw: mazes::forks },
    Lesson { number: 7,  bot: Off,     needed: 10, turn_limit: 100, rule: Rule::FewLooks,     draw: mazes::there_and_back },
    Lesson { number: 8,  bot: Off,     needed: 10, turn_limit: 80,  rule: Rule::ShortestWay,  draw: mazes::trail_of_coins },
    Lesson { number: 9,  bot: Off,     needed: 10, turn_limit: 190, rule: Rule::Explore,      draw: mazes::plaza },
    Lesson { number: 10, bot: Classic, needed: 13, turn_limit: 200, rule: Rule::Dodge,        draw: mazes::hall },
    Lesson { number: 11, bot: Classic, needed: 13, turn_limit: 200, rule: Rule::ShunDeadEnds, draw: mazes::alcoves },
    Lesson { number: 12, bot: Classic, needed: 14, turn_limit: 250, rule: Rule::LookInTime,   draw: mazes::hall_of_many_coins },
];

/// Some of the games that a seed gives a lesson.
#[derive(Clone)]
pub struct Games {
    pub seed: u64,
    pub candidates: Vec<usize>,
}

impl Games {
    /// Games that are never among the fixed ones, whatever the seed. `indices` count them from 0.
    pub fn unchosen(seed: u64, indices: Range<usize>) -> Self {
        let candidates = indices.map(|index| FIRST_UNCHOSEN + index).collect();
        Self { seed, candidates }
    }

    pub fn fixed(candidates: &[usize]) -> Self {
        Self {
            seed: FIXED_SEED,
            candidates: candidates.to_vec(),
        }
    }
}

impl Lesson {
    pub fn numbered(number: usize) -> Option<&'static Self> {
        LESSONS.get(number.checked_sub(1)?)
    }

    /// They are the same for everyone.
    pub fn games(&self) -> Games {
        Games::fixed(chosen::GAMES[self.number - 1])
    }

    pub fn count_games(&self) -> usize {
        chosen::GAMES[self.number - 1].len()
    }

    pub fn contest(&self, programs: Vec<Program>, games: &Games, timeout: Duration) -> Arena {
        let losses_that_fail = self.count_games() - self.needed + 1;
        Arena {
            programs,
            games_per_map: 1,
            bot: self.bot,
            timeout,
            references: &[],
            turn_limit: Some(self.turn_limit),
            numbering: Numbering::Listed {
                first_journal: self.name_of(0),
                draws: self.draws(games).collect(),
            },
            // A student need not wait for more time-outs once their lesson is failed.
            most_timeouts: MOST_TIMEOUTS_IN_A_ROW.min(losses_that_fail),
            ..Arena::new(self.maps(games), games.seed)
        }
    }

    /// `index` counts the games of one contest from 0.
    fn name_of(&self, index: usize) -> usize {
        self.number * NAMES_PER_LESSON + index + 1
    }

    /// For each game, the number that decides its maze, its start and its bot's choices.
    fn draws(&self, games: &Games) -> impl Iterator<Item = usize> {
        let first = self.number * CANDIDATES_PER_LESSON;
        games.candidates.iter().map(move |number| first + number)
    }

    fn maps(&self, games: &Games) -> Vec<Map> {
        let mut maps = Vec::new();
        for (index, draw) in self.draws(games).enumerate() {
            let maze = (self.draw)(&mut Chance::new(games.seed, Purpose::LessonMaze, draw));
            let map = maze.named(&format!("L{}", self.name_of(index))).check();
            maps.push(map.expect("a lesson's maze is connected"));
        }
        maps
    }

    /// The maze that illustrates its text.
    pub fn example(&self) -> Map {
        self.maps(&self.games()).remove(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::chance;

    #[test]
    fn every_seed_deals_valid_mazes_that_differ() {
        for (number, lesson) in (1..).zip(&LESSONS) {
            assert_eq!(lesson.number, number);
            let maps = (0..30).flat_map(|seed| lesson.maps(&Games::unchosen(seed, 0..10)));
            let different: HashSet<u64> = maps.map(|map| map.fingerprint()).collect();
            assert!(different.len() >= 10, "lesson {number}");
        }
    }

    /// If a change to a maze or to the generator fails this test, it would change students' marks.
    /// Undo it, or choose the games again and say so in the changelog.
    #[test]
    fn the_fixed_games_stay_as_they_were_chosen() {
        let maps = LESSONS
            .iter()
            .flat_map(|lesson| lesson.maps(&lesson.games()));
        let bytes = maps.flat_map(|map| map.fingerprint().to_le_bytes());
        assert_eq!(chance::fingerprint(bytes), 6_025_965_347_832_026_394);
    }
}
