//! Tests of the built program, each in a data folder of its own.

mod docs;
mod faults;
mod home;
mod maps;
mod pipes;
mod stored;
#[cfg(unix)]
mod terminal;
mod transcripts;
