//! No game is ever lost: kills, crashes, races, damage and full disks.

use std::fs;

use serde_json::json;

use crate::home::{Home, WIN};

fn counts(home: &Home) -> serde_json::Value {
    let report = home.report();
    json!([report["games"], report["unfinished"]])
}

#[cfg(unix)]
#[test]
fn a_game_killed_at_every_turn_equals_the_unbroken_one() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    let script = [
        "e", "levantar", "zz", "pista", "e", "mirar", "pista", "mapa", "o", "mirar", "oro", "pista",
    ];
    for bot in ["classic", "hunter"] {
        let home = Home::new();
        home.write(
            "largo.txt",
            "oro 1\nJGGOOOOOOOOOOOOOOOOO\nSOOOOOOOOOOOOOOOOBOO\nOOOOOOOOOOOOOOOOOOOO\n",
        );
        let play = format!("play largo.txt --seed 4 --bot {bot}");
        let unbroken = home.json(&format!("{play} --no-record"), &script.join("\n"));
        let mut game = home.open(&play);
        let signals = [Signal::KILL, Signal::HUP, Signal::TERM]
            .into_iter()
            .cycle();
        for ((line, reply), signal) in script.iter().zip(&unbroken[1..]).zip(signals) {
            assert_eq!(&game.send(line), reply);
            crate::home::signal(game.child.id(), signal);
            assert_eq!(game.child.wait().unwrap().signal(), Some(signal.as_raw()));
            game = home.open("resume");
            assert_eq!(game.start["turn"], reply["turn"]);
        }
    }
}

#[test]
fn a_finish_cut_off_at_any_step_counts_once() {
    // What had been done when the process died: the report's line, whole or in part, and the history's.
    for (journal_cut, history_cut) in [
        (usize::MAX, usize::MAX),
        (40, usize::MAX),
        (0, usize::MAX),
        (0, 30),
        (0, 0),
    ] {
        let home = Home::new();
        home.win();
        let id = home.win();
        let cut = |text: String, bytes: usize| {
            let last_line = text.trim_end().rfind('\n').unwrap() + 1;
            text[..text.len().saturating_sub(bytes).max(last_line)].to_owned()
        };
        let journal = format!("data/games/{id}.ron");
        let open = format!("data/games/open/{id}.ron");
        home.write(&open, cut(home.read(&journal), journal_cut));
        // The file system's clock may lag behind the one that dated the first win.
        let file = fs::File::options().write(true).open(home.path(&open));
        file.unwrap()
            .set_modified(std::time::SystemTime::now())
            .unwrap();
        fs::remove_file(home.path(&journal)).unwrap();
        home.write(
            "data/history.ron",
            cut(home.read("data/history.ron"), history_cut),
        );
        assert_eq!(
            [counts(&home), counts(&home)],
            [json!([2, 0]), json!([2, 0])]
        );
        assert_eq!(home.json("replay", "").last().unwrap()["id"], id);
        home.repair();
        assert_eq!(home.read("data/history.ron").lines().count(), 2);
        assert!(home.path(&journal).exists() && counts(&home) == json!([2, 0]));
    }
}

#[test]
fn sixteen_processes_finishing_at_once_all_count() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| (home.win(), home.report(), home.win()));
        }
    });
    home.repair();
    assert_eq!(home.read("data/history.ron").lines().count(), 32);
    assert_eq!(counts(&home), json!([32, 0]));
}

#[test]
fn a_game_being_played_cannot_be_resumed_twice() {
    let home = Home::new();
    let mut game = home.open("play celda.txt");
    game.send("e");
    for arguments in ["resume".to_owned(), format!("resume {}", game.id())] {
        let second = home.run(&arguments, "levantar\n");
        assert_eq!(second.status, Some(1));
        assert!(second.errors.contains("otra ventana"));
    }
    assert_eq!(game.send("levantar")["picked"], 1);
}

#[test]
fn a_game_with_no_plays_is_kept_only_by_saving() {
    let home = Home::new();
    home.run("play", "ayuda\n");
    let mut killed = home.open("play");
    killed.child.kill().unwrap();
    drop(killed);
    assert_eq!(counts(&home), json!([0, 0]));
    home.repair();
    assert_eq!(
        fs::read_dir(home.path("data/games/open")).unwrap().count(),
        0
    );
    home.run("play", "guardar\n");
    home.run("resume", "");
    assert_eq!(counts(&home), json!([0, 1]));
}

#[test]
fn a_torn_last_line_is_ignored_and_cut_off() {
    let home = Home::new();
    let id = home.json("play celda.txt", "e\n")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    let path = format!("data/games/open/{id}.ron");
    home.write(&path, home.read(&path) + "Turn(Pickup,Some(No");
    assert_eq!(
        home.json("resume", &WIN[2..]).last().unwrap()["end"]["turns"],
        6
    );
    assert_eq!(home.json("replay", "").len(), 8);
}

#[test]
fn a_declined_question_keeps_the_replay_in_step() {
    let home = Home::new();
    let played = home.json("play celda.txt", &format!("salir\nquizá\nseguir\n{WIN}"));
    let mut end = home.json("replay", "").pop().unwrap();
    end.as_object_mut().unwrap().remove("type");
    assert_eq!(
        (&end["turns"], &end),
        (&json!(7), &played.last().unwrap()["end"])
    );
}

#[test]
fn a_damaged_or_deleted_index_is_rebuilt_in_order() {
    let home = Home::new();
    let ids = [home.win(), home.win(), home.win()];
    let history = home.read("data/history.ron");
    for damaged in [
        history.replacen("Won", "W\0n", 1),
        history.replace('\n', ""),
        history.repeat(2),
        String::new(),
    ] {
        home.write("data/history.ron", damaged);
        let listed: Vec<_> = home
            .json("report --games", "")
            .iter()
            .map(|game| game["id"].clone())
            .collect();
        home.repair();
        assert_eq!(
            (listed, home.read("data/history.ron")),
            (ids.clone().map(Into::into).to_vec(), history.clone())
        );
    }
    fs::remove_file(home.path("data/history.ron")).unwrap();
    assert!(!home.run("play celda.txt", WIN).text.contains("récord"));
    assert_eq!(counts(&home), json!([4, 0]));
}

#[test]
fn a_damaged_or_newer_journal_is_named_and_left_untouched() {
    for (from, to, word) in [
        ("East", "Eats", "dañado"),
        ("version:4", "version:99", "más nuevo"),
    ] {
        let home = Home::new();
        home.run("play celda.txt", "o\n");
        let id = home.json("play celda.txt", "e\ne\n")[0]["id"]
            .as_str()
            .unwrap()
            .to_owned();
        let path = format!("data/games/open/{id}.ron");
        let text = home.read(&path).replacen(from, to, 1) + "torn";
        home.write(&path, &text);
        let refused = home.run(&format!("resume {id}"), "e\n");
        assert!(
            refused.status == Some(1)
                && refused.errors.contains(&id)
                && refused.errors.contains(word)
        );
        assert!(home.run("report", "").errors.contains(&id));
        assert_eq!(home.json("resume", "")[0]["turn"], 1);
        assert_eq!(home.read(&path), text);
    }
}

#[test]
fn a_finished_journal_cut_short_is_named_and_the_rest_still_counts() {
    let home = Home::new();
    let [id, _] = [home.win(), home.win()];
    let path = format!("data/games/{id}.ron");
    home.write(
        &path,
        &home.read(&path)[..home.read(&path).find("Turn(Exit").unwrap()],
    );
    fs::remove_file(home.path("data/history.ron")).unwrap();
    assert!(
        home.run("report", "")
            .errors
            .contains(&format!("{id}.ron está dañado en la línea 7"))
    );
    assert_eq!(counts(&home), json!([1, 0]));
}

#[test]
fn newer_settings_and_history_are_never_rewritten() {
    let home = Home::new();
    home.win();
    let history = format!(
        "(version:99,shape:New)\nrubbish\n{}",
        home.read("data/history.ron")
    );
    home.write("data/history.ron", &history);
    home.write("data/settings.ron", "(version: 99)");
    assert!(home.run("", "7\n1\n0\n3\n").errors.contains("history.ron"));
    assert_eq!(counts(&home), json!([1, 0]));
    assert_eq!(
        [
            home.read("data/history.ron"),
            home.read("data/settings.ron")
        ],
        [&history, "(version: 99)"]
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_told_once_and_spares_the_game_and_the_records() {
    use crate::home::{BINARY, feed};

    for blocks in [0, 1] {
        let home = Home::new();
        home.win();
        let history = home.read("data/history.ron");
        let mut command = home.command("sh");
        command.args([
            "-c",
            &format!("ulimit -f {blocks}; exec \"$0\" play celda.txt"),
            BINARY,
        ]);
        let ran = feed(
            &mut command,
            format!("{}guardar\n{WIN}", "mirar\n".repeat(50)).as_bytes(),
        );
        assert_eq!(
            (
                ran.status,
                ran.errors.matches("No se puede escribir").count()
            ),
            (Some(1), 1)
        );
        assert!(ran.text.contains("No se ha podido guardar") && ran.text.contains("¡Has ganado!"));
        assert_eq!(
            (home.read("data/history.ron"), &home.report()["won"]),
            (history, &json!(1))
        );
    }
}

#[test]
fn an_unwritable_folder_is_told_once_and_play_goes_on() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let ran = home.run("--bot off", "1\n1\nsalir\n2\n1\n1\nsalir\n2\n4\n");
    assert_eq!(
        (
            ran.status,
            ran.errors.matches("No se puede escribir").count(),
            ran.text.matches("Te rindes").count()
        ),
        (Some(1), 1, 2)
    );
    assert!(
        ran.errors.ends_with("Sin grabar: 2 partidas.\n"),
        "{}",
        ran.errors
    );
    let ran = home.run("map create", "OOOOS\nlisto\nUno\n0\n");
    assert!(
        ran.status == Some(1) && ran.text.ends_with("\nOOOOS\n"),
        "{}",
        ran.text
    );
}

#[test]
fn a_journal_replays_on_another_machine_but_not_before_its_game_is_over() {
    let home = Home::new();
    let other = Home::new();
    let id = home.win();
    let journal = home.read(&format!("data/games/{id}.ron"));
    other.write("de un amigo.txt", &journal);
    assert_eq!(
        other.json("replay de~un~amigo.txt", ""),
        home.json("replay", "")
    );
    other.write(
        "a medias.ron",
        &journal[..journal.find("Turn(Exit").unwrap()],
    );
    let refused = other.run("replay a~medias.ron", "");
    assert_eq!((refused.status, &*refused.text), (Some(1), ""));
}

#[test]
fn a_long_game_whose_finish_was_cut_off_is_counted() {
    for (lines_lost, command) in [(0, "report"), (1, "resume")] {
        let home = Home::new();
        let script = format!("{}salir\nterminar\n", "oro\n".repeat(2000));
        home.run("play 1 --bot off", &script);
        let id = home.json("report --games", "")[0]["id"]
            .as_str()
            .unwrap()
            .to_owned();
        let journal = home.read(&format!("data/games/{id}.ron"));
        let lines: Vec<&str> = journal.split_inclusive('\n').collect();
        home.write(
            &format!("other/games/open/{id}.ron"),
            lines[..lines.len() - lines_lost].concat(),
        );
        home.run(&format!("{command} --data-dir other"), "");
        assert_eq!(home.json("report --games --data-dir other", "").len(), 1);
    }
}
