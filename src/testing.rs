//! What the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::record::{BotKind, MazeScore, Outcome};

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn the same tests into a fuzzer.
pub fn properties() -> Config {
    let config = Config::default();
    let rng_seed = match config.rng_seed {
        RngSeed::Random => RngSeed::Fixed(1),
        chosen => chosen,
    };
    Config { rng_seed, failure_persistence: None, ..config }
}

/// An unaided win against the classic bot.
pub fn maze_score() -> MazeScore {
    MazeScore {
        seed: 1,
        map: "Prueba".into(),
        layout: 7,
        level: BotKind::Classic,
        outcome: Outcome::Won,
        gold: 0,
        gold_lost: 0,
        moves: 0,
        bot_moves: 0,
        sightings: 0,
        turns: 0,
        strikes: 0,
        hints: 0,
    }
}
