//! What the unit tests of several modules share.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use jiff::Timestamp;
use proptest::test_runner::{Config, RngSeed};

use crate::console::Console;
use crate::frontend::Ui;
use crate::game::{Report, Score};
use crate::maze::{self, BotKind, Deal, Totals};
use crate::rules::Outcome;
use crate::spelling::Lang;

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn the same tests into a fuzzer.
pub fn properties() -> Config {
    let config = Config::default();
    let rng_seed = match config.rng_seed {
        RngSeed::Random => RngSeed::Fixed(1),
        chosen => chosen,
    };
    Config {
        rng_seed,
        failure_persistence: None,
        ..config
    }
}

/// An unaided win against the classic bot, but for what `change` does to it.
pub fn maze_report(change: impl FnOnce(&mut maze::Score)) -> Report {
    let deal = Deal {
        seed: 1,
        map: "Prueba".into(),
        fingerprint: 7,
        bot: BotKind::Classic,
        occasion: Default::default(),
    };
    let mut score = maze::Score {
        deal,
        outcome: Outcome::Won,
        totals: Totals::default(),
        par: maze::Par::Unknown,
    };
    change(&mut score);
    Report {
        id: None,
        finished_at: Timestamp::UNIX_EPOCH,
        score: Score::Maze(score),
    }
}

/// A stream whose bytes a test can read afterwards.
#[derive(Clone, Default)]
pub struct Capture(Rc<RefCell<Vec<u8>>>);

impl Capture {
    pub fn text(&self) -> String {
        String::from_utf8(self.0.borrow().clone()).unwrap()
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A conversation that reads `script`, and writes both its streams to one capture.
pub fn scripted(script: &str) -> (Ui, Capture) {
    let input = io::Cursor::new(script.replace(';', "\n"));
    let output = Capture::default();
    let console = Console::piped(input, output.clone(), output.clone());
    (Ui::new(console, Lang::Es), output)
}
