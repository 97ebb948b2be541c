//! Draws the room of Caliente y Frío: the whole room small, and beside it a close-up.

use super::cell::{Spot, row_of};
use crate::console::Size;
use crate::frontend::page::{Line, Medium, Page, Style};
use crate::grid::{Grid, Pos, Rect};
use crate::hotcold::solver::Hint;
use crate::hotcold::{Band, ROOM, Room, Trail};
use crate::spelling::Lang;
use crate::words::{HotColdText, Point};

/// The side panel, with the gap before it.
const PANEL_COLUMNS: usize = 31;
/// The room that the ruler takes on the left of the board.
const RULER_COLUMNS: usize = 4;
/// The points that have a number on the rulers of the board.
const RULER_TICKS: [i32; 5] = [0, 25, 50, 75, 100];
/// In a narrower window the panel is left out.
const LEAST_COLUMNS_WITH_PANEL: usize = 54;
const CLOSE_UP_RADIUS: i32 = 5;
/// The close-up's ruler has a tick at every fifth point.
const RULER_STEP: i32 = 5;

const FRAME: Spot = Spot::plain('*');
const EMPTY: Spot = Spot::plain(' ');
const SHADE: Spot = Spot {
    symbol: '░',
    style: Style::Shade,
};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    trail: &'a Trail,
    /// The points that are shaded.
    candidates: &'a [Pos],
    /// What a program has drawn.
    drawn: &'a [(Pos, Spot)],
    /// The point that a hint advises.
    advised: Option<Pos>,
    object: Option<Pos>,
    is_over: bool,
}

impl<'a> Scene<'a> {
    pub fn known(trail: &'a Trail, candidates: &'a [Pos]) -> Self {
        Self {
            trail,
            candidates,
            drawn: &[],
            advised: None,
            object: None,
            is_over: false,
        }
    }

    pub fn hinted(trail: &'a Trail, hint: &'a Hint) -> Self {
        Self {
            advised: Some(hint.point),
            ..Self::known(trail, &hint.candidates)
        }
    }

    pub fn revealed(room: &'a Room) -> Self {
        Self {
            trail: room.trail(),
            candidates: &[],
            drawn: &[],
            advised: None,
            object: Some(room.object),
            is_over: room.outcome().is_some(),
        }
    }

    pub fn with_drawn(self, drawn: &'a [(Pos, Spot)]) -> Self {
        Self { drawn, ..self }
    }

    /// Draws it. A screen reader is only told when the game is over.
    pub fn show(&self, page: &mut Page, most_rows: usize) {
        match page.medium {
            Medium::Drawn => self.draw(page, most_rows),
            Medium::Spoken if self.is_over => page.line(HotColdText::GameOver),
            Medium::Spoken => {}
        }
    }

    /// It always takes at least three rows.
    pub fn draw(&self, page: &mut Page, most_rows: usize) {
        let has_panel = page.size.columns >= LEAST_COLUMNS_WITH_PANEL;
        let panel_columns = if has_panel { PANEL_COLUMNS } else { 0 };
        let width =
            (page.size.columns.saturating_sub(2 + panel_columns) as i32).clamp(1, ROOM.width);
        // A character is about twice as tall as it is wide.
        let height = (most_rows as i32 - 2).clamp(1, (width + 1) / 2);
        let board = self.board(Rect::sized(width, height), page.lang);
        let mut panel = page.column(PANEL_COLUMNS - 1);
        if has_panel && let Some(player) = self.trail.player {
            self.draw_panel(&mut panel, player, board.area().height);
        }
        for (index, y) in board.area().ys().enumerate() {
            let mut row = row_of(&board, y);
            if let Some(line) = panel.lines().get(index) {
                row.push_char(Style::Plain, ' ');
                row.append(line);
            }
            page.add_row(row);
        }
    }

    /// Fills `pane` with the board alone, between rulers, on a dark ground.
    pub fn paint(&self, pane: &mut Page) {
        let Size { columns, rows } = pane.size;
        // The frame takes two rows and two columns. The ruler above takes one more row, and its
        // last number sticks out by one column.
        let most_width = (columns.saturating_sub(RULER_COLUMNS + 3) as i32).clamp(1, ROOM.width);
        let height = (rows as i32 - 3).clamp(1, (ROOM.height + 1) / 2);
        let inside = Rect::sized(most_width.min(3 * height), height);
        let board = self.board(inside, pane.lang);

        let mut lines = vec![top_ruler(inside)];
        for y in board.area().ys() {
            let tick = RULER_TICKS
                .into_iter()
                .find(|&tick| shrunk(Pos::new(0, tick), inside).y == y);
            let number = tick.map(|tick| tick.to_string()).unwrap_or_default();
            let mut line = Line::plain(format!("{number:>0$} ", RULER_COLUMNS - 1));
            line.append(&row_of(&board, y));
            lines.push(line);
        }
        lines.resize(rows, Line::default());

        let margin = columns.saturating_sub(RULER_COLUMNS + board.area().width as usize) / 2;
        for line in lines {
            let mut row = Line::plain(" ".repeat(margin));
            row.append(&line);
            row.pad_to(columns);
            pane.add_row(row.restyled(|style| match style {
                Style::Plain => Style::Unseen,
                Style::Strong => Style::Selected,
                other => other,
            }));
        }
    }

    /// Fills `pane` with the close-up, and the last answers.
    pub fn paint_panel(&self, pane: &mut Page) {
        if let Some(player) = self.trail.player {
            self.draw_panel(pane, player, pane.size.rows as i32);
        }
    }

    /// Every point that has a sign. Where two share a cell, the later one covers the earlier.
    fn signs(&self) -> Vec<(Pos, Spot)> {
        let mut signs: Vec<(Pos, Spot)> = self
            .candidates
            .iter()
            .map(|&point| (point, SHADE))
            .collect();
        signs.extend(self.drawn);
        for reading in &self.trail.readings {
            signs.push((
                reading.point,
                Spot {
                    symbol: 'O',
                    style: Style::Temperature(reading.band),
                },
            ));
        }
        if let Some(point) = self.advised {
            signs.push((
                point,
                Spot {
                    symbol: '?',
                    style: Style::Exit,
                },
            ));
        }
        if let Some(player) = self.trail.player {
            let style = match self.trail.reading_here() {
                Some(reading) => Style::Temperature(reading.band),
                None => Style::Strong,
            };
            signs.push((player, Spot { symbol: 'A', style }));
        }
        if let Some(object) = self.object {
            // An object that has been found is one more point that was asked.
            let is_found = self
                .trail
                .readings
                .last()
                .is_some_and(|last| last.band == Band::Winner);
            signs.push((
                object,
                Spot {
                    symbol: if is_found { 'O' } else { 'Z' },
                    style: Style::Exit,
                },
            ));
        }
        signs
    }

    /// The room, shrunk to the cells of `inside`, with a frame round it.
    fn board(&self, inside: Rect, lang: Lang) -> Grid<Spot> {
        let mut board = Grid::filled(inside.grown(1), FRAME);
        for pos in inside.cells() {
            board[pos] = EMPTY;
        }
        for (point, cell) in self.signs() {
            board[shrunk(point, inside)] = cell;
        }
        if self.is_over {
            add_banner(
                &mut board,
                &format!(" {} ", lang.text(HotColdText::GameOver)),
            );
        }
        board
    }

    fn draw_panel(&self, panel: &mut Page, player: Pos, rows: i32) {
        let wanted_reach = (rows / 4).clamp(2, CLOSE_UP_RADIUS);
        let reach = ((rows - 3) / 2).clamp(0, wanted_reach);
        let corner = Pos::new(CLOSE_UP_RADIUS, reach);
        let area = Rect::spanning(player - corner, player + corner);
        let title = format!(
            "{} {}",
            panel.lang.text(HotColdText::CloseUp),
            panel.lang.text(Point(player))
        );
        panel.put(Style::Strong.on(title)).end_row();
        self.draw_close_up(panel, area);
        // The close-up has two rows above it, and the answers have three.
        let rows_for_answers = rows - area.height - 5;
        if rows_for_answers > 0 && panel.width_of(HotColdText::AnswerColumns) <= panel.size.columns
        {
            self.draw_answers(panel, rows_for_answers as usize);
        }
    }

    fn draw_answers(&self, panel: &mut Page, most: usize) {
        panel.blank();
        panel
            .put(Style::Strong.on(HotColdText::LastAnswers))
            .end_row();
        panel.put(HotColdText::AnswerColumns).end_row();
        for reading in self.trail.readings.iter().rev().take(most) {
            let point = format!("{},{}", reading.point.x, reading.point.y);
            let trend = panel.lang.text(reading.trend);
            let band = Style::Temperature(reading.band).on(reading.band);
            panel
                .put(format!("{point:7} {trend:12} "))
                .put(band)
                .end_row();
        }
    }

    /// One point in each cell, between rulers that slide with every step.
    fn draw_close_up(&self, panel: &mut Page, area: Rect) {
        let mut cells = Grid::filled(area, EMPTY);
        for pos in area.cells() {
            let is_crossing = pos.x % RULER_STEP == 0 && pos.y % RULER_STEP == 0;
            if ROOM.contains(pos) {
                cells[pos] = Spot::plain(if is_crossing { '+' } else { '.' });
            } else if ROOM.grown(1).contains(pos) {
                cells[pos] = FRAME;
            }
        }
        for (point, cell) in self.signs() {
            if area.contains(point) {
                cells[point] = cell;
            }
        }
        let mut ruler = String::new();
        for x in area
            .xs()
            .filter(|x| x % RULER_STEP == 0 && ROOM.xs().contains(x))
        {
            // The last digit stands over its point. Each point takes two columns, after the three
            // columns of the row's number.
            let points = (x - area.origin.x + 1) as usize;
            let width = 3 + 2 * points - ruler.len();
            ruler += &format!("{x:>width$}");
        }
        panel.put(ruler).end_row();
        for y in area.ys() {
            let number = if ROOM.ys().contains(&y) {
                y.to_string()
            } else {
                String::new()
            };
            panel.put(format!("{number:>3}"));
            for pos in area.row(y) {
                panel.put(" ").put(cells[pos].style.on(cells[pos].symbol));
            }
            panel.end_row();
        }
    }
}

/// The cell of `inside` in which a point of the room is drawn.
fn shrunk(point: Pos, inside: Rect) -> Pos {
    Pos::new(
        point.x * inside.width / ROOM.width,
        point.y * inside.height / ROOM.height,
    )
}

fn top_ruler(inside: Rect) -> Line {
    let mut ruler = Line::default();
    for tick in RULER_TICKS {
        let number = tick.to_string();
        let middle = RULER_COLUMNS + 1 + shrunk(Pos::new(tick, 0), inside).x as usize;
        let start = middle - number.len() / 2;
        if start > ruler.width() {
            ruler.pad_to(start);
            ruler.push(Style::Plain, &number);
        }
    }
    ruler
}

/// Writes `text` across the board, in the row nearest the middle that has the fewest signs.
fn add_banner(board: &mut Grid<Spot>, text: &str) {
    let inside = board.area().grown(-1);
    let left = (inside.width - text.chars().count() as i32) / 2;
    let letters_in_row = |y: i32| {
        let letters = (left..)
            .zip(text.chars())
            .map(move |(x, symbol)| (Pos::new(x, y), symbol));
        letters.filter(|&(pos, _)| inside.contains(pos))
    };
    let signs_covered = |y: i32| {
        letters_in_row(y)
            .filter(|&(pos, _)| board[pos].symbol != ' ')
            .count()
    };
    let from_middle = |y: i32| (y - inside.height / 2).abs();
    let row = inside
        .ys()
        .min_by_key(|&y| (signs_covered(y), from_middle(y)))
        .unwrap_or(0);
    for (pos, symbol) in letters_in_row(row) {
        board[pos] = Spot {
            symbol,
            style: Style::Strong,
        };
    }
}
