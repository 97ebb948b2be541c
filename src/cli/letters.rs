//! `--wall` and its like: the letters of someone else's map.

use std::path::PathBuf;

use clap::Args;

use crate::map::Piece;
use crate::map::read::{self, Letters, Meaning};
use crate::screens::App;
use crate::store::STANDARD_STREAM;
use crate::words::{Help, List, Usage};

#[derive(Args)]
pub struct LetterOptions {
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = Help::Wall)]
    wall: Vec<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = Help::Floor)]
    floor: Vec<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = Help::Coin)]
    coin: Vec<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = Help::Exit)]
    exit: Vec<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = Help::Player)]
    player: Vec<String>,
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = Help::Ignore)]
    ignore: Vec<String>,
}

impl LetterOptions {
    /// The error is a character that was given two meanings.
    pub fn letters(&self) -> Result<Letters, char> {
        let options = [
            (&self.wall, Meaning::Tile(Piece::Wall)),
            (&self.floor, Meaning::Tile(Piece::Floor)),
            (&self.coin, Meaning::Tile(Piece::Gold)),
            (&self.exit, Meaning::Tile(Piece::Exit)),
            (&self.player, Meaning::Tile(Piece::Player)),
            (&self.ignore, Meaning::Nothing),
        ];
        let mut letters = Letters::default();
        for (values, meaning) in options {
            for symbol in values.concat().chars().filter(|&c| !read::is_shapeless(c)) {
                if letters
                    .give(symbol, meaning)
                    .is_some_and(|other| other != meaning)
                {
                    return Err(symbol);
                }
            }
        }
        Ok(letters)
    }
}

/// Warns of letters that would change nothing, because none of `sources` is a file.
pub fn warn_if_unused(app: &mut App, letters: &Letters, sources: &[PathBuf]) {
    if letters.is_empty()
        || sources
            .iter()
            .any(|source| source.exists() || source == STANDARD_STREAM)
    {
        return;
    }
    app.ui.complain(|page| {
        page.put(Usage::LettersUnused {
            options: &List(&letters.option_names()),
        });
        // `--player ana.py` is an easy guess at how to rate a program.
        if letters.given_for(Piece::Player).chars().count() > 1 {
            page.then(Usage::UseTheArena);
        }
        page.end();
    });
}
