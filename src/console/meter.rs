//! How far a long job has come, as a percentage on stderr that is gone afterwards.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
pub struct Meter {
    /// Absent if it is hidden.
    steps: Option<u64>,
    done: AtomicU64,
}

impl Meter {
    /// It hides itself unless stderr is a terminal.
    pub fn new(steps: u64) -> Self {
        Self {
            steps: io::stderr().is_terminal().then_some(steps),
            done: AtomicU64::new(0),
        }
    }

    pub fn step(&self) {
        let Some(steps) = self.steps else { return };
        let before = self.done.fetch_add(1, Ordering::Relaxed);
        let percent = 100 * (before + 1) / steps;
        if percent > 100 * before / steps {
            _ = write!(io::stderr(), "\r{percent:3} %");
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.steps.is_some() {
            _ = write!(io::stderr(), "\r     \r");
        }
    }
}
