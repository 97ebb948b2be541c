//! One row of a sheet, and the rule that says whether it can have a mark.

use super::Obstacle;
use super::words::ClassText;
use crate::frontend::page::{Page, Style};
use crate::school::programs::{Program, Unfit};

#[derive(Clone)]
pub struct Student {
    pub name: String,
    /// What their platform knows them by.
    pub id: Option<String>,
    pub(super) is_from_moodle: bool,
    /// Each file of theirs that can start a program.
    pub programs: Vec<Program>,
    /// Why something of theirs cannot be tried. With no programs, there is at least one.
    pub obstacles: Vec<Obstacle>,
}

impl Student {
    pub(super) fn with(program: Program) -> Self {
        Self {
            name: program.name.clone(),
            id: None,
            is_from_moodle: false,
            programs: vec![program],
            obstacles: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, program: Result<Program, Unfit>) {
        match program {
            Ok(program) => self.programs.push(program),
            Err(why) => self.obstacles.push(why.into()),
        }
    }

    /// Another platform's ID might be the same number by chance.
    pub(super) fn moodle_id(&self) -> Option<&str> {
        self.id.as_deref().filter(|_| self.is_from_moodle)
    }

    /// What might hide a better result than that of their best program. Then the work is not marked.
    /// `has_scored` says whether that program has achieved anything.
    pub fn doubt(&self, has_scored: bool) -> Option<&Obstacle> {
        let of_this_computer = self
            .obstacles
            .iter()
            .find(|obstacle| obstacle.is_this_computers());
        of_this_computer.or(self
            .obstacles
            .iter()
            .find(|obstacle| !has_scored || obstacle.hides_code()))
    }
}

/// The list for the teacher to look at: each student's name, and why they have no mark.
pub fn write_unmarked(page: &mut Page, unmarked: &[(&str, String)]) {
    if unmarked.is_empty() {
        return;
    }
    page.title(ClassText::UnmarkedTitle {
        count: unmarked.len(),
    });
    for (name, reason) in unmarked {
        page.item((Style::Strong.on(name), ": ", reason));
    }
}
