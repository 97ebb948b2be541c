//! Sends a CSV where the user asked for it.

use std::fs;
use std::path::PathBuf;

use super::{App, paths};
use crate::frontend::Closed;
use crate::frontend::spreadsheet::{self, Separator};
use crate::words::ReportText;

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
    if !paths::may_write_to(app, path)? {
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
