//! Counts the groups into which each question would split the candidates.
//!
//! The simple way is `solver::groups`, which asks about every candidate. For 10,201 questions and
//! thousands of candidates, that is tens of millions of answers for each hint, and par needs about
//! seven hints. This module counts a whole row of candidates with one subtraction. A test checks
//! that the two ways agree.
//!
//! Two facts make that possible:
//!
//! - The points within a band of the scale form a *disc* round the question. A disc covers one
//!   stretch of each row.
//! - The points that are as far from this question as from the last one form a straight line, the
//!   *border*. It cuts each row into a west part, the points on the border, and an east part.

use super::{Band, ROOM};
use crate::grid::Pos;

const SIDE: usize = ROOM.width as usize;
/// A disc may reach this far west or east of the room. That is enough to cover a whole row.
const MARGIN: usize = SIDE;

/// One count for the question in each column.
type Counts = [i16; SIDE];

/// The candidates of one row, as running totals.
struct Row {
    y: i32,
    /// How many candidates lie west of each column. Index 0 is column `-MARGIN`.
    totals: [i16; SIDE + 2 * MARGIN + 1],
}

impl Row {
    /// `points` are in one row, from west to east.
    fn new(points: &[Pos]) -> Self {
        let total_at = |index: usize| {
            let column = index as i32 - MARGIN as i32;
            points.partition_point(|point| point.x < column) as i16
        };
        Self {
            y: points[0].y,
            totals: std::array::from_fn(total_at),
        }
    }

    fn west_of(&self, column: i32) -> i16 {
        self.totals[MARGIN + column.clamp(0, SIDE as i32) as usize]
    }
}

/// Candidates, counted for each question of one row of questions.
#[derive(Clone, Copy)]
struct Tally {
    before_border: Counts,
    up_to_border: Counts,
    all: Counts,
}

const EMPTY: Tally = Tally {
    before_border: [0; SIDE],
    up_to_border: [0; SIDE],
    all: [0; SIDE],
};

/// What the questions of one row would do.
pub struct Splits {
    /// The candidates inside the disc of each band, the smallest disc first.
    discs: [Tally; Band::ALL.len()],
}

pub struct Splitter {
    rows: Vec<Row>,
}

impl Splitter {
    /// `candidates` are in reading order.
    pub fn new(candidates: &[Pos]) -> Self {
        Self {
            rows: candidates
                .chunk_by(|a, b| a.y == b.y)
                .map(Row::new)
                .collect(),
        }
    }

    /// For the questions in row `y`, if the question before them was at `last`.
    pub fn splits(&self, y: i32, last: Pos) -> Splits {
        let mut discs = [EMPTY; Band::ALL.len()];
        for row in &self.rows {
            let whole_row = tally_row(row, y, last);
            for (disc, band) in discs.iter_mut().zip(Band::ALL) {
                // With no square root, the disc does not reach this row.
                let Some(half_width) = (band.limit() - (row.y - y).pow(2)).checked_isqrt() else {
                    continue;
                };
                let half_width = MARGIN.min(half_width as usize);
                let west_ends = &row.totals[MARGIN - half_width..][..SIDE];
                let east_ends = &row.totals[MARGIN + half_width + 1..][..SIDE];
                for x in 0..SIDE {
                    let inside = |total: i16| count_between(west_ends[x], east_ends[x], total);
                    disc.before_border[x] += inside(whole_row.before_border[x]);
                    disc.up_to_border[x] += inside(whole_row.up_to_border[x]);
                    disc.all[x] += inside(whole_row.all[x]);
                }
            }
        }
        Splits { discs }
    }
}

/// Of the first `total` candidates of a row, counts those that come after the first `start` and
/// among the first `end`.
fn count_between(start: i16, end: i16, total: i16) -> i16 {
    let capped = if total > end { end } else { total };
    if capped > start { capped - start } else { 0 }
}

/// Counts all the candidates of `row`, for each question in row `y`.
fn tally_row(row: &Row, y: i32, last: Pos) -> Tally {
    let mut tally = Tally {
        all: [row.west_of(ROOM.width); SIDE],
        ..EMPTY
    };
    // A point of `row` is on the border if `slope * column == level`. That follows from writing
    // that its two squared distances are equal.
    let level_without_x = y * y - last.x * last.x - last.y * last.y - 2 * (y - last.y) * row.y;
    for x in ROOM.xs() {
        let border = border_columns(2 * (x - last.x), level_without_x + x * x);
        tally.before_border[x as usize] = row.west_of(border.start);
        tally.up_to_border[x as usize] = row.west_of(border.end);
    }
    tally
}

/// The columns for which `slope * column == level`. If there is none, the range is empty, and
/// stands where the one side of the border gives way to the other.
fn border_columns(slope: i32, level: i32) -> std::ops::Range<i32> {
    let (slope, level) = if slope < 0 {
        (-slope, -level)
    } else {
        (slope, level)
    };
    match (slope, level) {
        (0, 0) => 0..i32::MAX,
        (0, ..0) => 0..0,
        (0, _) => i32::MAX..i32::MAX,
        _ => {
            let column = level.div_euclid(slope);
            let is_exact = level % slope == 0;
            if is_exact {
                column..column + 1
            } else {
                column + 1..column + 1
            }
        }
    }
}

impl Splits {
    /// The sizes of the groups that the question in column `x` leaves, without the winning one.
    pub fn group_sizes(&self, x: i32) -> impl Iterator<Item = usize> {
        let x = x as usize;
        // A band is what its disc has more than the disc inside it.
        self.discs.array_windows().flat_map(move |[inner, outer]| {
            let before = (outer.before_border[x] - inner.before_border[x]) as usize;
            let up_to = (outer.up_to_border[x] - inner.up_to_border[x]) as usize;
            let all = (outer.all[x] - inner.all[x]) as usize;
            [before, up_to - before, all - up_to]
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::hotcold::solver::groups;

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn agrees_with_asking_about_every_candidate(
            point in (0..101, 0..101), way in prop_oneof![(-2..3, -2..3), (-100..101, -100..101)], step in 1..9usize,
        ) {
            let point = Pos::from(point);
            let last = point + Pos::from(way);
            let candidates: Vec<Pos> = ROOM.cells().step_by(step).collect();
            let mut quick: Vec<_> = Splitter::new(&candidates).splits(point.y, last).group_sizes(point.x).filter(|&size| size > 0).collect();
            let mut slow: Vec<_> = groups(&candidates, point, last).iter().map(|group| group.len()).collect();
            quick.sort();
            slow.sort();
            prop_assert_eq!(quick, slow);
        }
    }
}
