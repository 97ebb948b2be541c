//! Folders that are merged, maps that are renamed, and clocks that are wrong.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::home::{Home, WIN, copy_folder};

fn own_names(home: &Home) -> Value {
    let maps = home.json("map list", "");
    maps.iter()
        .filter(|map| map["bundled"] == false)
        .map(|map| map["name"].clone())
        .collect()
}

#[test]
fn two_maps_that_began_with_one_name_both_survive_a_merge() {
    let (home, other) = (Home::new(), Home::new());
    for (folder, seed, name) in [(&home, 1, "Castillo"), (&other, 2, "Pantano")] {
        folder.run(&format!("map generate --name Prueba --seed {seed}"), "");
        folder.run(&format!("map rename Prueba {name}"), "");
    }
    copy_folder(&other.path("data/maps"), &home.path("data/maps"));
    assert_eq!(own_names(&home), json!(["Castillo", "Pantano"]));
}

#[test]
fn both_endings_of_a_save_survive_a_merge_and_agree_with_their_replays() {
    let (home, other) = (Home::new(), Home::new());
    home.run("play celda.txt", "oro\nguardar\n");
    copy_folder(&home.path("data"), &other.path("data"));
    home.run("resume", WIN);
    other.run("resume", "salir\n2\n");
    for _ in 0..2 {
        copy_folder(&other.path("data/games"), &home.path("data/games"));
        let games = home.json("report --games", "");
        assert_eq!((games.len(), &home.report()["won"]), (2, &json!(1)));
        assert_ne!(games[0]["ranked"], games[1]["ranked"]);
        for game in games {
            let replay = home.json(&format!("replay {}", game["id"].as_str().unwrap()), "");
            assert_eq!(replay.last().unwrap()["outcome"], game["outcome"]);
        }
    }
}

fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        match fs::read(&path) {
            Ok(bytes) => files.push((path, bytes)),
            Err(_) => files.extend(contents(&path)),
        }
    }
    files.sort();
    files
}

#[test]
fn a_query_changes_nothing_and_gives_what_it_gives_after_the_repair() {
    let (home, other) = (Home::new(), Home::new());
    home.run("play celda.txt", "oro\nguardar\n");
    copy_folder(&home.path("data"), &other.path("data"));
    home.run("resume", WIN);
    other.run("resume", "salir\n2\n");
    other.win();
    copy_folder(&other.path("data/games"), &home.path("data/games"));
    let before = contents(&home.path("data"));
    let ask = || {
        ["report", "report --games", "replay", "review", "map list"]
            .map(|query| home.json(query, ""))
    };
    let answers = ask();
    assert_eq!(contents(&home.path("data")), before);
    home.repair();
    assert_eq!(
        (home.read("data/history.ron").lines().count(), ask()),
        (3, answers)
    );
}

#[test]
fn a_renamed_map_keeps_its_games_under_both_names() {
    let home = Home::new();
    home.run("map import celda.txt", "");
    home.run("play La~celda", WIN);
    home.run("map rename La~celda Nuevo", "");
    home.run("play Nuevo", "salir\n2\n");
    let rows = home.report()["maps"].take();
    assert_eq!(
        (
            rows.as_array().unwrap().len(),
            &rows[0]["map"],
            &rows[0]["games"]
        ),
        (1, &json!("Nuevo"), &json!(2))
    );
    assert_eq!(home.json("report --map Nuevo", "")[0]["games"], 2);
    assert_eq!(home.json("report --map La~celda", "")[0]["won"], 1);
}

#[test]
fn a_second_editor_does_not_undo_the_first() {
    let home = Home::new();
    home.run("map generate --name Mío --seed 1 --gold 1", "");
    let mut second = home.program("map edit Mío").spawn().unwrap();
    let mut output = BufReader::new(second.stdout.take().unwrap()).lines();
    assert!(output.any(|line| line.unwrap().contains("Mío")));
    home.run("map edit Mío", "listo\n0\n");

    second
        .stdin
        .take()
        .unwrap()
        .write_all(b"listo\n1\nlisto\nOtro\n1\n")
        .unwrap();
    assert!(output.any(|line| line.unwrap().contains("«Otro» guardado")));
    second.wait().unwrap();
    assert_eq!(home.json("map show Mío", "")[0]["required_gold"], 0);
}

#[test]
fn a_game_from_a_clock_that_was_ahead_does_not_stay_last() {
    let (home, other) = (Home::new(), Home::new());
    let id = other.win();
    let file = format!("data/games/{id}.ron");
    let year = jiff::Timestamp::now().to_string()[..4].to_owned();
    home.write(
        &file,
        other.read(&file).replace(&format!("\"{year}-"), "\"2096-"),
    );
    let later = home.win();
    assert_eq!(home.report()["games"], 2);
    assert_eq!(
        home.json("replay last", "").pop().unwrap()["id"],
        json!(later)
    );
}

#[test]
fn files_dated_before_1970_are_read_like_any_other() {
    let home = Home::new();
    home.win();
    home.run("play celda.txt", "oro\nguardar\n");
    for folder in ["data", "data/games", "data/games/open"] {
        for entry in fs::read_dir(home.path(folder)).unwrap() {
            if let Ok(file) = File::options().write(true).open(entry.unwrap().path()) {
                file.set_modified(SystemTime::UNIX_EPOCH - Duration::from_secs(86_400))
                    .unwrap();
            }
        }
    }
    assert_eq!(home.run("resume", WIN).status, Some(0));
    assert_eq!(home.report()["won"], 2);
}

#[test]
fn the_help_names_the_folder_and_a_suggested_command_keeps_it() {
    let home = Home::new();
    assert!(
        home.run("--data-dir mis-datos --help", "")
            .text
            .contains("mis-datos")
    );
    let text = home
        .run("--data-dir mis-datos play celda.txt", "oro\nguardar\n")
        .text;
    assert!(
        text.replace('\n', " ")
            .contains("laberinto --data-dir mis-datos resume"),
        "{text}"
    );
}

#[test]
fn the_best_of_a_challenge_survives_a_merge_and_is_no_game() {
    let (home, other) = (Home::new(), Home::new());
    let solution = "o\nlevantar\ne\ne\ne\ne\nsalir\n";
    other.run("challenge 1", solution);
    home.run("challenge 1", "o\nlevantar\ne\ne\ne\ne\noro\nsalir\n");
    let best = || home.json("challenge", "")[0]["best_turns"].clone();
    assert_eq!(best(), 8);
    copy_folder(&other.path("data/games"), &home.path("data/games"));
    assert_eq!((best(), &home.report()["games"]), (json!(7), &json!(0)));
}
