//! Two console games: a maze with a bot that hunts you, and Caliente y Frío.
//!
//! `docs/architecture.md` shows how the modules fit together.

// It comes first, because the modules below use its macros.
#[macro_use]
mod words;

mod chance;
mod choices;
mod cli;
mod console;
mod day;
mod editor;
mod frontend;
mod game;
mod grid;
mod hotcold;
mod map;
mod maze;
mod rules;
mod school;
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

/// Windows shells leave wildcards to the program, which `wild` expands.
fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = wild::args_os().collect();
    cli::run(&arguments)
}
