//! What a program read, answered and noted, and the advice that comes from its games.

use std::fs;

use serde_json::{Value, json};

use crate::arena::{IDLER, WINNER, row, script};
use crate::home::Home;
use crate::pty::Terminal;

/// It takes both coins of `celda.txt`, notes and marks on the way, and then crashes.
pub const THINKER: &str = "for answer in e LEVANTAR MIRAR e; do read line; echo \"pienso $answer\" >&2; \
    echo 'MARCA 2 0 G' >&2; echo $answer; done; read line; echo 'MARCA 99 0' >&2; echo boom >&2; exit 3";
pub const CONTEST: &str = "arena ana --map celda.txt --games 1 --seed 1";

fn turns(home: &Home, journal: &str) -> Vec<Value> {
    let mut steps = home.json(&format!("replay {journal}"), "");
    steps.retain(|step| step["type"] == "turn");
    steps
}

#[test]
fn each_turn_has_what_was_read_answered_noted_and_marked() {
    let home = Home::new();
    script(&home, "ana", THINKER);
    home.run(CONTEST, "");
    let turns = turns(&home, "data/arena/lost.ron");
    let second = &turns[1]["program"];
    assert_eq!(second["read"], "1 0 2 G 0 -");
    assert_eq!(second["answered"], "LEVANTAR");
    assert_eq!(second["stderr"], json!(["pienso LEVANTAR"]));
    assert_eq!(second["marks"], json!([{"position": [3, 1], "text": "G"}]));
    let last = &turns[4]["program"];
    assert_eq!(
        (&last["answered"], &last["stderr"]),
        (&Value::Null, &json!(["MARCA 99 0", "boom"]))
    );

    let lines: Vec<&str> = turns
        .iter()
        .map(|turn| turn["program"]["read"].as_str().unwrap())
        .collect();
    home.run(
        "replay data/arena/lost.ron --input --output partida.txt",
        "",
    );
    assert_eq!(
        fs::read_to_string(home.path("partida.txt")).unwrap(),
        lines.join("\n") + "\n"
    );
    let onto_itself = "replay data/arena/lost.ron --input --output data/arena/lost.ron";
    assert_eq!(home.run(onto_itself, "").status, Some(1));
}

#[test]
fn both_sides_are_kept_and_a_failing_rival_is_the_game_to_watch() {
    let home = Home::new();
    script(&home, "ana", IDLER);
    script(
        &home,
        "lobo",
        "read line; echo MIRAR; read line; echo 'mal\x1b[2J' >&2; exit 1",
    );
    let ran = home.run(&format!("{CONTEST} --bot-program lobo"), "");
    assert!(ran.text.contains("Mira el turno 2"), "{}", ran.text);
    let last = turns(&home, "data/arena/lost.ron").pop().unwrap();
    assert_eq!(
        (&last["program"]["name"], &last["rival_program"]["answered"]),
        (&json!("lobo"), &json!("ORO"))
    );
    let text = home.run("replay data/arena/lost.ron", "").text;
    assert!(
        text.contains("ana: ORO. lobo: MIRAR.") && !text.contains('\x1b'),
        "{text}"
    );
    let input = home.run("replay data/arena/lost.ron --input --as player", "");
    assert!(input.text.starts_with("0 0 2 O 0 ###"));
}

#[test]
fn each_student_gets_their_own_advice_and_the_review_agrees() {
    let home = Home::new();
    script(&home, "clase/gana", WINNER);
    script(
        &home,
        "clase/no sale",
        &format!("{}; {IDLER}", WINNER.replace("SALIR", "")),
    );
    script(
        &home,
        "clase/de más",
        "while read line; do printf 'ORO\\nORO\\n'; done",
    );
    home.run(
        "arena clase --map celda.txt --games 2 --seed 1 --keep out",
        "",
    );
    let text_of =
        |name| fs::read_to_string(home.path(&format!("out/{name}/1-resultado.txt"))).unwrap();
    assert_eq!(
        text_of("gana"),
        "gana gana 2 de 2 partidas. Puesto 1 de 3.\nEl programa que cuenta es gana.\n"
    );
    assert!(text_of("de más").contains("En 2 partidas, escribe más líneas de las que lee"));
    let advice = text_of("no sale");
    assert!(
        advice.contains("y no sale") && advice.contains("turno 6:") && !advice.contains("de más"),
        "{advice}"
    );
    fs::copy(home.path("out/no sale/1-001-lost.ron"), home.path("a.ron")).unwrap();
    assert!(
        home.run("review a.ron", "")
            .text
            .contains("turno 6: pisa una salida")
    );
}

#[test]
fn enter_opens_the_game_where_it_went_wrong_and_keys_jump_to_the_notes() {
    let home = Home::new();
    script(&home, "ana", THINKER);
    let mut terminal = Terminal::sized(&home, CONTEST, "xterm-256color", 80, 40);
    terminal.expect("Enter abre la partida en el turno 5");
    terminal.press("\r").expect("turno 5 de 5").expect("│ boom");
    terminal
        .press("n")
        .expect("turno 1 de 5")
        .expect("│ pienso e");
    terminal.press("t").expect("turno 5 de 5");
    terminal.press("q");
    terminal.finish();
}

#[test]
fn the_game_to_watch_is_the_shortest_with_the_commonest_cause() {
    let home = Home::new();
    // It waits to be caught if it starts with an exit in view. Otherwise it crashes, sooner if it sees gold.
    let code = format!(
        "read a b c d e view; case $view in *S*) echo ORO; {IDLER};; *G*) ;; *) echo ORO; read line;; esac; exit 3"
    );
    script(&home, "ana", &code);
    let rows = home.json("arena ana --map 1 --seed 1", "");
    let crashes = row(&rows, "ana")["failures"]["crashed"].as_u64().unwrap();
    assert!((16..30).contains(&crashes), "{crashes}");
    let turns = turns(&home, "data/arena/lost.ron");
    assert_eq!(
        (turns.len(), &turns[0]["program"]["answered"]),
        (1, &Value::Null)
    );
}
