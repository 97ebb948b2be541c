//! The three pipes of a process. No call here waits for longer than it is told to.
//!
//! On Windows, the pipes of the standard library cannot be polled. So each has a thread that waits
//! on it, and that ends when the process does.
//!
//! The thread of the standard error may lag behind. To get all that was written so far, we write a
//! byte of our own into the same pipe, and the thread hands over what came before that byte.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::ChildStdout;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::tail::Tail;

const CHUNK_BYTES: usize = 4096;
const MOST_UNREAD_LINES: usize = 1024;
/// It is in no text.
const END_OF_TURN: u8 = 0x1e;

pub struct Pipes {
    /// Absent once the input is closed.
    lines: Option<SyncSender<String>>,
    chunks: Receiver<Vec<u8>>,
    tails: Receiver<Tail>,
    error_writer: PipeWriter,
    /// Without it, an `END_OF_TURN` is the program's own, and means nothing.
    is_tail_wanted: Arc<AtomicBool>,
    is_output_open: bool,
}

impl Pipes {
    pub fn new(
        mut input: PipeWriter,
        mut output: ChildStdout,
        mut errors: PipeReader,
        error_writer: PipeWriter,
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

        let (tail_sender, tails) = mpsc::channel();
        let is_tail_wanted = Arc::new(AtomicBool::new(false));
        let is_wanted = is_tail_wanted.clone();
        thread::Builder::new().spawn(move || {
            let mut tail = Tail::default();
            let mut chunk = [0; CHUNK_BYTES];
            while let Ok(count @ 1..) = errors.read(&mut chunk) {
                for (index, part) in chunk[..count]
                    .split(|&byte| byte == END_OF_TURN)
                    .enumerate()
                {
                    if index > 0 && is_wanted.swap(false, Ordering::SeqCst) {
                        _ = tail_sender.send(std::mem::take(&mut tail));
                    }
                    tail.push(part);
                }
            }
        })?;

        Ok(Self {
            lines: Some(lines),
            chunks,
            tails,
            error_writer,
            is_tail_wanted,
            is_output_open: true,
        })
    }

    /// A program that has stopped reading misses the line.
    pub fn send(&mut self, line: String) {
        if let Some(lines) = &self.lines {
            _ = lines.try_send(line);
        }
    }

    /// It closes once the lines that were sent have been written.
    pub fn close_input(&mut self) {
        self.lines = None;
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

    /// The end of what the process has written to its standard error since the last call.
    pub fn take_errors(&mut self) -> Tail {
        self.is_tail_wanted.store(true, Ordering::SeqCst);
        match self.error_writer.write_all(&[END_OF_TURN]) {
            Ok(()) => self.tails.recv().unwrap_or_default(),
            Err(_) => Tail::default(),
        }
    }
}
