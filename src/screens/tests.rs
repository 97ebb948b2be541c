//! The screens, with their streams in memory.

use std::path::Path;

use super::{App, menu};
use crate::frontend::{Audience, Showing};
use crate::maze::BotKind;
use crate::store::Store;
use crate::testing::scripted;

/// All that the menu shows for `script`, whose lines are separated by semicolons.
fn menu(folder: &Path, script: &str) -> String {
    let (ui, output) = scripted(script);
    let store = Store::new(Some(folder.into()), true);
    let mut app = App::new(ui, Audience::default(), store, BotKind::Off, 1);
    assert_eq!(
        menu::run(&mut app, Showing::First, |_| Ok(())),
        Ok(()),
        "the script ends too soon"
    );
    app.ui.close();
    output.text()
}

#[test]
fn a_map_is_drawn_played_reported_and_deleted() {
    let folder = tempfile::tempdir().unwrap();
    for (script, expected) in [
        (
            "crear;JGS#B;listo;El patio;Uno;1;q",
            "Ya hay un mapa llamado «El patio»",
        ),
        ("1;uno;e;levantar;guardar;q", "8 Continuar"),
        ("8;e;salir;q", "¡Has ganado!"),
        ("3;1;1;0;q", "Turno 2. Tú: LEVANTAR."),
        ("6;uno;2;0;q", "Mapa «Uno» borrado"),
        ("1;uno;r;guardar;q", "Uno (bot: ninguno; semilla: 1)"),
    ] {
        let output = menu(folder.path(), script);
        assert!(output.contains(expected), "{output}");
    }
}

#[test]
fn the_screen_reader_takes_over_at_once_and_gives_way_again() {
    let folder = tempfile::tempdir().unwrap();
    assert!(!menu(folder.path(), "7;3;0;1;0;q").contains('│'));
    assert!(menu(folder.path(), "7;3;3;0;1;0;q").contains('│'));
}
