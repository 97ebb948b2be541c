//! Tries right and wrong programs on the lessons, to choose their games and to check their pass marks.
//!
//! It is for the developers, and needs Python. So it is built only with the tests, which skip it unless asked.

mod programs;

use std::ffi::OsString;
use std::fs;
use std::process::Command;
use std::time::Duration;

use rayon::prelude::*;
use tempfile::TempDir;

use self::programs::{Trial, Verdict};
use super::list::{FIRST_UNCHOSEN, Games};
use super::{LESSONS, Lesson};
use crate::console::{Interruption, Meter};
use crate::school::class::Sitting;
use crate::school::programs::{Janitor, Program};

const TIMEOUT: Duration = Duration::from_secs(10);
/// So many candidates are tried at a time.
const BATCH: usize = 32;
/// The table also shows how each program does on so many games that nobody chose.
const UNCHOSEN: usize = 50;

struct Bench {
    folder: TempDir,
    janitor: Janitor,
    python: OsString,
}

impl Bench {
    fn new() -> Self {
        // `python3` may be a slow script that picks a version, so it is asked once for the real one.
        let ask = ["-c", "import sys; print(sys.executable, end='')"];
        let python = Command::new("python3").args(ask).output().unwrap().stdout;
        Self {
            python: String::from_utf8(python).unwrap().into(),
            folder: TempDir::new().unwrap(),
            janitor: Janitor::new(Interruption::default()),
        }
    }

    fn program(&self, trial: &Trial) -> Program {
        let file = self.folder.path().join(format!("{}.py", trial.name));
        fs::write(&file, &trial.source).unwrap();
        let words = vec![self.python.clone(), "-S".into(), file.into()];
        Program::of_command(words, &self.janitor).unwrap()
    }

    fn wins(&self, program: &Program, lesson: &Lesson, games: &Games) -> usize {
        let mut sitting = Sitting {
            kept: None,
            janitor: &self.janitor,
            meter: &Meter::default(),
        };
        let contest = lesson.contest(vec![program.clone()], games, TIMEOUT);
        contest.run(&mut sitting).into_records()[0].won
    }

    /// The first candidates that every right judge wins, and that every wrong one loses.
    fn choose(&self, lesson: &Lesson) -> Vec<usize> {
        let mut judges = Vec::new();
        for trial in programs::of(lesson).iter().filter(|trial| trial.is_judge) {
            judges.push((self.program(trial), trial.verdict == Verdict::Right));
        }
        let tells_them_apart = |&candidate: &usize| {
            let game = Games::fixed(&[candidate]);
            judges
                .iter()
                .all(|(judge, is_right)| (self.wins(judge, lesson, &game) == 1) == *is_right)
        };
        let mut chosen = Vec::new();
        for first in (0..FIRST_UNCHOSEN).step_by(BATCH) {
            chosen.par_extend(
                (first..first + BATCH)
                    .into_par_iter()
                    .filter(tells_them_apart),
            );
            if chosen.len() >= lesson.count_games() {
                chosen.truncate(lesson.count_games());
                return chosen;
            }
        }
        panic!(
            "too few mazes of lesson {} tell its judges apart",
            lesson.number
        )
    }
}

/// All of them, unless the variable `LESSON` has the number of one.
fn lessons_asked_for() -> impl Iterator<Item = &'static Lesson> {
    let asked = std::env::var("LESSON").ok();
    let is_asked = move |lesson: &&Lesson| {
        asked
            .as_ref()
            .is_none_or(|number| *number == lesson.number.to_string())
    };
    LESSONS.iter().filter(is_asked)
}

#[test]
#[ignore = "it is a tool, which `.ci/choose-games` runs"]
fn choose_games() {
    let bench = Bench::new();
    for lesson in lessons_asked_for() {
        let chosen = bench.choose(lesson);
        let unchosen = Games::unchosen(1, 0..UNCHOSEN);
        println!("lesson {}: &{chosen:?},", lesson.number);
        for trial in programs::of(lesson) {
            let program = bench.program(&trial);
            let of_chosen = bench.wins(&program, lesson, &Games::fixed(&chosen));
            let of_unchosen = bench.wins(&program, lesson, &unchosen);
            println!("  {of_chosen:>2} of these, {of_unchosen:>2} of {UNCHOSEN} others: {trial}");
        }
    }
}

#[test]
#[ignore = "it needs Python, so `.ci/programs` runs it"]
fn each_pass_mark_lies_between_the_right_programs_and_the_wrong_ones() {
    let bench = Bench::new();
    let mut misjudged = Vec::new();
    for lesson in lessons_asked_for() {
        let games = lesson.count_games();
        println!(
            "lesson {} needs {} of {games}",
            lesson.number, lesson.needed
        );
        for trial in programs::of(lesson) {
            let wins = bench.wins(&bench.program(&trial), lesson, &lesson.games());
            println!("  {wins:>2} {trial}");
            if (wins >= lesson.needed) != (trial.verdict == Verdict::Right) {
                misjudged.push((lesson.number, trial.name));
            }
        }
    }
    assert_eq!(misjudged, []);
}
