//! One running program. Whatever it does, it cannot hang the caller or fill its memory.

use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::leftovers::Family;
use super::pipes::Pipes;
use crate::contest::{Contestant, Exit, Fault};
use crate::text;

/// The first answer may take this much longer, because the program has to start.
pub const TIME_TO_START: Duration = Duration::from_secs(5);
const MOST_LINE_BYTES: usize = 4096;
/// How often to look whether a process has ended.
const EXIT_CHECK: Duration = Duration::from_millis(1);

pub struct Process {
    /// Absent once it has been stopped.
    family: Option<Family>,
    pipes: Pipes,
    /// Output that is not yet part of an answer.
    unread: Vec<u8>,
    timeout: Duration,
    has_answered: bool,
}

impl Process {
    /// Each answer may take `timeout`.
    pub fn start(mut command: Command, timeout: Duration) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut family = Family::spawn(command)?;
        let child = &mut family.parent;
        const PIPED: &str = "all three streams are piped";
        let pipes = Pipes::new(
            child.stdin().take().expect(PIPED),
            child.stdout().take().expect(PIPED),
            child.stderr().take().expect(PIPED),
        )?;
        Ok(Self {
            family: Some(family),
            pipes,
            unread: Vec::new(),
            timeout,
            has_answered: false,
        })
    }

    /// Drops the output until the process ends. Gives nothing if it still runs at `deadline`.
    pub fn wait_until(&mut self, deadline: Instant) -> Option<Exit> {
        loop {
            let exit = self.exit();
            if exit.is_some() || Instant::now() >= deadline {
                return exit;
            }
            self.pipes.receive(&mut Vec::new(), EXIT_CHECK);
        }
    }

    /// Absent while the process runs.
    fn exit(&mut self) -> Option<Exit> {
        let status = self.family.as_mut()?.parent.try_wait().ok()??;
        Some(match status.code() {
            Some(0) => Exit::Finished,
            // On Windows, a negative status is an exception, such as a bad access to memory.
            Some(..0) | None => Exit::Killed,
            Some(code) => Exit::Status(code),
        })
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

impl Contestant for Process {
    fn answer(&mut self, line: &str) -> Result<String, Fault> {
        let extra_time = if self.has_answered {
            Duration::ZERO
        } else {
            TIME_TO_START
        };
        let deadline = Instant::now() + self.timeout + extra_time;
        self.pipes.send(format!("{line}\n"));
        let mut is_late = false;
        loop {
            if let Some(answer) = self.take_line() {
                self.has_answered = true;
                return Ok(answer);
            }
            if self.unread.len() > MOST_LINE_BYTES {
                return Err(Fault::EndlessLine);
            }
            if is_late || !self.pipes.is_output_open() {
                return Err(self.silence(deadline));
            }
            // The pipe is read once more after the deadline, in case it was we who were slow.
            let time_left = deadline.saturating_duration_since(Instant::now());
            is_late = time_left.is_zero();
            self.pipes.receive(&mut self.unread, time_left);
        }
    }

    fn stop(&mut self) -> String {
        self.family = None;
        self.pipes.errors()
    }
}
