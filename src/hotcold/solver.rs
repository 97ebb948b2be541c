//! Hints and par. The solver is given the answers, never the object.
//!
//! The *candidates* are the points where the object may still be. A question splits them into
//! groups, one for each possible answer. The best question is the one whose groups need the fewest
//! further attempts. It usually makes groups of equal size. When few candidates are left, the
//! chance of hitting the object matters too.

use super::split::Splitter;
use super::{Band, ROOM, Reading, Room};
use crate::grid::Pos;

/// With this many candidates or fewer, the best few questions are tried one question deeper.
const ENDGAME: usize = 30;
const ENDGAME_QUESTIONS: usize = 4;
/// The effort of one attempt. Efforts are whole numbers, so that their sums are exact.
const ATTEMPT: u64 = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub point: Pos,
    pub candidates: Vec<Pos>,
}

/// The points that agree with every answer so far, in reading order.
pub fn candidates(readings: &[Reading]) -> Vec<Pos> {
    let mut candidates: Vec<Pos> = ROOM.cells().collect();
    let mut before = None;
    for reading in readings {
        keep_those_that_agree(&mut candidates, reading, before);
        before = Some(reading.point);
    }
    candidates
}

pub fn hint(readings: &[Reading]) -> Hint {
    let candidates = candidates(readings);
    let asked: Vec<Pos> = readings.iter().map(|reading| reading.point).collect();
    Hint {
        point: best_question(&candidates, &asked),
        candidates,
    }
}

/// `before` is the point that was asked before `reading`.
fn keep_those_that_agree(candidates: &mut Vec<Pos>, reading: &Reading, before: Option<Pos>) {
    candidates.retain(|&object| Reading::take(reading.point, before, object) == *reading);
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

/// Reviews every attempt of a game. The first of `readings` is the start, which is no attempt.
pub fn review(readings: &[Reading]) -> Vec<Question> {
    let Some((start, attempts)) = readings.split_first() else {
        return Vec::new();
    };
    let mut candidates: Vec<Pos> = ROOM.cells().collect();
    keep_those_that_agree(&mut candidates, start, None);
    let mut asked = vec![start.point];
    let mut last = start.point;
    let mut questions = Vec::new();
    for reading in attempts {
        let before = candidates.len();
        let best = best_question(&candidates, &asked);
        let best_average = average_left(&candidates, best, last);
        keep_those_that_agree(&mut candidates, reading, Some(last));
        let point = reading.point;
        questions.push(Question {
            point,
            before,
            after: candidates.len(),
            best,
            best_average,
        });
        asked.push(point);
        last = point;
    }
    questions
}

/// How many candidates a question at `point` leaves, on average.
fn average_left(candidates: &[Pos], point: Pos, last: Pos) -> f64 {
    // A group of n is what is left in n of the cases. A hit leaves one candidate, in one case.
    let misses: usize = groups(candidates, point, last)
        .iter()
        .map(|group| group.len().pow(2))
        .sum();
    let hits = usize::from(candidates.contains(&point));
    (misses + hits) as f64 / candidates.len() as f64
}

/// The attempts that the solver needs from the player's start. Absent if no start was chosen.
pub fn par(room: &Room) -> Option<usize> {
    let mut last = *room.trail().readings.first()?;
    let mut readings = vec![last];
    while last.band != Band::Winner {
        last = Reading::take(hint(&readings).point, Some(last.point), room.object);
        readings.push(last);
    }
    Some(readings.len() - 1)
}

/// The candidates that each answer would leave, without the one that wins.
pub(super) fn groups(candidates: &[Pos], point: Pos, last: Pos) -> Vec<Vec<Pos>> {
    let answer = |object: Pos| Reading::take(point, Some(last), object);
    let mut groups: Vec<Vec<Pos>> = Vec::new();
    for &object in candidates.iter().filter(|&&object| object != point) {
        match groups
            .iter_mut()
            .find(|group| answer(group[0]) == answer(object))
        {
            Some(group) => group.push(object),
            None => groups.push(vec![object]),
        }
    }
    groups
}

/// Estimates the attempts that `count` candidates take in all, if one game is played for each.
/// The weights were fitted by playing every object.
fn effort(count: usize) -> u64 {
    if count == 0 {
        return 0;
    }
    let count = count as f64;
    let fourth_root = count.sqrt().sqrt();
    // This is close to `count.ln()`. Unlike that, it gives the same bits on every system.
    let logarithm = 64.0 * (fourth_root.sqrt().sqrt().sqrt().sqrt() - 1.0);
    let attempts =
        1.0 + 0.3 * (1.0 - 1.0 / count) + 1.2 * (1.0 - 1.0 / fourth_root) + 0.46 * logarithm;
    (ATTEMPT as f64 * count * attempts) as u64
}

/// A point to ask, and the effort that would be left after asking it.
struct Proposal {
    point: Pos,
    effort: u64,
}

/// The `length` new questions that leave the least effort, the best first.
fn shortlist(candidates: &[Pos], asked: &[Pos], length: usize) -> Vec<Proposal> {
    let last = asked.last().copied().unwrap_or_default();
    let splitter = Splitter::new(candidates);
    let effort_by_size: Vec<u64> = (0..=candidates.len()).map(effort).collect();
    // Among equals, a point near the middle leaves the next question more ways to split the rest.
    let middle = middle_of(candidates);
    let rank = |proposal: &Proposal| (proposal.effort, proposal.point.squared_distance(middle));
    let mut best: Vec<Proposal> = Vec::new();
    for y in ROOM.ys() {
        let splits = splitter.splits(y, last);
        for point in ROOM.row(y) {
            let effort = splits
                .group_sizes(point.x)
                .map(|size| effort_by_size[size])
                .sum();
            let proposal = Proposal { point, effort };
            let place = best.partition_point(|other| rank(other) <= rank(&proposal));
            if place < length && !asked.contains(&point) {
                best.insert(place, proposal);
                best.truncate(length);
            }
        }
    }
    best
}

fn middle_of(points: &[Pos]) -> Pos {
    let count = points.len() as i32;
    let sum = points
        .iter()
        .fold(Pos::default(), |sum, &point| sum + point);
    Pos::new(sum.x / count, sum.y / count)
}

/// `asked` ends with the point that was asked last.
fn best_question(candidates: &[Pos], asked: &[Pos]) -> Pos {
    let last = asked.last().copied().unwrap_or_default();
    let best = match candidates.len() {
        0..=2 => candidates.first().copied(),
        3..=ENDGAME => {
            let proposals = shortlist(candidates, asked, ENDGAME_QUESTIONS);
            let points = proposals.iter().map(|proposal| proposal.point);
            points.min_by_key(|&point| effort_one_question_deeper(candidates, asked, point))
        }
        _ => shortlist(candidates, asked, 1)
            .first()
            .map(|best| best.point),
    };
    best.unwrap_or(last)
}

/// The effort that is left after asking at `point`, found by also choosing the next question.
fn effort_one_question_deeper(candidates: &[Pos], asked: &[Pos], point: Pos) -> u64 {
    let last = asked.last().copied().unwrap_or_default();
    let asked_then = [asked, &[point]].concat();
    let mut total = 0;
    for group in groups(candidates, point, last) {
        total += match group.len() as u64 {
            1 => ATTEMPT,
            // One of the two is found at the first attempt, and the other at the second.
            2 => 3 * ATTEMPT,
            size => {
                let next = shortlist(&group, &asked_then, 1);
                size * ATTEMPT + next.first().map_or(0, |best| best.effort)
            }
        };
    }
    total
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
        let mut all: Vec<usize> = groups
            .par_iter()
            .flat_map(|group| attempts(group, &longer))
            .collect();
        all.extend(candidates.contains(&point).then_some(asked.len()));
        all
    }

    #[test]
    fn hints_find_every_object_from_the_corner() {
        let start = Pos::new(0, 0);
        let bands = groups(&ROOM.cells().collect::<Vec<_>>(), start, start);
        let all: Vec<usize> = bands
            .iter()
            .flat_map(|band| attempts(band, &[start]))
            .collect();
        let mean = all.iter().sum::<usize>() as f64 / all.len() as f64;
        let worst = *all.iter().max().unwrap();
        println!(
            "{} objects: {mean:.3} attempts on average, {worst} at worst",
            all.len()
        );
        assert!(all.len() == 10_200 && mean <= 6.85 && worst <= 10);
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
        let object = Pos::new(3, 4);
        let start = Pos::new(0, 0);
        let readings = [
            Reading::take(start, None, object),
            Reading::take(Pos::new(6, 0), Some(start), object),
        ];
        let [question] = review(&readings)[..] else {
            panic!()
        };
        let first = hint(&readings[..1]);
        let left = |&object: &Pos| {
            hint(&[readings[0], Reading::take(first.point, Some(start), object)])
                .candidates
                .len()
        };
        let average = first.candidates.iter().map(left).sum::<usize>() as f64 / 47.0;
        assert_eq!(
            (
                question.before,
                question.after,
                question.best,
                question.best_average
            ),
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
