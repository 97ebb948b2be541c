//! A board as a short text, such as `4x3-fz6we4f6`, which is safe to paste into any shell or chat.
//!
//! After the width and the height come the tiles in reading order, as bits, five to a letter. The last
//! two letters are a check, so that a slip is noticed. Friends swap codes, so the format must never change.

use super::{MOST_SIDE, fingerprint};
use crate::grid::Grid;
use crate::map::{Drawing, Piece};

/// It has no `i`, `l`, `o` or `u`, which are easy to misread.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const BITS_PER_LETTER: usize = 5;
/// None of them begins another, and the commonest tiles have the shortest.
const BITS: [(Piece, &str); 6] = [
    (Piece::Floor, "0"),
    (Piece::Wall, "10"),
    (Piece::Gold, "1100"),
    (Piece::Exit, "1101"),
    (Piece::Player, "1110"),
    (Piece::Bot, "1111"),
];

pub fn of(drawing: &Drawing) -> String {
    let mut bits = String::new();
    for piece in drawing.values() {
        bits.extend(
            BITS.iter()
                .filter(|(known, _)| *known == piece)
                .map(|(_, bits)| *bits),
        );
    }
    while !bits.len().is_multiple_of(BITS_PER_LETTER) {
        bits.push('0');
    }
    bits += &format!("{:010b}", fingerprint(drawing) % 1024);

    let mut code = format!("{}x{}-", drawing.area().width, drawing.area().height);
    for group in bits.as_bytes().chunks(BITS_PER_LETTER) {
        let number = group
            .iter()
            .fold(0, |number, &bit| 2 * number + usize::from(bit == b'1'));
        code.push(LETTERS[number].into());
    }
    code
}

/// Whether `text` begins as a code does.
pub fn looks_like_one(text: &str) -> bool {
    split(&text.to_lowercase()).is_some()
}

/// Absent unless `code` is whole. Capitals do not matter, nor does a full stop after it.
pub fn read(code: &str) -> Option<Drawing> {
    let code = code.trim_end_matches('.').to_lowercase();
    let (width, height, letters) = split(&code)?;
    if !(1..=MOST_SIDE).contains(&width) || !(1..=MOST_SIDE).contains(&height) {
        return None;
    }
    let mut bits = String::new();
    for letter in letters.bytes() {
        bits += &format!("{:05b}", LETTERS.iter().position(|&known| known == letter)?);
    }
    let mut rest = bits.as_str();
    let mut pieces = Vec::new();
    while pieces.len() < width * height {
        let (piece, start) = BITS
            .into_iter()
            .find(|(_, start)| rest.starts_with(start))?;
        pieces.push(piece);
        rest = &rest[start.len()..];
    }
    let rows: Vec<&[Piece]> = pieces.chunks(width).collect();
    let drawing = Grid::from_rows(&rows, Piece::Wall);
    (of(&drawing) == code).then_some(drawing)
}

fn split(code: &str) -> Option<(usize, usize, &str)> {
    let (size, letters) = code.split_once('-')?;
    let (width, height) = size.split_once('x')?;
    Some((width.parse().ok()?, height.parse().ok()?, letters))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::map::examples::drawing;
    use crate::maze::challenge::Challenge;

    #[test]
    fn a_code_keeps_its_meaning_and_a_slip_is_noticed() {
        let board = drawing("OBB# OSGO JOO#");
        assert_eq!(of(&board), "4x3-fz6we4f6");
        assert_eq!(read("4X3-FZ6WE4F6."), Some(board));
        assert_eq!([read("4x3-fz6we4f"), read("4x3-fz6wd4f6")], [None, None]);
    }

    #[test]
    fn every_challenge_comes_back_from_its_code() {
        for challenge in Challenge::listed() {
            assert_eq!(
                read(&of(challenge.drawing())).as_ref(),
                Some(challenge.drawing())
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn only_a_boards_own_code_is_read(code in "[0-9]{1,2}x[0-9]{1,2}-[0-9a-zñ]{0,12}") {
            prop_assert!(read(&code).is_none_or(|drawing| of(&drawing) == code));
        }
    }
}
