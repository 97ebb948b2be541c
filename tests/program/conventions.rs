//! What people expect of any command line.

use crate::home::{Home, feed};

#[test]
fn help_is_a_command_in_both_languages() {
    let home = Home::new();
    for (command, flag) in [
        ("help", ""),
        ("ayuda jugar", "play"),
        ("help map import", "map import"),
        ("mapa ayuda medir", "map rate"),
    ] {
        let ran = home.run(&format!("{command} --lang en"), "");
        let expected = home.run(&format!("{flag} --help --lang en"), "");
        assert!(ran.text.contains("Usage:"), "{command}");
        assert_eq!((ran.status, ran.text), (Some(0), expected.text));
    }
    assert_eq!(home.run("help nada", "").status, Some(2));
}

#[test]
fn the_man_page_has_every_command_and_its_options() {
    let page = Home::new().run("man --lang en", "").text;
    for part in [
        ".TH laberinto 1",
        "\\-\\-seed",
        ".SH LABERINTO MAP IMPORT",
        "\\-\\-replace",
        "Examples:",
    ] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
}

#[test]
fn colour_follows_the_usual_variables() {
    let home = Home::new();
    let has_color = |variables: &[(&str, &str)], flag| {
        let mut command = home.program(&format!("map show 1 {flag}"));
        feed(command.envs(variables.iter().copied()), b"")
            .text
            .contains('\x1b')
    };
    assert!(has_color(&[("CLICOLOR_FORCE", "1")], ""));
    assert!(!has_color(&[("CLICOLOR", "1")], ""));
    assert!(!has_color(
        &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")],
        ""
    ));
    assert!(!has_color(&[("CLICOLOR_FORCE", "1")], "--color never"));
    assert!(has_color(&[("CLICOLOR", "0")], "--color always"));
}

#[test]
fn play_on_a_game_points_to_replay_and_again() {
    let home = Home::new();
    let id = home.win();
    for game in [format!("data/games/{id}.ron"), id] {
        let ran = home.run(&format!("play {game}"), "");
        assert_eq!(ran.status, Some(1));
        assert!(ran.errors.contains(&format!("replay {game}")) && ran.errors.contains("--again"));
    }
}

#[test]
fn a_wrong_option_gets_only_its_own_commands_help() {
    let errors = |arguments| Home::new().run(arguments, "").errors;
    assert!(!errors("lesson ana.py --games 3").contains("simuladas"));
    assert!(errors("arena ana.py --games 0").contains("en cada mapa"));
    assert!(errors("map rate 1 --games 0").contains("simuladas"));
}
