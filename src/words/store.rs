//! What is said about the data folder: games saved, and things gone wrong.

use std::fmt::{self, Write};
use std::io::ErrorKind;

use crate::spelling::Lang;
use crate::store::{MapFileError, StoreError};
use crate::words::{Count, LABERINTO, Localize};

messages! {
    StoreText<'a>;
    Saved { id: &'a str } =>
        "Partida guardada. Sigue con la opción 8 o con «{LABERINTO} resume {id}».",
        "Game saved. Go on with item 8, or with '{LABERINTO} resume {id}'.";
    NotRecorded =>
        "Esta partida no se está grabando, así que no se puede guardar. Para dejarla, escribe SALIR.",
        "This game is not being recorded, so it cannot be saved. To leave it, type QUIT.";
    NotSaved =>
        "No se ha podido guardar. Sigues jugando: libera espacio y vuelve a probar.",
        "The game could not be saved. You play on: free some space and try again.";
    LeftUnrecorded => "La partida queda sin terminar, y no se ha guardado.", "The game is left unfinished, and has not been saved.";
    PlayGoesOn => "Puedes seguir: se volverá a intentar hasta que salgas.", "You can go on: it will be tried again until you leave.";
    StillUnsaved { what: Count } => "Sin grabar: {what}.", "Not recorded: {what}.";
    AskRetry => "Si liberas espacio o arreglas la carpeta, aún estás a tiempo. ¿Probar otra vez?", "If you free some space or mend the folder, there is still time. Try again?";
    NothingToResume => "No hay ninguna partida sin terminar.", "There is no unfinished game.";
    NothingFinished => "Todavía no has terminado ninguna partida.", "You have not finished a game yet.";
    JournalNotOver =>
        "Ese diario es de una partida sin terminar. Para seguirla, cópialo a games/open en tu carpeta de datos.",
        "That journal is of an unfinished game. To go on with it, copy it to games/open in your data folder.";
    GameIsNoMap { game: &'a dyn Localize } =>
        "Eso es una partida, y no un mapa.\n  Para verla:   {LABERINTO} replay {game}\n  Para jugarla: {LABERINTO} play --again {game}",
        "That is a game, and not a map.\n  To watch it: {LABERINTO} replay {game}\n  To play it:  {LABERINTO} play --again {game}";
    OutputFailed { cause: ErrorKind } => "No se puede escribir la salida: {cause}.", "The output cannot be written: {cause}.";
}

wording! {
    StoreError;
    Write { path, cause } =>
        "No se puede escribir en {path}: {cause}. Arréglalo, o usa otra carpeta con --data-dir.",
        "Cannot write to {path}: {cause}. Mend that, or use another folder with --data-dir.";
    Read { path, cause } => "No se puede leer {path}: {cause}.", "Cannot read {path}: {cause}.";
    Damaged { path, line } =>
        "{path} está dañado en la línea {line} y se deja como está. Corrígelo o bórralo.",
        "{path} is damaged at line {line}, and is left as it is. Correct it or delete it.";
    Newer { path, version } =>
        "{path} usa el formato {version}, más nuevo que este programa, y se deja como está. Actualiza laberinto.",
        "{path} is in format {version}, newer than this program, and is left as it is. Update laberinto.";
    NoSuchGame { id } =>
        "No existe la partida «{id}». Verás las terminadas con «{LABERINTO} report --games», y las demás en la opción 8 del menú.",
        "There is no game '{id}'. '{LABERINTO} report --games' lists the finished ones, and item 8 of the menu the rest.";
    BeingPlayed { id } =>
        "La partida {id} está abierta en otra ventana. Ciérrala allí primero.",
        "Game {id} is open in another window. Close it there first.";
    AlreadyOver { id } =>
        "La partida {id} ya terminó. Puedes verla con «{LABERINTO} replay {id}».",
        "Game {id} is over. You can watch it with '{LABERINTO} replay {id}'.";
    JournalGone { id } =>
        "La partida {id} cuenta en los reportes, pero su diario ya no está en la carpeta games. Si tienes una copia, ponla allí.",
        "Game {id} counts in the reports, but its journal is no longer in the folder games. If you have a copy, put it there.";
    NotAFolder { path } =>
        "{path} es un archivo, y los datos van en una carpeta. Elige otra con --data-dir.",
        "{path} is a file, and the data goes in a folder. Choose another with --data-dir.";
    NotOver { id } =>
        "La partida {id} no ha terminado. Sigue con «{LABERINTO} resume {id}».",
        "Game {id} is not over. Go on with '{LABERINTO} resume {id}'.";
}

wording! {
    MapFileError;
    NotFound {} =>
        "No hay ningún mapa ni archivo con ese nombre. Verás los mapas con «{LABERINTO} map list».",
        "There is no map or file of that name. '{LABERINTO} map list' shows the maps.";
    EmptyFolder {} => "En esa carpeta no hay ningún archivo.", "There is no file in that folder.";
    NotExported { path, cause } => "No se puede escribir {path}: {cause}.", "{path} cannot be written: {cause}.";
    Unreadable { cause } => "No se puede leer el archivo: {cause}.", "The file cannot be read: {cause}.";
    ChangedMeanwhile {} => "Ese mapa ha cambiado desde que lo abriste, y se deja como está.", "That map has changed since you opened it, and is left as it is.";
    NameInUse { name } =>
        "Ya hay un mapa llamado «{name}». Elige otro nombre.",
        "There is already a map called '{name}'. Choose another name.";
    Unwritable { path, cause } =>
        "No se puede guardar en {path}: {cause}. Arréglalo, o usa otra carpeta con --data-dir.",
        "It cannot be saved to {path}: {cause}. Mend that, or use another folder with --data-dir.";
}

impl Localize for ErrorKind {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let cause = match self {
            Self::NotFound => lang.pick("no existe", "it does not exist"),
            Self::PermissionDenied => lang.pick("falta permiso", "permission is denied"),
            Self::StorageFull | Self::QuotaExceeded => {
                lang.pick("el disco está lleno", "the disk is full")
            }
            Self::FileTooLarge => lang.pick(
                "el archivo no puede crecer más",
                "the file cannot grow any more",
            ),
            Self::ReadOnlyFilesystem => {
                lang.pick("el disco es de solo lectura", "the disk is read-only")
            }
            Self::NotSeekable => lang.pick("no es un archivo normal", "it is not a plain file"),
            Self::IsADirectory => lang.pick("es una carpeta", "it is a folder"),
            Self::NotADirectory | Self::AlreadyExists => lang.pick(
                "hay un archivo donde debería haber una carpeta",
                "a file stands where a folder should",
            ),
            other => &format!(
                "{} ({other})",
                lang.pick("error del sistema", "system error")
            ),
        };
        out.write_str(cause)
    }
}
