//! Asks a person what the characters of a map file stand for, where the file leaves that in doubt.

use std::path::Path;

use super::App;
use super::choice::{self, Choice, back, choice};
use crate::console::Shortcuts;
use crate::frontend::{Closed, MapProblem, MenuItem};
use crate::map::Piece;
use crate::map::read::{Doubt, Letters, Meaning};
use crate::store::{self, Collection, ResolvedMap};
use crate::words::{Item, MapText, MenuText, Noun};

const MEANINGS: [Choice<Option<Meaning>>; 7] = [
    choice("1", Item::Wall, Some(Meaning::Tile(Piece::Wall))),
    choice("2", Item::Floor, Some(Meaning::Tile(Piece::Floor))),
    choice("3", Item::Gold, Some(Meaning::Tile(Piece::Gold))),
    choice("4", Item::Exit, Some(Meaning::Tile(Piece::Exit))),
    choice("5", Item::Player, Some(Meaning::Tile(Piece::Player))),
    choice("6", Item::Nothing, Some(Meaning::Nothing)),
    back(None),
];

/// A file, and what is in doubt about it.
struct Question<'a> {
    file: &'a Path,
    doubt: &'a Doubt,
    /// What the user has said of its characters already.
    given: &'a Letters,
}

/// The map that `source` names: a name, a file or a number.
pub fn resolve(
    app: &mut App,
    collection: &Collection,
    source: &Path,
    given: &Letters,
) -> Result<ResolvedMap, Closed> {
    settle(app, given, |letters| collection.resolve(source, letters))
}

/// What `read_with` makes of a file. If that is in doubt, a person is asked. For anyone else it stays a bad map.
pub fn settle(
    app: &mut App,
    given: &Letters,
    read_with: impl Fn(&Letters) -> ResolvedMap,
) -> Result<ResolvedMap, Closed> {
    let resolved = read_with(given);
    // Standard input cannot be read a second time.
    if let Err(bad) = &resolved
        && let Some(doubt) = &bad.map.doubt
        && app.ui.is_interactive()
        && bad.source.is_file()
        && let Some(letters) = ask(
            app,
            &Question {
                file: &bad.source,
                doubt,
                given,
            },
        )?
    {
        return Ok(read_with(&letters));
    }
    Ok(resolved)
}

/// Returns the letters once the user has said yes to the drawing that they give.
fn ask(app: &mut App, question: &Question) -> Result<Option<Letters>, Closed> {
    let mut symbols = question.doubt.symbols.clone();
    while let Some(letters) = ask_meanings(app, question, &symbols)? {
        let map = store::read_map_file(question.file, &letters).unwrap_or_else(|bad| bad.map);
        if let (Some(drawing), None) = (&map.drawing, &map.doubt) {
            app.show_map_problem(MapProblem::Reading(drawing));
            if choice::confirm(app, MapText::IsItSo)? {
                return Ok(Some(letters));
            }
        }
        if !choice::confirm(app, MapText::AskAgain)? {
            break;
        }
        symbols = question.doubt.all_symbols();
    }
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
