//! `tests/stored` has a data folder in each format. They must open, whole, in every release: never edit them.

use serde_json::json;

use crate::home::{Home, copy_folder, project};

pub fn version_1() -> Home {
    stored("v1")
}

fn stored(folder: &str) -> Home {
    let home = Home::new();
    copy_folder(&project("tests/stored").join(folder), &home.path("data"));
    home
}

#[test]
fn its_history_reads_the_same_from_the_index_and_from_the_journals() {
    let home = version_1();
    let games = home.json("report --games", "");
    let outcomes: Vec<_> = games
        .iter()
        .map(|game| json!([game["game"], game["outcome"]]))
        .collect();
    let expected = json!([
        ["maze", "won"],
        ["maze", "caught"],
        ["maze", "strikes"],
        ["maze", "quit"],
        ["hotcold", "won"],
        ["hotcold", "quit"]
    ]);
    assert_eq!(json!(outcomes), expected);
    assert_eq!(
        home.read("data/history.ron"),
        std::fs::read_to_string(project("tests/stored/v1/history.ron")).unwrap()
    );
    std::fs::remove_file(home.path("data/history.ron")).unwrap();
    assert_eq!(home.json("report --games", ""), games);
    for game in games {
        let replay = home.json(&format!("replay {}", game["id"].as_str().unwrap()), "");
        assert_eq!(replay.last().unwrap()["finished_at"], game["finished_at"]);
    }
}

#[test]
fn its_unfinished_games_go_on() {
    let home = version_1();
    let resume = |file: std::io::Result<std::fs::DirEntry>| {
        let id = file
            .unwrap()
            .file_name()
            .into_string()
            .unwrap()
            .replace(".ron", "");
        let end = home
            .json(&format!("resume {id}"), "salir\n2\n")
            .pop()
            .unwrap()["end"]
            .take();
        json!([end["game"], end["turns"], end["attempts"]]).to_string()
    };
    let mut ends: Vec<_> = std::fs::read_dir(project("tests/stored/v1/games/open"))
        .unwrap()
        .map(resume)
        .collect();
    ends.sort();
    assert_eq!(
        ends,
        [
            r#"["hotcold",null,1]"#,
            r#"["maze",1,null]"#,
            r#"["maze",4,null]"#
        ]
    );
}

#[test]
fn its_settings_maps_bests_and_ratings_show_in_the_picker() {
    let ran = version_1().run("", "1\n");
    assert_eq!(ran.errors, "");
    assert!(ran.text.contains("Choose a map (hunter bot)"));
    let row = ran
        .text
        .lines()
        .find(|line| line.contains("La celda"))
        .unwrap();
    assert!(row.contains("easy") && row.contains("6 turns"), "{row}");
}

#[test]
fn format_3_keeps_its_options_and_its_shading() {
    let ran = stored("v3").run("hotcold --start 50,50", "");
    assert_eq!(ran.errors, "");
    assert!(
        ran.text.contains("Hot and Cold") && ran.text.contains('░'),
        "{}",
        ran.text
    );
}

#[test]
fn format_3_keeps_its_games_under_the_new_name_of_their_map() {
    let home = stored("v3");
    let games = home.json("report --games", "");
    let column = |key| json!(Vec::from_iter(games.iter().map(|game| &game[key])));
    assert_eq!(column("map"), json!(["Zulo", "Zulo", "Zulo", null]));
    assert_eq!(
        column("bot"),
        json!(["classic", "classic", "program", null])
    );
    assert_eq!(column("ranked"), json!([true, false, false, true]));
    assert_eq!(own_stars(&home), json!(["won", "par"]));
    std::fs::remove_file(home.path("data/history.ron")).unwrap();
    assert_eq!(home.json("report --games", ""), games);
}

#[test]
fn format_3_remembers_the_deal_of_its_unfinished_game() {
    let home = stored("v3");
    let again = home.run("play 1 --seed 67", "");
    assert!(again.text.contains("ractice"), "{}", again.text);
    let end = home.json("resume", "salir\n2\n").pop().unwrap()["end"].take();
    assert_eq!((&end["turns"], &end["ranked"]), (&json!(2), &json!(true)));
}

#[test]
fn format_3_brings_the_deals_that_only_its_seen_folder_knew() {
    let (home, other) = (stored("v3"), Home::new());
    home.write("data/seen/00.txt", "hotcold 9 played\nhotcold 9 revealed\n");
    let before = home.json("report --games", "");
    home.repair();
    assert!(!home.path("data/seen").exists());
    assert_eq!(home.json("report --games", ""), before);
    copy_folder(&home.path("data/games"), &other.path("data/games"));
    let end = other
        .json("hotcold --seed 9 --start 1,1", "salir\n")
        .pop()
        .unwrap();
    assert_eq!(end["end"]["ranked"], false);
}

#[test]
fn format_2_keeps_the_rank_of_a_deal_that_it_played_twice() {
    let home = stored("v2");
    let first = home.json("report --games", "").remove(0);
    let id = first["id"].as_str().unwrap();
    home.write(
        "data/games/twin.ron",
        home.read(&format!("data/games/{id}.ron"))
            .replace(id, "twin"),
    );
    for _ in 0..2 {
        assert_eq!(home.json("report --game twin", "")[0]["ranked"], true);
        home.repair();
    }
}

#[test]
fn format_3_replays_a_game_that_a_program_forfeited() {
    let replay = stored("v3").json("replay data/arena/lost.ron", "");
    let end = replay.last().unwrap();
    assert_eq!(
        (&end["turns"], &end["outcome"]),
        (&json!(2), &json!("quit"))
    );
}

fn own_stars(home: &Home) -> serde_json::Value {
    home.json("map list", "").pop().unwrap()["stars"].take()
}

#[test]
fn its_wins_earn_the_stars_that_their_journals_show() {
    assert_eq!(own_stars(&version_1()), json!(["won", "par", "hunter"]));
}

#[test]
fn format_2_keeps_its_pars_stars_and_practice_games() {
    let home = stored("v2");
    let games = home.json("report --games", "");
    let column = |key| json!(Vec::from_iter(games.iter().map(|game| &game[key])));
    assert_eq!(
        column("ranked"),
        json!([true, true, false, true, true, true, true])
    );
    assert_eq!(column("par"), json!([7, 8, 8, 53, 132, 225, 6]));
    assert_eq!(own_stars(&home), json!(["won", "par", "hunter"]));
    std::fs::remove_file(home.path("data/history.ron")).unwrap();
    assert_eq!(home.json("report --games", ""), games);
    let end = home.json("resume", "salir\n2\n").pop().unwrap()["end"].take();
    assert_eq!((&end["turns"], &end["ranked"]), (&json!(2), &json!(false)));
}

#[test]
fn format_4_keeps_its_games_challenges_lessons_and_a_programs_notes() {
    let home = stored("v4");
    assert_eq!(own_stars(&home), json!(["won", "par"]));
    assert_eq!(home.json("challenge", "")[0]["best_turns"], 7);
    assert_eq!(home.json("lesson", "")[1]["done"], true);
    let first_turn = &home.json("replay data/arena/lost.ron", "")[1]["program"];
    assert_eq!(
        (&first_turn["stderr"], &first_turn["marks"][0]["position"]),
        (&json!(["hola"]), &json!([2, 1]))
    );
    let end = home.json("resume", "salir\n2\n").pop().unwrap()["end"].take();
    assert_eq!(
        (&end["turns"], &end["map"]),
        (&json!(2), &json!("El patio"))
    );
}

fn lessons_done(home: &Home) -> usize {
    let lessons = home.json("lesson", "");
    lessons
        .iter()
        .filter(|lesson| lesson["done"] == true)
        .count()
}

#[test]
fn the_ten_lessons_of_format_4_are_carried_to_the_matching_ones() {
    for (before, now) in [(0, 0), (6, 6), (7, 9), (8, 10), (9, 10), (10, 10)] {
        let home = stored("v4");
        let file = home.read("data/lessons.ron");
        home.write(
            "data/lessons.ron",
            file.replace("passed: 2", &format!("passed: {before}")),
        );
        assert_eq!(lessons_done(&home), now);
    }
}

#[test]
fn format_5_counts_twelve_lessons() {
    assert_eq!(lessons_done(&stored("v5")), 7);
}
