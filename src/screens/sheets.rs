//! Sends a CSV where the user asked for it.

use std::fs;
use std::path::PathBuf;

use super::{App, choice};
use crate::frontend::Closed;
use crate::frontend::spreadsheet::{self, Separator};
use crate::words::{MapText, ReportText};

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
    let Some(path) = &sheet.file else {
        return spreadsheet::print(&mut app.ui, lines);
    };
    if path.is_file() && !choice::confirm(app, MapText::ConfirmOverwrite { path })? {
        app.say(MapText::NotExported);
        return Ok(());
    }
    match fs::write(path, lines.collect::<String>()) {
        Ok(()) => app.ui.page.put(ReportText::SheetWritten { path }).end_row(),
        Err(error) => app.ui.fail(ReportText::CannotWrite {
            path,
            cause: error.kind(),
        }),
    }
    Ok(())
}
