//! A program that plays the maze over JSON Lines, and wins by asking for a hint each turn.
//!
//!     cargo build --release && cargo run --example client -- target/release/laberinto

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

/// Returns the game's report.
pub fn play(laberinto: &mut Command) -> Result<Value, Box<dyn Error>> {
    laberinto.args([
        "--json",
        "--no-record",
        "--bot",
        "classic",
        "--seed",
        "7",
        "play",
    ]);
    let mut game = laberinto
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut commands = game.stdin.take().ok_or("no stdin")?;
    let replies = BufReader::new(game.stdout.take().ok_or("no stdout")?);
    // Each command gets exactly one line back, so reading and writing can simply alternate.
    for line in replies.lines() {
        let reply: Value = serde_json::from_str(&line?)?;
        if let Some(report) = reply.get("end") {
            game.wait()?;
            return Ok(report.clone());
        }
        writeln!(commands, "{}", reply["command"].as_str().unwrap_or("PISTA"))?;
    }
    Err("the game stopped before its end".into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let program = std::env::args_os()
        .nth(1)
        .unwrap_or_else(|| "laberinto".into());
    println!("{}", play(&mut Command::new(program))?);
    Ok(())
}
