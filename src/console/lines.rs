//! Splits a stream into lines, in any usual encoding and in bounded memory.
//!
//! It never waits for a byte that it does not need, so a program can play in lock step.

use std::io::{ErrorKind, Read};

use super::{Flaw, Input};
use crate::text::StreamDecoder;

pub const MAX_LINE_BYTES: usize = 4096;
/// Until its line is finished, one byte may take three in the buffer.
const MOST_BUFFERED_BYTES: usize = 3 * MAX_LINE_BYTES;
const CHUNK_BYTES: usize = 1 << 15;

pub struct Lines<R> {
    source: R,
    decoder: StreamDecoder,
    buffer: String,
    /// Where the unread part of `buffer` begins.
    start: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    is_after_return: bool,
    /// The beginning of the current line was thrown away.
    is_too_long: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            decoder: StreamDecoder::new(),
            buffer: String::new(),
            start: 0,
            is_after_return: false,
            is_too_long: false,
            has_ended: false,
        }
    }

    /// The next line, if all of it has arrived.
    pub fn take(&mut self) -> Option<Input> {
        if self.is_after_return && self.start < self.buffer.len() {
            self.is_after_return = false;
            if self.buffer[self.start..].starts_with('\n') {
                self.start += 1;
            }
        }
        let unread = &self.buffer[self.start..];
        let length = match unread.find(['\n', '\r']) {
            Some(length) => length,
            None if self.has_ended && (self.is_too_long || !unread.is_empty()) => unread.len(),
            None => return None,
        };
        self.is_after_return = unread[length..].starts_with('\r');
        self.start += unread.len().min(length + 1);
        let line = self.decoder.finish_line(&unread[..length]);
        if self.is_too_long || line.len() > MAX_LINE_BYTES {
            self.is_too_long = false;
            return Some(Input::Skipped(Flaw::TooLong));
        }
        Some(Input::Line(line))
    }

    pub fn wait(&mut self) -> Input {
        loop {
            match self.take() {
                Some(input) => return input,
                None if self.has_ended => return Input::End,
                None => self.fill(),
            }
        }
    }

    /// Waits for more bytes. A stream that fails has ended.
    fn fill(&mut self) {
        self.buffer.drain(..self.start);
        self.start = 0;
        if self.buffer.len() > MOST_BUFFERED_BYTES {
            self.buffer.clear();
            self.is_too_long = true;
        }
        let mut chunk = [0; CHUNK_BYTES];
        let count = match self.source.read(&mut chunk) {
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => return,
            Err(_) => 0,
        };
        self.has_ended = count == 0;
        self.decoder
            .add(&chunk[..count], self.has_ended, &mut self.buffer);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Gives only a few bytes at each read.
    struct Trickle<'a> {
        bytes: &'a [u8],
        most: usize,
    }

    fn trickle(bytes: &[u8], most: usize) -> Trickle<'_> {
        Trickle { bytes, most }
    }

    impl Read for Trickle<'_> {
        fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
            self.bytes.by_ref().take(self.most as u64).read(into)
        }
    }

    fn read_all(source: impl Read) -> Vec<Input> {
        let mut lines = Lines::new(source);
        std::iter::from_fn(|| Some(lines.wait()).filter(|input| *input != Input::End)).collect()
    }

    fn lines(texts: &[&str]) -> Vec<Input> {
        texts.iter().map(|&text| Input::Line(text.into())).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines_however_the_bytes_arrive() {
        let wide = || "\u{feff}míra\r\n\r\nn".encode_utf16();
        let streams: [Vec<u8>; 6] = [
            "míra\n\nn\n".into(),
            "\u{feff}míra\r\n\r\nn".into(),
            "míra\r\rn\r".into(),
            b"m\xedra\n\nn".into(),
            wide().flat_map(u16::to_le_bytes).collect(),
            wide().flat_map(u16::to_be_bytes).collect(),
        ];
        for stream in &streams {
            for size in [1, 2, 3, 100] {
                assert_eq!(
                    read_all(trickle(stream, size)),
                    lines(&["míra", "", "n"]),
                    "{stream:?} by {size}"
                );
            }
        }
    }

    #[test]
    fn a_short_first_line_is_given_without_reading_on() {
        let mut lines = Lines::new(trickle(b"n\nmore", 2));
        assert_eq!(lines.wait(), Input::Line("n".into()));
        assert_eq!(lines.source.bytes, b"more");
    }

    #[test]
    fn an_over_long_line_is_skipped_in_bounded_memory() {
        let mut lines = Lines::new(std::io::repeat(b'x').take(5 << 20).chain(&b"\nn"[..]));
        assert_eq!(
            [lines.wait(), lines.wait()],
            [Input::Skipped(Flaw::TooLong), Input::Line("n".into())]
        );
        assert!(lines.buffer.capacity() < 1 << 18);
    }

    #[test]
    fn the_limit_is_exact() {
        let longest = "x".repeat(MAX_LINE_BYTES);
        assert_eq!(
            read_all(trickle(format!("{longest}\n{longest}x").as_bytes(), 1000)),
            [Input::Line(longest), Input::Skipped(Flaw::TooLong)]
        );
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn any_bytes_read_the_same_whole_or_in_pieces(bytes in prop::collection::vec(prop_oneof![any::<u8>(), 10..14u8, 254..=255u8], 0..60), size in 1..5usize) {
            prop_assert_eq!(read_all(trickle(&bytes, size)), read_all(&bytes[..]));
        }
    }
}
