//! The words that stand for a picture under a screen reader.

use super::glyph::{self, BOT, EXIT, GOLD, Glyph};
use crate::frontend::Page;
use crate::grid::{Pos, Rect};
use crate::maze::Sight;
use crate::words::{Bearing, HotColdText, Legend, List, MazeText, Noun, Point};

/// How many places of one kind a sentence lists, nearest first.
const MOST_BEARINGS: usize = 6;

/// A sentence for each row. Equal tiles in a row are counted.
pub fn rows(page: &mut Page, area: Rect, glyph_at: &dyn Fn(Pos) -> Glyph) {
    for (row, y) in (1..).zip(area.ys()) {
        let glyphs: Vec<Glyph> = area.row(y).map(glyph_at).collect();
        page.put(Legend::Row { row });
        for (index, run) in glyphs.chunk_by(|a, b| a == b).enumerate() {
            if index > 0 {
                page.put(",");
            }
            page.then(run[0].meaning());
            if run.len() > 1 {
                page.then(Noun::Times.count(run.len()));
            }
        }
        page.line(".");
    }
}

/// Adds what `MIRAR` shows to the current line.
pub fn view(page: &mut Page, sight: &Sight) {
    bearings(page, sight.centre, sight.area(), &|pos| {
        glyph::in_view(sight, pos)
    });
    let ways: Vec<MazeText> = sight
        .ways()
        .map(|direction| MazeText::Way { direction })
        .collect();
    if ways.is_empty() {
        page.put(MazeText::WalledIn);
    } else {
        page.put(MazeText::CanGo { ways: &List(&ways) });
    }
    page.put(" ");
}

/// Adds to the current line where the gold, the exits and the bot of `area` are, seen from `here`.
pub fn bearings(page: &mut Page, here: Pos, area: Rect, glyph_at: &dyn Fn(Pos) -> Glyph) {
    for (label, glyph) in [
        (MazeText::GoldAt, GOLD),
        (MazeText::ExitAt, EXIT),
        (MazeText::BotAt, BOT),
        (MazeText::FirstBotAt, Glyph::FirstBot),
        (MazeText::SecondBotAt, Glyph::SecondBot),
    ] {
        let places = area
            .cells()
            .filter(|&pos| pos != here && glyph_at(pos) == glyph);
        let mut offsets: Vec<Pos> = places.map(|pos| pos - here).collect();
        if offsets.is_empty() {
            continue;
        }
        offsets.sort_by_key(|offset| offset.x.abs() + offset.y.abs());
        page.put(label);
        for (index, &offset) in offsets.iter().take(MOST_BEARINGS).enumerate() {
            if index > 0 {
                page.put(";");
            }
            page.then(Bearing(offset));
        }
        if offsets.len() > MOST_BEARINGS {
            page.put(";").then(MazeText::AndMore {
                count: offsets.len() - MOST_BEARINGS,
            });
        }
        page.put(". ");
    }
}

/// Adds to the current line the corners between which some points of the room lie.
pub fn extent(page: &mut Page, points: &[Pos]) {
    let [first, _, ..] = *points else { return };
    let extent = points
        .iter()
        .copied()
        .fold(Rect::one_cell(first), Rect::including);
    let last = Pos::new(extent.xs().end - 1, extent.ys().end - 1);
    page.then(HotColdText::Extent {
        from: Point(extent.origin),
        to: Point(last),
    });
}
