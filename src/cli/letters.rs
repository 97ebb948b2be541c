//! `--wall` and its like: the letters of someone else's map.

use clap::Args;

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

impl LetterOptions {
    /// The error is a character that was given two meanings.
    pub fn letters(&self) -> Result<Letters, char> {
        let (Self { wall, floor, coin, exit, player }, mut letters) = (self, Letters::default());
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
}
