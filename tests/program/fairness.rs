//! Which games count, and the streaks of the daily games.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use crate::home::{Home, WIN, copy_folder, feed};

const GIVE_UP: &str = "salir\n2\n";
/// For each daily game: its command, its key in the menu, a turn, and how to give it up.
const DAILIES: [(&str, &str, &str, &str); 2] = [
    ("play --daily", "1", "mirar\n", GIVE_UP),
    ("hotcold --daily", "2", "50,50\nx\n", "salir\n"),
];

fn ranked(home: &Home) -> Value {
    home.json("report --games", "")
        .iter()
        .map(|game| game["ranked"].clone())
        .collect()
}

#[test]
fn a_deal_counts_once_with_whichever_bot_and_under_whichever_name() {
    let home = Home::new();
    home.run("play 1 --seed 67", GIVE_UP);
    home.run("map export 1 --output copia.ron", "");
    for again in ["play 1", "play 1 --bot hunter", "play copia.ron"] {
        let text = home.run(&format!("{again} --seed 67"), GIVE_UP).text;
        let (opening, _) = text.split_once("Turno 1>").unwrap();
        assert!(opening.contains("ya conoces esta partida"), "{text}");
    }
    home.run("play 2 --seed 67", GIVE_UP);
    assert_eq!(ranked(&home), json!([true, false, false, false, true]));
}

#[test]
fn a_saved_game_is_practice_once_its_maze_has_been_shown() {
    let home = Home::new();
    home.run("play celda.txt --seed 1", "mirar\nguardar\n");
    home.run("play celda.txt --seed 1", GIVE_UP);
    home.run("resume", WIN);
    assert_eq!(ranked(&home), json!([false, false]));
}

#[test]
fn the_first_game_of_a_deal_counts_however_the_games_arrived() {
    let (home, other) = (Home::new(), Home::new());
    home.run("play celda.txt --seed 5", GIVE_UP);
    other.run("play celda.txt --seed 5", WIN);
    copy_folder(&home.path("data/games"), &other.path("data/games"));
    assert_eq!(ranked(&other), json!([true, false]));
    assert_eq!(other.json("replay", "").pop().unwrap()["ranked"], false);

    let archived = home.json("report --reset", "").remove(0);
    home.run("play celda.txt --seed 5", WIN);
    let archive = home.path(archived["folder"].as_str().unwrap());
    copy_folder(&archive.join("games"), &home.path("data/games"));
    assert_eq!(ranked(&home), json!([true, false]));
}

#[test]
fn a_merge_carries_the_deals_that_were_watched_or_discarded() {
    let (friend, home, other) = (Home::new(), Home::new(), Home::new());
    let id = friend.json("play 1 --seed 1", GIVE_UP)[0]["id"].take();
    home.write(
        "amiga.ron",
        friend.read(&format!("data/games/{}.ron", id.as_str().unwrap())),
    );
    home.run("replay amiga.ron", "");
    for seed in [3, 2] {
        home.run(&format!("play 1 --seed {seed}"), "mirar\n");
    }
    home.run("", "8\ndescartar 1\n");
    assert_eq!(home.report()["unfinished"], 1);
    copy_folder(&home.path("data/games"), &other.path("data/games"));
    for seed in 1..=4 {
        other.run(&format!("play 1 --seed {seed}"), GIVE_UP);
    }
    assert_eq!(ranked(&other), json!([false, false, false, true]));
}

#[test]
fn of_two_windows_on_one_deal_the_first_to_finish_counts() {
    let home = Home::new();
    let games = [(); 2].map(|()| home.open("play celda.txt --seed 1"));
    let told = games.map(|mut game| {
        game.send("salir");
        game.send("2")["end"]["ranked"].take()
    });
    assert_eq!(
        (json!(told), ranked(&home)),
        (json!([true, false]), json!([true, false]))
    );
}

#[test]
fn the_menu_goes_on_with_a_saved_daily_and_a_script_is_refused() {
    for (command, key, turn, give_up) in DAILIES {
        let home = Home::new();
        home.run("", &format!("9\n{key}\n{turn}guardar\n"));
        let refused = home.run(command, give_up);
        assert!(refused.status == Some(1) && refused.errors.contains("laberinto resume"));
        home.run("", &format!("9\n{key}\n{give_up}"));
        assert_eq!(
            (ranked(&home), &home.report()["unfinished"]),
            (json!([true]), &json!(0))
        );
    }
}

#[cfg(unix)]
#[test]
fn a_person_is_offered_their_saved_daily() {
    let home = Home::new();
    // The terminal keeps this machine's time zone, so both games are started on one.
    let mut terminal = crate::pty::Terminal::open(&home, "play --daily --scroll");
    terminal.press("mirar\rguardar\r");
    terminal.finish();
    let mut terminal = crate::pty::Terminal::open(&home, "play --daily --scroll");
    terminal.expect("¿Quieres seguir con él?");
    terminal.press("s\r").expect("Turno 2>");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_friends_daily_from_a_day_ahead_is_that_days_attempt() {
    let home = Home::new();
    let far_east = TimeZone::fixed(jiff::tz::offset(14));
    let day = Timestamp::now().to_zoned_datetime(far_east).date();
    let mut play = home.program(&format!("play --daily={day}"));
    feed(play.env("TZ", "AAA+10"), GIVE_UP.as_bytes());
    home.run(&format!("play --daily={}", day + 5.days()), GIVE_UP);
    assert_eq!(ranked(&home), json!([true, false]));
}

#[test]
fn the_menu_tells_of_hints_and_a_merge_leaves_one_attempt_for_a_day() {
    let home = Home::new();
    let other = Home::new();
    home.run("play --daily", &format!("pista\n{GIVE_UP}"));
    assert!(home.run("", "9\n").text.contains("con pistas"));

    let home = Home::new();
    home.run("play --daily", GIVE_UP);
    other.run("play --daily", &format!("oro\n{GIVE_UP}"));
    copy_folder(&other.path("data/games"), &home.path("data/games"));
    let ranked = ranked(&home);
    assert_eq!(
        ranked
            .as_array()
            .unwrap()
            .iter()
            .filter(|&counts| counts == true)
            .count(),
        1,
        "{ranked}"
    );
}
