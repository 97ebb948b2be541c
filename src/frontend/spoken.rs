//! For a screen reader: the transcript, with sentences in place of grids and boxes.

use super::medium::{Definition, Medium, Table};
use super::picture::{self, BOT, EXIT, GOLD, Glyph, Picture};
use super::room::Scene;
use super::{Closed, Frontend, Output, Page, Record, Ui, canvas, prompts, transcript};
use crate::console::{Input, Meter, Shortcuts};
use crate::editor::cursor::Stroke;
use crate::game::{Awaited, Stars};
use crate::grid::{Pos, Rect};
use crate::map::Drawing;
use crate::maze::Sight;
use crate::words::{
    ABSENT, Bearing, HotColdText, Legend, List, MazeText, Noun, Point, Style, Voice,
};

/// How many places of one kind a sentence lists, nearest first.
const MOST_BEARINGS: usize = 6;

pub struct Spoken;

impl Frontend for Spoken {
    fn show(&mut self, ui: &mut Ui, output: Output) {
        transcript::show(ui, output);
    }

    fn read(&mut self, ui: &mut Ui, awaited: Awaited, record: Record) -> Input {
        let shortcuts = Shortcuts { is_quiet: true, ..prompts::shortcuts(ui, awaited) };
        ui.read(Some(&awaited), &shortcuts, None, record)
    }

    fn read_stroke(
        &mut self,
        ui: &mut Ui,
        view: canvas::View,
        record: Record,
    ) -> Result<Option<Stroke>, Closed> {
        canvas::read(ui, view, false, record)
    }

    fn meter(&self, _: u64) -> Meter {
        Meter::default()
    }
}

impl Medium for Spoken {
    fn glossary(&self, page: &mut Page, entries: &[Definition]) {
        entries
            .iter()
            .for_each(|&(term, meaning)| page.item((Style::Strong.on(term), ": ", meaning)));
    }

    fn gap(&self) -> &'static str {
        ". "
    }

    fn table(&self, page: &mut Page, table: &Table) {
        for row in &table.rows {
            for (label, value) in table.header.iter().zip(row).filter(|&(_, value)| value != ABSENT)
            {
                page.put((label, ": ", (value, ". ")));
            }
            page.end();
        }
    }

    fn facts(&self, page: &mut Page, facts: &[Definition]) {
        facts.iter().for_each(|&(label, value)| page.line((label, ": ", (value, "."))));
    }

    fn share(&self, part: usize, whole: usize) -> String {
        format!("{} %", (100 * part + whole / 2) / whole)
    }

    fn stars(&self, voice: Voice, stars: Stars) -> String {
        voice.text(Noun::Star.count(stars.count()))
    }

    fn vignette(&self, page: &mut Page, _: Picture, text: &dyn Fn(&mut Page)) {
        text(page);
    }

    /// A sentence a row, with runs of one tile counted.
    fn picture(&self, page: &mut Page, Picture { area, glyph_at, .. }: Picture) {
        for (row, y) in (1..).zip(area.ys()) {
            let glyphs: Vec<Glyph> = area.xs().map(|x| glyph_at(Pos::new(x, y))).collect();
            page.put(Legend::Row { row });
            for (index, run) in glyphs.chunk_by(|a, b| a == b).enumerate() {
                page.put(if index == 0 { "" } else { "," }).then(run[0].meaning());
                if run.len() > 1 {
                    page.then(Noun::Times.count(run.len()));
                }
            }
            page.line(".");
        }
    }

    fn view(&self, page: &mut Page, sight: &Sight) {
        self.bearings(page, sight.centre, sight.area(), &picture::in_view(sight));
        let ways: Vec<_> = sight.ways().map(|direction| MazeText::Way { direction }).collect();
        let list = List(&ways);
        page.put((
            if ways.is_empty() { MazeText::WalledIn } else { MazeText::CanGo { ways: &list } },
            " ",
        ));
    }

    fn example(&self, page: &mut Page, rows: &[&str]) {
        page.then((rows[1], ".")).end();
    }

    fn change(&self, page: &mut Page, drawing: &Drawing, _: Pos) {
        transcript::editor::measures(page, drawing.area());
    }

    fn room(&self, page: &mut Page, scene: Scene, _: usize) {
        if scene.is_over {
            page.line(HotColdText::GameOver);
        }
    }

    fn illustration(&self, _: &mut Page, _: &dyn Fn(&mut Page)) {}

    fn extent(&self, page: &mut Page, points: &[Pos]) {
        let extent = points.iter().map(|&point| Rect::around(point, 0)).reduce(Rect::union);
        if let (Some(extent), 2..) = (extent, points.len()) {
            let last = Pos::new(extent.xs().end - 1, extent.ys().end - 1);
            page.then(HotColdText::Extent { from: Point(extent.origin), to: Point(last) });
        }
    }

    fn bearings(&self, page: &mut Page, here: Pos, area: Rect, glyph_at: &dyn Fn(Pos) -> Glyph) {
        for (label, glyph) in
            [(MazeText::GoldAt, GOLD), (MazeText::ExitAt, EXIT), (MazeText::BotAt, BOT)]
        {
            let mut offsets: Vec<Pos> = area
                .cells()
                .filter(|&pos| pos != here && glyph_at(pos) == glyph)
                .map(|pos| pos - here)
                .collect();
            offsets.sort_by_key(|offset| offset.x.abs() + offset.y.abs());
            for (index, offset) in offsets.iter().enumerate().take(MOST_BEARINGS) {
                if index == 0 {
                    page.put(label)
                } else {
                    page.put(";")
                };
                page.then(Bearing(*offset));
            }
            if offsets.len() > MOST_BEARINGS {
                page.put(";").then(MazeText::AndMore { count: offsets.len() - MOST_BEARINGS });
            }
            page.put(if offsets.is_empty() { "" } else { ". " });
        }
    }
}
