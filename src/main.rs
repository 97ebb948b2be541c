//! Two console games: a maze with a bot that hunts you, and Caliente y Frío.
//!
//! `docs/architecture.md` shows how the modules fit together.

mod arena;
mod chance;
mod choices;
mod cli;
mod console;
mod contest;
mod day;
mod editor;
mod frontend;
mod game;
mod grid;
mod hotcold;
mod lessons;
mod map;
mod maze;
mod programs;
mod rules;
mod screens;
mod session;
mod spelling;
mod stats;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod trials;
mod versioned;
mod words;

/// Windows shells leave wildcards to the program, which `wild` expands.
fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = wild::args_os().collect();
    cli::run(&arguments)
}
