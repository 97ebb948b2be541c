//! Drawing with a cursor, a key at a time.

use super::draft::{Draft, Refusal};
use crate::grid::{Direction, Pos};
use crate::map::Piece;

const JUMP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// One step. Past the edge, the drawing grows.
    Move(Direction),
    /// Several steps, as far as the edge.
    Jump(Direction),
    /// One step, which leaves the brush's tile at both its ends.
    Paint(Direction),
    /// Puts the brush down, so that every step paints, or lifts it again.
    ToggleBrush,
    Put(Piece),
    PutSecondBot,
    Undo,
}

#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: Pos,
    /// The last tile that was put, other than `J` or `B`.
    pub brush: Piece,
    pub is_painting: bool,
}

impl Default for Cursor {
    /// Just inside the corner, where a border ends.
    fn default() -> Self {
        Self {
            at: Pos::new(1, 1),
            brush: Piece::Wall,
            is_painting: false,
        }
    }
}

impl Cursor {
    /// Returns whether the drawing has changed.
    pub fn apply(&mut self, stroke: Stroke, draft: &mut Draft) -> Result<bool, Refusal> {
        let from = self.at;
        let area = draft.area();
        match stroke {
            Stroke::ToggleBrush => {
                self.is_painting = !self.is_painting;
                return Ok(false);
            }
            Stroke::Move(direction) if self.is_painting => {
                return self.apply(Stroke::Paint(direction), draft);
            }
            Stroke::Move(direction) if area.contains(from.step(direction)) => {
                self.at = from.step(direction);
                return Ok(false);
            }
            Stroke::Jump(direction) => {
                let step = direction.offset();
                self.at = area.nearest(from + Pos::new(JUMP * step.x, JUMP * step.y));
                return Ok(false);
            }
            Stroke::Move(direction) => self.at = draft.stroke(from, from.step(direction), None)?,
            Stroke::Paint(direction) => {
                self.at = draft.stroke(from, from.step(direction), Some(self.brush))?;
            }
            Stroke::Put(piece) => {
                if !piece.is_pin() {
                    self.brush = piece;
                }
                self.at = draft.stroke(from, from, Some(piece))?;
            }
            Stroke::PutSecondBot => draft.add_second_bot(from)?,
            Stroke::Undo if !draft.has_earlier_drawing() => return Err(Refusal::NothingToUndo),
            Stroke::Undo => {
                let place = draft.undo()?;
                self.at = draft.area().nearest(place);
            }
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Direction::{East, North, South, West};
    use crate::map::MAX_SIDE;
    use crate::map::examples::drawing;

    fn after(strokes: &[Stroke]) -> (Vec<String>, (i32, i32)) {
        let mut draft = Draft::of(&drawing("OO OJ"));
        let mut cursor = Cursor::default();
        for &stroke in strokes {
            // Some strokes are refused, and change nothing.
            _ = cursor.apply(stroke, &mut draft);
        }
        (draft.drawing().unwrap().rows(), cursor.at.into())
    }

    #[test]
    fn a_bot_moves_the_one_before_it_unless_it_is_put_as_the_second() {
        use Stroke::*;
        let bot = Put(Piece::Bot);
        let strokes = [
            Move(North),
            bot,
            Move(West),
            PutSecondBot,
            Move(South),
            PutSecondBot,
            bot,
        ];
        assert_eq!(after(&strokes[..4]).0, ["BB", "OJ"]);
        assert_eq!(after(&strokes[..6]).0, ["BO", "BJ"]);
        assert_eq!(after(&strokes).0, ["OO", "BJ"]);
    }

    #[test]
    fn the_drawing_grows_on_every_side_and_undo_takes_the_cursor_back() {
        use Stroke::*;
        let strokes = [
            Put(Piece::Gold),
            Paint(East),
            Jump(West),
            Move(West),
            Jump(North),
            Move(North),
            Put(Piece::Player),
            Paint(South),
        ];
        assert_eq!(
            after(&strokes[..7]),
            (["J###", "#OO#", "#OGG"].map(String::from).into(), (0, 0))
        );
        assert_eq!(after(&strokes).0, ["G###", "GOO#", "#OGG"]);
        assert_eq!(after(&[&strokes[..], &[Undo; 9]].concat()), after(&[]));
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]
        #[test]
        fn the_cursor_stays_on_the_drawing(keys in prop::collection::vec((0..5, 0..4usize), 0..40)) {
            let stroke = |&(kind, which): &(i32, usize)| match kind {
                0 => Stroke::Move(Direction::ALL[which]),
                1 => Stroke::Jump(Direction::ALL[which]),
                2 => Stroke::Paint(Direction::ALL[which]),
                3 => Stroke::Put([Piece::Wall, Piece::Floor, Piece::Player, Piece::Bot][which]),
                _ => Stroke::Undo,
            };
            let (rows, (x, y)) = after(&Vec::from_iter(keys.iter().map(stroke)));
            prop_assert!((x as usize) < rows[y as usize].len());
            prop_assert!(rows.concat().matches('J').count() <= 1);
        }
    }

    #[test]
    fn it_stops_growing_at_the_limit() {
        let (rows, at) = after(&[Stroke::Move(East); 600]);
        assert_eq!((rows[0].len(), at), (MAX_SIDE, (MAX_SIDE as i32 - 1, 1)));
    }
}
