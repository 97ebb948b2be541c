//! Whatever is not a plain sentence: drawn for the eye, or put into words for a screen reader.

use super::Page;
use super::picture::{Glyph, Picture};
use super::room::Scene;
use crate::game::Stars;
use crate::grid::{Pos, Rect};
use crate::map::Drawing;
use crate::maze::Sight;
use crate::words::{Label, Localize, Voice};

/// A term, and what it means.
pub type Definition<'a> = (&'a dyn Localize, &'a dyn Localize);

pub struct Table {
    pub header: Vec<Label>,
    pub rows: Vec<Vec<String>>,
    /// The one column whose text may wrap.
    pub names: usize,
}

pub trait Medium: Sync {
    fn glossary(&self, page: &mut Page, entries: &[Definition]);

    /// What stands between short items on one line.
    fn gap(&self) -> &'static str;

    fn table(&self, page: &mut Page, table: &Table);

    /// Labelled values.
    fn facts(&self, page: &mut Page, facts: &[Definition]);

    /// A table's cell for `part` out of `whole`.
    fn share(&self, part: usize, whole: usize) -> String;

    fn stars(&self, voice: Voice, stars: Stars) -> String;

    /// A small picture, and the text that it goes with.
    fn vignette(&self, page: &mut Page, picture: Picture, text: &dyn Fn(&mut Page));

    /// A maze, tile by tile.
    fn picture(&self, page: &mut Page, picture: Picture);

    /// What `MIRAR` shows.
    fn view(&self, page: &mut Page, sight: &Sight);

    /// Ends the current line with rows of tiles as they are typed.
    fn example(&self, page: &mut Page, rows: &[&str]);

    /// The editor's drawing, just changed at `focus`.
    fn change(&self, page: &mut Page, drawing: &Drawing, focus: Pos);

    /// The room of Caliente y Frío, in at most `rows` lines.
    fn room(&self, page: &mut Page, scene: Scene, rows: usize);

    /// Something that only repeats what the text says.
    fn illustration(&self, page: &mut Page, draw: &dyn Fn(&mut Page));

    /// Adds where the gold, the exits and the bot of `area` are from `here`, unless a picture shows it.
    fn bearings(&self, _: &mut Page, _here: Pos, _area: Rect, _: &dyn Fn(Pos) -> Glyph) {}

    /// Adds where some points of the room lie, unless a picture shows it.
    fn extent(&self, _: &mut Page, _points: &[Pos]) {}
}
