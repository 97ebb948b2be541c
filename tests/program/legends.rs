//! Other people's maps: what a person is asked, and what a script is told.

#[cfg(unix)]
use serde_json::{Value, json};

use crate::home::Home;
#[cfg(unix)]
use crate::pty::Terminal;

const GHOSTS: &str = "%%%%%%%%%\n%P..G..X%\n%%%%%%%%%\n";

#[cfg(unix)]
fn own_rows(home: &Home) -> Value {
    let maps = home.json("map list", "");
    maps.iter()
        .filter(|map| map["bundled"] == false)
        .map(|map| map["rows"][1].clone())
        .collect()
}

#[cfg(unix)]
#[test]
fn a_person_says_what_each_letter_is_and_only_a_yes_saves() {
    let home = Home::new();
    home.write("m.txt", GHOSTS);
    let mut terminal = Terminal::open(&home, "map import m.txt");
    terminal
        .expect("%P..G..X%")
        .expect("«%», que sale 20 veces");
    terminal
        .press("pared\r5\r3\r4\r")
        .expect("2 # J . . G . . S #");
    terminal.press("n\r").expect("empezar de nuevo");
    assert_eq!(own_rows(&home), json!([]));
    terminal
        .press("s\r1\r5\r2\rsuelo\r4\r")
        .expect("2 # J . . . . . S #");
    terminal.press("s\r").see("«m» guardado");
    terminal.finish();
    assert_eq!(own_rows(&home), json!(["#JOOOOOS#"]));
}

#[cfg(unix)]
#[test]
fn an_entrance_and_an_exit_are_asked_about() {
    let home = Home::new();
    home.write("m.txt", "########\n#E....S#\n########\n");
    let mut terminal = Terminal::open(&home, "map import m.txt");
    terminal.press("0\r").see("--player E");
    terminal.finish_with(1);
    assert_eq!(own_rows(&home), json!([]));

    let mut terminal = Terminal::open(&home, "map import m.txt");
    terminal.press("jugador\rsalida\rs\r").see("guardado");
    terminal.finish();
    assert_eq!(own_rows(&home), json!(["#JOOOOS#"]));
}

#[cfg(unix)]
#[test]
fn the_menu_asks_too_and_offers_the_editor_for_what_is_missing() {
    let home = Home::new();
    home.write("otro mapa.txt", "%%%%%%%\n%..$..%\n%%%%%%%\n");
    let mut terminal = Terminal::open(&home, "");
    terminal.press("6\ri\r'otro mapa.txt'\r").expect("%..$..%");
    terminal.press("1\r3\rs\r").expect("¿Quieres arreglarlo");
    terminal
        .press("s\r")
        .expect("Editor>")
        .expect("Por ejemplo: PONER S 2 6");
    terminal
        .press("poner s 2 6\rlisto\r1\r")
        .see("«otro mapa» guardado");
    terminal.press("\x04");
    terminal.finish();
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_before_a_file_is_played() {
    let home = Home::new();
    home.write("m.txt", "#########\n#JO OOOS#\n#########\n");
    let mut terminal = Terminal::open(&home, "play m.txt");
    terminal.expect("Los espacios en blanco>");
    terminal.press("suelo\rs\r").expect("Turno 1>");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn every_command_refuses_a_script_a_file_in_doubt_and_names_the_flags() {
    let home = Home::new();
    for (map, flags) in [
        ("#E..G..S#", "--player E --exit S"),
        ("#JO OOOS#", "--floor=~"),
    ] {
        home.write("m.txt", map);
        for command in [
            "map import",
            "map export",
            "map rate",
            "map show",
            "map edit",
            "play",
            "arena nadie.py --map",
        ] {
            let ran = home.run(&format!("{command} m.txt"), "");
            assert!(
                ran.status == Some(1) && ran.errors.contains(&flags[..7]),
                "{command}: {}",
                ran.errors
            );
        }
        assert_eq!(
            home.json(&format!("map check m.txt {flags}"), "")[0]["exits"],
            1
        );
    }
}

#[test]
fn a_stored_map_with_blanks_opens_as_it_did() {
    let home = Home::new();
    home.write("data/maps/m.txt", "#JOOOOS #");
    assert_eq!(home.json("map show m", "")[0]["rows"][0], "#JOOOOS##");
}

#[test]
fn an_import_with_letters_draws_what_it_stored() {
    let home = Home::new();
    home.write("m.txt", GHOSTS);
    assert!(home.run("map import m.txt", "").errors.contains("--wall"));
    let ran = home.run(
        "map import m.txt --wall % --player P --exit X --floor G",
        "",
    );
    assert!(ran.text.contains("2 # J . . . . . S #"), "{}", ran.text);
}

#[test]
fn a_refusal_fits_on_a_screen() {
    let home = Home::new();
    let notes = "Una nota cualquiera\n".repeat(19);
    let junk: String = ('!'..='/')
        .chain(':'..='@')
        .chain('['..='`')
        .flat_map(|c| ['#', c])
        .collect();
    home.write("m.txt", format!("{notes}{junk}\n{junk}\n{notes}"));
    let ran = home.run("map check m.txt", "");
    assert_eq!(ran.status, Some(1));
    assert!(ran.text.lines().count() < 24, "{}", ran.text);
}

#[test]
fn the_editor_takes_an_exported_map_with_its_header() {
    let home = Home::new();
    let exported = home.run("map export celda.txt --text", "").text;
    home.run("map create", &format!("{exported}listo\n"));
    assert_eq!(home.run("map export La~celda --text", "").text, exported);
}
