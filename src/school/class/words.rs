//! What is said about a class's work, and about its sheet.

use crate::school::programs::Tool;
use crate::words::Localize;

messages! {
    ClassText<'a>;
    SheetNotWritten { path: &'a dyn Localize } => "El torneo no está completo, así que no se escribe {path}.", "The contest is not complete, so {path} is not written.";
    NoFence => "Aviso: en este sistema, los programas pueden leer y cambiar tus archivos.", "Warning: on this system, the programs can read and change your files.";
    ToolMissing { tool: Tool } => "Aviso: falta {tool}. Los programas que lo necesitan no pueden jugar.", "Warning: {tool} is missing. The programs that need it cannot play.";
    ResultFile => "resultado", "result";
}
