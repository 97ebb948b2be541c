//! Challenges with two bots, from a file, from a code, and from the editor.

use serde_json::{Value, json};

use crate::home::{Home, copy_folder};
use crate::pty::Terminal;

const TWO_BOTS: &str = "OBB#\nOSGO\nJOO#\n";
const WIN_THE_FIRST: &str = "o\nlevantar\ne\ne\ne\ne\nsalir\n";

#[test]
fn a_file_is_played_and_its_code_gives_the_same_board() {
    let home = Home::new();
    home.write("reto.txt", TWO_BOTS);
    let replies = home.json("challenge reto.txt", "mirar\n");
    let start = &replies[0];
    assert_eq!(
        (&start["fewest_turns"], &start["challenge"]),
        (&json!(18), &Value::Null)
    );
    assert_eq!(start["bot_positions"], json!([[1, 0], [2, 0]]));
    assert_eq!(replies[1]["view"][0], "##OBB");
    let code = start["code"].as_str().unwrap();
    assert_eq!(
        home.json(&format!("challenge {code}"), "")[0]["rows"],
        start["rows"]
    );
    let cut = home.run(&format!("challenge {}", &code[..code.len() - 1]), "");
    assert!(cut.status == Some(1) && cut.errors.contains("incompleto"));
}

#[test]
fn a_board_that_is_no_challenge_is_refused_with_the_reason() {
    let home = Home::new();
    let large = format!("JBS\n{}", "OOOOOOOO\n".repeat(7));
    for (text, reason) in [
        ("JGOOBS", "solución"),
        (&large, "50"),
        ("OOOOS", "J"),
        ("JXBS", "X"),
    ] {
        home.write("reto.txt", text);
        let ran = home.run("challenge reto.txt", "");
        assert!(
            ran.status == Some(1) && ran.errors.contains(reason),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn the_ending_has_a_line_for_a_friend_and_the_best_belongs_to_the_board() {
    let home = Home::new();
    home.write("copia.txt", "BOOGJOOS");
    let text = home.run("challenge copia.txt", WIN_THE_FIRST).text;
    let first = home.json("challenge", "").remove(0);
    assert_eq!(first["best_turns"], 7);
    let code = first["code"].as_str().unwrap();
    assert!(text.contains(&format!(
        "Lo resolví en 7 turnos: laberinto challenge {code}"
    )));
}

#[test]
fn the_editor_saves_a_challenge_after_the_others_and_a_merge_carries_it() {
    let home = Home::new();
    let text = home
        .run("map create", &format!("{TWO_BOTS}ver\nlisto\nLa muralla\n"))
        .text;
    assert!(text.contains("se resuelve en 18 turnos"), "{text}");
    home.run("map create", "BOOJGOS\nlisto reto\nAtrás\n");
    let other = Home::new();
    copy_folder(&home.path("data/maps"), &other.path("data/maps"));
    let own: Vec<Value> = other.json("challenge", "").split_off(36);
    let names: Vec<Value> = own
        .iter()
        .map(|own| json!([own["number"], own["name"]]))
        .collect();
    assert_eq!(json!(names), json!([[37, "Atrás"], [38, "La muralla"]]));
    assert_eq!(other.json("challenge 38", "")[0]["fewest_turns"], 18);
    assert_eq!(other.json("map list", "").len(), 9);
}

#[test]
fn the_editor_shows_the_verdict_with_no_further_key() {
    for (rows, verdict) in [
        (TWO_BOTS, "se resuelve en 18 turnos"),
        ("#JGOOBS#", "Nadie puede ganarlo"),
    ] {
        let home = Home::new();
        home.write("reto.txt", rows);
        Terminal::open(&home, "map edit reto.txt").see(verdict);
    }
}

#[test]
fn a_map_that_nobody_can_win_adds_no_stars() {
    let home = Home::new();
    let text = home
        .run("map create", "#JGOOBS#\nlisto\nImposible\n1\n")
        .text;
    assert!(text.contains("Nadie puede ganarlo"));
    assert!(home.run("", "").text.contains("Jugar: * 0 de 27"));
}

#[test]
fn a_win_is_undone_from_its_ending_and_enter_gives_the_next_challenge() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "challenge 1");
    terminal.expect("Turno 1>");
    terminal
        .press(&WIN_THE_FIRST.replace('\n', "\r"))
        .expect("¡Reto resuelto!");
    terminal.press("z\r").expect("Turno 7>");
    terminal.press("salir\r").expect("¡Reto resuelto!");
    terminal.press("\r").expect("Reto 2: La columna");
}

#[test]
fn a_reset_leaves_the_bests_and_a_merge_carries_the_lessons() {
    let home = Home::new();
    home.win();
    home.run("challenge 1", WIN_THE_FIRST);
    assert_eq!(home.run("report --reset", "sí\n").status, Some(0));
    assert_eq!(home.report()["games"], 0);
    assert_eq!(home.json("challenge", "")[0]["best_turns"], 7);

    crate::arena::script(&home, "ana", crate::lessons::FIRST_SOLUTION);
    home.run("lesson ana", "");
    let other = Home::new();
    copy_folder(&home.path("data/games"), &other.path("data/games"));
    assert_eq!(other.json("lesson", "")[0]["done"], true);
}

#[test]
fn a_best_that_could_not_be_written_is_tried_again() {
    let home = Home::new();
    home.write("data/games/challenges", "a file is in the folder's way");
    let mut terminal = Terminal::open(&home, "--scroll");
    terminal.expect("Elige>");
    terminal.press("10\r").expect("Mínimo");
    terminal.press("1\r").expect("Turno 1>");
    terminal
        .press(&WIN_THE_FIRST.replace('\n', "\r"))
        .expect("Otra vez");
    std::fs::remove_file(home.path("data/games/challenges")).unwrap();
    terminal.press("4\r");
    terminal.wait_for_the_end();
    assert_eq!(home.json("challenge", "")[0]["best_turns"], 7);
}
