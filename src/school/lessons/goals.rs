//! What to try after the last lesson. Each goal has its command, and a figure to beat.
//!
//! A test plays these contests, so the figures stay true.

use std::path::Path;

use super::words::{Goal, LessonText};
use crate::frontend::page::{Page, Style};
use crate::school::programs::Language;
use crate::words::{Argument, LABERINTO};

/// The games of an arena with no options.
const GAMES: usize = 270;
/// With the seed 1, the last solution wins so many against each bot.
const WINS_AGAINST_CLASSIC: usize = 245;
const WINS_AGAINST_HUNTER: usize = 65;
/// With the seed 1, the hunter catches the explorer so many times.
const CATCHES_OF_HUNTER: usize = 58;

/// `file` is the user's program.
pub fn blocks(page: &Page, file: &Path) -> Vec<Page> {
    let own = page.lang.text(Argument(&file.to_string_lossy()));
    let bot = format!("bot.{}", starter_extension(file));
    let goal = |goal: Goal, commands: &[String]| {
        let mut block = page.part();
        block.line(goal);
        for command in commands {
            let command = format!("  {LABERINTO} {command}");
            block.put(Style::Code.on(command)).end_row();
        }
        block
    };
    let mut title = page.part();
    title.line(Style::Good.on(LessonText::AllPassed));
    vec![
        title,
        goal(
            Goal::Arena {
                wins: WINS_AGAINST_CLASSIC,
                games: GAMES,
            },
            &[format!("arena {own} --seed 1")],
        ),
        goal(
            Goal::Hunter {
                wins: WINS_AGAINST_HUNTER,
                games: GAMES,
            },
            &[format!("arena {own} --bot hunter --seed 1")],
        ),
        goal(
            Goal::OwnBot {
                wins: CATCHES_OF_HUNTER,
                games: GAMES,
            },
            &[
                format!("starter {bot} --as bot"),
                format!("arena {bot} --as bot --seed 1"),
            ],
        ),
    ]
}

/// That of the starters which suit someone who has written `file`.
pub fn starter_extension(file: &Path) -> &'static str {
    match Language::of_main(file) {
        Language::Java | Language::Jar => "java",
        Language::C | Language::Cpp => "c",
        Language::Python | Language::JavaScript | Language::Other => "py",
    }
}
