//! Only a 64-bit Linux can fence a program in. Here, it runs with all the user's rights.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use super::Permit;

pub fn can_fence() -> bool {
    false
}

pub fn command(words: &[OsString], _: &Permit) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

pub fn enter_if_asked(_arguments: &[OsString]) -> Option<ExitCode> {
    None
}
