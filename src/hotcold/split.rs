//! Counts how a question would split the candidates, a row at a time instead of a point at a time.

use super::{Band, ROOM};
use crate::grid::Pos;

const SIDE: usize = ROOM.width as usize;
/// The bands that end inside the room. The last one holds whatever is left.
const DISCS: usize = Band::ALL.len() - 1;

/// The candidates of one row, as running totals: any stretch of it is counted by one subtraction.
struct Row {
    y: i32,
    /// How many candidates lie west of each column.
    west_of: [u8; SIDE + 1],
}

pub struct Splitter {
    rows: Vec<Row>,
    /// For each distance between rows, half the width of each band's disc there; -1 if it misses.
    half_widths: Vec<[i32; DISCS]>,
}

impl Splitter {
    pub fn new(candidates: &[Pos]) -> Self {
        let row = |points: &[Pos]| Row {
            y: points[0].y,
            west_of: std::array::from_fn(|x| {
                points.partition_point(|point| point.x < x as i32) as u8
            }),
        };
        let half_width =
            |dy: i32, band: Band| (band.limit() - dy * dy).checked_isqrt().unwrap_or(-1);
        Self {
            rows: candidates.chunk_by(|a, b| a.y == b.y).map(row).collect(),
            half_widths: ROOM
                .ys()
                .map(|dy| std::array::from_fn(|band| half_width(dy, Band::ALL[band])))
                .collect(),
        }
    }

    /// The sizes of the groups that asking at `point` after `last` leaves, without the winning one.
    pub fn groups(&self, point: Pos, last: Pos) -> impl Iterator<Item = i32> {
        // For each disc, and then the whole room: the candidates inside it that lie before the points
        // as far from `point` as from `last`, that do not lie after them, and in all.
        let mut within = [[0; 3]; DISCS + 1];
        let normal = Pos::new(2 * (point.x - last.x), 2 * (point.y - last.y));
        let level = point.squared_distance(Pos::default()) - last.squared_distance(Pos::default());
        for row in &self.rows {
            let west_of = |x: i32| i32::from(row.west_of[x.clamp(0, SIDE as i32) as usize]);
            let (first_equal, past_equal) = equidistant_columns(normal.x, level - normal.y * row.y);
            let marks = [west_of(first_equal), west_of(past_equal), west_of(SIDE as i32)];
            let half_widths = &self.half_widths[(row.y - point.y).unsigned_abs() as usize];
            for (counts, &half) in within.iter_mut().zip(half_widths.iter().chain(&[SIDE as i32])) {
                if half >= 0 {
                    let (from, to) = (west_of(point.x - half), west_of(point.x + half + 1));
                    counts
                        .iter_mut()
                        .zip(marks)
                        .for_each(|(count, mark)| *count += mark.max(from).min(to) - from);
                }
            }
        }
        (1..=DISCS).flat_map(move |band| {
            let [before, not_after, all] =
                std::array::from_fn(|part| within[band][part] - within[band - 1][part]);
            [before, not_after - before, all - not_after]
        })
    }
}

/// The columns in which `slope * x` stops being under `level`, and starts being over it; for a
/// negative slope, the other way round.
fn equidistant_columns(slope: i32, level: i32) -> (i32, i32) {
    let (slope, level) = if slope < 0 { (-slope, -level) } else { (slope, level) };
    match (slope, level) {
        (0, 0) => (0, i32::MAX),
        (0, ..0) => (0, 0),
        (0, _) => (i32::MAX, i32::MAX),
        _ => (level.div_euclid(slope) + i32::from(level % slope != 0), level.div_euclid(slope) + 1),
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
            let (point, last) = (Pos::from(point), Pos::from(point) + Pos::from(way));
            let candidates: Vec<Pos> = ROOM.cells().step_by(step).collect();
            let mut quick: Vec<_> = Splitter::new(&candidates).groups(point, last).filter(|&size| size > 0).collect();
            let mut slow: Vec<_> = groups(&candidates, point, last).iter().map(|group| group.len() as i32).collect();
            quick.sort();
            slow.sort();
            prop_assert_eq!(quick, slow);
        }
    }
}
