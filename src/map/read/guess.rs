//! The likeliest meaning of a stranger's letters. It is only ever offered, never assumed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Letters;
use crate::grid::Grid;
use crate::map::Mark;
use crate::text;

const PLAYERS: &str = "@PpAaIi^";
const EXITS: &str = "EeFfXxZzTtDd>";
const COINS: &str = "$*Cc¢€£";

#[derive(Clone, Copy, Default)]
struct Tally {
    all: usize,
    /// At either end of a row, or in the first or the last.
    on_rim: usize,
}

/// `given`, with a meaning for every other character of `cells`, unless one cannot be typed.
pub fn letters(cells: &Grid<char>, given: &Letters) -> Option<Letters> {
    let tallies = tally(cells);
    let has = |letters: &Letters, mark| tallies.iter().any(|&(c, _)| letters.mark(c) == Some(mark));
    let mut letters = given.clone();
    if !has(&letters, Mark::Wall) {
        let free = tallies.iter().filter(|&&(c, _)| !given.has(c));
        letters.give(free.max_by_key(|(_, tally)| tally.on_rim)?.0, Mark::Wall);
    }
    let blanks = cells.values().filter(|&c| c == ' ').count();
    for &(symbol, Tally { all, on_rim }) in &tallies {
        if text::is_unprintable(symbol) {
            return None;
        } else if letters.mark(symbol).is_some() {
            continue;
        }
        let is_line = "+-|_=".contains(symbol) || ('\u{2500}'..='\u{2590}').contains(&symbol);
        let mark = match all {
            _ if is_line && (on_rim > 0 || blanks > all) || all > 2 && 2 * on_rim > all => {
                Mark::Wall
            }
            _ if !has(&letters, Mark::Floor) && all > blanks.max(2) => Mark::Floor,
            1 if PLAYERS.contains(symbol) && !has(&letters, Mark::Player) => Mark::Player,
            ..=4 if EXITS.contains(symbol) => Mark::Exit,
            1 if !COINS.contains(symbol) && !has(&letters, Mark::Exit) => Mark::Exit,
            1 if !COINS.contains(symbol) && !has(&letters, Mark::Player) => Mark::Player,
            _ if COINS.contains(symbol) || !has(&letters, Mark::Gold) => Mark::Gold,
            _ => Mark::Floor,
        };
        letters.give(symbol, mark);
    }
    if !has(&letters, Mark::Floor) && blanks > 0 && !given.has(' ') {
        letters.give(' ', Mark::Floor);
    }
    // Elsewhere, a lone S is the start, and a lone G or B the goal.
    let is_lone = |symbol| {
        !given.has(symbol) && tallies.iter().any(|&(c, tally)| c == symbol && tally.all == 1)
    };
    if is_lone('S') && !has(&letters, Mark::Player) {
        if is_lone('G') && letters.given_for(Mark::Exit).is_empty() {
            letters.give('G', Mark::Exit);
        }
        if !letters.given_for(Mark::Exit).is_empty() {
            letters.give('S', Mark::Player);
        }
    }
    if let (false, Some(goal)) = (has(&letters, Mark::Exit), "GB".chars().find(|&c| is_lone(c))) {
        letters.give(goal, Mark::Exit);
    }
    Some(letters)
}

/// Each character but the blank, the commonest first.
fn tally(cells: &Grid<char>) -> Vec<(char, Tally)> {
    let (area, mut tallies) = (cells.area(), BTreeMap::<char, Tally>::new());
    for y in area.ys() {
        let row: Vec<char> =
            area.xs().map(|x| cells[(x, y).into()]).filter(|&c| c != ' ').collect();
        for (index, &symbol) in row.iter().enumerate() {
            let tally = tallies.entry(symbol).or_default();
            tally.all += 1;
            tally.on_rim +=
                usize::from(y == 0 || y == area.height - 1 || index == 0 || index == row.len() - 1);
        }
    }
    let mut tallies = Vec::from_iter(tallies);
    tallies.sort_by_key(|(_, tally)| Reverse(tally.all));
    tallies
}
