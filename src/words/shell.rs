//! Parts of a command line, as they are typed in a shell.

use std::fmt::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

use super::Localize;
use crate::map::Piece;
use crate::map::read::{Letters, Meaning};
use crate::spelling::Lang;
use crate::text;

/// The data folder, if the command line gave one.
static DATA_DIR: OnceLock<String> = OnceLock::new();

/// The start of a command that the program suggests. It keeps the `--data-dir` of this run.
pub const LABERINTO: Laberinto = Laberinto;

pub struct Laberinto;

impl Laberinto {
    pub fn keep_data_dir(folder: &Path) {
        _ = DATA_DIR.set(folder.to_string_lossy().into_owned());
    }
}

impl fmt::Display for Laberinto {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match DATA_DIR.get() {
            Some(folder) => write!(out, "laberinto --data-dir {}", Argument(folder).quoted()),
            None => out.write_str("laberinto"),
        }
    }
}

/// An argument, quoted if the shell would not leave it whole.
pub struct Argument<'a>(pub &'a str);

impl Argument<'_> {
    fn quoted(&self) -> String {
        let text = text::clean(self.0);
        if cfg!(windows) {
            quoted_for_windows(&text)
        } else {
            quoted_for_unix(&text)
        }
    }
}

impl Localize for Argument<'_> {
    fn localize(&self, _: Lang, out: &mut dyn Write) -> fmt::Result {
        out.write_str(&self.quoted())
    }
}

fn quoted_for_unix(text: &str) -> String {
    shell_escape::unix::escape(text.into()).into_owned()
}

/// Only double quotes serve both cmd and PowerShell. But inside them PowerShell gives a meaning to `$`,
/// to the backtick and to every kind of double quote. Then its single quotes are used, which cmd lacks.
fn quoted_for_windows(text: &str) -> String {
    // A final backslash would be taken together with the closing quote, unless it is doubled.
    let final_backslashes = &text[text.trim_end_matches('\\').len()..];
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '/' | '\\' | ':');
    if text.contains(['$', '`', '"', '“', '”', '„']) {
        let mut quoted = String::from("'");
        for c in text.chars() {
            // A single quote of any kind is written twice.
            if matches!(c, '\'' | '‘' | '’' | '‚' | '‛') {
                quoted.push(c);
            }
            quoted.push(c);
        }
        quoted + final_backslashes + "'"
    } else if text.is_empty() || !text.chars().all(is_plain) {
        format!("\"{text}{final_backslashes}\"")
    } else {
        text.to_owned()
    }
}

const OPTIONS: [(&str, Meaning); 6] = [
    ("--wall", Meaning::Tile(Piece::Wall)),
    ("--floor", Meaning::Tile(Piece::Floor)),
    ("--coin", Meaning::Tile(Piece::Gold)),
    ("--exit", Meaning::Tile(Piece::Exit)),
    ("--player", Meaning::Tile(Piece::Player)),
    ("--ignore", Meaning::Nothing),
];

impl Letters {
    /// The options that were used to give them.
    pub fn option_names(&self) -> Vec<&'static str> {
        let used = OPTIONS
            .into_iter()
            .filter(|&(_, meaning)| !self.given_for(meaning).is_empty());
        used.map(|(option, _)| option).collect()
    }
}

/// The options that give these letters: `--wall '+-|' --exit E`.
impl Localize for Letters {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let mut words = Vec::new();
        for (option, meaning) in OPTIONS {
            let symbols = self.given_for(meaning);
            if !symbols.is_empty() {
                // On Windows, a wildcard that stood alone would be replaced by the names of files.
                let link = if symbols.contains(['*', '?']) {
                    "="
                } else {
                    " "
                };
                words.push(format!("{option}{link}{}", lang.text(Argument(&symbols))));
            }
        }
        words.join(" ").localize(lang, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_expands_nothing_in_a_suggested_argument() {
        assert_eq!(quoted_for_windows(r"C:\Año\mapa.txt"), r"C:\Año\mapa.txt");
        assert_eq!(quoted_for_windows("mi mapa (1).txt"), "\"mi mapa (1).txt\"");
        assert_eq!(quoted_for_windows(r"mi clase\"), r#""mi clase\\""#);
        assert_eq!(quoted_for_windows("$"), "'$'");
        assert_eq!(quoted_for_windows("o'$x"), "'o''$x'");
    }
}
