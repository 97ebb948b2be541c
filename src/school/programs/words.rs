//! Why some work cannot be run, in words.

use std::fmt::{self, Write};
use std::io::ErrorKind;

use super::{ProgramError, Tool, Unfit};
use crate::spelling::Lang;
use crate::words::{Choices, LABERINTO, List, Localize};

wording! {
    ProgramError;
    Missing { path } => "No existe {path}. Para empezar un programa, usa «{LABERINTO} starter ana.py».", "{path} does not exist. To begin a program, use '{LABERINTO} starter ana.py'.";
    Unreadable { path, cause } => "No se puede leer {path}: {cause}.", "Cannot read {path}: {cause}.";
    Empty { path } => "En {path} no hay ningún programa ni ninguna entrega.", "{path} has no program and no student's work.";
    UnknownKind { path } =>
        "{path} no es .py, .java, .c, .cpp, .js, .jar, .zip ni ejecutable. Para otro lenguaje, pon su comando detrás de --:\n  {LABERINTO} arena -- ruby ana.rb",
        "{path} is not .py, .java, .c, .cpp, .js, .jar, .zip or executable. For another language, put its command after --:\n  {LABERINTO} arena -- ruby ana.rb";
    NotOneFile { path } => "{path} es una carpeta. Elige el archivo del bot.", "{path} is a folder. Choose the bot's file.";
    Unfit { path, why } => "{path} {why}", "{path} {why}";
    NoTemporaryFolder { cause } => "No se puede usar la carpeta temporal: {cause}.", "Cannot use the temporary folder: {cause}.";
    CannotRun { command, cause } => "No se puede ejecutar {command}: {cause}.", "Cannot run {command}: {cause}.";
}

messages! {
    /// Each follows the name of a student or of a file.
    UnfitText<'a>;
    Empty => "no tiene ningún archivo.", "has no file.";
    NoProgram { files: &'a dyn Localize } =>
        "no tiene ningún programa en Python, Java, C, C++ o JavaScript. Tiene {files}.",
        "has no program in Python, Java, C, C++ or JavaScript. It has {files}.";
    NoMainFile => "no tiene ningún archivo que empiece el programa. Falta el main.", "has no file that starts the program. Its main is missing.";
    SeveralMainFiles { files: &'a dyn Localize } =>
        "tiene varios programas: {files}. Deja solo uno, o llama main al principal.",
        "has several programs: {files}. Keep only one, or call the right one main.";
    OtherArchive { file: &'a dyn Localize } =>
        "viene en {file}, y solo se abren los .zip. Descomprímelo antes.",
        "comes in {file}, and only a .zip can be opened. Unpack it first.";
    BadZip => "viene en un .zip dañado o con contraseña. Comprímelo de nuevo.", "comes in a .zip that is damaged or has a password. Zip it again.";
    TooLarge { most_files: usize, most_megabytes: u64 } =>
        "pasa del límite de {most_files} archivos o {most_megabytes} MiB. Quita lo que no sea del programa.",
        "is past the limit of {most_files} files or {most_megabytes} MiB. Remove what is no part of the program.";
    NoTool { tool: Tool } =>
        "necesita {tool}, y no se encuentra. Instálalo, o añade su carpeta al PATH.",
        "needs {tool}, which cannot be found. Install it, or add its folder to the PATH.";
    CannotCopy { cause: ErrorKind } => "no se puede copiar a la carpeta temporal: {cause}.", "cannot be copied to the temporary folder: {cause}.";
}

impl Localize for Unfit {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let text = match self {
            Self::Empty => UnfitText::Empty,
            Self::NoProgram { files } => UnfitText::NoProgram {
                files: &List(files),
            },
            Self::NoMainFile => UnfitText::NoMainFile,
            Self::SeveralMainFiles { files } => UnfitText::SeveralMainFiles {
                files: &List(files),
            },
            Self::OtherArchive { file } => UnfitText::OtherArchive { file },
            Self::BadZip => UnfitText::BadZip,
            &Self::TooLarge {
                most_files,
                most_megabytes,
            } => UnfitText::TooLarge {
                most_files,
                most_megabytes,
            },
            &Self::NoTool { tool } => UnfitText::NoTool { tool },
            &Self::CannotCopy { cause } => UnfitText::CannotCopy { cause },
        };
        text.localize(lang, out)
    }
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
