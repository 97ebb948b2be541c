//! The three pipes of a process. No call here waits for longer than it is told to.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::ChildStdout;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::ioctl_fionbio;

use super::tail::Tail;

const CHUNK_BYTES: usize = 4096;
/// What a pipe holds.
const PIPE_CHUNKS: usize = 16;

pub struct Pipes {
    /// Absent once it is closed.
    input: Option<PipeWriter>,
    output: ChildStdout,
    errors: PipeReader,
    is_output_open: bool,
    are_errors_open: bool,
    tail: Tail,
    chunk: Vec<u8>,
}

impl Pipes {
    /// Only Windows has a use for the writing end of `errors`.
    pub fn new(
        input: PipeWriter,
        output: ChildStdout,
        errors: PipeReader,
        _: PipeWriter,
    ) -> io::Result<Self> {
        // Writing to a full pipe, or reading from an empty one, now fails instead of waiting.
        ioctl_fionbio(&input, true)?;
        ioctl_fionbio(&errors, true)?;
        Ok(Self {
            input: Some(input),
            output,
            errors,
            is_output_open: true,
            are_errors_open: true,
            tail: Tail::default(),
            chunk: vec![0; CHUNK_BYTES],
        })
    }

    /// A program that has stopped reading misses the line.
    pub fn send(&mut self, line: String) {
        if let Some(input) = &mut self.input {
            _ = input.write(line.as_bytes());
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Adds some output to `into`, if any comes within `time`. It may return sooner with none.
    pub fn receive(&mut self, into: &mut Vec<u8>, time: Duration) {
        let mut sources = Vec::new();
        if self.is_output_open {
            sources.push(PollFd::new(&self.output, PollFlags::IN));
        }
        if self.are_errors_open {
            sources.push(PollFd::new(&self.errors, PollFlags::IN));
        }
        _ = poll(&mut sources, Timespec::try_from(time).ok().as_ref());
        let is_ready = |source: &PollFd| !source.revents().is_empty();
        let has_output = self.is_output_open && sources.first().is_some_and(is_ready);
        let has_errors = self.are_errors_open && sources.last().is_some_and(is_ready);
        if has_output {
            let count = self.output.read(&mut self.chunk).unwrap_or(0);
            into.extend(&self.chunk[..count]);
            self.is_output_open = count > 0;
        }
        if has_errors {
            let count = self.errors.read(&mut self.chunk).unwrap_or(0);
            self.tail.push(&self.chunk[..count]);
            self.are_errors_open = count > 0;
        }
    }

    pub fn is_output_open(&self) -> bool {
        self.is_output_open
    }

    /// The end of what the process has written to its standard error since the last call.
    pub fn take_errors(&mut self) -> Tail {
        for _ in 0..PIPE_CHUNKS {
            match self.errors.read(&mut self.chunk) {
                Ok(count @ 1..) => self.tail.push(&self.chunk[..count]),
                Ok(0) | Err(_) => break,
            }
        }
        std::mem::take(&mut self.tail)
    }
}
