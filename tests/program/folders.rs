//! Data folders as people keep them: synced, copied, restored and merged.

use std::fs;

use serde_json::json;

use crate::home::{Home, WIN, copy_folder};

fn counts(home: &Home) -> serde_json::Value {
    let report = home.report();
    json!([report["games"], report["won"], report["unfinished"]])
}

fn best(home: &Home, map: &str) -> serde_json::Value {
    home.json("map list", "")
        .into_iter()
        .find(|entry| entry["name"] == map)
        .unwrap()["best_turns"]
        .take()
}

fn saved(home: &Home, script: &str) -> String {
    home.json("play celda.txt", script)[0]["id"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn a_renamed_or_copied_journal_is_the_same_game() {
    let home = Home::new();
    let id = home.win();
    let journal = home.read(&format!("data/games/{id}.ron"));
    fs::remove_file(home.path(&format!("data/games/{id}.ron"))).unwrap();
    for name in [&format!("{id} (1)"), "la-mejor", "261225-zzzz"] {
        home.write(&format!("data/games/{name}.ron"), &journal);
    }
    // As format 1 listed a renamed journal.
    let history = home.read("data/history.ron");
    let (_, line) = history.split_once(',').unwrap();
    home.write(
        "data/history.ron",
        format!("{history}(version:1,{}", line.replace(&id, "la-mejor")),
    );
    assert_eq!(counts(&home), json!([1, 1, 0]));
    fs::remove_file(home.path("data/history.ron")).unwrap();
    assert_eq!(counts(&home), json!([1, 1, 0]));
    assert_eq!(
        home.json(&format!("replay {id}"), "").last().unwrap()["id"],
        id
    );
}

#[test]
fn copies_of_a_save_are_one_game_which_goes_on_from_the_longest() {
    let home = Home::new();
    let id = saved(&home, "e\n");
    let early = home.read(&format!("data/games/open/{id}.ron"));
    home.run("resume", "levantar\n");
    home.write("data/games/open/copia de ayer.ron", early);
    assert_eq!(counts(&home), json!([0, 0, 1]));
    assert_eq!(home.json("resume", "e\nlevantar\ne\nsalir\n")[0]["turn"], 2);
    assert_eq!(counts(&home), json!([1, 1, 0]));
}

#[test]
fn a_restored_save_never_overwrites_the_finished_game() {
    let home = Home::new();
    let id = saved(&home, "e\n");
    let path = format!("data/games/open/{id}.ron");
    let backup = home.read(&path);
    home.run("resume", &WIN[2..]);
    home.write(&path, &backup);
    assert!(
        home.run(&format!("resume {id}"), "salir\n2\n")
            .errors
            .contains("ya terminó")
    );
    assert_eq!(counts(&home), json!([1, 1, 0]));

    // This one was played on differently, on another computer.
    home.write(&path, backup + "Turn(Gold,Some(West),None)\n");
    let end = home.json("resume", "salir\n2\n").pop().unwrap()["end"].take();
    assert!(end["id"] != id && end["turns"] == 3, "{end}");
    assert_eq!(counts(&home), json!([2, 1, 0]));
    assert_eq!(
        home.json(&format!("replay {id}"), "").last().unwrap()["outcome"],
        "won"
    );
}

#[cfg(unix)]
#[test]
fn saved_means_saved_whatever_became_of_the_file() {
    let meddlings: [fn(&Home, &str); 4] = [
        |home, path| {
            fs::copy(home.path(path), home.path("copy")).unwrap();
            fs::rename(home.path("copy"), home.path(path)).unwrap();
        },
        |home, _| fs::remove_dir_all(home.path("data")).unwrap(),
        |home, path| {
            home.write(
                path,
                home.read(path).lines().next().unwrap().to_owned() + "\n",
            )
        },
        |home, path| {
            fs::remove_file(home.path(path)).unwrap();
            home.write(path, "someone else's\n");
        },
    ];
    for looks in [1, 6000] {
        for meddle in meddlings {
            let home = Home::new();
            let id = saved(&home, &"mirar\n".repeat(looks));
            let mut game = home.open("resume");
            game.send("e");
            meddle(&home, &format!("data/games/open/{id}.ron"));
            assert_eq!(game.send("guardar")["type"], "saved");
            drop(game);
            assert_eq!(home.json(&format!("resume {id}"), "")[0]["turn"], looks + 1);
        }
    }
}

#[test]
fn a_folder_that_is_mended_in_time_gets_the_game_in_play_and_the_one_already_won() {
    let home = Home::new();
    home.write("data", "in the way");
    let mut game = home.open("play celda.txt");
    game.send("e");
    fs::remove_file(home.path("data")).unwrap();
    assert_eq!(game.send("guardar")["type"], "saved");
    drop(game);
    assert_eq!(counts(&home), json!([0, 0, 1]));

    let home = Home::new();
    home.write("data/games", "in the way");
    let mut menu = home.program("--seed 1").spawn().unwrap();
    std::io::Write::write_all(&mut menu.stdin.as_ref().unwrap(), b"1\n1\nsalir\n2\n").unwrap();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(menu.stdout.take().unwrap()));
    assert!(lines.any(|line| line.unwrap().contains("Te rindes")));
    fs::remove_file(home.path("data/games")).unwrap();
    menu.wait().unwrap();
    assert_eq!(counts(&home), json!([1, 0, 0]));
}

#[test]
fn bests_follow_the_journals_and_belong_to_a_drawing() {
    let home = Home::new();
    let other = Home::new();
    home.run("map import celda.txt", "");
    home.run("play celda.txt", &format!("oro\n{WIN}"));
    assert_eq!(best(&home, "La celda"), 7);
    other.win();
    copy_folder(&other.path("data/games"), &home.path("data/games"));
    assert_eq!(best(&home, "La celda"), 6);
    home.write("otra.txt", "nombre La celda\noro 0\nJS#B\n");
    home.run("play otra.txt", "e\nsalir\n");
    assert_eq!(
        (best(&home, "La celda"), best(&home, "El patio")),
        (json!(6), json!(null))
    );
}

#[test]
fn editing_changes_the_file_that_was_opened() {
    let home = Home::new();
    let map = |rows| format!("nombre Cueva\noro 0\n{rows}\n");
    home.write("data/maps/cueva (1).txt", map("GOOOOS"));
    home.write("data/maps/cueva.txt", map("OOOOOS"));
    home.run("map edit 11", "poner G 1 2\nlisto\n0\n");
    let rows: Vec<_> = home.json("map list", "")[9..]
        .iter()
        .map(|map| map["rows"][0].clone())
        .collect();
    assert_eq!(rows, ["GOOOOS", "OGOOOS"]);
}

#[test]
fn no_stored_name_hides_a_number_or_a_key_and_each_still_opens() {
    let home = Home::new();
    for (file, name) in [("a", "１"), ("b", "²"), ("c", "R")] {
        home.write(
            &format!("data/maps/{file}.txt"),
            format!("nombre {name}\noro 0\nOOOOOS\n"),
        );
    }
    let played = ["1", "2", "１", "11", "R"]
        .map(|map| home.json(&format!("play {map}"), "")[0]["map"].take());
    assert_eq!(
        played,
        ["El patio", "La sala de las columnas", "１", "²", "R"]
    );
    assert_eq!(
        home.run("", "1\n2\nguardar\n1\nr\n")
            .text
            .matches("columnas (bot")
            .count(),
        2
    );
    assert_eq!(
        home.run("map import celda.txt --name ³", "").status,
        Some(1)
    );
}

#[test]
fn a_game_whose_journal_was_deleted_is_said_to_have_lost_it() {
    let home = Home::new();
    let id = home.win();
    fs::remove_file(home.path(&format!("data/games/{id}.ron"))).unwrap();
    assert!(
        home.run(&format!("replay {id}"), "")
            .errors
            .contains("su diario ya no está")
    );
    assert_eq!(counts(&home), json!([1, 1, 0]));
}

#[test]
fn a_file_for_a_data_folder_gives_no_report() {
    let ran = Home::new().run("report --data-dir celda.txt", "");
    assert!(ran.status == Some(1) && ran.text.is_empty() && ran.errors.contains("es un archivo"));
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_a_data_file_hangs_nothing() {
    let names = [
        "settings.ron",
        "history.ron",
        "games/seen/a.ron",
        "ratings.ron",
        "lock",
        "games/a.ron",
        "games/open/a.ron",
        "maps/a.ron",
    ];
    for name in names {
        let home = Home::new();
        let path = home.path(&format!("data/{name}"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        assert!(
            std::process::Command::new("mkfifo")
                .arg(path)
                .status()
                .unwrap()
                .success()
        );
        assert!(home.run("--help", "").text.contains("Uso:"));
        assert!(
            home.run("", "1\n1\nsalir\n2\n3\n0\n4\n")
                .text
                .ends_with("¡Hasta pronto!\n"),
            "{name}"
        );
    }
}

#[test]
fn a_report_whose_warnings_nobody_reads_holds_up_no_game() {
    let home = Home::new();
    for number in 0..2000 {
        home.write(&format!("data/games/{number}.ron"), "damaged\n");
    }
    let mut report = home.program("report").spawn().unwrap();
    std::io::Read::read_exact(report.stderr.as_mut().unwrap(), &mut [0]).unwrap();
    home.win();
    assert!(
        report.try_wait().unwrap().is_none(),
        "the warnings fit in the pipe"
    );
    report.kill().unwrap();
    report.wait().unwrap();
}

/// Windows cannot lock a file that is opened only to append, and bars readers from a locked one.
#[test]
fn no_journal_is_locked_and_a_game_is_stored_where_no_lock_can_be_had() {
    let home = Home::new();
    let mut game = home.open("play celda.txt");
    game.send("e");
    fs::File::open(home.path(&format!("data/games/open/{}.ron", game.id())))
        .unwrap()
        .try_lock()
        .unwrap();
    drop(game);
    fs::remove_dir(home.path("data/locks")).unwrap();
    home.write("data/locks", "");
    _ = fs::remove_file(home.path("data/lock"));
    fs::create_dir(home.path("data/lock")).unwrap();
    home.win();
    assert_eq!(counts(&home), json!([1, 1, 1]));
}

#[test]
fn starting_afresh_moves_the_finished_games_aside_and_can_be_undone() {
    let home = Home::new();
    home.run("map import celda.txt", "");
    home.win();
    saved(&home, "e\n");
    let archived = home.json("report --reset", "").remove(0);
    assert_eq!(
        (counts(&home), best(&home, "La celda")),
        (json!([0, 0, 1]), json!(null))
    );
    copy_folder(
        &home
            .path(archived["folder"].as_str().unwrap())
            .join("games"),
        &home.path("data/games"),
    );
    assert_eq!(
        (counts(&home), best(&home, "La celda")),
        (json!([1, 1, 1]), json!(6))
    );
}

#[test]
fn no_name_becomes_a_formula_in_a_spreadsheet() {
    let home = Home::new();
    for name in ["=1+1", "@ñ", "＋1x", "a,\"b\""] {
        home.write(
            "m.ron",
            format!("(version:1,name:{name:?},required_gold:0,rows:[\"JS#B\"])"),
        );
        home.run("play m.ron", "e\nsalir\n");
    }
    let text = home.run("report --csv", "").text;
    let mut rows = csv::Reader::from_reader(text.as_bytes());
    let names: Vec<String> = rows
        .records()
        .map(|row| row.unwrap()[2].to_owned())
        .collect();
    assert!(
        text.starts_with('\u{feff}') && names == ["'=1+1", "'@ñ", "'＋1x", "a,\"b\""],
        "{text}"
    );
    let keys = home.json("report --games", "").remove(0);
    assert!(
        keys.as_object().unwrap().keys().all(|key| rows
            .headers()
            .unwrap()
            .iter()
            .any(|heading| heading == key))
    );
}

#[test]
fn no_part_of_a_name_becomes_a_formula_where_the_other_separator_splits_it() {
    let home = Home::new();
    home.write(
        "m.ron",
        "(version:1,name:\"a;=1+1;b,=2\",required_gold:0,rows:[\"JS#B\"])",
    );
    home.run("play m.ron", "e\nsalir\n");
    for separator in [",", ";"] {
        let text = home
            .run(&format!("report --separator {separator}"), "")
            .text;
        assert!(
            text.contains("=1+1") && !text.split([',', ';']).any(|cell| cell.starts_with('=')),
            "{text}"
        );
    }
}

#[test]
fn the_reports_screen_exports_the_games_that_it_shows() {
    let home = Home::new();
    home.win();
    home.run("play 1", "salir\n2\n");
    home.run("", "3\nmapa La celda\nexportar\npartidas.csv\n");
    assert_eq!(
        home.read("partidas.csv"),
        home.run("report --csv --map La~celda", "").text
    );
    assert_eq!(home.read("partidas.csv").lines().count(), 2);
}
