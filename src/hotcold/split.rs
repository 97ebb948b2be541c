//! Counts how questions would split the candidates: a row of candidates at a time instead of a
//! point at a time, and for a whole row of questions at once, in loops that the compiler vectorises.

use super::{Band, ROOM};
use crate::grid::Pos;

const SIDE: usize = ROOM.width as usize;
/// The bands that end inside the room. The last one holds whatever is left.
const DISCS: usize = Band::ALL.len() - 1;
/// How far west or east of the room a disc is followed: enough to cover all of it from any point.
const MARGIN: usize = SIDE;

/// A count for the question in each column.
type Counts = [i16; SIDE];

/// The candidates of one row, as running totals: any stretch of it is counted by one subtraction.
struct Row {
    y: i32,
    /// How many candidates lie west of each column, from `-MARGIN`.
    west_of: [i16; SIDE + 2 * MARGIN + 1],
}

pub struct Splitter {
    rows: Vec<Row>,
}

/// What the questions of one row would do. For each disc, and then the whole room: the candidates
/// inside it that lie before the points as far from the question as from the last one, that do not
/// lie after them, and in all.
pub struct Splits([[Counts; 3]; DISCS + 1]);

impl Splitter {
    pub fn new(candidates: &[Pos]) -> Self {
        let row = |points: &[Pos]| Row {
            y: points[0].y,
            west_of: std::array::from_fn(|x| {
                points.partition_point(|point| point.x < x as i32 - MARGIN as i32) as i16
            }),
        };
        Self { rows: candidates.chunk_by(|a, b| a.y == b.y).map(row).collect() }
    }

    /// For the questions in row `y`, asked after `last`.
    pub fn splits(&self, y: i32, last: Pos) -> Splits {
        let mut within = [[[0; SIDE]; 3]; DISCS + 1];
        for row in &self.rows {
            let west_of = |x: i32| row.west_of[MARGIN + x.clamp(0, SIDE as i32) as usize];
            let mut marks = [[west_of(SIDE as i32); SIDE]; 3];
            let level = y * y - last.squared_distance(Pos::default()) - 2 * (y - last.y) * row.y;
            for x in ROOM.xs() {
                let (first_equal, past_equal) =
                    equidistant_columns(2 * (x - last.x), level + x * x);
                (marks[0][x as usize], marks[1][x as usize]) =
                    (west_of(first_equal), west_of(past_equal));
            }
            for (counts, band) in within.iter_mut().zip(Band::ALL) {
                let Some(half_width) = (band.limit() - (row.y - y).pow(2)).checked_isqrt() else {
                    continue;
                };
                let half_width = MARGIN.min(half_width as usize);
                let (from, to) = (
                    &row.west_of[MARGIN - half_width..][..SIDE],
                    &row.west_of[MARGIN + half_width + 1..][..SIDE],
                );
                for (counts, marks) in counts.iter_mut().zip(&marks) {
                    (0..SIDE).for_each(|x| counts[x] += marks[x].max(from[x]).min(to[x]) - from[x]);
                }
            }
        }
        Splits(within)
    }
}

impl Splits {
    /// The sizes of the groups that the question in column `x` leaves, without the winning one.
    pub fn groups(&self, x: i32) -> impl Iterator<Item = usize> {
        self.0.windows(2).flat_map(move |discs| {
            let [before, not_after, all] = [0, 1, 2]
                .map(|part| (discs[1][part][x as usize] - discs[0][part][x as usize]) as usize);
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
            let mut quick: Vec<_> = Splitter::new(&candidates).splits(point.y, last).groups(point.x).filter(|&size| size > 0).collect();
            let mut slow: Vec<_> = groups(&candidates, point, last).iter().map(|group| group.len()).collect();
            quick.sort();
            slow.sort();
            prop_assert_eq!(quick, slow);
        }
    }
}
