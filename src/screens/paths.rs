//! Asks about a file: for its path, which may be typed or dragged onto the terminal, and whether to
//! write over it.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::App;
use super::choice::{self, ONLY_BACK};
use crate::frontend::Closed;
use crate::store::STANDARD_STREAM;
use crate::words::{Localize, MapText, ReportText};

/// Gives nothing if the user goes back.
pub fn ask(app: &mut App, question: impl Localize) -> Result<Option<PathBuf>, Closed> {
    app.say(question);
    let line = app.ask_line(MapText::FilePrompt)?;
    if choice::keyed(&line, &ONLY_BACK).is_some() {
        return Ok(None);
    }
    let path = unquoted(&line);
    if let Some(rest) = path.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return Ok(Some(home.join(rest)));
    }
    Ok(Some(path.into()))
}

/// A command never replaces one of its `inputs`, or a file of the data folder. Before it replaces any
/// other file, a person is asked.
pub fn may_write_to(app: &mut App, path: &Path, inputs: &[PathBuf]) -> Result<bool, Closed> {
    if path.is_file()
        && (app.store.owns(path) || inputs.iter().any(|input| is_same_file(input, path)))
    {
        app.ui.fail(ReportText::OutputIsInput { path: &path });
        return Ok(false);
    }
    if path.is_file() && !choice::confirm(app, MapText::ConfirmOverwrite { path: &path })? {
        app.say(MapText::NotExported);
        return Ok(false);
    }
    Ok(true)
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    if input == STANDARD_STREAM {
        return matches!((Handle::stdin(), Handle::from_path(output)), (Ok(a), Ok(b)) if a == b);
    }
    input.is_file() && same_file::is_same_file(input, output).unwrap_or(false)
}

/// A terminal writes the path of a dragged file as its shell would want it. This undoes that.
fn unquoted(line: &str) -> String {
    // In PowerShell, `&` means "run this file".
    let line = line.trim();
    let line = line.strip_prefix("& ").unwrap_or(line);
    if let Some(path) = between('\'', line) {
        // A quote inside quotes: first as a Unix shell writes it, then as PowerShell does.
        path.replace(r"'\''", "'").replace("''", "'")
    } else if let Some(path) = between('"', line) {
        path.to_owned()
    } else if cfg!(windows) {
        line.to_owned()
    } else {
        without_backslashes(line)
    }
}

fn between(quote: char, text: &str) -> Option<&str> {
    text.strip_prefix(quote)?.strip_suffix(quote)
}

/// macOS puts a backslash before each character that the shell would not leave alone.
fn without_backslashes(text: &str) -> String {
    let mut path = String::new();
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        match c {
            '\\' => path.extend(characters.next()),
            _ => path.push(c),
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_file_is_its_path() {
        for (line, path) in [
            ("mapa (1).txt ", "mapa (1).txt"),
            (r#""C:\Mis mapas\a.txt""#, r"C:\Mis mapas\a.txt"),
            (r"& 'C:\Mis mapas\d''Ana.txt'", r"C:\Mis mapas\d'Ana.txt"),
            (r"'/mis mapas/d'\''Ana.txt' ", "/mis mapas/d'Ana.txt"),
            ("d'Ana.txt", "d'Ana.txt"),
        ] {
            assert_eq!(unquoted(line), path);
        }
    }

    #[test]
    fn a_backslash_is_an_escape_except_on_windows() {
        if cfg!(windows) {
            assert_eq!(unquoted(r"mapas\ a.txt"), r"mapas\ a.txt");
        } else {
            assert_eq!(unquoted(r"/a/mapa\ \(1\)\\.txt "), r"/a/mapa (1)\.txt");
        }
    }
}
