//! Chance. Every random draw comes from a seed, a purpose and a turn.
//!
//! No generator lasts longer than one turn. So a resumed game needs no saved generator, and a new
//! draw for one purpose cannot change the draws for another.
//!
//! A seed must give the same game in every release. Most methods of `rand` change between its
//! releases, so only `next_u64` is used. A test pins the results.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a draw is for. Changing one of these numbers would change what every seed means.
#[derive(Clone, Copy)]
pub enum Purpose {
    ChanceTiles = 1,
    Start = 2,
    Bot = 3,
    LostCoin = 4,
    HiddenObject = 5,
    Generator = 6,
    LaterGame = 7,
    ContestMaze = 8,
    LessonMaze = 9,
}

pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64, purpose: Purpose, turn: usize) -> Self {
        let mut state = mix(mix(mix(seed) ^ purpose as u64) ^ turn as u64);
        let mut bytes = [0; 32];
        for word in bytes.chunks_exact_mut(8) {
            state = mix(state);
            word.copy_from_slice(&state.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// A number in `0..limit`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        // The 64 random bits are a fraction between 0 and 1, which is multiplied by `limit`.
        let product = u128::from(self.0.next_u64()) * limit as u128;
        (product >> 64) as usize
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }

    /// The items in a random order. Each one is drawn only when the caller asks for it.
    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            if items.is_empty() {
                return None;
            }
            let index = self.below(items.len());
            Some(items.swap_remove(index))
        })
    }
}

/// The seed of one game in a run of the program. Game 0 has the seed of the run itself.
pub fn game_seed(run_seed: u64, number: usize) -> u64 {
    if number == 0 {
        return run_seed;
    }
    let Chance(mut generator) = Chance::new(run_seed, Purpose::LaterGame, number);
    short_seed(generator.next_u64())
}

/// Seeds that the program chooses have at most nine digits, so that people can retype them.
pub fn short_seed(bits: u64) -> u64 {
    bits % 1_000_000_000
}

/// A hash that is the same on every system and in every release.
pub fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes
        .into_iter()
        .fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

/// One step of SplitMix64.
fn mix(value: u64) -> u64 {
    let z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_keep_their_meaning() {
        let mut chance = Chance::new(7, Purpose::Bot, 3);
        assert_eq!([0; 4].map(|_| chance.below(1000)), [882, 982, 538, 37]);
        assert_eq!(
            chance.shuffled(vec![1, 2, 3, 4, 5]).collect::<Vec<_>>(),
            [2, 5, 3, 1, 4]
        );
        assert_eq!(
            [0, 1, 2].map(|n| game_seed(u64::MAX, n)),
            [u64::MAX, 994_991_297, 701_202_622]
        );
        assert_eq!(fingerprint(*b"laberinto"), 8_397_674_875_283_358_410);
    }

    #[test]
    fn draws_are_even_across_turns() {
        let mut counts = [0; 4];
        for turn in 0..4000 {
            counts[Chance::new(0, Purpose::Bot, turn).below(4)] += 1;
        }
        assert!(
            counts.iter().all(|count| (900..1100).contains(count)),
            "{counts:?}"
        );
    }
}
