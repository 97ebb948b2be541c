//! The IDs of games and drafts.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

/// No letters that look like digits, and no vowels, so that an ID spells nothing.
const LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

/// The date and four random characters, such as `261225-k3fq`. The caller makes sure that it is free.
pub fn fresh() -> String {
    let mut id = Timestamp::now().strftime("%y%m%d-").to_string();
    for _ in 0..4 {
        let index = UnwrapErr(SysRng).random_range(..LETTERS.len());
        id.push(char::from(LETTERS[index]));
    }
    id
}

/// Whether `text` is safe as the name of a file. It cannot lead into another folder.
pub fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// The file that this program would make for `id`, which must pass `is_id`.
pub fn path(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}.ron"))
}

/// Another file for `id`, for when the usual one is taken.
pub fn spare_path(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}_{}.ron", fresh()))
}
