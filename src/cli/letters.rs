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
        let options = [
            (&self.wall, Mark::Wall),
            (&self.floor, Mark::Floor),
            (&self.coin, Mark::Gold),
            (&self.exit, Mark::Exit),
            (&self.player, Mark::Player),
        ];
        let mut letters = Letters::default();
        for (values, mark) in options {
            for symbol in values.concat().chars().filter(|&c| !read::is_shapeless(c)) {
                if letters
                    .give(symbol, mark)
                    .is_some_and(|other| other != mark)
                {
                    return Err(symbol);
                }
            }
        }
        Ok(letters)
    }
}
