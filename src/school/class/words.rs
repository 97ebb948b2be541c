//! What is said about a class's work, and about its sheets.

use super::layout::Layout;
use super::worksheet::{Column, WorksheetError};
use super::{DownloadError, Obstacle};
use crate::school::programs::Tool;
use crate::words::{LABERINTO, Localize};

messages! {
    ClassText<'a>;
    ReadAs { path: &'a dyn Localize, layout: Layout, students: &'a dyn Localize } => "{path}: {students}, {layout}.", "{path}: {students}, {layout}.";
    LeftOver { files: &'a dyn Localize } => "Sobra, porque no es de nadie: {files}.", "Left over, because it is nobody's: {files}.";
    UnmarkedTitle { count: usize } => "Sin calificar, para que los revises: {count}", "Not marked, for you to look at: {count}";
    Unmarked { name: &'a str, reason: &'a str } =>
        "{name} aún no tiene calificación: {reason}",
        "{name} has no mark yet: {reason}";
    TheWork { obstacle: &'a Obstacle } => "la entrega {obstacle}", "the work {obstacle}";
    ProgramIs { file: &'a dyn Localize } => "El programa que cuenta es {file}.", "The program that counts is {file}.";
    SheetNotWritten { path: &'a dyn Localize } => "El resultado no está completo, así que no se escribe {path}.", "The result is not complete, so {path} is not written.";
    NoFence => "Aquí los programas podrían leer, cambiar o enviar tus archivos y las entregas.", "Here the programs could read, change or send your files and everyone's work.";
    UseLinux => "El laberinto para Linux los cerca (Linux 6.2 o posterior), también bajo WSL.", "The laberinto for Linux fences them in (Linux 6.2 or later), under WSL too.";
    MoveTheWork =>
        "Las entregas o la carpeta temporal están donde todo programa puede leer: muévelas.",
        "The work or the temporary folder is where every program may read: move it.";
    AskTrust => "¿Confías en estos programas, y los ejecuto?", "Do you trust these programs, and shall I run them?";
    NeedsTrust => "No se ejecuta ninguno. Si confías en ellos, añade --trust.", "None is run. If you trust them, add --trust.";
    NothingRun => "No se ejecuta ninguno.", "None is run.";
    ToolMissing { tool: Tool } =>
        "Aviso: falta {tool}. Instálalo, o añade su carpeta al PATH, y repite. Mientras tanto, quien lo necesita queda sin calificar.",
        "Warning: {tool} is missing. Install it, or add its folder to the PATH, and run this again. Until then, work that needs it is not marked.";
    ResultFile => "resultado", "result";

    WorksheetTitle => "La hoja de Moodle", "Moodle's worksheet";
    Filled { filled: usize, rows: usize } => "Calificaciones nuevas: {filled}, de {rows} filas.", "New grades: {filled}, of {rows} rows.";
    LeftEmpty { names: &'a dyn Localize } => "Sin calificar: {names}.", "Not marked: {names}.";
    NothingHandedIn { names: &'a dyn Localize } => "Sin entrega: {names}.", "Nothing handed in: {names}.";
    NotInWorksheet { names: &'a dyn Localize } => "Con entrega, pero sin fila en la hoja: {names}.", "With work, but with no row in the worksheet: {names}.";
    GradeKept { name: &'a str, kept: &'a str, ours: &'a str } =>
        "{name} conserva su calificación de {kept}. Las lecciones le dan {ours}.",
        "{name} keeps the grade of {kept}. The lessons give {ours}.";
    CommentsKept { names: &'a dyn Localize } => "Conservan un comentario distinto: {names}.", "These keep a different comment: {names}.";
}

wording! {
    Layout;
    Moodle => "con el formato de Moodle", "in Moodle's layout";
    Canvas => "con el formato de Canvas", "in Canvas's layout";
    Blackboard => "con el formato de Blackboard", "in Blackboard's layout";
    Teams => "con el formato de Teams", "in the layout of Teams";
    GitHubClassroom => "con el formato de GitHub Classroom", "in GitHub Classroom's layout";
    Plain => "uno por carpeta o archivo", "one for each folder or file";
}

wording! {
    DownloadError;
    Missing { path } => "No existe {path}. Para empezar un programa, usa «{LABERINTO} starter ana.py».", "{path} does not exist. To begin a program, use '{LABERINTO} starter ana.py'.";
    Unreadable { path, cause } => "No se puede leer {path}: {cause}.", "Cannot read {path}: {cause}.";
    Empty { path } => "En {path} no hay ningún programa ni ninguna entrega.", "{path} has no program and no student's work.";
    TooManyFiles { path, most } => "{path} tiene más de {most} archivos. Elige la carpeta de las entregas.", "{path} has more than {most} files. Choose the folder of the students' work.";
    BadZip { path } => "{path} es un .zip dañado o incompleto. Descárgalo de nuevo.", "{path} is a damaged or incomplete .zip. Download it again.";
    OtherArchive { path } => "{path} no es un .zip, y solo se abren los .zip. Descomprímelo antes.", "{path} is no .zip, and only a .zip can be opened. Unpack it first.";
    UnknownKind { path } =>
        "{path} no es .py, .java, .c, .cpp, .js, .jar, .zip ni ejecutable. Para otro lenguaje, pon su comando detrás de --:\n  {LABERINTO} arena -- ruby ana.rb",
        "{path} is not .py, .java, .c, .cpp, .js, .jar, .zip or executable. For another language, put its command after --:\n  {LABERINTO} arena -- ruby ana.rb";
    NotOneFile { path } => "{path} es una carpeta. Elige el archivo del bot.", "{path} is a folder. Choose the bot's file.";
    Blocked { path, obstacle } => "{path} {obstacle}", "{path} {obstacle}";
    NoTool { path, tool } =>
        "{path} necesita {tool}, y no se encuentra. Instálalo, o añade su carpeta al PATH.",
        "{path} needs {tool}, which cannot be found. Install it, or add its folder to the PATH.";
    NoTemporaryFolder { cause } => "No se puede usar la carpeta temporal: {cause}.", "Cannot use the temporary folder: {cause}.";
    CannotRun { command, cause } => "No se puede ejecutar {command}: {cause}.", "Cannot run {command}: {cause}.";
}

// Each follows the name of a student's work.
wording! {
    Obstacle;
    Empty => "no tiene ningún archivo.", "has no file.";
    NoProgram { files } =>
        "no tiene ningún programa en Python, Java, C, C++ o JavaScript. Tiene {files}.",
        "has no program in Python, Java, C, C++ or JavaScript. It has {files}.";
    TooManyPrograms { most } =>
        "tiene más de {most} programas, que es el límite. Hay que dejar solo los de esta tarea.",
        "has more than {most} programs, which is the limit. Only those of this assignment should stay.";
    Unopened { file } =>
        "trae {file}, que no se puede abrir aquí. Hay que descomprimirlo antes.",
        "has {file}, which cannot be opened here. It must be unpacked first.";
    Damaged { file } =>
        "trae {file}, que no se puede descomprimir: está dañado, tiene contraseña o usa una compresión poco común.",
        "has {file}, which cannot be unpacked: it is damaged, has a password or uses a rare compression.";
    DownloadTooLarge { most_megabytes } =>
        "no se abre, porque la descarga entera pasa de {most_megabytes} MiB. Hay que calificarla por partes.",
        "is not opened, because the whole download is past {most_megabytes} MiB. It must be marked in parts.";
    Unfit { why } => "{why}", "{why}";
}

wording! {
    WorksheetError;
    Unreadable { path, cause } => "No se puede leer {path}: {cause}.", "Cannot read {path}: {cause}.";
    TooLarge { path, most_megabytes } => "{path} pasa de {most_megabytes} MiB, así que no es una hoja de Moodle.", "{path} is past {most_megabytes} MiB, so it is no worksheet of Moodle's.";
    Workbook { path } => "{path} es un libro de Excel. Guárdalo como CSV, o usa la hoja tal como la da Moodle.", "{path} is an Excel workbook. Save it as CSV, or use the worksheet as Moodle gives it.";
    NoColumn { path, column } =>
        "A {path} le falta la columna «{column}». En la tarea de Moodle, activa la hoja de calificaciones fuera de línea, y descárgala.",
        "{path} lacks the column '{column}'. In Moodle's assignment, turn on the offline grading worksheet, and download it.";
    BadMaximum { path, row, text } =>
        "En la fila {row} de {path}, la calificación máxima es «{text}», que no es un número. Descarga la hoja de nuevo.",
        "In row {row} of {path}, the maximum grade is '{text}', which is no number. Download the worksheet again.";
    NobodyMatches { path } =>
        "Ningún identificador de {path} está en las entregas. Descarga la hoja y las entregas de la misma tarea de Moodle.",
        "No identifier of {path} is in the students' work. Download the worksheet and the work from the same assignment in Moodle.";
    SharedId { id } =>
        "Dos entregas tienen el identificador {id}. Califica cada tarea de Moodle por separado.",
        "Two students' work has the identifier {id}. Mark each of Moodle's assignments apart.";
}

// These are Moodle's own headings. A worksheet is read by them.
wording! {
    Column;
    Identifier => "Identificador", "Identifier";
    Name => "Nombre completo", "Full name";
    Grade => "Calificación", "Grade";
    Maximum => "Calificación máxima", "Maximum grade";
    Modified => "Última modificación (calificación)", "Last modified (grade)";
    Comments => "Comentarios de retroalimentación", "Feedback comments";
}
