//! The right and the wrong programs of each lesson. Most are a solution with one change.

use std::fmt;

use crate::school::lessons::{LESSONS, Lesson};
use crate::school::programs::Language;
use crate::spelling::Lang;

const WANDERER: &str = include_str!("../../../../lessons/trials/wanderer.py");
const ZIGZAG: &str = include_str!("../../../../lessons/trials/zigzag.py");
const WALL_FOLLOWER: &str = include_str!("../../../../lessons/trials/wall_follower.py");
const OTHER_WAY: &str = include_str!("../../../../lessons/trials/other_way.py");

/// From this lesson on, a solution takes the cheapest of four steps, and the first of equals.
const FIRST_WITH_TIES: usize = 6;
/// Orders in which to try the four steps. 0 is east, 1 south, 2 north and 3 west.
const JUDGES_ORDERS: [&str; 4] = ["0, 2, 3, 1", "3, 2, 1, 0", "2, 0, 1, 3", "1, 3, 0, 2"];
const OTHER_ORDERS: [&str; 4] = ["0, 3, 1, 2", "0, 1, 3, 2", "2, 3, 0, 1", "3, 1, 2, 0"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong,
}

pub struct Trial {
    pub name: String,
    pub source: String,
    pub verdict: Verdict,
    /// Whether it helps to choose the games. The others show that the choice does not reward luck.
    pub is_judge: bool,
}

impl fmt::Display for Trial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let judge = if self.is_judge { ", a judge" } else { "" };
        write!(out, "{:?}: {}{judge}", self.verdict, self.name)
    }
}

fn solution(number: usize) -> &'static str {
    LESSONS[number - 1]
        .solution(Language::Python, Lang::En)
        .unwrap()
}

fn changed(source: &str, from: &str, to: &str) -> String {
    assert!(source.contains(from), "the program no longer has {from}");
    source.replace(from, to)
}

/// The shortcuts and the usual bugs that must stop at this lesson.
#[rustfmt::skip]
fn wrong_ones(number: usize) -> Vec<(&'static str, String)> {
    let with = |from, to| changed(solution(number), from, to);
    let read = "input().split()\n";
    match number {
        1 => vec![
            ("walks at random", WANDERER.to_owned()),
            ("counts its steps", with("under == \"S\"", "x == \"16\"")),
        ],
        2 => vec![
            ("compares a text with a number", with("missing == \"0\"", "missing == 0")),
            ("leaves by the first exit", with(" and missing == \"0\"", "")),
        ],
        3 => vec![
            ("reads the view before it comes", with("\"LOOK\")\n    elif", "\"LOOK\")\n    if")),
            ("takes west for east", with("view[13]", "view[11]")),
        ],
        4 => vec![
            ("goes east and south in turn", ZIGZAG.to_owned()),
            ("makes its variable inside the loop", with(read, "input().split()\n    back = \"\"\n")),
        ],
        5 => vec![
            ("follows a wall", WALL_FOLLOWER.to_owned()),
            ("never aims at the exit", with("goal = \"S\"", "goal = \"G\"")),
        ],
        6 => vec![
            ("makes its dictionary inside the loop", with(read, "input().split()\n    visits = {}\n")),
            ("swaps x and y", with("(int(x), int(y))", "(int(y), int(x))")),
            ("takes north for y + 1", with("(x, y + 1), (x, y - 1)", "(x, y - 1), (x, y + 1)")),
        ],
        7 => vec![
            ("swaps rows and columns", with("i % 5 - 2, here[1] + i // 5", "i // 5 - 2, here[1] + i % 5")),
            ("keeps a map, and still looks before every step", with("elif must_look", "elif view == \"-\"")),
        ],
        8 => vec![
            ("searches through walls", with("not in \"#?\"", "!= \"?\"")),
            ("searches for the exit too soon", with("measure(goal)", "measure(\"S\")")),
        ],
        9 => vec![
            ("never notes the edge", with("        note_edge()\n", "")),
        ],
        10 => vec![
            ("is another blind player", other_way(9)),
            ("looks at the bot and does not dodge", with("widen(widen(bot))", "[]")),
            ("keeps only one step away", with("widen(widen(bot))", "widen(bot)")),
        ],
        11 => vec![
            ("is another player that flees anywhere", other_way(10)),
        ],
        _ => vec![
            ("is another player that counts no turns", other_way(11)),
            ("looks on the even turns", with("turn % 2 == 1", "turn % 2 == 0")),
        ],
    }
}

/// A program that shares no code with the solutions, and knows as much as lesson `number` teaches.
fn other_way(number: usize) -> String {
    changed(OTHER_WAY, "LESSON = 12", &format!("LESSON = {number}"))
}

/// A solution as it is, and with its ties broken in other ways.
fn with_other_ties(number: usize, verdict: Verdict) -> Vec<Trial> {
    let mut trials = vec![Trial {
        name: format!("solution {number}"),
        source: solution(number).to_owned(),
        verdict,
        is_judge: true,
    }];
    if number < FIRST_WITH_TIES {
        return trials;
    }
    for order in JUDGES_ORDERS.into_iter().chain(OTHER_ORDERS) {
        trials.push(Trial {
            name: format!("solution {number} in the order {order}"),
            source: changed(solution(number), "in range(4)", &format!("in ({order})")),
            verdict,
            is_judge: JUDGES_ORDERS.contains(&order),
        });
    }
    trials
}

/// The wrong ones come first, because they rule out the most candidates.
pub fn of(lesson: &Lesson) -> Vec<Trial> {
    let number = lesson.number;
    let judge = |name: &str, source: String, verdict| Trial {
        name: name.to_owned(),
        source,
        verdict,
        is_judge: true,
    };
    let mut trials = Vec::new();
    if number > 1 {
        trials.extend(with_other_ties(number - 1, Verdict::Wrong));
    }
    for (name, source) in wrong_ones(number) {
        trials.push(judge(name, source, Verdict::Wrong));
    }
    trials.extend(with_other_ties(number, Verdict::Right));
    trials.push(judge(
        "another right program",
        other_way(number),
        Verdict::Right,
    ));
    for later in number + 1..=LESSONS.len() {
        let name = format!("solution {later}");
        trials.push(judge(&name, solution(later).to_owned(), Verdict::Right));
    }
    trials
}
