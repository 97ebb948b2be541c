//! The drawing in the editor, with its earlier versions for undoing.

use std::collections::VecDeque;
use std::rc::Rc;

use super::command::{Change, Place};
use super::row::{Cells, Habits, TypedRow};
use crate::grid::{Grid, Pos, Rect};
use crate::map::{Drawing, MAX_SIDE, Piece, generator};

/// Enough to take back a pasted map of any size, row by row.
const MOST_UNDO_STEPS: usize = MAX_SIDE;
/// Walls all round and one tile inside.
const MIN_ROOM_SIDE: usize = 3;

/// A row keeps the length that it was typed with. Versions of a drawing share the rows that are
/// the same in both, which is what `Rc` is for.
type Rows = Vec<Rc<[Piece]>>;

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
    /// The earlier versions, each with the place where it was then changed.
    earlier: VecDeque<(Rows, Pos)>,
    habits: Habits,
    /// The blanks that are floor only until a row with a floor letter is added.
    open_blanks: Vec<Pos>,
}

/// What a change did.
#[derive(Debug, PartialEq)]
pub struct Changed {
    pub at: Pos,
    /// The blanks between tiles that became wall.
    pub walled_blanks: Vec<Pos>,
}

impl Draft {
    pub fn of(drawing: &Drawing) -> Self {
        Self {
            rows: rows_of(drawing),
            ..Self::default()
        }
    }

    /// What a new map begins as under the cursor.
    pub fn empty_room() -> Drawing {
        room(generator::DEFAULT_WIDTH, generator::DEFAULT_HEIGHT)
            .expect("the default size is allowed")
    }

    pub fn drawing(&self) -> Option<Drawing> {
        if self.rows.is_empty() {
            None
        } else {
            Some(Grid::from_rows(&self.rows, Piece::Wall))
        }
    }

    pub fn area(&self) -> Rect {
        Rect::sized(width_of(&self.rows) as i32, self.rows.len() as i32)
    }

    /// Makes a change whole or not at all. `seed` is called only to generate a maze.
    pub fn apply(
        &mut self,
        change: Change,
        seed: impl FnOnce() -> u64,
    ) -> Result<Changed, Refusal> {
        let mut rows = self.rows.clone();
        let mut at = Pos::default();
        match change {
            Change::Undo => {
                return Ok(Changed {
                    at: self.undo()?,
                    walled_blanks: Vec::new(),
                });
            }
            Change::AddRow(typed) => return self.set_row(rows.len(), &typed),
            Change::Row { row, pieces } => {
                if row != rows.len() + 1 {
                    self.locate(Place { row, column: 1 })?;
                }
                // The spaces before the row were lost when the command was parsed.
                self.habits.forget_margin();
                return self.set_row(row - 1, &pieces);
            }
            Change::Delete { row } => {
                at = self.locate(Place { row, column: 1 })?;
                rows.remove(row - 1);
            }
            Change::New {
                rows: height,
                columns,
            } => rows = rows_of(&room(columns, height)?),
            Change::Generate {
                rows: height,
                columns,
            } => {
                let maze = generator::generate(columns, height, None, seed()).map_err(|_| {
                    Refusal::BadSize {
                        least: generator::MIN_SIDE,
                    }
                })?;
                rows = rows_of(&maze.drawing);
            }
            Change::Put { piece, corners } => {
                at = self.locate(corners[0])?;
                put(
                    &mut rows,
                    piece,
                    Rect::spanning(at, self.locate(corners[1])?),
                )?;
            }
        }
        self.replace(rows, at)?;
        Ok(Changed {
            at,
            walled_blanks: Vec::new(),
        })
    }

    /// Puts a `B` beside the first one that the drawing has, for a challenge with two bots.
    pub fn add_second_bot(&mut self, at: Pos) -> Result<(), Refusal> {
        let first = self
            .drawing()
            .and_then(|drawing| drawing.places(Piece::Bot).find(|&pos| pos != at));
        let mut rows = self.rows.clone();
        put(&mut rows, Piece::Bot, Rect::one_cell(at))?;
        if let Some(first) = first {
            paint(&mut rows, Piece::Bot, Rect::one_cell(first));
        }
        if rows != self.rows {
            self.replace(rows, at)?;
        }
        Ok(())
    }

    /// Grows the drawing until it holds `to`, and puts `piece` on `from` and `to`. They are neighbours,
    /// or the same tile. Returns the new position of `to`: growing north or west shifts every tile.
    pub fn stroke(&mut self, from: Pos, to: Pos, piece: Option<Piece>) -> Result<Pos, Refusal> {
        let mut rows = self.rows.clone();
        let area = self.area().including(to);
        let wall: Rc<[Piece]> = vec![Piece::Wall; area.width as usize].into();
        indent(&mut rows, area.origin.x.unsigned_abs() as usize);
        if to.y < 0 {
            rows.insert(0, wall);
        } else if to.y as usize == rows.len() {
            rows.push(wall);
        } else if to.x == self.area().width {
            put(&mut rows, Piece::Wall, Rect::one_cell(to))?;
        }
        if let Some(piece) = piece {
            put(
                &mut rows,
                piece,
                Rect::spanning(from - area.origin, to - area.origin),
            )?;
        }
        if rows != self.rows {
            self.replace(rows, from)?;
        }
        Ok(to - area.origin)
    }

    /// Whether undoing would leave a drawing.
    pub fn has_earlier_drawing(&self) -> bool {
        self.earlier
            .back()
            .is_some_and(|(rows, _)| !rows.is_empty())
    }

    /// Returns where the change was.
    pub fn undo(&mut self) -> Result<Pos, Refusal> {
        let (rows, at) = self.earlier.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.rows = rows;
        self.open_blanks.clear();
        Ok(at)
    }

    /// Replaces or adds row `y`. As in a file, blanks are floor until some row has a floor letter.
    fn set_row(&mut self, y: usize, typed: &TypedRow) -> Result<Changed, Refusal> {
        let mut rows = self.rows.clone();
        let mut habits = self.habits;
        let Cells { pieces, overhang } = typed.cells(&mut habits, width_of(&rows));
        let had_floor_letter =
            self.open_blanks.is_empty() && rows.iter().any(|row| row.contains(&Piece::Floor));
        let has_floor_letter = had_floor_letter || pieces.contains(&Some(Piece::Floor));

        let is_new_row = y == rows.len();
        let keeps_earlier_blanks = is_new_row && overhang == 0;
        let mut blanks = if keeps_earlier_blanks {
            self.open_blanks.clone()
        } else {
            Vec::new()
        };
        let indentation = pieces.iter().take_while(|piece| piece.is_none()).count();
        for (x, piece) in pieces.iter().enumerate().skip(indentation) {
            if piece.is_none() {
                blanks.push(Pos::new(x as i32, y as i32));
            }
        }

        indent(&mut rows, overhang);
        let row = pieces
            .iter()
            .map(|piece| piece.unwrap_or(Piece::Wall))
            .collect();
        if is_new_row {
            rows.push(row);
        } else {
            rows[y] = row;
        }
        fill(
            &mut rows,
            &blanks,
            if has_floor_letter {
                Piece::Wall
            } else {
                Piece::Floor
            },
        );

        let at = Pos::new(0, y as i32);
        self.replace(rows, at)?;
        self.habits = habits;
        if has_floor_letter {
            Ok(Changed {
                at,
                walled_blanks: blanks,
            })
        } else {
            self.open_blanks = blanks;
            Ok(Changed {
                at,
                walled_blanks: Vec::new(),
            })
        }
    }

    fn replace(&mut self, rows: Rows, at: Pos) -> Result<(), Refusal> {
        if rows.len() > MAX_SIDE || width_of(&rows) > MAX_SIDE {
            return Err(Refusal::TooLarge);
        }
        if self.earlier.len() == MOST_UNDO_STEPS {
            self.earlier.pop_front();
        }
        let old_rows = std::mem::replace(&mut self.rows, rows);
        self.earlier.push_back((old_rows, at));
        self.open_blanks.clear();
        Ok(())
    }

    fn locate(&self, Place { row, column }: Place) -> Result<Pos, Refusal> {
        if self.rows.is_empty() {
            return Err(Refusal::Empty);
        }
        let columns = width_of(&self.rows);
        if (1..=self.rows.len()).contains(&row) && (1..=columns).contains(&column) {
            Ok(Pos::new(column as i32 - 1, row as i32 - 1))
        } else {
            Err(Refusal::Outside {
                rows: self.rows.len(),
                columns,
            })
        }
    }
}

fn rows_of(drawing: &Drawing) -> Rows {
    let area = drawing.area();
    area.ys()
        .map(|y| area.row(y).map(|pos| drawing[pos]).collect())
        .collect()
}

fn width_of(rows: &Rows) -> usize {
    rows.iter().map(|row| row.len()).max().unwrap_or(0)
}

/// Adds columns of wall on the left.
fn indent(rows: &mut Rows, columns: usize) {
    if columns == 0 {
        return;
    }
    for row in rows {
        let mut pieces = vec![Piece::Wall; columns];
        pieces.extend_from_slice(row);
        *row = pieces.into();
    }
}

fn fill(rows: &mut Rows, places: &[Pos], piece: Piece) {
    for pos in places {
        let row = &mut rows[pos.y as usize];
        // A row that does not change stays shared with the earlier versions.
        if row[pos.x as usize] != piece {
            Rc::make_mut(row)[pos.x as usize] = piece;
        }
    }
}

fn room(width: usize, height: usize) -> Result<Drawing, Refusal> {
    let sides = MIN_ROOM_SIDE..=MAX_SIDE;
    if !sides.contains(&width) || !sides.contains(&height) {
        return Err(Refusal::BadSize {
            least: MIN_ROOM_SIDE,
        });
    }
    Ok(generator::empty_room(Rect::sized(
        width as i32,
        height as i32,
    )))
}

/// Fills `area`. Placing `J` or `B` moves it, since a map has one at most.
fn put(rows: &mut Rows, piece: Piece, area: Rect) -> Result<(), Refusal> {
    if piece.is_pin() {
        if area.cell_count() > 1 {
            return Err(Refusal::OnePinOnly {
                symbol: piece.symbol(),
            });
        }
        for row in rows.iter_mut().filter(|row| row.contains(&piece)) {
            *row = row
                .iter()
                .map(|&old| if old == piece { Piece::Floor } else { old })
                .collect();
        }
    }
    paint(rows, piece, area);
    Ok(())
}

fn paint(rows: &mut Rows, piece: Piece, area: Rect) {
    let columns = area.origin.x as usize..area.xs().end as usize;
    for row in &mut rows[area.origin.y as usize..area.ys().end as usize] {
        let mut pieces = row.to_vec();
        pieces.resize(pieces.len().max(columns.end), Piece::Wall);
        pieces[columns.clone()].fill(piece);
        *row = pieces.into();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::editor::command::{Command, parse};

    fn run(draft: &mut Draft, line: &str) -> Result<Changed, Refusal> {
        let Ok(Command::Change(change)) = parse(line) else {
            panic!("{line} changes nothing")
        };
        draft.apply(change, || 1)
    }

    fn after(script: &str) -> Vec<String> {
        let mut draft = Draft::default();
        for line in script.split(';') {
            run(&mut draft, line).unwrap();
        }
        draft.drawing().unwrap().rows()
    }

    #[test]
    fn rooms_rectangles_and_rows() {
        assert_eq!(
            after("NUEVO 3 5;PONER G 2 4 2 3"),
            ["#####", "#OGG#", "#####"]
        );
        assert_eq!(
            after("OOOO;S;PONER G 2 3;FILA 3 ??;BORRAR 1"),
            ["S#G", "??#"]
        );
        assert_eq!(after("JOO;PONER J 1 3"), ["OOJ"]);
        assert_eq!(after("OS;GENERAR;DESHACER"), ["OS"]);
    }

    #[test]
    fn a_line_of_tiles_is_a_row_however_it_is_spaced() {
        for line in [
            "?OG#",
            "? . g #",
            "  ?  0  G  #  ",
            "?\tO\tG\t#",
            "?,O,G,#",
            "? O  G #",
            "?    O    G    #",
        ] {
            assert_eq!(after(line), ["?OG#"], "{line}");
        }
    }

    #[test]
    fn no_tile_changes_its_column() {
        for (script, last_row) in [
            ("#   G   #", "#OOOGOOO#"),
            ("#########;#OOOOOOS#;#   G   #", "####G####"),
            ("#########;# # G # #", "#O#OGO#O#"),
            ("#########;#  G  #", "#OOGOO###"),
            ("# # # # #;#   G   #", "#OGO#"),
            ("O O O O O;  # G;      S", "###S#"),
            ("NUEVO 3 9;FILA 3 #   G   #", "####G####"),
            ("#####;# O G O #", "#OGO#"),
            ("O O O O O O O O O;O O O O G", "OOOOG####"),
        ] {
            assert_eq!(after(script).last().unwrap(), last_row, "{script}");
        }
        assert_eq!(after("    G O;O O O S"), ["##GO", "OOOS"]);
    }

    #[test]
    fn blanks_are_floor_until_a_row_has_a_floor_letter() {
        assert_eq!(after("## ##;#S G#"), ["##O##", "#SOG#"]);
        assert_eq!(after("## ##;#SOG#"), ["#####", "#SOG#"]);
        assert_eq!(after("## ##;PONER G 1 1;#SOG#"), ["G#O##", "#SOG#"]);
        let changed = run(&mut Draft::default(), " OO G").unwrap();
        assert_eq!(changed.walled_blanks, [Pos::new(3, 0)]);
    }

    #[test]
    fn refusals_say_why() {
        let mut draft = Draft::default();
        assert_eq!(run(&mut draft, "DESHACER"), Err(Refusal::NothingToUndo));
        assert_eq!(run(&mut draft, "BORRAR 1"), Err(Refusal::Empty));
        assert_eq!(
            run(&mut draft, "NUEVO 2 900"),
            Err(Refusal::BadSize { least: 3 })
        );
        assert_eq!(run(&mut draft, &"O".repeat(513)), Err(Refusal::TooLarge));
        run(&mut draft, "OOO").unwrap();
        assert_eq!(
            run(&mut draft, "PONER G 0 1"),
            Err(Refusal::Outside {
                rows: 1,
                columns: 3
            })
        );
        assert_eq!(
            run(&mut draft, "PONER B 1 1 1 2"),
            Err(Refusal::OnePinOnly { symbol: 'B' })
        );
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn any_line_is_refused_whole_or_can_be_undone(lines in prop::collection::vec(
            "(nuevo|generar|poner [#GJB.x]|fila|borrar|)( [0-9]| 1[0-9]{0,20}){0,4} ?[#OGSJ?, \t\"]{0,5}|\\PC{0,9}|[ #OG]{1,9}| {0,6}([#OG ] {1,3}){1,5}|deshacer",
            0..12,
        )) {
            let mut draft = Draft::default();
            for line in lines {
                let Ok(Command::Change(change)) = parse(&line) else { continue };
                let before = draft.drawing();
                if change == Change::Undo {
                    _ = draft.undo();
                    continue;
                }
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
