//! The maze's live screen, on a terminal.

use crate::home::Home;
use crate::pty::{LEFT, RIGHT, Terminal};

const SHIFT_RIGHT: &str = "\x1b[1;2C";

/// The known map and the view, as drawn, without the words round them.
fn tiles(terminal: &Terminal) -> String {
    let text = terminal.screen().contents();
    let sides = text.lines().filter_map(|line| line.split_once('│'));
    sides
        .flat_map(|(map, panel)| {
            map.chars()
                .chain(panel.chars().take(10).filter(|_| panel.contains('#')))
        })
        .collect()
}

#[test]
fn a_game_is_won_with_arrows_space_and_enter_and_no_frame_shows_an_unseen_tile() {
    let home = Home::new();
    home.write("largo.txt", "oro 1\nJOOOOGOOOS#B\n");
    let mut terminal = Terminal::open(&home, "play largo.txt");
    let mut seen_to = 2;
    terminal.expect("Turno 1>");
    let keys = [
        RIGHT, RIGHT, RIGHT, " ", RIGHT, RIGHT, "\r", RIGHT, RIGHT, " ", RIGHT, RIGHT,
    ];
    let mut x = 0;
    for (key, turn) in keys.into_iter().zip(2..) {
        terminal.press(key).expect(&format!("Turno {turn}>"));
        x += usize::from(key == RIGHT);
        seen_to = if key == " " { x + 2 } else { seen_to };
        let tiles = tiles(&terminal);
        assert!(tiles.contains('J') && !tiles.contains('B'), "{tiles}");
        assert!(seen_to >= 5 || !tiles.contains('G'), "{tiles}");
        assert_eq!(seen_to >= 9 && x < 9, tiles.contains('S'), "{tiles}");
        if x == 1 {
            // Enter has nothing to do here.
            terminal.press("\r");
        }
    }
    terminal.press("\r").see("¡Has ganado!");
    terminal.see("Turnos: 13");
    assert!(terminal.finish().success());
}

#[test]
fn shift_walks_far_and_tab_walks_to_the_gold_and_then_to_the_exit() {
    let home = Home::new();
    home.write("largo.txt", "oro 1\nSJOOOOOOOG\n");
    let mut terminal = Terminal::sized(&home, "play largo.txt --bot off", "xterm", 50, 16);
    terminal.expect("Turno 1>");
    terminal.press(SHIFT_RIGHT).expect("¡Ves oro!");
    terminal.press("\t\n\t").expect("Intro: SALIR");
    terminal.press("\r").see("¡Has ganado!");
    terminal.press("\x1b");
    assert!(terminal.finish().success());
}

#[test]
fn a_held_key_stops_at_a_wall() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play celda.txt");
    terminal.expect("Turno 1>");
    terminal
        .press(&LEFT.repeat(44))
        .press("oro\r")
        .expect("2> oro: Llevas 0");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn what_was_typed_ahead_of_a_loss_never_reaches_the_menu() {
    for term in ["xterm", "dumb"] {
        let home = Home::new();
        let mut terminal = Terminal::sized(&home, "--bot off", term, 80, 40);
        terminal.press("1\r1\r").expect("Turno 1>");
        terminal
            .press("zz\rzz\rzz\rsalir\rsalir\r")
            .expect("Tres fallos");
        if term == "dumb" {
            // There the prompt is written with the ending, before typing is heard again.
            std::thread::sleep(std::time::Duration::from_secs(1));
        }
        terminal.press("7\r").expect("Idioma");
        terminal.press("\x04");
        terminal.finish();
    }
}

#[test]
fn a_line_being_typed_shows_its_completion_and_whether_it_is_a_strike() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play celda.txt");
    terminal.expect("Turno 1>");
    terminal
        .press("m")
        .see("Turno 1> mirar [Tab]  (Intro sería un fallo)");
    terminal.press("\t\r").expect("1> MIRAR");
    terminal.press("ayuda\r").expect("Gastan un turno");
    terminal.press(RIGHT).expect("El bot clásico alterna");
    terminal.press(RIGHT).expect("Turno 2>");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn scrolling_is_remembered_and_a_flag_overrides_it() {
    let home = Home::new();
    home.run("", "7\n4\n");
    for (flag, is_live) in [("", false), ("--no-scroll", true)] {
        let mut terminal = Terminal::open(&home, &format!("play {flag}"));
        assert_eq!(
            terminal.expect("Turno 1>").screen().alternate_screen(),
            is_live
        );
        terminal.press("\x04");
        terminal.finish();
    }
}

#[test]
fn the_first_frame_shows_the_warnings_that_it_covers() {
    let home = Home::new();
    home.write("hueco.txt", "oro 0\nJO OOOS\nOOOOOOO\n");
    let mut terminal = Terminal::open(&home, "play hueco.txt --bot off");
    terminal.expect("Oro 0 de 0").expect("Los huecos en blanco");
    assert!(
        !terminal
            .press(RIGHT)
            .expect("Turno 2>")
            .screen()
            .contents()
            .contains("huecos")
    );
    terminal.press("\x04");
    terminal.finish();
}
