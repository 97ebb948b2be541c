//! Guesses what the letters of someone else's map mean. The guess is offered, and never assumed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Letters;
use crate::grid::Grid;
use crate::map::Mark;
use crate::text;

const USUAL_PLAYERS: &str = "@PpAaIi^";
const USUAL_EXITS: &str = "EeFfXxZzTtDd>";
const USUAL_COINS: &str = "$*Cc¢€£";

/// How often one character appears in the grid.
#[derive(Clone, Copy)]
struct Tally {
    symbol: char,
    count: usize,
    /// How many of those are at either end of a row, or in the first or the last row.
    on_rim: usize,
}

struct Guess<'a> {
    /// What the user has said.
    given: &'a Letters,
    /// What the user has said, and what has been guessed so far.
    letters: Letters,
    /// For each character but the blank, the commonest first.
    tallies: &'a [Tally],
    blanks: usize,
}

/// Adds to `given` a meaning for every other character of `cells`. There is no guess if one of
/// them cannot be typed.
pub fn letters(cells: &Grid<char>, given: &Letters) -> Option<Letters> {
    let tallies = &tally(cells);
    if tallies
        .iter()
        .any(|tally| text::is_unprintable(tally.symbol))
    {
        return None;
    }
    let blanks = cells.values().filter(|&c| c == ' ').count();
    let mut guess = Guess {
        given,
        letters: given.clone(),
        tallies,
        blanks,
    };
    if !guess.has(Mark::Wall) {
        let unexplained = tallies.iter().filter(|tally| !given.has(tally.symbol));
        let wall = unexplained.max_by_key(|tally| tally.on_rim)?;
        guess.letters.give(wall.symbol, Mark::Wall);
    }
    for &tally in tallies {
        if guess.letters.mark(tally.symbol).is_none() {
            let mark = guess.likeliest_mark(tally);
            guess.letters.give(tally.symbol, mark);
        }
    }
    if !guess.has(Mark::Floor) && blanks > 0 && !given.has(' ') {
        guess.letters.give(' ', Mark::Floor);
    }
    guess.find_start_and_goal();
    Some(guess.letters)
}

impl Guess<'_> {
    /// Whether some character of the grid stands for `mark` already.
    fn has(&self, mark: Mark) -> bool {
        self.tallies
            .iter()
            .any(|tally| self.letters.mark(tally.symbol) == Some(mark))
    }

    fn likeliest_mark(&self, tally: Tally) -> Mark {
        let Tally {
            symbol,
            count,
            on_rim,
        } = tally;
        let is_line = "+-|_=".contains(symbol) || ('\u{2500}'..='\u{2590}').contains(&symbol);
        let is_drawn_wall = is_line && (on_rim > 0 || self.blanks > count);
        let is_mostly_on_rim = count > 2 && 2 * on_rim > count;
        let is_usual_coin = USUAL_COINS.contains(symbol);
        match count {
            _ if is_drawn_wall || is_mostly_on_rim => Mark::Wall,
            3.. if count > self.blanks && !self.has(Mark::Floor) => Mark::Floor,
            1 if USUAL_PLAYERS.contains(symbol) && !self.has(Mark::Player) => Mark::Player,
            1..=4 if USUAL_EXITS.contains(symbol) => Mark::Exit,
            1 if !is_usual_coin && !self.has(Mark::Exit) => Mark::Exit,
            1 if !is_usual_coin && !self.has(Mark::Player) => Mark::Player,
            _ if is_usual_coin || !self.has(Mark::Gold) => Mark::Gold,
            _ => Mark::Floor,
        }
    }

    /// In other people's maps, a lone S is often the start, and a lone G or B is often the goal.
    fn find_start_and_goal(&mut self) {
        if self.is_lone('S') && !self.has(Mark::Player) {
            if self.is_lone('G') && self.letters.given_for(Mark::Exit).is_empty() {
                self.letters.give('G', Mark::Exit);
            }
            let has_another_exit = !self.letters.given_for(Mark::Exit).is_empty();
            if has_another_exit {
                self.letters.give('S', Mark::Player);
            }
        }
        for goal in ['G', 'B'] {
            if !self.has(Mark::Exit) && self.is_lone(goal) {
                self.letters.give(goal, Mark::Exit);
            }
        }
    }

    /// Whether `symbol` appears just once, and the user has not said what it is.
    fn is_lone(&self, symbol: char) -> bool {
        let appears_once = |tally: &Tally| tally.symbol == symbol && tally.count == 1;
        !self.given.has(symbol) && self.tallies.iter().any(appears_once)
    }
}

fn tally(cells: &Grid<char>) -> Vec<Tally> {
    let area = cells.area();
    let mut by_symbol: BTreeMap<char, Tally> = BTreeMap::new();
    for y in area.ys() {
        let row: Vec<char> = area
            .row(y)
            .map(|pos| cells[pos])
            .filter(|&c| c != ' ')
            .collect();
        let is_outer_row = y == 0 || y == area.height - 1;
        for (index, &symbol) in row.iter().enumerate() {
            let tally = by_symbol.entry(symbol).or_insert(Tally {
                symbol,
                count: 0,
                on_rim: 0,
            });
            tally.count += 1;
            if is_outer_row || index == 0 || index == row.len() - 1 {
                tally.on_rim += 1;
            }
        }
    }
    let mut tallies: Vec<Tally> = by_symbol.into_values().collect();
    tallies.sort_by_key(|tally| Reverse(tally.count));
    tallies
}
