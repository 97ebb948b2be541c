//! Only Linux can fence a program in. Here, it runs with all the user's rights.

use std::io;
use std::path::{Path, PathBuf};

pub fn can_fence() -> bool {
    false
}

pub struct Fence;

impl Fence {
    pub fn hiding(_secrets: &[PathBuf]) -> Self {
        Self
    }

    pub fn around<T: Send>(
        &self,
        _readable: &Path,
        _writable: &Path,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        start()
    }
}
