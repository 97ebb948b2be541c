//! The three pipes of a process. No call here waits for longer than it is told to.
//!
//! On Windows, the pipes of the standard library cannot be polled. So each has a thread that waits
//! on it, and that ends when the process does.

use std::io::{self, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::tail::Tail;

const CHUNK_BYTES: usize = 4096;
const MOST_UNREAD_LINES: usize = 1024;
/// The time for the last of the standard error to arrive.
const LAST_WAIT: Duration = Duration::from_secs(1);

pub struct Pipes {
    lines: SyncSender<String>,
    chunks: Receiver<Vec<u8>>,
    tail: Receiver<Tail>,
    is_output_open: bool,
}

impl Pipes {
    pub fn new(
        mut input: ChildStdin,
        mut output: ChildStdout,
        mut errors: ChildStderr,
    ) -> io::Result<Self> {
        let (lines, lines_to_write) = mpsc::sync_channel::<String>(MOST_UNREAD_LINES);
        thread::Builder::new().spawn(move || {
            for line in lines_to_write {
                _ = input.write_all(line.as_bytes());
            }
        })?;

        // With room for one chunk, a flood of output waits in the program, and not in our memory.
        let (chunk_sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK_BYTES];
            while let Ok(count @ 1..) = output.read(&mut chunk) {
                if chunk_sender.send(chunk[..count].to_vec()).is_err() {
                    break;
                }
            }
        })?;

        let (tail_sender, tail) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut tail = Tail::default();
            let mut chunk = [0; CHUNK_BYTES];
            while let Ok(count @ 1..) = errors.read(&mut chunk) {
                tail.push(&chunk[..count]);
            }
            _ = tail_sender.send(tail);
        })?;

        Ok(Self {
            lines,
            chunks,
            tail,
            is_output_open: true,
        })
    }

    /// A program that has stopped reading misses the line.
    pub fn send(&mut self, line: String) {
        _ = self.lines.try_send(line);
    }

    /// Adds some output to `into`, if any comes within `time`. It may return sooner with none.
    pub fn receive(&mut self, into: &mut Vec<u8>, time: Duration) {
        if !self.is_output_open {
            thread::sleep(time);
            return;
        }
        match self.chunks.recv_timeout(time) {
            Ok(chunk) => into.extend(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => self.is_output_open = false,
        }
    }

    pub fn is_output_open(&self) -> bool {
        self.is_output_open
    }

    /// The end of the standard error, once the process has ended.
    pub fn errors(&mut self) -> String {
        self.tail.recv_timeout(LAST_WAIT).unwrap_or_default().text()
    }
}
