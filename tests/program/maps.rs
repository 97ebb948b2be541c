//! The collection of maps, from the outside.

use std::fs;

use serde_json::json;

use crate::home::Home;

fn own_names(home: &Home) -> Vec<String> {
    let maps = home.run("--json map list", "").objects();
    let own = maps
        .iter()
        .filter(|map| map["bundled"] == false && map["valid"] == true);
    own.map(|map| map["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn names_stay_text() {
    let home = Home::new();
    let names = ["../../x", "a/b", "CON", "di \"hola\"", "迷路", "迷宮"];
    for name in names {
        home.run("map create", &format!("OOOOS\nlisto\n{name}\n0\n"));
    }
    assert_eq!(own_names(&home), [&names[..4], &["迷宮", "迷路"]].concat());
    for entry in fs::read_dir(home.path("data/maps")).unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            file.strip_suffix(".ron")
                .unwrap()
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
        );
    }
}

#[test]
fn a_dropped_file_is_found_and_a_broken_one_hides_no_other() {
    let home = Home::new();
    home.write("data/maps/a.txt", home.read("roto.txt"));
    home.write("data/maps/b.txt", home.read("celda.txt"));
    home.write("data/maps/.DS_Store", [0, 1]);
    assert_eq!(own_names(&home), ["La celda"]);
    let ran = home.run("", "1\nla CELDA\n");
    assert!(
        ran.text.contains("La celda (bot")
            && ran.errors.contains("a.txt")
            && !ran.errors.contains("DS_Store")
    );
    assert_eq!(home.report()["maps_created"], 1);
}

#[test]
fn one_name_is_taken_once_however_many_processes_want_it() {
    let home = Home::new();
    let import = || home.run("map import celda.txt", "").status == Some(0);
    let taken = std::thread::scope(|scope| {
        [(); 8]
            .map(|()| scope.spawn(import))
            .map(|job| job.join().unwrap())
    });
    assert_eq!(
        (
            taken.iter().filter(|&&taken| taken).count(),
            own_names(&home).len()
        ),
        (1, 1)
    );
}

#[test]
fn an_export_imports_as_the_same_map() {
    let home = Home::new();
    let other = Home::new();
    let made = home
        .json(
            "map generate --seed 3 --width 12 --height 9 --name Ñu~\"x\"",
            "",
        )
        .remove(0);
    other.write("file", home.run("map export ñu~\"x\"", "").text);
    let imported = other.json("map import file", "").remove(0);
    for key in ["name", "required_gold", "rows"] {
        assert_eq!(imported[key], made[key]);
    }
}

#[test]
fn a_rematch_in_a_later_run_is_the_same_game() {
    let home = Home::new();
    let game = |arguments, choice| {
        home.run(arguments, &format!("1\n{choice}\nmirar\nmirar\nsalir\n2\n"));
        let mut replay = home.json("replay", "");
        replay.pop();
        replay
    };
    assert_eq!(game("--seed 5", "a"), game("--seed 6", "r"));
    assert_ne!(game("--seed 5", "a"), game("--seed 6", "a"));
}

#[test]
fn the_maze_of_the_day_has_the_date_for_a_seed() {
    let today = || {
        jiff::Timestamp::now()
            .strftime("semilla: %Y%m%d)")
            .to_string()
    };
    let before = today();
    let text = Home::new().run("--seed 1", "1\nd\n").text;
    assert!(text.contains(&before) || text.contains(&today()));
}

#[test]
fn a_renamed_map_keeps_its_best_and_a_refused_name_changes_nothing() {
    let home = Home::new();
    home.run("map import celda.txt pasillo.txt", "");
    home.win();
    let files = || {
        Vec::from_iter(
            fs::read_dir(home.path("data/maps"))
                .unwrap()
                .map(|file| fs::read(file.unwrap().path()).unwrap()),
        )
    };
    let before = files();
    for refused in [
        "la~celda el~PASILLO",
        "la~celda El~patio",
        "la~celda 12",
        "1 Mío",
        "nada Mío",
    ] {
        assert_eq!(
            home.run(&format!("map rename {refused}"), "").status,
            Some(1),
            "{refused}"
        );
    }
    assert_eq!(files(), before);
    home.json("map rename la~celda Zulo", "");
    let last = home.json("map list", "").pop().unwrap();
    assert_eq!(
        json!([last["name"], last["best_turns"], last["stars"]]),
        json!(["Zulo", 6, ["won", "par"]])
    );
}

#[test]
fn a_folder_is_imported_and_only_replace_replaces() {
    let home = Home::new();
    for (file, text) in [
        ("a.txt", "Uno\nOOOGS"),
        ("b.txt", "Dos\nOOOGS"),
        ("c.txt", "Dos\nOGGGS"),
        (".oculto", "x"),
    ] {
        home.write(&format!("lote/{file}"), text);
    }
    let valid = |arguments| {
        Vec::from_iter(
            home.run(arguments, "")
                .objects()
                .iter()
                .map(|map| map["valid"] == true),
        )
    };
    assert_eq!(valid("--json map import lote"), [true, true, false]);
    assert_eq!(valid("--json map import lote"), [false; 3]);
    assert_eq!(
        valid("--json map import lote --replace"),
        [true, true, false]
    );
    home.json("map import - --replace", "nombre uno\nOOGGS");
    assert_eq!(
        home.run("map import - --replace", "El patio\nOOGGS").status,
        Some(1)
    );
    assert_eq!(
        (own_names(&home), &home.json("map show uno", "")[0]["gold"]),
        (vec!["Dos".into(), "uno".into()], &json!(2))
    );
}

#[cfg(unix)]
#[test]
fn the_command_that_a_refusal_offers_works_in_a_shell() {
    let home = Home::new();
    home.write("mi 'mapa'.txt", "JOOGO\n");
    let errors = home.run("map import mi~'mapa'.txt", "").errors;
    let command = errors
        .lines()
        .last()
        .unwrap()
        .replacen("laberinto", crate::home::BINARY, 1);
    crate::home::feed(
        home.command("sh").args(["-c", &command]),
        b"poner s 1 5\nfin\n1\n",
    );
    assert_eq!(home.json("map show 10", "")[0]["rows"][0], "JOOGS");
}

#[test]
fn a_file_is_mended_in_the_editor_and_only_the_collections_own_is_replaced() {
    let home = Home::new();
    for file in ["fuera.txt", "data/maps/dentro.txt"] {
        home.write(file, "OOOGO");
        home.run(&format!("map edit {file}"), "poner s 1 5\nfin\n1\n");
    }
    assert_eq!(own_names(&home), ["dentro", "fuera"]);
    assert_eq!(
        (home.read("fuera.txt"), home.run("map list", "").status),
        ("OOOGO".into(), Some(0))
    );
}

#[test]
fn the_menu_and_the_command_line_export_the_same_files() {
    let home = Home::new();
    home.run("", "6\n1\n4\nuno.TXT\n4\nuno.ron\n");
    home.run("map export 1 --text --output dos.txt", "");
    assert!(
        home.read("uno.TXT")
            .starts_with("nombre El patio\noro 2\n###")
    );
    assert_eq!(home.read("uno.TXT"), home.read("dos.txt"));
    assert_eq!(
        home.read("uno.ron"),
        home.run("map export dos.txt", "").text
    );
    assert_eq!(
        home.run("map export 1 --output no/existe", "").status,
        Some(1)
    );
}
