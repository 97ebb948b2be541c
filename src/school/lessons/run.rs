//! One try of the student's file. It has a thread of its own, so that the screen can answer keys meanwhile.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::climb::{Climb, Course};
use crate::console::Meter;
use crate::school::class::{DownloadError, HandedIn, Sitting};
use crate::school::programs::{Janitor, Tools};

/// Dropping it stops the program at once.
pub struct Run {
    janitor: Janitor,
    thread: Option<JoinHandle<()>>,
    results: Receiver<Result<Climb, DownloadError>>,
}

impl Run {
    pub fn start(file: &Path, course: Course, janitor: &Janitor, tools: &Tools) -> Self {
        let (sender, results) = mpsc::channel();
        let work = {
            let (file, janitor, tools) = (file.to_owned(), janitor.clone(), tools.clone());
            move || {
                let climb = HandedIn::build(&file, &janitor, &tools).map(|program| {
                    let mut sitting = Sitting {
                        kept: None,
                        janitor: &janitor,
                        meter: &Meter::default(),
                    };
                    course.climb(vec![program], &mut sitting).remove(0)
                });
                _ = sender.send(climb);
            }
        };
        Self {
            janitor: janitor.clone(),
            thread: Some(thread::spawn(work)),
            results,
        }
    }

    /// Absent until there is one.
    pub fn take_result(&self) -> Option<Result<Climb, DownloadError>> {
        self.results.try_recv().ok()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.janitor.set_called_off(true);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
        self.janitor.set_called_off(false);
    }
}
