//! Hints and par. The solver is given the answers, never the object.
//!
//! A question splits the candidates into groups, one for each possible answer. The best question is
//! the one whose groups promise the fewest further attempts. That is nearly the greatest entropy,
//! but it also values the chance of hitting the object, which matters once few candidates remain.

use super::split::Splitter;
use super::{Band, ROOM, Reading, Room, Score};
use crate::grid::Pos;

/// With this many candidates or fewer, the best few questions are tried one question deeper.
const ENDGAME: usize = 30;
const ENDGAME_QUESTIONS: usize = 4;
/// Efforts are whole numbers of this fraction of an attempt, so that sums are exact.
const ATTEMPT: u64 = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Pos,
    /// The points that agree with every answer so far, in reading order.
    pub candidates: Vec<Pos>,
}

pub fn hint(readings: &[Reading]) -> Hint {
    let mut candidates: Vec<Pos> = ROOM.cells().collect();
    let mut before = None;
    for reading in readings {
        candidates.retain(|&object| Reading::take(reading.point, before, object) == *reading);
        before = Some(reading.point);
    }
    let asked: Vec<Pos> = readings.iter().map(|reading| reading.point).collect();
    Hint { point: best_question(&candidates, &asked), candidates }
}

/// What one question achieved, beside what the best one would have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub point: Pos,
    /// The candidates before it, and after it.
    pub before: usize,
    pub after: usize,
    pub best: Pos,
    /// The candidates that `best` would have left, on average.
    pub best_average: f64,
}

/// Every attempt of a game whose answers, from the start's on, were `readings`.
pub fn review(readings: &[Reading]) -> Vec<Question> {
    let (mut candidates, mut asked): (Vec<Pos>, Vec<Pos>) = (ROOM.cells().collect(), Vec::new());
    let mut questions = Vec::new();
    for reading in readings {
        let (last, before) = (asked.last().copied(), candidates.len());
        let best = last.map(|last| {
            let best = best_question(&candidates, &asked);
            // Each group is left as often as it has candidates. Hitting the object leaves just that.
            let left: usize =
                groups(&candidates, best, last).iter().map(|group| group.len().pow(2)).sum();
            (best, (left + usize::from(candidates.contains(&best))) as f64 / before as f64)
        });
        candidates.retain(|&object| Reading::take(reading.point, last, object) == *reading);
        asked.push(reading.point);
        let (point, after) = (reading.point, candidates.len());
        questions.extend(best.map(|(best, best_average)| Question {
            point,
            before,
            after,
            best,
            best_average,
        }));
    }
    questions
}

/// The score with its par. Absent until the game is over.
pub fn final_score(room: &Room) -> Option<Score> {
    room.outcome()?;
    room.score(par(room))
}

/// The attempts that following every hint takes, from the start that was played.
fn par(room: &Room) -> Option<usize> {
    let mut readings = vec![*room.trail().readings.first()?];
    while let Some(last) = readings.last().filter(|last| last.band != Band::Winner) {
        readings.push(Reading::take(hint(&readings).point, Some(last.point), room.object));
    }
    Some(readings.len() - 1)
}

/// The candidates that each answer would leave, without the one that wins.
pub(super) fn groups(candidates: &[Pos], point: Pos, last: Pos) -> Vec<Vec<Pos>> {
    let answer = |&object: &Pos| Reading::take(point, Some(last), object);
    let mut groups: Vec<Vec<Pos>> = Vec::new();
    for object in candidates.iter().filter(|&&object| object != point) {
        match groups.iter_mut().find(|group| answer(&group[0]) == answer(object)) {
            Some(group) => group.push(*object),
            None => groups.push(vec![*object]),
        }
    }
    groups
}

/// An estimate of the attempts that `count` candidates take in all, playing one game for each.
/// The weights were fitted over every object. Roots stand in for a logarithm, since they are the
/// same to the last bit on every platform.
fn effort(count: usize) -> u64 {
    let count = count as f64;
    let fourth_root = count.sqrt().sqrt();
    let logarithm = 64.0 * (fourth_root.sqrt().sqrt().sqrt().sqrt() - 1.0);
    let attempts =
        1.0 + 0.3 * (1.0 - 1.0 / count) + 1.2 * (1.0 - 1.0 / fourth_root) + 0.46 * logarithm;
    (ATTEMPT as f64 * count * attempts) as u64
}

/// The `length` new questions that leave the least effort, each with that effort. Among equals, one
/// near the middle of the candidates leaves the next question more ways to split them.
fn shortlist(candidates: &[Pos], asked: &[Pos], length: usize) -> Vec<(u64, Pos)> {
    let last = asked.last().copied().unwrap_or_default();
    let splitter = Splitter::new(candidates);
    let efforts: Vec<u64> = [0].into_iter().chain((1..=candidates.len()).map(effort)).collect();
    let (sum, count) = (
        candidates.iter().fold(Pos::default(), |sum, &point| sum + point),
        candidates.len() as i32,
    );
    let middle = Pos::new(sum.x / count, sum.y / count);
    let rank = |&(effort, point): &(u64, Pos)| (effort, point.squared_distance(middle));
    let mut best = Vec::new();
    for y in ROOM.ys() {
        let splits = splitter.splits(y, last);
        for point in ROOM.xs().map(|x| Pos::new(x, y)) {
            let question = (splits.groups(point.x).map(|size| efforts[size]).sum(), point);
            let place = best.partition_point(|other| rank(other) <= rank(&question));
            if place < length && !asked.contains(&point) {
                best.insert(place, question);
                best.truncate(length);
            }
        }
    }
    best
}

/// `asked` ends with the point asked last.
fn best_question(candidates: &[Pos], asked: &[Pos]) -> Pos {
    let last = asked.last().copied().unwrap_or_default();
    let effort_after = |point: Pos| {
        let asked = [asked, &[point]].concat();
        let effort = |group: &Vec<Pos>| match group.len() as u64 {
            size @ (1 | 2) => (2 * size - 1) * ATTEMPT,
            size => size * ATTEMPT + shortlist(group, &asked, 1).first().map_or(0, |best| best.0),
        };
        groups(candidates, point, last).iter().map(effort).sum::<u64>()
    };
    let best = match candidates.len() {
        ..=2 => candidates.first().copied(),
        3..=ENDGAME => {
            let questions = shortlist(candidates, asked, ENDGAME_QUESTIONS);
            questions.into_iter().map(|(_, point)| point).min_by_key(|&point| effort_after(point))
        }
        _ => shortlist(candidates, asked, 1).first().map(|best| best.1),
    };
    best.unwrap_or(last)
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::hotcold::Opening;

    /// The attempts that following the hints takes for each of `candidates`.
    fn attempts(candidates: &[Pos], asked: &[Pos]) -> Vec<usize> {
        let point = best_question(candidates, asked);
        let groups = groups(candidates, point, *asked.last().unwrap());
        let longer = [asked, &[point]].concat();
        let mut all: Vec<usize> =
            groups.par_iter().flat_map(|group| attempts(group, &longer)).collect();
        all.extend(candidates.contains(&point).then_some(asked.len()));
        all
    }

    #[test]
    fn hints_find_every_object_from_the_corner() {
        let start = Pos::new(0, 0);
        let bands = groups(&ROOM.cells().collect::<Vec<_>>(), start, start);
        let all: Vec<usize> = bands.iter().flat_map(|band| attempts(band, &[start])).collect();
        let (mean, worst) =
            (all.iter().sum::<usize>() as f64 / all.len() as f64, *all.iter().max().unwrap());
        println!("{} objects: {mean:.3} attempts on average, {worst} at worst", all.len());
        assert!(all.len() == 10_200 && mean <= 6.85 && worst <= 11);
    }

    #[test]
    fn candidates_are_the_points_that_agree_with_every_answer() {
        let object = Pos::new(3, 4);
        let start = Reading::take(Pos::new(0, 0), None, object);
        assert_eq!(
            hint(&[start]).candidates.len(),
            47,
            "a quarter disc of radius √50, less the start"
        );
        let same = Reading::take(Pos::new(6, 0), Some(start.point), object);
        assert_eq!(
            hint(&[start, same]).candidates,
            (0..=6).map(|y| Pos::new(3, y)).collect::<Vec<_>>()
        );
    }

    #[test]
    fn a_review_counts_the_candidates_and_averages_over_them() {
        let (object, start) = (Pos::new(3, 4), Pos::new(0, 0));
        let readings = [
            Reading::take(start, None, object),
            Reading::take(Pos::new(6, 0), Some(start), object),
        ];
        let [question] = review(&readings)[..] else { panic!() };
        let first = hint(&readings[..1]);
        let left = |&object: &Pos| {
            hint(&[readings[0], Reading::take(first.point, Some(start), object)]).candidates.len()
        };
        let average = first.candidates.iter().map(left).sum::<usize>() as f64 / 47.0;
        assert_eq!(
            (question.before, question.after, question.best, question.best_average),
            (47, 7, first.point, average)
        );
    }

    #[test]
    fn par_counts_the_hints_from_the_start() {
        let par = |object: (i32, i32), start: Option<(i32, i32)>| {
            par(&Room::new(Opening {
                object: object.into(),
                ..Opening::new(0, start.map(Pos::from))
            })
            .unwrap())
        };
        assert_eq!(par((5, 5), None), None);
        assert_eq!(par((5, 5), Some((5, 5))), Some(0));
        assert!(matches!(par((100, 0), Some((17, 83))), Some(2..=11)));
    }
}
