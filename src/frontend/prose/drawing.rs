//! The whole drawing of a map, as text.

use crate::frontend::page::Page;
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::map::{Drawing, Piece};

pub fn with_legend(page: &mut Page, drawing: &Drawing) {
    whole(page, drawing);
    glyph::legend(page, &pieces_in(drawing));
}

pub fn whole(page: &mut Page, drawing: &Drawing) {
    Picture::ruled(drawing.area(), &|pos| Glyph::Piece(drawing[pos])).show(page);
}

pub fn pieces_in(drawing: &Drawing) -> Vec<Glyph> {
    let pieces = [
        Piece::Wall,
        Piece::Floor,
        Piece::Gold,
        Piece::Exit,
        Piece::MaybeGold,
        Piece::Player,
        Piece::Bot,
    ];
    pieces
        .into_iter()
        .filter(|&piece| drawing.count(piece) > 0)
        .map(Glyph::Piece)
        .collect()
}
