//! Sends a CSV where the user asked for it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{App, paths};
use crate::frontend::Closed;
use crate::frontend::spreadsheet::{self, Separator};
use crate::store;
use crate::words::{Localize, ReportText};

/// A spreadsheet would refuse to open plain text under such a name.
const WORKBOOKS: [&str; 3] = ["xlsx", "xls", "ods"];

#[derive(Default)]
pub struct Sheet {
    pub separator: Separator,
    /// Absent for standard output.
    pub file: Option<PathBuf>,
}

pub fn write(
    app: &mut App,
    sheet: &Sheet,
    lines: impl Iterator<Item = String>,
) -> Result<(), Closed> {
    match &sheet.file {
        None => spreadsheet::print(&mut app.ui, lines)?,
        Some(path) if may_write_to(app, path, &[])? => write_file(app, path, lines),
        Some(_) => {}
    }
    Ok(())
}

/// Tries `path` without changing it, and asks before a file is replaced.
pub fn may_write_to(app: &mut App, path: &Path, inputs: &[PathBuf]) -> Result<bool, Closed> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if WORKBOOKS.iter().any(|workbook| extension == *workbook) {
        app.ui.fail(ReportText::NoWorkbook {
            path: &path,
            other: &path.with_extension("csv"),
        });
        return Ok(false);
    }
    let tried = match File::create_new(path) {
        Ok(_) => fs::remove_file(path),
        // Opening a named pipe would wait for its reader.
        Err(error)
            if error.kind() == ErrorKind::AlreadyExists && !path.is_file() && !path.is_dir() =>
        {
            Ok(())
        }
        Err(_) if path.exists() => try_replacing(path),
        Err(error) => Err(error),
    };
    match tried {
        Ok(()) => paths::may_write_to(app, path, inputs),
        Err(error) => {
            explain(app, path, &error);
            Ok(false)
        }
    }
}

/// The new file is written beside the old one, and then takes its place.
fn try_replacing(path: &Path) -> io::Result<()> {
    File::options().append(true).open(path)?;
    let path = path.canonicalize()?;
    tempfile::tempfile_in(path.parent().unwrap_or(&path)).map(drop)
}

pub fn write_file(app: &mut App, path: &Path, lines: impl Iterator<Item = String>) {
    write_lines(app, path, lines, ReportText::SheetWritten { path: &path });
}

/// Says `success` once the file is written.
pub fn write_lines(
    app: &mut App,
    path: &Path,
    lines: impl Iterator<Item = String>,
    success: impl Localize,
) {
    match store::write_users_file(path, lines.collect::<String>().as_bytes()) {
        Ok(()) => app.ui.page.put(success).end_row(),
        Err(error) => explain(app, path, &error),
    }
}

fn explain(app: &mut App, path: &Path, error: &io::Error) {
    let cause = error.kind();
    let why = ReportText::CannotWrite { path: &path, cause };
    if path.is_file() && cause != ErrorKind::StorageFull {
        app.ui.fail((why, " ", ReportText::CloseTheSheet));
    } else {
        app.ui.fail(why);
    }
}
