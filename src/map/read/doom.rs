//! The letters of Dungeon of Doom, a class exercise whose maps are much like ours.
//!
//! Its exit is `E`, and its `S` is a sword. But a Spanish file may mean *entrada* and *salida* by
//! those letters, and an English one *start* and *end*.

use super::Letters;
use crate::grid::{Grid, Pos};
use crate::map::{MapError, Piece, Warning};

const ITEMS: [char; 4] = ['A', 'H', 'L', 'S'];

/// Its maps have an `E`, and never have our floor.
pub fn is_its_map(cells: &Grid<char>) -> bool {
    !places_of(cells, &['E']).is_empty() && places_of(cells, &['O']).is_empty()
}

pub fn letters() -> Letters {
    let mut letters = Letters::default();
    let mut give_in_both_cases = |letter: char, mark: Piece| {
        letters.give(letter, mark);
        letters.give(letter.to_ascii_lowercase(), mark);
    };
    give_in_both_cases('E', Piece::Exit);
    give_in_both_cases('P', Piece::Player);
    for item in ITEMS {
        give_in_both_cases(item, Piece::Floor);
    }
    letters
}

pub fn warn_of_items(cells: &Grid<char>) -> Option<Warning> {
    let items = places_of(cells, &ITEMS);
    Some(Warning::ItemsBecameFloor {
        count: items.len(),
        at: *items.first()?,
    })
}

/// There is a doubt if nothing else marks the start, and so either `E` or `S` could.
pub fn doubt_of_e_and_s(cells: &Grid<char>) -> Option<MapError> {
    let all_e = places_of(cells, &['E']);
    let all_s = places_of(cells, &['S']);
    let (&first_e, &first_s) = (all_e.first()?, all_s.first()?);
    let has_player = !places_of(cells, &['P', 'J']).is_empty();
    let has_other_items = places_of(cells, &ITEMS).len() > all_s.len();
    let at = if has_player {
        return None;
    } else if all_s.len() == 1 {
        first_s
    } else if all_e.len() == 1 && !has_other_items {
        first_e
    } else {
        return None;
    };
    Some(MapError::MaybePlayer {
        at,
        e: cells[first_e],
        s: cells[first_s],
    })
}

/// In either case.
fn places_of(cells: &Grid<char>, letters: &[char]) -> Vec<Pos> {
    cells
        .find(|c| letters.contains(&c.to_ascii_uppercase()))
        .collect()
}
