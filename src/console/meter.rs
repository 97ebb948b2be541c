//! How far a long job has come, as a bar on stderr that is gone afterwards.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

const BAR_COLUMNS: usize = 25;

#[derive(Default)]
pub struct Meter {
    /// Absent if it is hidden.
    steps: Option<u64>,
    done: AtomicU64,
}

impl Meter {
    /// It hides itself unless stderr is a terminal.
    pub fn new(steps: u64) -> Self {
        let meter = Self {
            steps: io::stderr().is_terminal().then_some(steps),
            done: AtomicU64::new(0),
        };
        if meter.steps.is_some() {
            draw(&bar(0));
        }
        meter
    }

    pub fn step(&self) {
        let Some(steps) = self.steps else { return };
        let before = self.done.fetch_add(1, Ordering::Relaxed);
        let percent = 100 * (before + 1) / steps;
        if percent > 100 * before / steps {
            draw(&bar(percent.min(100) as usize));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.steps.is_some() {
            draw(&" ".repeat(bar(0).chars().count()));
        }
    }
}

fn bar(percent: usize) -> String {
    let full = BAR_COLUMNS * percent / 100;
    format!(
        "{}{} {percent:3} %",
        "█".repeat(full),
        "░".repeat(BAR_COLUMNS - full)
    )
}

/// Leaves the cursor at the start of the line, so that the next text covers this one.
fn draw(text: &str) {
    _ = io::stderr().write_all(format!("{text}\r").as_bytes());
}
