//! Asks a person what the characters of someone else's map stand for.

use std::path::Path;

use super::choice::{self, Choice, back, choice};
use super::{App, editor};
use crate::console::Shortcuts;
use crate::frontend::{Closed, MapOutput, MapProblem, MenuItem};
use crate::map::Mark;
use crate::map::read::{Doubt, Letters, Meaning};
use crate::store::{MapEntry, ResolvedMap};
use crate::words::{Item, MapText, MenuText, Noun};

const MEANINGS: [Choice<Option<Meaning>>; 7] = [
    choice("1", Item::Wall, Some(Meaning::Tile(Mark::Wall))),
    choice("2", Item::Floor, Some(Meaning::Tile(Mark::Floor))),
    choice("3", Item::Gold, Some(Meaning::Tile(Mark::Gold))),
    choice("4", Item::Exit, Some(Meaning::Tile(Mark::Exit))),
    choice("5", Item::Player, Some(Meaning::Tile(Mark::Player))),
    choice("6", Item::Nothing, Some(Meaning::Nothing)),
    back(None),
];

/// A file, and what is in doubt about it.
pub struct Question<'a> {
    pub file: &'a Path,
    pub doubt: &'a Doubt,
    /// What the user has said of its characters already.
    pub given: &'a Letters,
}

/// Asks, and draws the map that `read_with` makes of the answers. Returns the map once the user has
/// said yes to it.
pub fn ask(
    app: &mut App,
    question: &Question,
    read_with: impl Fn(&Letters) -> ResolvedMap,
) -> Result<Option<MapEntry>, Closed> {
    let mut symbols = question.doubt.symbols.clone();
    while let Some(letters) = ask_meanings(app, question, &symbols)? {
        match read_with(&letters) {
            Ok(entry) => {
                app.show_map(MapOutput::Shown(&entry));
                if choice::confirm(app, MapText::SaveItSo)? {
                    return Ok(Some(entry));
                }
            }
            Err(bad) => {
                app.show_map_problem(MapProblem::NotImported(&bad));
                if bad.can_be_mended() && choice::confirm(app, MapText::MendItNow)? {
                    editor::mend(app, question.file, bad.map)?;
                    return Ok(None);
                }
            }
        }
        if !choice::confirm(app, MapText::AskAgain)? {
            break;
        }
        symbols = question.doubt.all_symbols();
    }
    app.say(MapText::NotImported);
    Ok(None)
}

/// Gives nothing if the user goes back.
fn ask_meanings(
    app: &mut App,
    question: &Question,
    symbols: &[char],
) -> Result<Option<Letters>, Closed> {
    let meanings: Vec<MenuItem> = MEANINGS.iter().map(|choice| choice.item).collect();
    app.show_map_problem(MapProblem::OtherLetters {
        file: question.file,
        cells: &question.doubt.cells,
        meanings: &meanings,
    });
    let mut letters = question.given.clone();
    for &symbol in symbols {
        let Some(meaning) = ask_meaning(app, symbol, question.doubt.count(symbol))? else {
            return Ok(None);
        };
        letters.give(symbol, meaning);
    }
    Ok(Some(letters))
}

/// The question scrolls, so that the grid stays in view above it.
fn ask_meaning(app: &mut App, symbol: char, count: usize) -> Result<Option<Meaning>, Closed> {
    let lang = app.ui.page.lang;
    let shortcuts =
        Shortcuts::completing(MEANINGS.iter().map(|choice| lang.text(choice.item.name)));
    let prompt = match symbol {
        ' ' => MapText::BlankPrompt,
        _ => MapText::SymbolPrompt {
            symbol,
            times: Noun::Times.count(count),
        },
    };
    loop {
        if let Some(meaning) = choice::named(&app.ui.ask(prompt, &shortcuts)?, &MEANINGS) {
            return Ok(meaning);
        }
        app.say(MenuText::WrongChoice);
    }
}
