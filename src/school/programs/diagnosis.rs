//! Reads in the last words of a program, or of its compiler, what kind of error it met.

use std::io::ErrorKind;

use super::Fault;
use super::fence::CANNOT_START;

/// An error comes last. Earlier lines may be about one that the program got over.
const LAST_LINES: usize = 40;
/// As Linux, macOS and Windows say it.
const FULL_DISK: [&str; 3] = [
    "No space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
];
/// Python, Java, C++, Node and `helpers/memory.c` each have their own words.
const NO_MEMORY: [&str; 6] = [
    "MemoryError",
    "bad_alloc",
    "out of memory",
    "allocation failed",
    "Cannot allocate memory",
    "insufficient memory",
];
const BAD_SYNTAX: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];
const LARGE_FILE: [&str; 2] = ["File too large", "EFBIG"];
/// With no connection, looking a host up fails too.
const REFUSED: [&str; 7] = [
    "Permission denied",
    "EACCES",
    "AccessDeniedException",
    "Operation not permitted",
    "gaierror",
    "UnknownHostException",
    "EAI_AGAIN",
];

fn ends_with_any(errors: &str, phrases: &[&str]) -> bool {
    let mut last_lines = errors.lines().rev().take(LAST_LINES);
    last_lines.any(|line| phrases.iter().any(|phrase| line.contains(phrase)))
}

/// What was wrong with this computer, if that is why a process ended.
pub fn hindrance(errors: &str) -> Option<ErrorKind> {
    if ends_with_any(errors, &FULL_DISK) {
        Some(ErrorKind::StorageFull)
    } else if errors.starts_with(CANNOT_START) {
        Some(ErrorKind::Other)
    } else {
        None
    }
}

pub fn tells_of_a_refusal(errors: &str) -> bool {
    ends_with_any(errors, &REFUSED)
}

/// `eval` and `JSON.parse` give the same error about a text, in code that is well written.
pub fn tells_of_bad_syntax(errors: &str) -> bool {
    let is_the_error = |line: &str| BAD_SYNTAX.iter().any(|name| line.starts_with(name));
    errors.lines().any(is_the_error) && !ends_with_any(errors, &["\"<string>\"", "JSON.parse"])
}

/// The fault behind a crash, if `errors` tell of one.
pub fn behind_crash(errors: &str, is_fenced: impl FnOnce() -> bool) -> Option<Fault> {
    if let Some(cause) = hindrance(errors) {
        Some(Fault::CannotStart(cause))
    } else if ends_with_any(errors, &NO_MEMORY) {
        Some(Fault::OutOfMemory)
    } else if ends_with_any(errors, &LARGE_FILE) {
        Some(Fault::OutOfDisk)
    } else if tells_of_a_refusal(errors) && is_fenced() {
        Some(Fault::Fenced)
    } else {
        None
    }
}
