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
    let typed = line.trim();
    let quoted = if cfg!(windows) {
        // PowerShell puts `&` before a file, and doubles a quote. A backslash is no escape there.
        typed
            .trim_start_matches("& ")
            .replace('\\', "/")
            .replace("''", r"'\''")
    } else {
        typed.to_owned()
    };
    let has_quoting = quoted.starts_with(['\'', '"']) || quoted.contains('\\');
    match shlex::split(&quoted).as_deref() {
        Some([path]) if has_quoting => path.clone(),
        _ => typed.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_file_is_its_path() {
        for (line, path) in [
            ("mapa (1).txt ", "mapa (1).txt"),
            (r#""mis mapas/a.txt""#, "mis mapas/a.txt"),
            ("'mis mapas/a.txt' ", "mis mapas/a.txt"),
            ("d'Ana's.txt", "d'Ana's.txt"),
        ] {
            assert_eq!(unquoted(line), path);
        }
    }

    #[test]
    fn a_backslash_is_an_escape_except_on_windows() {
        if cfg!(windows) {
            assert_eq!(unquoted(r"mapas\ a.txt"), r"mapas\ a.txt");
            assert_eq!(unquoted(r#""C:\Mis mapas\a.txt""#), "C:/Mis mapas/a.txt");
            assert_eq!(
                unquoted(r"& 'C:\Mis mapas\d''Ana.txt'"),
                "C:/Mis mapas/d'Ana.txt"
            );
        } else {
            assert_eq!(
                unquoted(r"'/mis mapas/d'\''Ana.txt'"),
                "/mis mapas/d'Ana.txt"
            );
            assert_eq!(unquoted(r"/a/mapa\ \(1\)\\.txt "), r"/a/mapa (1)\.txt");
        }
    }
}
