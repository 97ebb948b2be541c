//! Par, stars, reviews, practice and the daily games, from the outside.

use serde_json::{Value, json};

use crate::home::{Game, Home, WIN};

const GIVE_UP: &str = "salir\n2\n";

/// Follows the hints until the game ends or reaches `last_turn`, and returns the last reply.
fn follow_hints(game: &mut Game, last_turn: u64) -> Value {
    loop {
        let hint = game.send("pista");
        let reply = game.send(hint["command"].as_str().unwrap());
        if reply.get("end").is_some() || reply["turn"].as_u64() >= Some(last_turn) {
            return reply;
        }
    }
}

fn end(home: &Home, arguments: &str, script: &str) -> Value {
    home.json(arguments, script).pop().unwrap()["end"].take()
}

fn listed(home: &Home, arguments: &str) -> Value {
    let maps = home.json(&format!("map list {arguments}"), "");
    let map = maps.iter().find(|map| map["name"] == "La celda").unwrap();
    json!([map["best_turns"], map["stars"]])
}

#[test]
fn par_depends_on_the_deal_alone_and_the_hints_never_beat_it() {
    let home = Home::new();
    for seed in 1..=8 {
        let deal = format!("play 2 --seed {seed} --bot hunter");
        let followed = follow_hints(&mut home.open(&deal), u64::MAX)["end"].take();
        let par = &end(&home, &deal, GIVE_UP)["par"];
        if followed["outcome"] == "won" {
            assert!(par.as_u64().unwrap() <= followed["turns"].as_u64().unwrap());
        }
        assert_eq!(
            (&followed["par"], &followed["ranked"]),
            (par, &json!(false))
        );
    }
}

#[test]
fn what_a_review_advises_survives_the_real_bot() {
    let home = Home::new();
    for seed in 1..=8 {
        let deal = format!("play --seed {seed}");
        let lost_at = end(&home, &deal, &"oro\n".repeat(500))["turns"]
            .as_u64()
            .unwrap();
        let review = home.json("review", "").remove(0);
        assert_eq!(review["played"], "ORO");
        let mut game = home.open(&format!("{deal} --no-record"));
        for _ in 1..review["turn"].as_u64().unwrap() {
            game.send("oro");
        }
        assert_eq!(game.send("pista")["command"], review["better"]);
        assert_ne!(
            follow_hints(&mut game, lost_at + 12)["end"]["outcome"],
            "caught"
        );
    }
}

#[test]
fn playing_on_from_a_review_records_nothing() {
    let home = Home::new();
    home.run("play --seed 3", &"oro\n".repeat(20));
    let turn = home.json("review", "")[0]["turn"].as_u64().unwrap();
    assert_eq!(end(&home, "review --play", GIVE_UP)["turns"], turn);
    assert_eq!(
        (&home.report()["games"], &home.report()["unfinished"]),
        (&json!(1), &json!(0))
    );
}

#[test]
fn only_a_ranked_win_sets_a_best_or_a_star() {
    let home = Home::new();
    home.run("map import celda.txt", "");
    home.run("play celda.txt", GIVE_UP);
    let again = home.json("play --again last", WIN).pop().unwrap();
    assert_eq!(
        (&again["end"]["outcome"], &again["rival"]["outcome"]),
        (&json!("won"), &json!("quit"))
    );
    home.run("", &format!("1\nr\n{WIN}r\n{WIN}"));
    home.run("play celda.txt", &format!("pista\n{WIN}"));
    home.run("play celda.txt --bot off", WIN);
    assert_eq!(
        (&home.report()["won"], listed(&home, "")),
        (&json!(5), json!([null, []]))
    );

    home.run("play celda.txt", &format!("{}{WIN}", "oro\n".repeat(20)));
    assert_eq!(listed(&home, ""), json!([26, ["won"]]));
    home.win();
    assert_eq!(listed(&home, ""), json!([6, ["won", "par"]]));
    home.run("play celda.txt --bot hunter", WIN);
    assert_eq!(listed(&home, ""), json!([6, ["won", "par", "hunter"]]));
}

#[test]
fn a_friends_journal_is_played_without_being_shown() {
    let home = Home::new();
    let friend = Home::new();
    let id = friend.win();
    home.write("amiga.ron", friend.read(&format!("data/games/{id}.ron")));
    let replies = home.json("play --again amiga.ron", WIN);
    assert_eq!(replies[0].get("rows"), None);
    assert_eq!(replies.last().unwrap()["rival"]["id"], json!(id));
    assert_eq!(home.report()["games"], 1);
}

#[test]
fn the_first_daily_attempt_counts_from_its_first_turn() {
    for (game, give_up) in [("play --daily", GIVE_UP), ("hotcold --daily", "salir\n")] {
        let ranked = |home: &Home| end(home, game, give_up)["ranked"].take();
        let home = Home::new();
        assert_eq!([ranked(&home), ranked(&home)], [true, false]);
        let home = Home::new();
        home.run(game, "");
        assert_eq!(ranked(&home), true);
    }
}

#[test]
fn the_command_that_is_shared_plays_the_same_game() {
    for game in ["play 3 --bot hunter", "play --random", "play --daily"] {
        let home = Home::new();
        let friend = Home::new();
        let text = home.run(game, GIVE_UP).text;
        let command = text
            .lines()
            .find_map(|line| line.strip_prefix("  laberinto "))
            .unwrap();
        friend.run(command, GIVE_UP);
        assert_eq!(home.json("replay", "")[0], friend.json("replay", "")[0]);
    }
}

#[test]
fn a_game_of_over_five_thousand_plays_is_stored_whole_and_reviewed_on_request() {
    let home = Home::new();
    home.run("map import celda.txt", "");
    let plays = "mirar\n".repeat(5001) + "zz\nzz\nzz\n";
    let ran = home.run("", &format!("1\nLa celda\n{plays}v\n4\n"));
    assert!(
        ran.text.contains("Para ver en qué turno se torció") && !ran.text.contains("Repaso del")
    );
    assert!(
        ran.text
            .contains("Turno 5004. Tú: un comando que no existe.")
    );
    assert_eq!(home.json("report --games", "")[0]["turns"], 5004);
    assert_eq!(home.json("review", "")[0]["turn"], 5004);
}

#[test]
fn shading_stays_on_is_remembered_and_is_no_hint() {
    let home = Home::new();
    let is_shaded = |script| {
        let text = home.run("hotcold --seed 3 --start 50,50", script).text;
        let (_, last_board) = text.rsplit_once("De cerca").unwrap();
        assert!(!last_board.contains(" ? "), "{last_board}");
        last_board.contains('░')
    };
    assert!(!is_shaded("20,30\nx\n"));
    assert!(is_shaded("sombra\n20,30\nx\n"));
    assert!(is_shaded(""));
    assert!(!is_shaded("sombra\n"));
    assert!(!is_shaded(""));

    let replies = home.json("hotcold --seed 4 --start 50,50", "sombra\nsalir\n");
    let end = &replies.last().unwrap()["end"];
    assert_eq!(replies[2]["type"], "shade");
    assert!(end["hints"] == 0 && end["ranked"] == true, "{end}");
}
