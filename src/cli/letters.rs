//! `--wall` and its like: the letters of someone else's map.

use clap::Args;

use super::args::{Command, MapCommand};
use crate::map::Mark;
use crate::map::read::{self, Letters};
use crate::words::Help;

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
}

/// The letters that `command` gives, or else a character that it gives two meanings.
pub fn of(command: Option<&Command>) -> Result<Letters, char> {
    use MapCommand::{Check, Edit, Export, Import, Rate, Show};
    let mut letters = Letters::default();
    let Some(
        Command::Play { letters: options, .. }
        | Command::Map {
            command:
                Some(
                    Show { letters: options, .. }
                    | Check { letters: options, .. }
                    | Edit { letters: options, .. }
                    | Import { letters: options, .. }
                    | Export { letters: options, .. }
                    | Rate { letters: options, .. },
                ),
        },
    ) = command
    else {
        return Ok(letters);
    };
    let LetterOptions { wall, floor, coin, exit, player } = options;
    let marks = [Mark::Wall, Mark::Floor, Mark::Gold, Mark::Exit, Mark::Player];
    for (values, mark) in [wall, floor, coin, exit, player].into_iter().zip(marks) {
        for symbol in
            values.iter().flat_map(|value| value.chars()).filter(|&c| !read::is_shapeless(c))
        {
            if letters.give(symbol, mark).is_some_and(|other| other != mark) {
                return Err(symbol);
            }
        }
    }
    Ok(letters)
}
