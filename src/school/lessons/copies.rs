//! Finds code that is the same as other code, apart from names, comments and spacing. It changes no mark.

use std::collections::{BTreeSet, HashMap};

use super::LESSONS;
use super::climb::Climb;
use crate::school::programs::{self, Language};
use crate::spelling::{Lang, Spelled};

/// Everybody writes the earlier lessons alike.
const FIRST_LESSON_COMPARED: usize = 6;

#[derive(Clone, PartialEq)]
pub enum Original {
    Solution { lesson: usize },
    Classmate { name: String },
}

/// The shape of each of a program's source files.
type Shapes = BTreeSet<u64>;

#[derive(Default)]
pub struct Originals {
    by_shapes: HashMap<Shapes, Vec<Original>>,
    shapes_by_student: HashMap<String, Shapes>,
}

impl Originals {
    /// `climbs` has each student's best.
    pub fn new<'a>(climbs: impl Iterator<Item = &'a Climb>) -> Self {
        let mut originals = Self::default();
        for lesson in &LESSONS[FIRST_LESSON_COMPARED - 1..] {
            for &lang in Lang::ALL {
                for language in [Language::Python, Language::Java] {
                    let Some(source) = lesson.solution(language, lang) else {
                        continue;
                    };
                    let shapes = Shapes::from([programs::shape(source, language)]);
                    let solution = Original::Solution {
                        lesson: lesson.number,
                    };
                    originals.by_shapes.insert(shapes, vec![solution]);
                }
            }
        }
        for climb in climbs.filter(|climb| climb.passed() >= FIRST_LESSON_COMPARED) {
            let name = climb.program.name.clone();
            let shapes = climb.program.shapes();
            if !shapes.is_empty() {
                originals
                    .shapes_by_student
                    .insert(name.clone(), shapes.clone());
                originals
                    .by_shapes
                    .entry(shapes)
                    .or_default()
                    .push(Original::Classmate { name });
            }
        }
        originals
    }

    pub fn of(&self, student: &str) -> Vec<Original> {
        let Some(shapes) = self.shapes_by_student.get(student) else {
            return Vec::new();
        };
        let mut originals = self.by_shapes[shapes].clone();
        originals.retain(
            |original| !matches!(original, Original::Classmate { name } if name == student),
        );
        originals
    }
}
