//! The editor's cursor, on a terminal.

use rustix::process::Signal;
use serde_json::json;

use crate::home::{Home, signal};
use crate::pty::{DOWN, LEFT, RIGHT, SHIFT_DOWN, Terminal, UP};

#[test]
fn a_map_is_drawn_grown_and_mended_with_the_keys() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --color never");
    terminal.expect("Editor>");
    terminal
        .press("nuevo 4 9\rdibujar\r")
        .see("El mapa no tiene salida");
    terminal
        .press("g")
        .press(RIGHT)
        .press("#")
        .press(SHIFT_DOWN)
        .press(RIGHT)
        .press("kxs");
    terminal.see("fila 3, columna 4: salida");
    terminal.see("Oro al alcance: 0 de 1");
    terminal.see("2 # X # . . . . . #");
    terminal
        .press(LEFT)
        .press("o")
        .see("Oro al alcance: 1 de 1");
    terminal.press(&DOWN.repeat(3)).see("fila 6, columna 3");
    terminal.press("z").see("fila 5, columna 3");
    terminal.press("\r").expect("guárdalo con LISTO");
    terminal.press("fin\rUno\r1\r").see("guardado");
    terminal.finish();
    let rows = json!([
        "#########",
        "#G#OOOOO#",
        "#OOSOOOO#",
        "#########",
        "#########"
    ]);
    assert_eq!(home.json("map show uno", "")[0]["rows"], rows);
}

#[test]
fn the_window_follows_the_cursor_and_a_kill_loses_no_stroke() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, "map create", "xterm", 50, 16);
    terminal
        .press("nuevo 60 60\rdibujar\r")
        .see("fila 2, columna 2");
    terminal
        .press(&DOWN.repeat(40))
        .press(&RIGHT.repeat(40))
        .press("j")
        .see("[J]");
    signal(terminal.child.process_id().unwrap(), Signal::TERM);
    assert!(terminal.wait_for_the_end().signal().is_some());
    let draft = std::fs::read_dir(home.path("data/drafts"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert!(
        std::fs::read_to_string(draft.path())
            .unwrap()
            .contains("OJO")
    );
}

#[test]
fn a_screen_reader_hears_each_tile() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --screen-reader");
    terminal.press("dibujar\r").see("fila 2, columna 2: suelo");
    terminal.press(UP).see("fila 1, columna 2: pared");
    terminal.press("g").see("Oro al alcance: 1 de 1");
    let times_said = |text| terminal.screen().contents().matches(text).count();
    assert_eq!(
        ["Pincel: pared", "Pincel: oro", "no tiene salida"].map(times_said),
        [1, 1, 1]
    );
    assert!(!terminal.all_output().contains("\x1b[?1049h"));
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn cancelling_asks_before_it_destroys_a_drawing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create");
    terminal
        .press("OOGOS\rcancelar\r")
        .expect("¿Salir sin guardar?");
    terminal.press("n\r").expect("con el dibujo como estaba");
    terminal.press("cancelar\rs\r").see("Sales del editor");
    terminal.finish();
    assert_eq!(
        std::fs::read_dir(home.path("data/drafts")).unwrap().count(),
        0
    );
}

#[test]
fn tab_paints_without_shift() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --color never");
    terminal
        .press("nuevo 4 9\rdibujar\r")
        .see("fila 2, columna 2");
    terminal
        .press(&format!("\t{RIGHT}{RIGHT}\t{RIGHT}{RIGHT}"))
        .see("2 # # # # .[.]. . #");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_map_is_drawn_tried_named_and_saved_without_leaving_the_live_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --color never --bot off");
    terminal.expect("2 #[.]. .");
    terminal
        .press(&format!("3{RIGHT}4{RIGHT}1z"))
        .expect("2 # G S[.]. ");
    terminal.press("\r").expect("→ 1  Probar");
    terminal.press("\r").expect("Turno 1>");
    terminal.press("salir\r2\r").expect("Te rindes");
    terminal.press("\r2\r").expect("Nombre>");
    terminal.press("Uno\r").expect("Oro>").expect("2 # G S . .");
    assert!(!terminal.all_output().contains("\x1b[?1049l"));
    terminal.press("1\r").see("guardado");
    terminal.finish();
    assert_eq!(home.json("map show uno", "")[0]["gold"], 1);
}

#[test]
fn pasted_rows_take_the_place_of_the_empty_room() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --color never");
    terminal.press(RIGHT).expect("fila 2, columna 3");
    terminal
        .press("\x1b[200~name Dos\ngold 1\n?OGOS\n#OOO#\n\x1b[201~\r")
        .expect("1 ? . G . S");
    terminal.press("listo\r").see("guardado");
    terminal.finish();
    assert_eq!(
        home.json("map show dos", "")[0]["rows"],
        json!(["?OGOS", "#OOO#"])
    );
}
