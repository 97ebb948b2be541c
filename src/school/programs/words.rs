//! Why some work cannot be run, in words.

use std::fmt::{self, Write};

use super::{Tool, Unfit};
use crate::spelling::Lang;
use crate::words::{Choices, Localize};

// Each follows the name of a student's work, or of a file.
wording! {
    Unfit;
    TooLarge { most_files, most_megabytes } =>
        "pasa del límite de {most_files} archivos o {most_megabytes} MiB. Hay que quitar lo que no sea del programa.",
        "is past the limit of {most_files} files or {most_megabytes} MiB. What is no part of the program must be removed.";
    NoTool { tool } =>
        "necesita {tool}, que falta en esta computadora.",
        "needs {tool}, which this computer lacks.";
    ToolFencedOut { tool } =>
        "necesita {tool}, que en esta computadora no arranca dentro de la cerca. Pon antes en el PATH el que trae tu Linux.",
        "needs {tool}, which on this computer does not start inside the fence. Put the one that comes with your Linux first in the PATH.";
    Computer { cause } =>
        "no se puede probar por un problema de esta computadora: {cause}.",
        "cannot be tried because of a problem with this computer: {cause}.";
    NotForThisSystem =>
        "no arranca en este sistema. Un ejecutable debe estar hecho para él, y un guion necesita su intérprete.",
        "does not start on this system. An executable must be made for it, and a script needs its interpreter.";
}

/// With the commands that were tried: `Python (python3 o python)`.
impl Localize for Tool {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let name = match self {
            Self::Python => "Python",
            Self::Node => "Node.js",
            Self::Java => "Java",
            Self::JavaCompiler => lang.pick("el JDK de Java", "Java's JDK"),
            Self::CCompiler => lang.pick("un compilador de C", "a C compiler"),
            Self::CppCompiler => lang.pick("un compilador de C++", "a C++ compiler"),
        };
        write!(out, "{name} ({})", lang.display(&Choices(self.commands())))
    }
}
