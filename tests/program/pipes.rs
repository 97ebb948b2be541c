//! Input as scripts really come, and output that nobody reads.

use std::io::Write;

use crate::home::{Home, WIN, feed};

#[test]
fn the_output_is_the_same_under_any_term() {
    let home = Home::new();
    let under = |term| {
        let mut command = home.program("--seed 1 --no-record");
        feed(command.env("TERM", term), b"1\n1\nmirar\n").text
    };
    assert!(under("xterm-256color").contains("Turno 1> mirar\n"));
    assert_eq!(under("xterm-256color"), under("dumb"));
}

#[test]
fn input_may_end_at_any_prompt() {
    let script = "7\n2\n0\n2\nOOOOS\nlisto\nUno\n0\n6\nuno\n1\nprobar\nsalir\n2\ncancelar\n0\n5\n1\n1\nguardar\n1\n1\nguardar\n8\n1\nsalir\n2\n3\n1\n1\n0\n4\n";
    assert!(
        Home::new()
            .run("--seed 1", script)
            .text
            .ends_with("¡Hasta pronto!\n")
    );
    for (end, _) in script.match_indices('\n') {
        let ran = Home::new().run("--seed 1", &script[..end]);
        assert_eq!((ran.status, &*ran.errors), (Some(0), ""), "{}", ran.text);
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_loses_no_game() {
    let home = Home::new();
    let mut child = home.program("play celda.txt").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"e\n").unwrap();
    let lines = std::io::BufRead::lines(std::io::BufReader::new(child.stdout.take().unwrap()));
    assert!(
        lines
            .map(Result::unwrap)
            .any(|line| line.contains("Avanzas"))
    );
    while stdin.write_all(b"mirar\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        home.run("play celda.txt", "").errors
    );
    assert_eq!(home.report()["unfinished"], 1);
}

#[test]
fn an_over_long_line_gets_one_reply_and_is_no_strike() {
    let replies = Home::new().json("play celda.txt", &format!("{}\n{WIN}", "x".repeat(1 << 20)));
    assert_eq!(replies[1]["type"], "usage");
    assert_eq!(replies[7]["end"]["strikes"], 0);
}

#[test]
fn text_from_a_word_processor_is_understood() {
    let script = "Mover\u{a0}–\u{a0}Este.\n“Levantar”\nMOVER\u{200b} <E>\nｌｅｖａｎｔａｒ\n\tderecha \n¡Salir!\n";
    let replies = Home::new().json("play celda.txt", script);
    assert_eq!(
        (&replies[6]["end"]["outcome"], &replies[6]["end"]["strikes"]),
        (&"won".into(), &0.into())
    );
}

#[test]
fn typed_escapes_never_reach_the_output() {
    let ran = Home::new().run(
        "--seed 1",
        "\x1b[2J\n1\n\x1b]0;x\x07\n1\n\u{9b}31m\nguardar\n2\n#\x1b#\n",
    );
    for shown in [
        "Elige> \u{fffd}[2J",
        "> \u{fffd}]0;x\u{fffd}",
        "Turno 1> \u{fffd}31m",
        "«\u{fffd}» (columna 2)",
    ] {
        assert!(ran.text.contains(shown), "{shown} is not in {}", ran.text);
    }
    assert!(!ran.text.contains(['\x1b', '\x07', '\u{9b}']));
}

#[test]
fn no_record_writes_nothing() {
    let home = Home::new();
    home.run(
        "--no-record --bot off",
        "7\n1\n0\n1\n1\nmirar\nsalir\n2\n3\n0\n2\nOOOS\n",
    );
    assert!(!home.path("data").exists());
}

#[test]
fn a_flag_beats_the_environment_which_beats_the_options() {
    let home = Home::new();
    let is_english = |arguments, variable| {
        feed(home.program(arguments).env("LABERINTO_LANG", variable), b"")
            .text
            .contains("1 Play")
    };
    home.run("", "7\nenglish\n");
    assert_eq!(
        [
            is_english("", ""),
            is_english("", "es"),
            is_english("--lang en", "es")
        ],
        [true, false, true]
    );
}
