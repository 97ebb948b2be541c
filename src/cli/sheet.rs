//! `--csv` and its like, which `report` and `arena` share.

use std::path::PathBuf;

use clap::Args;

use crate::frontend::spreadsheet::Separator;
use crate::screens::sheets::Sheet;
use crate::store::STANDARD_STREAM;
use crate::words::Help;

#[derive(Args, Default, PartialEq)]
pub struct SheetOptions {
    #[arg(long, help = Help::Csv)]
    csv: bool,
    #[arg(long, value_name = "CHAR", value_parser = separator, help = Help::Separator)]
    separator: Option<Separator>,
    #[arg(long, value_name = "FILE", help = Help::CsvFile)]
    output: Option<PathBuf>,
}

impl SheetOptions {
    /// Any one of the three options asks for a sheet.
    pub fn sheet(&self) -> Option<Sheet> {
        if *self == Self::default() {
            return None;
        }
        Some(Sheet {
            separator: self.separator.unwrap_or_default(),
            file: self.output.clone().filter(|path| path != STANDARD_STREAM),
        })
    }
}

/// The error is never shown: the option's help is.
fn separator(text: &str) -> Result<Separator, &'static str> {
    match text {
        "," => Ok(Separator::Comma),
        ";" => Ok(Separator::Semicolon),
        "tab" | "\t" | "\\t" => Ok(Separator::Tab),
        _ => Err("not a separator"),
    }
}
