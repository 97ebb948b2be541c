//! Solves the editor's drawing on a thread of its own, so that no key waits for it.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;

use crate::map::Drawing;
use crate::maze::challenge::{self, Verdict};

/// It is empty until the thread fills it.
pub type Pending = Arc<OnceLock<Verdict>>;

/// Its thread ends when it is dropped.
pub struct Judge {
    requests: Sender<(Drawing, Pending)>,
}

impl Judge {
    pub fn start() -> Self {
        let (requests, waiting) = mpsc::channel::<(Drawing, Pending)>();
        thread::spawn(move || {
            while let Ok(oldest) = waiting.recv() {
                // A newer drawing has taken the place of the others.
                let (drawing, verdict) = waiting.try_iter().last().unwrap_or(oldest);
                verdict.get_or_init(|| Verdict::of(&drawing));
            }
        });
        Self { requests }
    }

    /// Absent unless `drawing` may be meant as a challenge.
    pub fn ask(&self, drawing: &Drawing) -> Option<Pending> {
        if !challenge::has_starts(drawing) {
            return None;
        }
        let verdict = Pending::default();
        self.requests
            .send((drawing.clone(), verdict.clone()))
            .ok()?;
        Some(verdict)
    }
}
