//! The settings that every property test shares.

use proptest::test_runner::{Config, RngSeed};

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn the same tests into a fuzzer.
pub fn properties() -> Config {
    let config = Config::default();
    let rng_seed = match config.rng_seed {
        RngSeed::Random => RngSeed::Fixed(1),
        chosen => chosen,
    };
    Config { rng_seed, failure_persistence: None, ..config }
}
