//! The ten lessons. Each is a contest on mazes of its own, with a limit of turns and a pass mark.
//!
//! Their texts and solutions are in the folder `lessons`.

use std::time::Duration;

use super::mazes;
use crate::chance::{Chance, Purpose};
use crate::map::Map;
use crate::map::generator::Maze;
use crate::maze::BotKind;
use crate::school::arena::{Arena, MOST_TIMEOUTS_IN_A_ROW, Numbering};
use crate::school::programs::Program;

/// A lesson has fewer games than this. So game 7 of lesson 3 can have the number 307.
const NUMBERS_PER_LESSON: usize = 100;

pub struct Lesson {
    /// From 1.
    pub number: usize,
    pub bot: BotKind,
    pub games: usize,
    /// The wins that pass it.
    pub needed: usize,
    pub turn_limit: usize,
    draw: fn(&mut Chance) -> Maze,
}

#[rustfmt::skip]
pub static LESSONS: [Lesson; 10] = [
    Lesson { number: 1, bot: BotKind::Off, games: 6, needed: 6, turn_limit: 60, draw: mazes::corridor },
    Lesson { number: 2, bot: BotKind::Off, games: 6, needed: 6, turn_limit: 60, draw: mazes::corridor_with_coins },
    Lesson { number: 3, bot: BotKind::Off, games: 8, needed: 8, turn_limit: 60, draw: mazes::stairs },
    Lesson { number: 4, bot: BotKind::Off, games: 10, needed: 10, turn_limit: 80, draw: mazes::bends },
    Lesson { number: 5, bot: BotKind::Off, games: 10, needed: 10, turn_limit: 100, draw: mazes::gallery },
    Lesson { number: 6, bot: BotKind::Off, games: 12, needed: 11, turn_limit: 800, draw: mazes::forks },
    Lesson { number: 7, bot: BotKind::Off, games: 20, needed: 17, turn_limit: 300, draw: mazes::rooms },
    Lesson { number: 8, bot: BotKind::Classic, games: 40, needed: 20, turn_limit: 300, draw: mazes::hall_of_the_bot },
    Lesson { number: 9, bot: BotKind::Off, games: 12, needed: 12, turn_limit: 100, draw: mazes::there_and_back },
    Lesson { number: 10, bot: BotKind::Hunter, games: 50, needed: 20, turn_limit: 300, draw: mazes::hall_of_the_hunter },
];

impl Lesson {
    pub fn numbered(number: usize) -> Option<&'static Self> {
        LESSONS.get(number.checked_sub(1)?)
    }

    pub fn contest(&self, programs: Vec<Program>, seed: u64, timeout: Duration) -> Arena {
        let losses_that_fail = self.games - self.needed + 1;
        Arena {
            programs,
            games_per_map: 1,
            bot: self.bot,
            timeout,
            references: &[],
            turn_limit: Some(self.turn_limit),
            numbering: Numbering::From(self.game_number(0)),
            // A student need not wait for more time-outs once their lesson is failed.
            most_timeouts: MOST_TIMEOUTS_IN_A_ROW.min(losses_that_fail),
            ..Arena::new(self.maps(seed), seed)
        }
    }

    /// `index` counts this lesson's games from 0.
    fn game_number(&self, index: usize) -> usize {
        self.number * NUMBERS_PER_LESSON + index + 1
    }

    /// One for each game, named after its number.
    fn maps(&self, seed: u64) -> Vec<Map> {
        (0..self.games).map(|index| self.map(seed, index)).collect()
    }

    /// The maze that illustrates its text.
    pub fn example(&self) -> Map {
        self.map(1, 0)
    }

    fn map(&self, seed: u64, index: usize) -> Map {
        let number = self.game_number(index);
        let maze = (self.draw)(&mut Chance::new(seed, Purpose::LessonMaze, number));
        maze.named(&format!("L{number}"))
            .check()
            .expect("a lesson's maze is connected")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_seed_deals_valid_mazes_that_differ() {
        for (number, lesson) in (1..).zip(&LESSONS) {
            assert_eq!(lesson.number, number);
            let maps = (0..30).flat_map(|seed| lesson.maps(seed));
            let different: HashSet<u64> = maps.map(|map| map.fingerprint()).collect();
            assert!(different.len() >= 10, "lesson {number}");
        }
    }
}
