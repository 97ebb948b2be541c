//! Draws the room of Caliente y Frío: the whole of it small, and beside it a close-up.

use super::Page;
use crate::grid::{Grid, Pos, Rect};
use crate::hotcold::solver::Hint;
use crate::hotcold::{Band, ROOM, Room, Trail};
use crate::words::{HotColdText, Point, Style};

/// The side panel, with the gap before it.
const PANEL_COLUMNS: usize = 27;
/// In a narrower window the panel is left out.
const LEAST_COLUMNS_WITH_PANEL: usize = 50;
const CLOSE_UP_RADIUS: i32 = 5;
/// The close-up's ruler marks every fifth point.
const RULER_STEP: i32 = 5;

type Cell = (char, Style);
const FRAME: Cell = ('*', Style::Plain);

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub trail: &'a Trail,
    pub hint: Option<&'a Hint>,
    object: Option<Pos>,
    pub is_over: bool,
}

impl<'a> Scene<'a> {
    pub fn known(trail: &'a Trail, hint: Option<&'a Hint>) -> Self {
        Self { trail, hint, object: None, is_over: false }
    }

    pub fn revealed(room: &'a Room) -> Self {
        Self {
            trail: room.trail(),
            hint: None,
            object: Some(room.object),
            is_over: room.outcome().is_some(),
        }
    }

    /// Takes at most `rows` lines, or three if that is fewer.
    pub fn draw(&self, page: &mut Page, rows: usize) {
        let has_panel = page.size.columns >= LEAST_COLUMNS_WITH_PANEL;
        let columns =
            page.size.columns.saturating_sub(2 + if has_panel { PANEL_COLUMNS } else { 0 });
        let width = (columns as i32).clamp(1, ROOM.width);
        let board =
            self.board(page, Rect::sized(width, (rows as i32 - 2).clamp(1, (width + 1) / 2)));
        let mut panel = page.scratch();
        if has_panel && let Some(player) = self.trail.player {
            self.draw_panel(&mut panel, player, board.area().height);
        }
        let mut panel = panel.text().lines();
        for y in board.area().ys() {
            for (symbol, style) in board.area().xs().map(|x| board[Pos::new(x, y)]) {
                page.put(style.on(symbol));
            }
            page.put_verbatim(" ").put_verbatim(panel.next().unwrap_or_default()).end_row();
        }
    }

    /// Every point that has a mark, those that may be covered first.
    fn marks(&self) -> impl Iterator<Item = (Pos, Cell)> {
        let trail = self.trail;
        let candidates = self
            .hint
            .iter()
            .flat_map(|hint| &hint.candidates)
            .map(|&point| (point, ('░', Style::Plain)));
        let asked = trail
            .readings
            .iter()
            .map(|reading| (reading.point, ('O', Style::Temperature(reading.band))));
        let advised = self.hint.map(|hint| (hint.point, ('?', Style::Exit)));
        let style =
            trail.reading_here().map_or(Style::Strong, |here| Style::Temperature(here.band));
        let player = trail.player.map(|point| (point, ('A', style)));
        // An object that has been found is one more point asked.
        let is_found = trail.readings.last().is_some_and(|last| last.band == Band::Winner);
        let object =
            self.object.map(|point| (point, (if is_found { 'O' } else { 'Z' }, Style::Exit)));
        candidates.chain(asked).chain(advised).chain(player).chain(object)
    }

    fn board(&self, page: &Page, inside: Rect) -> Grid<Cell> {
        let mut board = Grid::filled(inside.grown(1), FRAME);
        inside.cells().for_each(|pos| board[pos] = (' ', Style::Plain));
        for (point, cell) in self.marks() {
            board[Pos::new(
                point.x * inside.width / ROOM.width,
                point.y * inside.height / ROOM.height,
            )] = cell;
        }
        if self.is_over {
            let banner: Vec<char> =
                page.voice.text((" ", HotColdText::GameOver, " ")).chars().collect();
            let left = (inside.width - banner.len() as i32) / 2;
            let places = |y| {
                (left..)
                    .take(banner.len())
                    .map(move |x| Pos::new(x, y))
                    .filter(|&pos| inside.contains(pos))
            };
            let covered = |y| places(y).filter(|&pos| board[pos].0 != ' ').count();
            let row = inside.ys().min_by_key(|&y| (covered(y), (y - inside.height / 2).abs()));
            for pos in row.into_iter().flat_map(places) {
                board[pos] = (banner[(pos.x - left) as usize], Style::Strong);
            }
        }
        board
    }

    fn draw_panel(&self, panel: &mut Page, player: Pos, rows: i32) {
        let reach = ((rows - 3) / 2).clamp(0, (rows / 4).clamp(2, CLOSE_UP_RADIUS));
        let corner = Pos::new(CLOSE_UP_RADIUS, reach);
        let area = Rect::spanning(player - corner, player + corner);
        panel.put(Style::Strong.on((HotColdText::CloseUp, " ", Point(player)))).end_row();
        self.draw_close_up(panel, area);
        let spare = usize::try_from(rows - area.height - 5).unwrap_or(0);
        if spare > 0 {
            panel.blank();
            panel.put(Style::Strong.on(HotColdText::LastAnswers)).end_row();
            panel.put(HotColdText::AnswerColumns).end_row();
        }
        for reading in self.trail.readings.iter().rev().take(spare) {
            let (point, trend) = (
                format!("{},{}", reading.point.x, reading.point.y),
                panel.voice.text(reading.trend),
            );
            panel
                .put((
                    format!("{point:7} {trend:8} "),
                    Style::Temperature(reading.band).on(reading.band),
                ))
                .end_row();
        }
    }

    /// One point a cell, between rulers that slide with every step.
    fn draw_close_up(&self, panel: &mut Page, area: Rect) {
        let mut cells = Grid::filled(area, (' ', Style::Plain));
        for pos in area.cells().filter(|&pos| ROOM.grown(1).contains(pos)) {
            let is_crossing = pos.x % RULER_STEP == 0 && pos.y % RULER_STEP == 0;
            cells[pos] = if ROOM.contains(pos) {
                (if is_crossing { '+' } else { '.' }, Style::Plain)
            } else {
                FRAME
            };
        }
        self.marks()
            .filter(|&(point, _)| area.contains(point))
            .for_each(|(point, cell)| cells[point] = cell);
        let mut ruler = String::new();
        for x in area.xs().filter(|x| x % RULER_STEP == 0 && ROOM.xs().contains(x)) {
            ruler += &format!("{x:>0$}", 5 + 2 * (x - area.origin.x) as usize - ruler.len());
        }
        panel.put(ruler).end_row();
        for y in area.ys() {
            panel.put(if ROOM.ys().contains(&y) { format!("{y:3}") } else { " ".repeat(3) });
            for (symbol, style) in area.xs().map(|x| cells[Pos::new(x, y)]) {
                panel.put((" ", style.on(symbol)));
            }
            panel.end_row();
        }
    }
}
