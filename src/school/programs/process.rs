//! One running program. Whatever it does, it cannot hang the caller or fill its memory.

use std::io;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::leftovers::{Family, Janitor};
use super::pipes::Pipes;
use super::tail::Tail;
use super::{Exit, Fault};
use crate::text;

/// The first answer may take this much longer, because the program has to start.
pub const TIME_TO_START: Duration = Duration::from_secs(5);
const MOST_LINE_BYTES: usize = 4096;
/// How often to look whether a process has ended, once its output has.
const EXIT_CHECK: Duration = Duration::from_millis(1);
/// How often to look while its output is open. A child may hold that open after its parent has crashed.
const SILENCE_CHECK: Duration = Duration::from_millis(20);

/// A program may write a note just after its answer. This is the time that it gets to do so.
const LATE_NOTE_TIME: Duration = Duration::from_micros(200);
/// The wait is repeated while notes keep coming, up to this many times.
const MOST_WAITS: usize = 8;
/// Waiting on every turn would make a contest several times slower. So the wait is made on the first
/// turns, on this many after the first note, and on this many after each late one.
const TURNS_TO_WAIT: usize = 32;
const FIRST_TURNS_TO_WAIT: usize = 2;

pub struct Process {
    /// Absent once it has been stopped.
    family: Option<Family>,
    janitor: Janitor,
    pipes: Pipes,
    /// Output that is not yet part of an answer.
    unread: Vec<u8>,
    timeout: Duration,
    has_answered: bool,
    has_written_notes: bool,
    turns_to_wait: usize,
}

impl Process {
    /// Each answer may take `timeout`.
    pub fn start(mut command: Command, timeout: Duration, janitor: &Janitor) -> io::Result<Self> {
        let (errors, error_writer) = io::pipe()?;
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(error_writer.try_clone()?);
        let mut family = Family::spawn(command, janitor)?;
        let child = &mut family.parent;
        const PIPED: &str = "both streams are piped";
        let pipes = Pipes::new(
            child.stdin().take().expect(PIPED),
            child.stdout().take().expect(PIPED),
            errors,
            error_writer,
        )?;
        Ok(Self {
            family: Some(family),
            janitor: janitor.clone(),
            pipes,
            unread: Vec::new(),
            timeout,
            has_answered: false,
            has_written_notes: false,
            turns_to_wait: FIRST_TURNS_TO_WAIT,
        })
    }

    /// Drops the output until the process ends. Gives nothing if it still runs at `deadline`.
    pub fn wait_until(&mut self, deadline: Instant) -> Option<Exit> {
        loop {
            let exit = self.exit();
            if exit.is_some() || Instant::now() >= deadline || self.janitor.is_asked_to_stop() {
                return exit;
            }
            self.pipes.receive(&mut Vec::new(), EXIT_CHECK);
        }
    }

    /// Absent while the process runs.
    fn exit(&mut self) -> Option<Exit> {
        Some(exit_of(self.family.as_mut()?.status()?.code()))
    }

    /// The next whole line. When the output has ended, a last line needs no line end.
    fn take_line(&mut self) -> Option<String> {
        let length = match self.unread.iter().position(|&byte| byte == b'\n') {
            Some(index) => index + 1,
            None if !self.pipes.is_output_open() && !self.unread.is_empty() => self.unread.len(),
            None => return None,
        };
        let line = text::decode(&self.unread[..length]).trim().to_owned();
        self.unread.drain(..length);
        Some(line)
    }

    /// Why no line has come by `deadline`, or can come any more.
    fn silence(&mut self, deadline: Instant) -> Fault {
        match self.wait_until(deadline) {
            Some(exit) => Fault::Exited(exit),
            None => Fault::TimedOut {
                unfinished: text::decode(&self.unread).into_owned(),
            },
        }
    }
}

/// `code` is absent if a signal ended the process.
fn exit_of(code: Option<i32>) -> Exit {
    // On Windows, a status of the form 0xC… is an exception, such as a bad access to memory.
    let is_exception = |code: i32| code.cast_unsigned() >> 28 == 0xC;
    match code {
        Some(0) => Exit::Finished,
        Some(code) if !is_exception(code) => Exit::Status(code),
        Some(_) | None => Exit::Killed,
    }
}

impl Process {
    /// Sends a line, and waits for one in return.
    pub fn answer(&mut self, line: &str) -> Result<String, Fault> {
        let extra_time = if self.has_answered {
            Duration::ZERO
        } else {
            TIME_TO_START
        };
        let deadline = Instant::now() + self.timeout + extra_time;
        self.pipes.send(format!("{line}\n"));
        let mut is_last_read = false;
        let mut has_waited = false;
        loop {
            if let Some(answer) = self.take_line() {
                self.has_answered = true;
                return Ok(answer);
            }
            if self.unread.len() > MOST_LINE_BYTES {
                return Err(Fault::EndlessLine);
            }
            if is_last_read || !self.pipes.is_output_open() {
                return Err(self.silence(deadline));
            }
            // The pipe is read once more after the deadline or the exit, in case it was we who were slow.
            let time_left = deadline.saturating_duration_since(Instant::now());
            let has_ended = has_waited && self.exit().is_some();
            is_last_read = time_left.is_zero() || has_ended || self.janitor.is_asked_to_stop();
            self.pipes
                .receive(&mut self.unread, time_left.min(SILENCE_CHECK));
            has_waited = true;
        }
    }

    /// Whether a whole line is waiting that nothing has asked for.
    pub fn is_ahead(&self) -> bool {
        self.unread.contains(&b'\n')
    }

    /// What it has written to its standard error since the last call.
    pub fn take_errors(&mut self) -> String {
        let mut errors = self.pipes.take_errors();
        if !errors.is_empty() && !self.has_written_notes {
            self.has_written_notes = true;
            self.turns_to_wait = TURNS_TO_WAIT;
        }
        if self.family.is_some() && (self.turns_to_wait > 0 || errors.ends_in_mid_line()) {
            self.wait_for_late_notes(&mut errors);
        }
        errors.into_text()
    }

    fn wait_for_late_notes(&mut self, errors: &mut Tail) {
        self.turns_to_wait = self.turns_to_wait.saturating_sub(1);
        for _ in 0..MOST_WAITS {
            thread::sleep(LATE_NOTE_TIME);
            // A second answer may be late too.
            if self.unread.is_empty() {
                self.pipes.receive(&mut self.unread, Duration::ZERO);
            }
            let late = self.pipes.take_errors();
            if late.is_empty() {
                return;
            }
            errors.append(late);
            self.turns_to_wait = TURNS_TO_WAIT;
        }
    }

    pub fn stop(&mut self) {
        self.family = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_only_an_exception_is_the_systems_doing() {
        assert_eq!(exit_of(Some(-1)), Exit::Status(-1));
        assert_eq!(exit_of(Some(0xC000_0005_u32.cast_signed())), Exit::Killed);
    }
}
