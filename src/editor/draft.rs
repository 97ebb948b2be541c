//! The drawing in the editor, and its way back.

use std::collections::VecDeque;
use std::rc::Rc;

use super::command::Change;
use crate::grid::{Grid, Pos, Rect};
use crate::map::{Drawing, MAX_SIDE, Mark, generator};

/// Enough to take back a pasted map of any size, row by row.
const MOST_UNDO_STEPS: usize = MAX_SIDE;
/// Walls all round and one tile inside.
const MIN_ROOM_SIDE: usize = 3;

/// Rows keep the length they were typed with, and are shared with the versions kept for undoing.
type Rows = Vec<Rc<[Mark]>>;

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    Outside { rows: usize, columns: usize },
    BadSize { least: usize },
    TooLarge,
    OnePinOnly { symbol: char },
    NothingToUndo,
}

#[derive(Default)]
pub struct Draft {
    rows: Rows,
    earlier: VecDeque<Rows>,
}

impl Draft {
    pub fn of(drawing: &Drawing) -> Self {
        Self { rows: rows_of(drawing), earlier: VecDeque::new() }
    }

    pub fn drawing(&self) -> Option<Drawing> {
        (!self.rows.is_empty()).then(|| Grid::from_rows(&self.rows, Mark::Wall))
    }

    /// Makes a change whole or not at all, and returns where it happened.
    /// `seed` is called only to generate a maze.
    pub fn apply(&mut self, change: Change, seed: impl FnOnce() -> u64) -> Result<Pos, Refusal> {
        let mut rows = self.rows.clone();
        let mut focus = Pos::default();
        match change {
            Change::Undo => {
                self.rows = self.earlier.pop_back().ok_or(Refusal::NothingToUndo)?;
                return Ok(focus);
            }
            Change::AddRow(marks) => {
                focus.y = rows.len() as i32;
                rows.push(marks.into());
            }
            Change::Row { row, marks } if row == rows.len() + 1 => {
                return self.apply(Change::AddRow(marks), seed);
            }
            Change::Row { row, marks } => {
                focus = self.locate((row, 1))?;
                rows[row - 1] = marks.into();
            }
            Change::Delete { row } => {
                focus = self.locate((row, 1))?;
                rows.remove(row - 1);
            }
            Change::New { rows: height, columns } => rows = rows_of(&room(columns, height)?),
            Change::Generate { rows: height, columns } => {
                let maze = generator::generate(columns, height, None, seed());
                rows = rows_of(
                    &maze.map_err(|_| Refusal::BadSize { least: generator::MIN_SIDE })?.drawing,
                );
            }
            Change::Put { mark, corners } => {
                focus = self.locate(corners[0])?;
                put(&mut rows, mark, Rect::spanning(focus, self.locate(corners[1])?))?;
            }
        }
        if rows.len() > MAX_SIDE || rows.iter().any(|row| row.len() > MAX_SIDE) {
            return Err(Refusal::TooLarge);
        }
        if self.earlier.len() == MOST_UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(std::mem::replace(&mut self.rows, rows));
        Ok(focus)
    }

    fn locate(&self, (row, column): (usize, usize)) -> Result<Pos, Refusal> {
        let columns = self.rows.iter().map(|row| row.len()).max().ok_or(Refusal::Empty)?;
        if (1..=self.rows.len()).contains(&row) && (1..=columns).contains(&column) {
            Ok(Pos::new(column as i32 - 1, row as i32 - 1))
        } else {
            Err(Refusal::Outside { rows: self.rows.len(), columns })
        }
    }
}

fn rows_of(drawing: &Drawing) -> Rows {
    let area = drawing.area();
    area.ys().map(|y| area.xs().map(|x| drawing[Pos::new(x, y)]).collect()).collect()
}

fn room(width: usize, height: usize) -> Result<Drawing, Refusal> {
    if ![width, height].iter().all(|side| (MIN_ROOM_SIDE..=MAX_SIDE).contains(side)) {
        return Err(Refusal::BadSize { least: MIN_ROOM_SIDE });
    }
    let mut room = Grid::filled(Rect::sized(width as i32, height as i32), Mark::Wall);
    room.area().grown(-1).cells().for_each(|pos| room[pos] = Mark::Floor);
    Ok(room)
}

/// Fills `area`. Placing `J` or `B` moves it, since a map has one at most.
fn put(rows: &mut Rows, mark: Mark, area: Rect) -> Result<(), Refusal> {
    if matches!(mark, Mark::Player | Mark::Bot) {
        if area.width * area.height > 1 {
            return Err(Refusal::OnePinOnly { symbol: mark.symbol() });
        }
        for row in rows.iter_mut().filter(|row| row.contains(&mark)) {
            *row = row.iter().map(|&old| if old == mark { Mark::Floor } else { old }).collect();
        }
    }
    let columns = area.origin.x as usize..area.xs().end as usize;
    for row in &mut rows[area.origin.y as usize..area.ys().end as usize] {
        let mut marks = row.to_vec();
        marks.resize(marks.len().max(columns.end), Mark::Wall);
        marks[columns.clone()].fill(mark);
        *row = marks.into();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::editor::command::{Command, parse};

    fn run(draft: &mut Draft, line: &str) -> Result<Pos, Refusal> {
        let Ok(Command::Change(change)) = parse(line) else { panic!("{line} changes nothing") };
        draft.apply(change, || 1)
    }

    fn after(script: &str) -> Vec<String> {
        let mut draft = Draft::default();
        script.split(';').for_each(|line| _ = run(&mut draft, line).unwrap());
        draft.drawing().unwrap().rows()
    }

    #[test]
    fn rooms_rectangles_and_rows() {
        assert_eq!(after("NUEVO 3 5;PONER G 2 4 2 3"), ["#####", "#OGG#", "#####"]);
        assert_eq!(after("OOOO;S;PONER G 2 3;FILA 3 ??;BORRAR 1"), ["S#G", "??#"]);
        assert_eq!(after("JOO;PONER J 1 3"), ["OOJ"]);
        assert_eq!(after("OS;GENERAR;DESHACER"), ["OS"]);
    }

    #[test]
    fn refusals_say_why() {
        let mut draft = Draft::default();
        assert_eq!(run(&mut draft, "DESHACER"), Err(Refusal::NothingToUndo));
        assert_eq!(run(&mut draft, "BORRAR 1"), Err(Refusal::Empty));
        assert_eq!(run(&mut draft, "NUEVO 2 900"), Err(Refusal::BadSize { least: 3 }));
        assert_eq!(run(&mut draft, &"O".repeat(513)), Err(Refusal::TooLarge));
        run(&mut draft, "OOO").unwrap();
        assert_eq!(run(&mut draft, "PONER G 0 1"), Err(Refusal::Outside { rows: 1, columns: 3 }));
        assert_eq!(run(&mut draft, "PONER B 1 1 1 2"), Err(Refusal::OnePinOnly { symbol: 'B' }));
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn any_line_is_refused_whole_or_can_be_undone(lines in prop::collection::vec(
            "(nuevo|generar|poner [#GJB.x]|fila|borrar|)( [0-9]| 1[0-9]{0,20}){0,4} ?[#OGSJ?, \t\"]{0,5}|\\PC{0,9}",
            0..12,
        )) {
            let mut draft = Draft::default();
            for line in lines {
                let Ok(Command::Change(change)) = parse(&line) else { continue };
                let before = draft.drawing();
                if draft.apply(change.clone(), || 1).is_ok() {
                    prop_assert!(draft.drawing().is_none_or(|drawing| drawing.area().width > 0));
                    draft.apply(Change::Undo, || 1).unwrap();
                }
                prop_assert_eq!(draft.drawing(), before);
                _ = draft.apply(change, || 1);
            }
        }
    }
}
