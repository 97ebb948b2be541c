//! Each hint of Caliente y Frío, and the par at the end, as a program playing in lock step waits for them.

use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::stopwatch::{Bench, LABERINTO};

pub fn run(bench: &Bench) -> io::Result<()> {
    let mut hints: Vec<Duration> = Vec::new();
    let mut pars: Vec<Duration> = Vec::new();
    for (seed, start) in (0..100).zip(["0,0", "50,50", "100,30", "20,80"].iter().cycle()) {
        let mut command = bench.command(
            LABERINTO,
            &format!("--json --no-record hotcold --seed {seed} --start {start}"),
        );
        let mut game = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (Some(mut commands), Some(replies)) = (game.stdin.take(), game.stdout.take()) else {
            continue;
        };
        let mut replies = BufReader::new(replies).lines().skip(2);
        let mut send = |line: &str| -> io::Result<(Value, Duration)> {
            let start = Instant::now();
            writeln!(commands, "{line}")?;
            let reply = replies.next().ok_or(io::ErrorKind::UnexpectedEof)??;
            Ok((serde_json::from_str(&reply)?, start.elapsed()))
        };
        send("AYUDA")?;
        loop {
            let (hint, time) = send("PISTA")?;
            hints.push(time);
            send(&format!("IR {}", hint["position"]))?;
            let (reading, time) = send("X")?;
            if reading.get("end").is_some() {
                pars.push(time);
                break;
            }
        }
        game.wait()?;
    }
    for (name, mut times) in [("hints", hints), ("pars", pars)] {
        times.sort();
        let count = times.len();
        println!(
            "{count:>3} {name:<6} median {:.1?}, worst {:.1?}",
            times[count / 2],
            times[count - 1]
        );
    }
    Ok(())
}
