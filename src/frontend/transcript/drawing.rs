//! The whole drawing of a map, as text.

use crate::frontend::page::Page;
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::map::{Drawing, Mark};

pub fn with_legend(page: &mut Page, drawing: &Drawing) {
    whole(page, drawing);
    glyph::legend(page, &marks_in(drawing));
}

pub fn whole(page: &mut Page, drawing: &Drawing) {
    Picture::ruled(drawing.area(), &|pos| Glyph::Mark(drawing[pos])).show(page);
}

pub fn marks_in(drawing: &Drawing) -> Vec<Glyph> {
    let marks = [
        Mark::Wall,
        Mark::Floor,
        Mark::Gold,
        Mark::Exit,
        Mark::MaybeGold,
        Mark::Player,
        Mark::Bot,
    ];
    marks
        .into_iter()
        .filter(|&mark| drawing.count(mark) > 0)
        .map(Glyph::Mark)
        .collect()
}
