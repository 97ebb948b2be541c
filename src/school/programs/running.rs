//! A program in the middle of a game, under its limits.

use std::path::MAIN_SEPARATOR;
use std::time::{Duration, Instant};

use super::game_folder::GameFolder;
use super::process::Process;
use super::{Clock, Exit, Fault, diagnosis, fence};

/// How often a program's folder is measured.
const DISK_CHECK: Duration = Duration::from_millis(100);

/// A user's program, while it runs.
pub trait Contestant {
    fn name(&self) -> &str;

    /// Tells the program one line, and waits for one line in return.
    fn answer(&mut self, line: &str) -> Result<String, Fault>;

    /// Whether it has printed its next answer already.
    fn is_ahead(&self) -> bool;

    /// What it has written to its standard error since the last call.
    fn take_errors(&mut self) -> String;

    fn stop(&mut self);

    /// The lines that it was told and never read, once it has stopped.
    fn count_unread_lines(&mut self) -> usize {
        0
    }

    /// The most exact form of `fault`, once the program has stopped and has written `errors`.
    fn diagnose(&self, fault: Fault, _errors: &str) -> Fault {
        fault
    }
}

/// Fields are dropped in order, so the process ends before its folder is removed.
pub(super) struct Running {
    name: String,
    process: Process,
    /// Absent for a command, which runs in the user's folder.
    folder: Option<GameFolder>,
    clock: Clock,
    next_disk_check: Instant,
}

impl Running {
    pub fn new(name: &str, process: Process, folder: Option<GameFolder>, clock: Clock) -> Self {
        Self {
            name: name.to_owned(),
            process,
            folder,
            clock,
            next_disk_check: Instant::now() + DISK_CHECK,
        }
    }

    fn wait_for_a_line(&mut self, deadline: Instant) -> Result<String, Fault> {
        loop {
            if Instant::now() > self.next_disk_check {
                if self.folder.as_ref().is_some_and(GameFolder::is_too_full) {
                    return Err(Fault::OutOfDisk);
                }
                self.next_disk_check = Instant::now() + DISK_CHECK;
            }
            match self.process.receive(deadline) {
                Ok(Some(line)) => return Ok(line),
                Ok(None) => {}
                Err(Fault::TimedOut { unfinished, .. }) => {
                    let place = self.folder.as_ref().and_then(GameFolder::ask_for_place);
                    return Err(Fault::TimedOut { unfinished, place });
                }
                Err(fault) => return Err(fault),
            }
        }
    }

    /// The path of a temporary folder would mean nothing to the reader.
    fn without_folder(&self, text: String) -> String {
        match &self.folder {
            Some(folder) if text.contains(MAIN_SEPARATOR) => {
                text.replace(&format!("{}{MAIN_SEPARATOR}", folder.path().display()), "")
            }
            Some(_) | None => text,
        }
    }
}

impl Contestant for Running {
    fn name(&self) -> &str {
        &self.name
    }

    fn answer(&mut self, line: &str) -> Result<String, Fault> {
        let asked = Instant::now();
        self.process.send(line);
        let answer = self.wait_for_a_line(asked + self.clock.time_for_next_answer())?;
        self.clock
            .spend(asked.elapsed())
            .map_err(|budget| Fault::TooSlow { budget })?;
        Ok(self.without_folder(answer))
    }

    fn is_ahead(&self) -> bool {
        self.process.is_ahead()
    }

    fn take_errors(&mut self) -> String {
        let errors = self.process.take_errors();
        self.without_folder(errors)
    }

    fn stop(&mut self) {
        self.process.stop();
    }

    fn count_unread_lines(&mut self) -> usize {
        self.process.count_unread_lines()
    }

    fn diagnose(&self, fault: Fault, errors: &str) -> Fault {
        let Some(folder) = &self.folder else {
            return fault;
        };
        match fault {
            Fault::Exited(_) | Fault::TimedOut { .. } if folder.is_too_full() => Fault::OutOfDisk,
            Fault::Exited(Exit::Killed) => fault,
            Fault::Exited(_) => diagnosis::behind_crash(errors, fence::can_fence).unwrap_or(fault),
            _ => fault,
        }
    }
}
