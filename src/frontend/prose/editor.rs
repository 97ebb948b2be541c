//! The editor's screens: its help, the drawing, and how to repair it.

use std::collections::HashSet;
use std::fmt;

use super::{drawing, map_faults, maps};
use crate::editor::command::{Misread, Verb};
use crate::frontend::page::{Line, Markup, Medium, Page, Style};
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::pictures::maze::{Crop, Picture};
use crate::frontend::{EditorOutput, Ui};
use crate::grid::{Pos, Rect};
use crate::map::{Drawing, MapError, Piece, Survey};
use crate::maze::challenge::{Flaw, Verdict};
use crate::spelling::{Lang, Spelled};
use crate::words::{ChallengeText, EditorText, List, Localize, MenuText, Noun};

const EXAMPLE: [&str; 5] = ["########", "#OOOOGO#", "#OO##OO#", "#OOOOOS#", "########"];

pub fn show(ui: &mut Ui, output: EditorOutput) {
    let has_keys = ui.has_keys();
    // A person wants to see each change. A script and a screen reader only get the new size.
    let draws_changes = ui.is_interactive() && ui.page.medium == Medium::Drawn;
    let page = &mut ui.page;
    match output {
        EditorOutput::Opened {
            name,
            drawing,
            errors,
        } => {
            match name {
                Some(name) => page.title(EditorText::TitleOf { name }),
                None => page.title(EditorText::Title),
            }
            match drawing {
                Some(drawing) => opening(page, drawing, errors),
                None => help(page, has_keys),
            }
        }
        EditorOutput::Help => help(page, has_keys),
        // The game has printed its own ending.
        EditorOutput::Tried(_) => {}
        EditorOutput::Whole(drawing) => drawing::whole(page, drawing),
        EditorOutput::Changed { drawing, at } if draws_changes => around(page, drawing, at),
        EditorOutput::Changed { drawing, .. } => page.line(EditorText::Measures {
            rows: Noun::Row.count(drawing.area().height as usize),
            columns: Noun::Column.count(drawing.area().width as usize),
        }),
        EditorOutput::Judged(drawing, found) => page.line(verdict(page.lang, drawing, &found)),
        EditorOutput::Misread(mistake) => misread(page, mistake),
        EditorOutput::Warnings(warnings) => map_faults::warnings(page, warnings),
        EditorOutput::Repairs { drawing, errors } => repairs(page, drawing, errors),
        EditorOutput::Saved { name, difficulty } => maps::added(page, name, difficulty),
        EditorOutput::NotKept(drawing) => {
            page.line(EditorText::DraftNotKept);
            for row in drawing.rows() {
                page.put(row).end_row();
            }
        }
    }
}

/// What the solver has found about a drawing that has a `J` and a `B`. With one bot, it is a valid map.
pub fn verdict(lang: Lang, drawing: &Drawing, verdict: &Verdict) -> Line {
    let playable = Style::Good.on(EditorText::Playable);
    let is_a_map = drawing.count(Piece::Bot) == 1;
    match verdict.fewest_turns {
        Ok(turns) => {
            let turns = Noun::Turn.count(turns);
            Style::Good
                .on(ChallengeText::AsAChallenge { turns })
                .to_line(lang)
        }
        Err(flaw) if !is_a_map => Style::Alarm.on(flaw).to_line(lang),
        Err(_) if verdict.is_hopeless => Style::Alarm.on(ChallengeText::Hopeless).to_line(lang),
        Err(Flaw::NoSolution) => (playable, " ", ChallengeText::NoSolution).to_line(lang),
        Err(_) => playable.to_line(lang),
    }
}

fn opening(page: &mut Page, drawing: &Drawing, errors: &[MapError]) {
    if errors.is_empty() {
        start(page, drawing);
    } else {
        repairs(page, drawing, errors);
    }
    page.line(EditorText::CommandsInBrief);
}

fn help(page: &mut Page, has_keys: bool) {
    page.put(if has_keys {
        EditorText::IntroWithKeys
    } else {
        EditorText::Intro
    });
    match page.medium {
        Medium::Drawn => {
            page.end();
            for row in EXAMPLE {
                page.item(row);
            }
        }
        Medium::Spoken => page.then(EXAMPLE[1]).line("."),
    }
    commands(page);
}

pub fn commands(page: &mut Page) {
    page.line(EditorText::Tiles);
    page.glossary(Verb::ALL.iter().map(Verb::help));
}

fn misread(page: &mut Page, misread: &Misread) {
    match *misread {
        Misread::Usage(verb) => {
            let (syntax, meaning) = verb.help();
            page.line(EditorText::WriteItSo { syntax, meaning });
        }
        Misread::BadTile { column, symbol } => page.line(EditorText::BadTile { column, symbol }),
        Misread::Unknown { suggestion } => {
            page.put(EditorText::NotRowOrCommand)
                .then(MenuText::way_out(suggestion.as_ref()))
                .end();
        }
    }
}

pub fn start(page: &mut Page, drawing: &Drawing) {
    around(page, drawing, Pos::default());
}

/// As much of the drawing round `focus` as leaves the prompt in view.
fn around(page: &mut Page, drawing: &Drawing, focus: Pos) {
    let glyph_at = |pos| Glyph::Piece(drawing[pos]);
    let crop = Some(Crop {
        focus,
        most_rows: page.size.rows.saturating_sub(6),
    });
    Picture {
        crop,
        ..Picture::ruled(drawing.area(), &glyph_at)
    }
    .show(page);
}

/// The gold and the exits that cause `errors` by being out of reach.
fn cut_off(survey: &Survey, errors: &[MapError]) -> Vec<Pos> {
    let mut cut_off: Vec<Pos> = Vec::new();
    for error in errors {
        match error {
            MapError::NotEnoughGold { .. } => cut_off.extend(survey.walled_off(Piece::Gold)),
            MapError::ExitWalledOff { .. } => cut_off.extend(survey.walled_off(Piece::Exit)),
            _ => {}
        }
    }
    cut_off
}

/// The drawing with what is out of reach marked, and then the advice.
fn repairs(page: &mut Page, drawing: &Drawing, errors: &[MapError]) {
    let cut_off = cut_off(&Survey::new(drawing), errors);
    let focus = cut_off
        .first()
        .copied()
        .or(errors.iter().find_map(MapError::place))
        .unwrap_or_default();
    page.if_drawn(|page| {
        let marked: HashSet<Pos> = cut_off.iter().copied().collect();
        let glyph_at = |pos| {
            if marked.contains(&pos) {
                Glyph::CutOff
            } else {
                Glyph::Piece(drawing[pos])
            }
        };
        let crop = Some(Crop {
            focus,
            most_rows: page.size.rows.saturating_sub(11),
        });
        Picture {
            crop,
            ..Picture::ruled(drawing.area(), &glyph_at)
        }
        .draw(page);
        if !cut_off.is_empty() {
            page.flow([Glyph::CutOff]);
        }
    });
    advise(page, drawing, errors);
}

/// Each error, and what to type to mend it.
pub fn advise(page: &mut Page, drawing: &Drawing, errors: &[MapError]) {
    let survey = Survey::new(drawing);
    let first_cut_off = cut_off(&survey, errors).first().copied();
    for error in errors {
        explain(page, error);
        suggest_repairs(page, &survey, error, first_cut_off);
    }
}

fn explain(page: &mut Page, error: &MapError) {
    let text: &dyn Localize = match *error {
        MapError::NotEnoughGold {
            required,
            reachable: 0,
        } => &EditorText::NoGoldAtAll {
            required: Noun::Coin.count(required),
        },
        MapError::NotEnoughGold {
            required,
            reachable,
        } => &EditorText::TooMuchGold {
            required: Noun::Coin.count(required),
            reachable: Noun::ReachableCoin.count(reachable),
        },
        _ => error,
    };
    page.line(Style::Alarm.on(text));
}

fn suggest_repairs(page: &mut Page, survey: &Survey, error: &MapError, cut_off: Option<Pos>) {
    let needs_a_way = matches!(
        error,
        MapError::NotEnoughGold { .. } | MapError::ExitWalledOff { .. }
    );
    if needs_a_way && let Some(pos) = cut_off {
        page.item(EditorText::OpenAWay {
            commands: &List(&digging(&survey.tunnel_from(pos))),
        });
    }
    match *error {
        MapError::NoExit => {
            if let Some(pos) = survey.spare_floor() {
                page.item(EditorText::ForExample {
                    command: &Put::one(Piece::Exit, pos),
                });
            }
        }
        MapError::TwoPins { at, .. } => page.item(EditorText::ForExample {
            command: &Put::one(Piece::Floor, at),
        }),
        MapError::NotEnoughGold { reachable, .. } => {
            if let Some(pos) = survey.spare_floor() {
                page.item(EditorText::AddGold {
                    command: &Put::one(Piece::Gold, pos),
                });
            }
            page.item(EditorText::AskForLess { reachable });
        }
        _ => {}
    }
}

/// One command for each straight stretch of a tunnel.
fn digging(tunnel: &[Pos]) -> Vec<Put> {
    let mut commands: Vec<Put> = Vec::new();
    for &pos in tunnel {
        let goes_straight_on =
            |area: Rect| area.including(pos).cell_count() == area.cell_count() + 1;
        match commands.last_mut() {
            Some(last) if goes_straight_on(last.area) => last.area = last.area.including(pos),
            _ => commands.push(Put::one(Piece::Floor, pos)),
        }
    }
    commands
}

/// The `PONER` command that fills an area.
struct Put {
    piece: Piece,
    area: Rect,
}

impl Put {
    fn one(piece: Piece, pos: Pos) -> Self {
        Self {
            piece,
            area: Rect::one_cell(pos),
        }
    }
}

impl Localize for Put {
    fn localize(&self, lang: Lang, out: &mut dyn fmt::Write) -> fmt::Result {
        let Self { piece, area } = self;
        let row = area.origin.y + 1;
        let column = area.origin.x + 1;
        write!(
            out,
            "{} {} {row} {column}",
            lang.text(Verb::Put),
            piece.symbol()
        )?;
        if area.cell_count() > 1 {
            write!(out, " {} {}", area.ys().end, area.xs().end)?;
        }
        Ok(())
    }
}
