//! The editor's screens: its help, the drawing, and how to repair it.

use std::collections::HashSet;

use crate::editor::command::{Misread, Verb};
use crate::frontend::Page;
use crate::frontend::picture::{Glyph, Picture};
use crate::grid::{Pos, Rect};
use crate::map::{Drawing, MapError, Mark, Survey};
use crate::spelling::Spelled;
use crate::words::{EditorText, List, Localize, Menu, Noun, Style, Voice};

const EXAMPLE: [&str; 5] = ["########", "#OOOOGO#", "#OO##OO#", "#OOOOOS#", "########"];
pub fn help(page: &mut Page, has_keys: bool) {
    page.put(if has_keys { EditorText::IntroWithKeys } else { EditorText::Intro });
    page.medium.example(page, &EXAMPLE);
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
    let glyph_at = |pos| Glyph::Mark(drawing[pos]);
    let focus = Some((focus, page.size.rows.saturating_sub(6)));
    page.picture(Picture { focus, ..Picture::ruled(drawing.area(), &glyph_at) });
}

/// For a person, who wants to see each change. A script gets the `measures`.
pub fn change(page: &mut Page, drawing: &Drawing, focus: Pos) {
    page.medium.change(page, drawing, focus);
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
    page.illustrate(|page| {
        let marked: HashSet<Pos> = cut_off.iter().copied().collect();
        let glyph_at =
            |pos| if marked.contains(&pos) { Glyph::CutOff } else { Glyph::Mark(drawing[pos]) };
        let focus = Some((focus.unwrap_or_default(), page.size.rows.saturating_sub(11)));
        Picture { focus, ..Picture::ruled(drawing.area(), &glyph_at) }.draw(page);
        if !cut_off.is_empty() {
            page.flow([Glyph::CutOff]);
        }
    });
    for error in errors {
        explain(page, survey, error, cut_off.first().copied());
    }
}

fn explain(page: &mut Page, survey: &Survey, error: &MapError, cut_off: Option<Pos>) {
    match *error {
        MapError::NotEnoughGold { required, reachable: 0 } => page.line(
            Style::Alarm.on(EditorText::NoGoldAtAll { required: Noun::Coin.count(required) }),
        ),
        MapError::NotEnoughGold { required, reachable } => {
            page.line(Style::Alarm.on(EditorText::TooMuchGold {
                required: Noun::Coin.count(required),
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
    let spare = survey.spare_floor();
    let example = match (error, spare) {
        (MapError::NoExit, Some(pos)) => Some(Put(Mark::Exit, Rect::around(pos, 0))),
        (&MapError::TwoPins { at, .. }, _) => Some(Put(Mark::Floor, Rect::around(at, 0))),
        _ => None,
    };
    if let Some(command) = &example {
        page.item(EditorText::ForExample { command });
    }
    if let MapError::NotEnoughGold { reachable, .. } = *error {
        if let Some(pos) = spare {
            page.item(EditorText::AddGold { command: &Put(Mark::Gold, Rect::around(pos, 0)) });
        }
        page.item(EditorText::AskForLess { reachable });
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
    fn localize(&self, voice: Voice, out: &mut dyn std::fmt::Write) -> std::fmt::Result {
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
