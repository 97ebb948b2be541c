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
    let letters =
        (0..4).map(|_| char::from(LETTERS[UnwrapErr(SysRng).random_range(..LETTERS.len())]));
    format!("{}-{}", Timestamp::now().strftime("%y%m%d"), String::from_iter(letters))
}

/// Whether `id` looks like one that `fresh` gave.
pub fn is_usual(id: &str) -> bool {
    id.split_once('-').is_some_and(|(date, letters)| {
        date.len() == 6
            && date.bytes().all(|byte| byte.is_ascii_digit())
            && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// Whether `text` can name a file, and none in another folder.
pub fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// The file that this program would make for `id`, which must pass `is_id`.
pub fn path(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}.ron"))
}
