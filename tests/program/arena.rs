//! Contests between real processes. The programs are shell scripts, so that no other language is needed.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::home::{BINARY, Home, signal};

/// Wins `celda.txt`.
pub const WINNER: &str =
    "for answer in e LEVANTAR e LEVANTAR e SALIR; do read line; echo $answer; done";
pub const IDLER: &str = "while read line; do echo ORO; done";
/// Starts a child, and hangs. Both sleep for `seconds`, by which they can be found.
pub fn parent(seconds: &str) -> String {
    format!("sleep {seconds} & read line; echo MIRAR; sleep {seconds}")
}

pub fn script(home: &Home, path: &str, code: &str) {
    // Another process writes the file. If we did, a test that forks meanwhile would keep it open.
    home.write("code", format!("#!/bin/sh\n{code}\n"));
    fs::create_dir_all(home.path(path).parent().unwrap()).unwrap();
    assert!(
        home.command("cp")
            .args(["code", path])
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(home.path(path), fs::Permissions::from_mode(0o755)).unwrap();
}

pub fn row<'a>(rows: &'a [Value], name: &str) -> &'a Value {
    rows.iter().find(|row| row["name"] == name).unwrap()
}

pub fn is_sleeping(seconds: &str) -> bool {
    let listing = Command::new("ps")
        .args(["-A", "-o", "args="])
        .output()
        .unwrap();
    String::from_utf8_lossy(&listing.stdout)
        .lines()
        .any(|line| line.trim() == format!("sleep {seconds}"))
}

pub fn soon(is_true: impl Fn() -> bool) -> bool {
    (0..1200).any(|_| {
        sleep(Duration::from_millis(25));
        is_true()
    })
}

#[test]
fn every_failure_is_a_named_and_explained_loss_that_can_be_watched() {
    let home = Home::new();
    let programs = [
        (
            "crash",
            "read line; echo MIRAR; read line; echo 'boom\x1b[2J' >&2; exit 3",
            "crashed",
            "(código 3)",
        ),
        ("early", "read line; echo MIRAR", "crashed", "termina antes"),
        (
            "killed",
            "kill -KILL $$",
            "crashed",
            "el sistema lo detiene",
        ),
        (
            "chatter",
            "read line; echo depurando",
            "bad_line",
            "«depurando»",
        ),
        ("endless", "yes | tr -d '\\n'", "bad_line", "no se acaba"),
        ("deaf", "yes MIRAR", "stalled", "se atasca"),
        (
            "noisy",
            "read line; echo MIRAR; yes >&2",
            "timed_out",
            "a tiempo",
        ),
        (
            "no end",
            "read line; echo MIRAR; printf ORO; sleep 600",
            "timed_out",
            "no termina la línea",
        ),
        ("parent", &parent("601"), "timed_out", "a tiempo"),
        (
            "orphan",
            "sleep 601 & read line; exit 4",
            "crashed",
            "(código 4)",
        ),
    ];
    for (name, code, _, _) in programs {
        script(&home, &format!("clase/{name}"), code);
    }
    script(&home, "clase/Begoña Ruiz", WINNER);
    let ran = home.run(
        "--json arena clase --map celda.txt --games 1 --timeout 400 --seed 7 --keep out",
        "",
    );
    let rows = ran.objects();
    assert_eq!(ran.status, Some(0));
    assert_eq!(row(&rows, "Begoña Ruiz")["median_turns"], 6);
    for (name, _, kind, explanation) in programs {
        assert_eq!(row(&rows, name)["failures"][kind], 1, "{name}");
        let paragraph = ran
            .errors
            .split("\n\n")
            .find(|text| text.trim().starts_with(name))
            .unwrap();
        assert!(
            paragraph.replace("\n ", "").contains(explanation),
            "{paragraph}"
        );
        let journal = format!("out/{}/7-001-lost.ron", name.replace(' ', "~"));
        assert_eq!(
            home.json(&format!("replay {journal}"), "").last().unwrap()["ranked"],
            false
        );
        assert_eq!(home.run(&format!("review {journal}"), "").status, Some(0));
    }
    assert!(ran.errors.contains("boom") && !ran.errors.contains('\x1b'));
    assert!(
        home.read("out/crash/7-001-lost.stderr.txt")
            .starts_with("boom")
    );
    assert!(home.read("out/noisy/7-001-lost.stderr.txt").len() <= 64 << 10);
    assert!(soon(|| !is_sleeping("601")));
    assert_eq!(home.report()["games"], 0);
}

#[test]
fn after_three_time_outs_the_other_games_are_lost_unplayed() {
    let home = Home::new();
    script(
        &home,
        "parent",
        &format!("echo >> starts; {}", parent("602")),
    );
    let rows = home.json(
        "arena --map celda.txt --games 500 --timeout 20 -- ./parent",
        "",
    );
    assert_eq!(row(&rows, "parent")["failures"]["timed_out"], 500);
    assert_eq!(row(&rows, "parent")["total_turns"], 3);
    assert!(home.read("starts").lines().count() < 250);
}

#[test]
fn ctrl_c_shows_the_finished_deals_and_leaves_no_process_behind() {
    let home = Home::new();
    let third_game_hangs = "echo >> starts; [ $(wc -l < starts) -gt 2 ] && sleep 603";
    // The first start only tries the command.
    script(
        &home,
        "ana",
        &format!("read line; {third_game_hangs}; echo ORO; {WINNER}"),
    );
    home.write("notas.csv", "whole");
    let arena = home
        .program("arena --map celda.txt --timeout 600000 --keep out --output notas.csv -- ./ana")
        .env("RAYON_NUM_THREADS", "1")
        .spawn()
        .unwrap();
    assert!(soon(|| is_sleeping("603")));
    assert_eq!(fs::read_dir(home.path("out/ana")).unwrap().count(), 0);
    signal(arena.id(), Signal::INT);
    let output = arena.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for part in [
        "2 partidas, con el bot «clásico» (parcial)",
        "tras 2 de 30",
        "--seed",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_dir(home.path("out/ana")).unwrap().count(), 5);
    assert_eq!(home.read("notas.csv"), "whole");
    assert!(soon(|| !is_sleeping("603")));
}

#[test]
fn a_hangup_under_nohup_stops_nothing() {
    let home = Home::new();
    script(
        &home,
        "ana",
        &format!("read line; touch began; sleep 0.5; echo ORO; {WINNER}"),
    );
    let arguments = "--json arena --map celda.txt --games 1 -- ./ana".split(' ');
    let arena = home
        .command("nohup")
        .arg(BINARY)
        .args(arguments)
        .spawn()
        .unwrap();
    assert!(soon(|| home.path("began").exists()));
    signal(arena.id(), Signal::HUP);
    assert!(arena.wait_with_output().unwrap().status.success());
}

#[test]
fn a_time_out_counts_only_if_it_happens_again() {
    let home = Home::new();
    script(
        &home,
        "ana",
        &format!("read line; echo ORO; mkdir once && sleep 604; {WINNER}"),
    );
    let rows = home.json("arena --map celda.txt --games 3 --timeout 500 -- ./ana", "");
    assert!(home.path("once").exists());
    assert_eq!(row(&rows, "ana")["won"], 3);
}

#[test]
fn a_deal_on_which_the_bot_fails_is_void_for_everyone() {
    let home = Home::new();
    script(&home, "clase/ana", IDLER);
    home.write("clase/luis.rar", "");
    // It fails if there is a wall to its north.
    script(
        &home,
        "picky",
        "read l; echo MIRAR; read l; case $l in *\\ ???????#*) exit 1;; esac; yes MIRAR",
    );
    let rows = home.json(
        "arena clase --map 1 --games 12 --seed 1 --bot-program picky",
        "",
    );
    let void = rows[0]["void"].as_u64().unwrap();
    assert!((1..12).contains(&void));
    assert!(
        ["ana", "explorer"]
            .iter()
            .all(|name| row(&rows, name)["games"] == 12 - void)
    );
    assert_eq!(row(&rows, "luis.rar")["won"], 0);

    script(&home, "broken", "exit 1");
    let ran = home.run("arena clase --games 1 --bot-program broken", "");
    assert!(ran.status == Some(1) && ran.text.contains("nadie gana"));
    for command in ["arena clase", "play"] {
        let two_bots = format!("{command} --bot-program broken --bot-program picky");
        assert_eq!(home.run(&two_bots, "").status, Some(2));
    }
}

#[test]
fn nothing_that_was_there_is_replaced() {
    let home = Home::new();
    script(&home, "clase/ana", WINNER);
    home.win();
    for (arguments, file) in [
        ("arena clase --games 1", "clase/ana"),
        ("arena clase --map celda.txt", "celda.txt"),
        ("map export celda.txt", "./celda.txt"),
        ("report", "data/history.ron"),
    ] {
        let before = home.read(file);
        let ran = home.run(&format!("{arguments} --output {file}"), "");
        assert_eq!((ran.status, home.read(file)), (Some(1), before));
    }
    for map in ["celda.txt", "1 --map 1"] {
        home.json(
            &format!("arena clase --map {map} --games 2 --seed 1 --keep out"),
            "",
        );
    }
    assert_eq!(fs::read_dir(home.path("out/ana")).unwrap().count(), 10);
}

#[test]
fn the_explorer_plays_the_deals_of_a_rating_on_any_number_of_cores() {
    let home = Home::new();
    script(&home, "idler", IDLER);
    let on = |cores| {
        let mut arena = home.program("--json arena idler --map 4 --games 12 --bot hunter --seed 5");
        crate::home::feed(arena.env("RAYON_NUM_THREADS", cores), b"").objects()
    };
    let rows = on("1");
    assert_eq!(rows, on("5"));
    let rating = home
        .json("map rate 4 --games 12 --bot hunter --seed 5", "")
        .remove(0);
    for key in ["won", "total_turns"] {
        assert_eq!(row(&rows, "explorer")[key], rating[key]);
    }
}

#[test]
fn the_table_ends_with_a_command_that_replays_a_loss() {
    let home = Home::new();
    script(&home, "idler", IDLER);
    let text = home.run("arena idler --games 1 --seed 5", "").text;
    assert!(
        text.contains("por mapa") && text.contains("--seed 5"),
        "{text}"
    );
    let command = text
        .lines()
        .last()
        .unwrap()
        .trim()
        .strip_prefix("laberinto ")
        .unwrap();
    assert_eq!(home.json(command, "").last().unwrap()["outcome"], "caught");
    assert_eq!(home.report()["games"], 0);
}

#[test]
fn a_sheet_has_the_columns_of_the_json_and_no_formula() {
    let home = Home::new();
    script(&home, "=a;@b", WINNER);
    home.run(
        "arena =a;@b --map celda.txt --games 1 --seed 1 --separator ; --output notas.csv",
        "",
    );
    let sheet = home.read("notas.csv");
    let lines: Vec<&str> = sheet.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}name;reference;games;won;rate;low;high;median_turns;total_turns;crashed;timed_out;bad_line;stalled;seed;rank;void;partial;reason;program;id"
    );
    assert!(
        lines[1].starts_with("\"'=a;'@b\";false;1;1;1,0;0,2"),
        "{sheet}"
    );
}

#[test]
fn what_is_missing_is_an_error_before_any_game() {
    let home = Home::new();
    script(&home, "marker", WINNER);
    home.write("ana.py", "");
    home.write("empty/.DS_Store", "");
    home.write("broken.zip", "");
    home.write("mi clase/ana.py", "");
    for (arguments, cause) in [
        ("marker nadie.py", "No existe nadie.py"),
        ("marker ana.py", "ana.py necesita Python"),
        ("marker celda.txt", "detrás de --"),
        ("marker empty", "ningún programa"),
        ("marker broken.zip", ".zip dañado"),
        ("marker --output no/notas.csv", "No se puede escribir"),
        ("marker --keep celda.txt", "No se puede escribir"),
        ("marker --map nada", "ningún mapa"),
        ("marker --bot-program nadie.py", "No existe nadie.py"),
        ("-- no-such-command", "No se puede ejecutar no-such-command"),
    ] {
        let ran = crate::home::feed(
            home.program(&format!("arena {arguments}"))
                .env("PATH", "/nowhere"),
            b"",
        );
        assert!(
            ran.status == Some(1) && ran.errors.contains(cause) && ran.text.is_empty(),
            "{}",
            ran.errors
        );
    }
    assert!(
        home.run("arena mi~clase\"~--map~1", "")
            .errors
            .contains("PowerShell")
    );
}

#[test]
fn a_person_plays_a_written_bot_as_practice_with_no_journal_on_the_disk() {
    let home = Home::new();
    home.write("pista.txt", "oro: 0\nSJOOOB\n");
    script(&home, "west", "while read line; do echo MOVER O; done");
    let mut game = home.open("play pista.txt --bot-program west");
    game.send("oro");
    assert!(!home.path("data/games").exists());
    drop(game);
    let replies = home.json("play pista.txt --bot-program west", "oro\noro\noro\noro\n");
    let end = &replies.last().unwrap()["end"];
    assert_eq!(
        (&end["outcome"], &end["bot"], &end["ranked"]),
        (&json!("caught"), &json!("program"), &json!(false))
    );
    assert_eq!(home.json("play --again last", "")[0]["bot"], "hunter");

    script(
        &home,
        "broken",
        "read line; echo MIRAR; read line; echo hola",
    );
    let ran = home.run("play 1 --seed 1 --bot-program broken", "oro\noro\noro\n");
    assert!(
        ran.status == Some(1) && ran.errors.contains("«hola»") && ran.text.contains("se corta"),
        "{}",
        ran.text
    );
    assert_eq!(home.report()["games"], 1);
}

#[test]
fn a_starter_never_overwrites() {
    let home = Home::new();
    assert!(
        home.run("plantilla ana.c --as buscador", "")
            .text
            .contains("laberinto arena ana.c --as seeker")
    );
    assert!(home.read("ana.c").contains("Un buscador"));
    assert_eq!(home.run("starter ana.c --lang en", "").status, Some(1));
    assert!(home.read("ana.c").contains("Un buscador"));
    assert_eq!(home.run("starter ana.rb", "").status, Some(1));
}

#[test]
fn a_legend_with_no_file_to_apply_to_gets_a_warning() {
    let home = Home::new();
    let errors = home.run("map rate 1 --games 1 --player ana.py", "").errors;
    assert!(
        errors.contains("--player") && errors.contains("laberinto arena"),
        "{errors}"
    );
    assert_eq!(home.run("map show celda.txt --wall x", "").errors, "");
}

#[test]
fn answers_that_are_each_in_time_can_use_up_a_games_budget() {
    let home = Home::new();
    script(
        &home,
        "ana",
        "while read line; do sleep 0.5; echo ORO; done",
    );
    let rows = home.json("arena ana --map celda.txt --games 1", "");
    assert_eq!(row(&rows, "ana")["failures"]["timed_out"], 1);
    assert!(
        row(&rows, "ana")["reason"]
            .as_str()
            .unwrap()
            .contains("suman más de 5")
    );
}
