//! One running program. Whatever it does, it cannot hang the caller or fill its memory.

use std::io::{self, PipeReader, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::leftovers::{Family, Janitor};
use super::pipes::Pipes;
use super::tail::Tail;
use super::{Exit, Fault};
use crate::text;

const MOST_LINE_BYTES: usize = 4096;
const MOST_OUTPUT_BYTES: usize = 64 << 10;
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
    /// A copy of the end from which it reads. What is left in it, it never read.
    input_left: PipeReader,
    /// Output that is not yet part of an answer.
    unread: Vec<u8>,
    has_written_notes: bool,
    turns_to_wait: usize,
}

impl Process {
    pub fn start(mut command: Command, janitor: &Janitor) -> io::Result<Self> {
        let (errors, error_writer) = io::pipe()?;
        let (input_left, input) = io::pipe()?;
        command
            .stdin(input_left.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(error_writer.try_clone()?);
        let mut family = Family::spawn(command, janitor)?;
        let output = family.take_output().expect("the output is piped");
        let pipes = Pipes::new(input, output, errors, error_writer)?;
        Ok(Self {
            family: Some(family),
            janitor: janitor.clone(),
            pipes,
            input_left,
            unread: Vec::new(),
            has_written_notes: false,
            turns_to_wait: FIRST_TURNS_TO_WAIT,
        })
    }

    /// Waits for the process to end. Gives nothing if it still runs after `time`.
    pub fn wait(&mut self, time: Duration) -> Option<Exit> {
        let deadline = Instant::now() + time;
        loop {
            let exit = self.exit();
            if exit.is_some() || Instant::now() >= deadline || self.janitor.is_asked_to_stop() {
                return exit;
            }
            self.unread.truncate(MOST_OUTPUT_BYTES);
            self.pipes.receive(&mut self.unread, EXIT_CHECK);
        }
    }

    /// The start of all that a process printed, once it has ended.
    pub fn take_output(&mut self) -> String {
        // A child may keep the output open.
        let deadline = Instant::now() + Duration::from_secs(1);
        while self.pipes.is_output_open()
            && self.unread.len() < MOST_OUTPUT_BYTES
            && Instant::now() < deadline
        {
            self.pipes.receive(&mut self.unread, EXIT_CHECK);
        }
        text::decode(&std::mem::take(&mut self.unread)).into_owned()
    }

    /// Absent while the process runs.
    fn exit(&mut self) -> Option<Exit> {
        Some(exit_of(self.family.as_mut()?.status()?))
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

    /// Sends a line. Its answer comes from `receive`.
    pub fn send(&mut self, line: &str) {
        self.pipes.send(format!("{line}\n"));
    }

    /// Waits for the next line for a short while, and no later than `deadline`. Gives nothing if the caller
    /// should wait again.
    pub fn receive(&mut self, deadline: Instant) -> Result<Option<String>, Fault> {
        if let Some(line) = self.take_line() {
            return Ok(Some(line));
        }
        // The pipe is read even after the deadline, in case it was we who were slow.
        let time_left = deadline.saturating_duration_since(Instant::now());
        let most_time = if self.pipes.is_output_open() {
            SILENCE_CHECK
        } else {
            EXIT_CHECK
        };
        self.pipes
            .receive(&mut self.unread, time_left.min(most_time));
        if let Some(line) = self.take_line() {
            return Ok(Some(line));
        }
        if self.unread.len() > MOST_LINE_BYTES {
            return Err(Fault::EndlessLine);
        }
        if let Some(exit) = self.exit() {
            // The first read gives its last output, and the second the end of that.
            self.pipes.receive(&mut self.unread, EXIT_CHECK);
            self.pipes.receive(&mut self.unread, EXIT_CHECK);
            return self.take_line().map(Some).ok_or(Fault::Exited(exit));
        }
        if time_left.is_zero() || self.janitor.is_asked_to_stop() {
            let unfinished = text::decode(&self.unread).into_owned();
            return Err(Fault::TimedOut {
                unfinished,
                place: None,
            });
        }
        Ok(None)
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

    /// The lines that it was sent and did not read. No more can be sent afterwards.
    pub fn count_unread_lines(&mut self) -> usize {
        self.pipes.close_input();
        let mut left = Vec::new();
        _ = self.input_left.read_to_end(&mut left);
        left.iter().filter(|&&byte| byte == b'\n').count()
    }
}

#[cfg(unix)]
fn exit_of(status: ExitStatus) -> Exit {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    match (
        status.code(),
        status.signal().and_then(Signal::from_named_raw),
    ) {
        (Some(0), _) => Exit::Finished,
        (Some(code), _) => Exit::Status(code),
        (None, Some(Signal::KILL)) => Exit::Killed,
        (None, Some(Signal::ABORT)) => Exit::Aborted,
        (None, _) => Exit::BadAccess,
    }
}

#[cfg(windows)]
fn exit_of(status: ExitStatus) -> Exit {
    match status.code().unwrap_or(-1) {
        0 => Exit::Finished,
        // A status of the form 0xC… is an exception.
        code if code.cast_unsigned() >> 28 == 0xC => Exit::BadAccess,
        code => Exit::Status(code),
    }
}
