//! The end of a program's standard error. However much it prints, only the end is kept.

use std::collections::VecDeque;

use crate::text;

const MOST_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Tail {
    bytes: VecDeque<u8>,
    is_cut: bool,
}

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
        if self.bytes.len() > MOST_BYTES {
            self.bytes.drain(..self.bytes.len() - MOST_BYTES);
            self.is_cut = true;
        }
    }

    pub fn append(&mut self, mut later: Self) {
        self.is_cut |= later.is_cut;
        self.push(later.bytes.make_contiguous());
    }

    pub fn ends_in_mid_line(&self) -> bool {
        self.bytes.back().is_some_and(|&byte| byte != b'\n')
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn into_text(mut self) -> String {
        let mut bytes: &[u8] = self.bytes.make_contiguous();
        // The cut may have fallen inside a character, so the text starts at a plain one.
        if self.is_cut {
            bytes = &bytes[bytes.iter().position(u8::is_ascii).unwrap_or(0)..];
        }
        text::decode(bytes).into_owned()
    }
}
