//! The editor's screens: its help, the drawing, and how to repair it.

use std::collections::HashSet;

use super::Page;
use super::picture::{self, Glyph, Picture};
use crate::editor::command::{Misread, Verb};
use crate::grid::{Pos, Rect};
use crate::map::{Drawing, MapError, Mark, Survey};
use crate::spelling::Spelled;
use crate::words::{EditorText, List, Localize, Menu, Noun, Style, Voice};

const EXAMPLE: [&str; 5] = ["########", "#OOOOGO#", "#OO##OO#", "#OOOOOS#", "########"];
pub fn help(page: &mut Page) {
    page.put(EditorText::Intro);
    if page.is_spoken {
        page.then((EXAMPLE[1], ".")).end();
    } else {
        page.end();
        EXAMPLE.iter().for_each(|row| page.item(row));
    }
    page.line(EditorText::Tiles);
    page.glossary(Verb::ALL.iter().map(Verb::help));
}

pub fn misread(page: &mut Page, misread: &Misread) {
    match *misread {
        Misread::Usage(verb) => {
            let (syntax, meaning) = verb.help();
            page.line(EditorText::WriteItSo { syntax, meaning });
        }
        Misread::BadTile { column, symbol } => page.line(EditorText::BadTile { column, symbol }),
        Misread::Unknown { suggestion } => {
            page.put(EditorText::NotRowOrCommand).then(Menu::way_out(suggestion.as_ref())).end()
        }
    }
}

pub fn measures(page: &mut Page, area: Rect) {
    page.line(EditorText::Measures {
        rows: Noun::Row.count(area.height as usize),
        columns: Noun::Column.count(area.width as usize),
    });
}

/// As much of the drawing round `focus` as leaves the prompt in view.
pub fn around(page: &mut Page, drawing: &Drawing, focus: Pos) {
    picture_of(page, drawing, focus, 6).draw(page, |pos| Glyph::Mark(drawing[pos]));
}

fn picture_of(page: &Page, drawing: &Drawing, focus: Pos, rows_beside: usize) -> Picture {
    Picture {
        area: drawing.area(),
        has_rulers: true,
        focus: Some((focus, page.size.rows.saturating_sub(rows_beside))),
    }
}

/// The drawing with what is out of reach marked, then each error and what to type to mend it.
pub fn repairs(page: &mut Page, drawing: &Drawing, survey: &Survey, errors: &[MapError]) {
    let cut_off: Vec<Pos> = errors
        .iter()
        .flat_map(|error| match error {
            MapError::NotEnoughGold { .. } => survey.walled_off(Mark::Gold).collect(),
            MapError::ExitWalledOff { .. } => survey.walled_off(Mark::Exit).collect(),
            _ => Vec::new(),
        })
        .collect();
    let focus = cut_off.first().copied().or(errors.iter().find_map(MapError::place));
    if !page.is_spoken {
        let marked: HashSet<Pos> = cut_off.iter().copied().collect();
        let glyph_at =
            |pos| if marked.contains(&pos) { Glyph::CutOff } else { Glyph::Mark(drawing[pos]) };
        picture_of(page, drawing, focus.unwrap_or_default(), 11).draw(page, glyph_at);
        if !cut_off.is_empty() {
            picture::legend(page, &[Glyph::CutOff]);
        }
    }
    for error in errors {
        explain(page, survey, error, cut_off.first().copied());
    }
}

fn explain(page: &mut Page, survey: &Survey, error: &MapError, cut_off: Option<Pos>) {
    match *error {
        MapError::NotEnoughGold { required, reachable: 0 } => {
            page.line(Style::Alarm.on(EditorText::NoGoldAtAll { required }))
        }
        MapError::NotEnoughGold { required, reachable } => {
            page.line(Style::Alarm.on(EditorText::TooMuchGold {
                required,
                reachable: Noun::ReachableCoin.count(reachable),
            }));
        }
        _ => page.line(Style::Alarm.on(error)),
    }
    if let (MapError::NotEnoughGold { .. } | MapError::ExitWalledOff { .. }, Some(pos)) =
        (error, cut_off)
    {
        page.item(EditorText::OpenAWay { commands: &List(&digging(&survey.tunnel_from(pos))) });
    }
    let on_spare_floor = |mark| survey.spare_floor().map(|pos| Put(mark, Rect::around(pos, 0)));
    match *error {
        MapError::NotEnoughGold { reachable, .. } => {
            on_spare_floor(Mark::Gold)
                .iter()
                .for_each(|command| page.item(EditorText::AddGold { command }));
            page.item(EditorText::AskForLess { reachable });
        }
        MapError::NoExit => on_spare_floor(Mark::Exit)
            .iter()
            .for_each(|command| page.item(EditorText::ForExample { command })),
        MapError::TwoPins { at, .. } => {
            page.item(EditorText::ForExample { command: &Put(Mark::Floor, Rect::around(at, 0)) })
        }
        _ => {}
    }
}

/// One command for each straight stretch of a tunnel.
fn digging(tunnel: &[Pos]) -> Vec<Put> {
    let mut stretches: Vec<Put> = Vec::new();
    for cell in tunnel.iter().map(|&pos| Rect::around(pos, 0)) {
        let tiles = |area: Rect| area.width * area.height;
        match stretches.last_mut() {
            Some(Put(_, last)) if tiles(last.union(cell)) == tiles(*last) + 1 => {
                *last = last.union(cell)
            }
            _ => stretches.push(Put(Mark::Floor, cell)),
        }
    }
    stretches
}

/// The `PONER` that fills an area.
struct Put(Mark, Rect);

impl Localize for Put {
    fn localize(&self, voice: Voice, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self(mark, area) = self;
        write!(
            out,
            "{} {} {} {}",
            voice.of(&Verb::Put),
            mark.symbol(),
            area.origin.y + 1,
            area.origin.x + 1
        )?;
        if area.width * area.height > 1 {
            write!(out, " {} {}", area.ys().end, area.xs().end)?;
        }
        Ok(())
    }
}
