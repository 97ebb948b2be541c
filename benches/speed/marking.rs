//! Marking a class: the cost of a student's other programs, of more students, and of a slow program.

use std::{fs, io};

use crate::stopwatch::{Bench, LABERINTO, seconds_of};

const BEST: &str = include_str!("../../lessons/en/06.py");
/// Neither passes lesson 1.
const OTHERS: [&str; 2] = [include_str!("../../lessons/en/start.py"), "print('Hi')\n"];
const SLOW_INPUT: &str = "import sys, time
def input():
    time.sleep(0.9)
    return sys.stdin.readline()
";

pub fn run(bench: &Bench) -> io::Result<()> {
    let all = [BEST, OTHERS[0], OTHERS[1]];
    let alone = mark(bench, "alone", 30, &[BEST])?;
    let thirty = mark(bench, "thirty", 30, &all)?;
    let three = mark(bench, "three", 3, &all)?;
    let slow = mark(bench, "slow", 2, &[&format!("{SLOW_INPUT}{BEST}")])?;
    println!("30 students with one program each    {alone:6.1} s");
    println!(
        "30 students with three programs each {thirty:6.1} s, which is {:.2} times as long",
        thirty / alone
    );
    println!(
        " 3 students with three programs each {three:6.1} s, which is {:.1} times shorter",
        thirty / three
    );
    println!("a program that takes 0.9 s a turn    {:6.1} s", slow / 2.0);
    Ok(())
}

/// Makes a class in which every student hands in `programs`, and gives the seconds that marking it takes.
fn mark(bench: &Bench, class: &str, students: usize, programs: &[&str]) -> io::Result<f64> {
    for student in 0..students {
        let folder = bench.path(&format!("{class}/student{student}"));
        fs::create_dir_all(&folder)?;
        for (number, code) in programs.iter().enumerate() {
            fs::write(folder.join(format!("program{number}.py")), code)?;
        }
    }
    seconds_of(bench.command(LABERINTO, &format!("--json --seed 1 lesson {class}")))
}
