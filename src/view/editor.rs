//! The editor's screens: its help, the drawing, and how to repair it.

use std::collections::HashSet;

use super::picture::{self, Glyph, Picture};
use super::words::{Editing, List, Menu, Noun, Playing};
use super::{Ink, Page, Say, Voice};
use crate::grid::{Pos, Rect};
use crate::map::edit::{Misread, Verb};
use crate::map::{Drawing, Fault, Mark, Survey};

const EXAMPLE: [&str; 5] = ["########", "#OOOOGO#", "#OO##OO#", "#OOOOOS#", "########"];
/// Each command, as it is written and what it does.
pub const COMMANDS: [(Verb, &dyn Say, &dyn Say); 11] = [
    (Verb::New, &Editing::NewSyntax, &Editing::NewHelp),
    (Verb::Generate, &Editing::GenerateSyntax, &Editing::GenerateHelp),
    (Verb::Put, &Editing::PutSyntax, &Editing::PutHelp),
    (Verb::Row, &Editing::RowSyntax, &Editing::RowHelp),
    (Verb::Delete, &Editing::DeleteSyntax, &Editing::DeleteHelp),
    (Verb::Undo, &Verb::Undo, &Editing::UndoHelp),
    (Verb::Show, &Verb::Show, &Editing::ShowHelp),
    (Verb::Try, &Verb::Try, &Editing::TryHelp),
    (Verb::Done, &Verb::Done, &Editing::DoneHelp),
    (Verb::Cancel, &Verb::Cancel, &Editing::CancelHelp),
    (Verb::Help, &Verb::Help, &Playing::HelpHelp),
];

pub fn help(page: &mut Page) {
    page.put(Editing::Intro);
    if page.is_spoken {
        page.then((EXAMPLE[1], ".")).end();
    } else {
        page.end();
        EXAMPLE.iter().for_each(|row| page.item(row));
    }
    page.line(Editing::Tiles);
    page.glossary(&COMMANDS.map(|(_, syntax, meaning)| (syntax, meaning)));
}

pub fn misread(page: &mut Page, misread: &Misread) {
    match *misread {
        Misread::Usage(verb) => {
            let commands = COMMANDS.iter().filter(|command| command.0 == verb);
            commands.for_each(|&(_, syntax, meaning)| {
                page.line(Editing::WriteItSo { syntax, meaning })
            });
        }
        Misread::BadTile { column, symbol } => page.line(Editing::BadTile { column, symbol }),
        Misread::Unknown { suggestion } => {
            page.put(Editing::NotRowOrCommand).then(Menu::way_out(suggestion.as_ref())).end()
        }
    }
}

pub fn measures(page: &mut Page, area: Rect) {
    page.line(Editing::Measures {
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

/// The drawing with what is out of reach marked, then each fault and what to type to mend it.
pub fn repairs(page: &mut Page, drawing: &Drawing, survey: &Survey, faults: &[Fault]) {
    let cut_off: Vec<Pos> = faults
        .iter()
        .flat_map(|fault| match fault {
            Fault::NotEnoughGold { .. } => survey.walled_off(Mark::Gold).collect(),
            Fault::ExitWalledOff { .. } => survey.walled_off(Mark::Exit).collect(),
            _ => Vec::new(),
        })
        .collect();
    let focus = cut_off.first().copied().or(faults.iter().find_map(Fault::place));
    if !page.is_spoken {
        let marked: HashSet<Pos> = cut_off.iter().copied().collect();
        let glyph_at =
            |pos| if marked.contains(&pos) { Glyph::CutOff } else { Glyph::Mark(drawing[pos]) };
        picture_of(page, drawing, focus.unwrap_or_default(), 11).draw(page, glyph_at);
        if !cut_off.is_empty() {
            picture::legend(page, &[Glyph::CutOff]);
        }
    }
    for fault in faults {
        explain(page, survey, fault, cut_off.first().copied());
    }
}

fn explain(page: &mut Page, survey: &Survey, fault: &Fault, cut_off: Option<Pos>) {
    match *fault {
        Fault::NotEnoughGold { required, reachable: 0 } => {
            page.line(Ink::Alarm.on(Editing::NoGoldAtAll { required }))
        }
        Fault::NotEnoughGold { required, reachable } => {
            page.line(Ink::Alarm.on(Editing::TooMuchGold {
                required,
                reachable: Noun::ReachableCoin.count(reachable),
            }));
        }
        _ => page.line(Ink::Alarm.on(fault)),
    }
    if let (Fault::NotEnoughGold { .. } | Fault::ExitWalledOff { .. }, Some(pos)) = (fault, cut_off)
    {
        page.item(Editing::OpenAWay { commands: &List(&digging(&survey.tunnel_from(pos))) });
    }
    let on_spare_floor = |mark| survey.spare_floor().map(|pos| Put(mark, Rect::around(pos, 0)));
    match *fault {
        Fault::NotEnoughGold { reachable, .. } => {
            on_spare_floor(Mark::Gold)
                .iter()
                .for_each(|command| page.item(Editing::AddGold { command }));
            page.item(Editing::AskForLess { reachable });
        }
        Fault::NoExit => on_spare_floor(Mark::Exit)
            .iter()
            .for_each(|command| page.item(Editing::ForExample { command })),
        Fault::TwoPins { at, .. } => {
            page.item(Editing::ForExample { command: &Put(Mark::Floor, Rect::around(at, 0)) })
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

impl Say for Put {
    fn say(&self, voice: Voice, out: &mut std::fmt::Formatter) -> std::fmt::Result {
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
