//! Runs whole processes in a scratch folder, and measures their time and memory.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, io};

use tempfile::TempDir;

pub const LABERINTO: &str = env!("CARGO_BIN_EXE_laberinto");
/// GNU time, which reports a process's peak resident memory.
const TIME: &str = "/usr/bin/time";

pub struct Bench(TempDir);

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub program: &'a str,
    /// Separated by spaces.
    pub arguments: &'a str,
    pub input: &'a str,
}

impl<'a> Job<'a> {
    pub fn laberinto(arguments: &'a str, input: &'a str) -> Self {
        Self {
            program: LABERINTO,
            arguments,
            input,
        }
    }
}

pub struct Cost {
    pub time: Duration,
    /// Absent without GNU time.
    kibibytes: Option<f64>,
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:9.2} ms", self.time.as_secs_f64() * 1e3)?;
        if let Some(kibibytes) = self.kibibytes {
            write!(out, " {:6.1} MiB", kibibytes / 1024.0)?;
        }
        Ok(())
    }
}

impl Bench {
    pub fn new() -> io::Result<Self> {
        tempfile::tempdir().map(Self)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        // Cargo's library path would slow the start of every process.
        command
            .env("LABERINTO_DATA_DIR", "data")
            .env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn measure(&self, runs: usize, job: Job) -> io::Result<Cost> {
        self.measure_together(runs, &[job])
            .map(|mut costs| costs.remove(0))
    }

    /// The median of each job over `runs`. They take turns, so that a busy machine slows all alike.
    pub fn measure_together(&self, runs: usize, jobs: &[Job]) -> io::Result<Vec<Cost>> {
        let mut times: Vec<Vec<Duration>> = vec![Vec::new(); jobs.len()];
        for (index, job) in jobs.iter().enumerate() {
            fs::write(self.path(&format!("input{index}")), job.input)?;
        }
        for _ in 0..runs {
            for (index, job) in jobs.iter().enumerate() {
                times[index].push(self.time(self.command(job.program, job.arguments), index)?);
            }
        }
        let mut costs = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            times[index].sort();
            let kibibytes = self.peak_memory(job, index);
            costs.push(Cost {
                time: times[index][runs / 2],
                kibibytes,
            });
        }
        Ok(costs)
    }

    /// In kibibytes.
    fn peak_memory(&self, job: &Job, input: usize) -> Option<f64> {
        let mut command = self.command(TIME, "-f %M -o peak");
        command
            .arg(job.program)
            .args(job.arguments.split_whitespace());
        self.time(command, input).ok()?;
        fs::read_to_string(self.path("peak"))
            .ok()?
            .trim()
            .parse()
            .ok()
    }

    /// A run that fails is an error: a quick refusal must not pass for speed.
    fn time(&self, mut command: Command, input: usize) -> io::Result<Duration> {
        command
            .stdin(File::open(self.path(&format!("input{input}")))?)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let start = Instant::now();
        let status = command.status()?;
        if status.success() {
            Ok(start.elapsed())
        } else {
            Err(io::Error::other(format!("{command:?}: {status}")))
        }
    }
}

/// Runs it once. It must succeed.
pub fn seconds_of(mut command: Command) -> io::Result<f64> {
    let start = Instant::now();
    let status = command.output()?.status;
    if status.success() {
        Ok(start.elapsed().as_secs_f64())
    } else {
        Err(io::Error::other(format!("{command:?}: {status}")))
    }
}
