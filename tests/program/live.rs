//! The maze's live screen, on a terminal.

use crate::home::Home;
use crate::pty::{LEFT, RIGHT, Terminal};

const SHIFT_RIGHT: &str = "\x1b[1;2C";

/// The board, without the bars and the panel.
fn tiles(terminal: &Terminal) -> String {
    terminal
        .screen()
        .rows(0, 54.try_into().unwrap())
        .skip(1)
        .take(19)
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
    terminal.press("\r").expect("victoria en 13 turnos");
    terminal.press("\x04").see("¡Has ganado!");
    terminal.see("Turnos: 13");
    terminal.finish();
}

#[test]
fn shift_walks_far_and_tab_walks_to_the_gold_and_then_to_the_exit() {
    let home = Home::new();
    home.write("largo.txt", "oro 1\nSJOOOOOOOG\n");
    let mut terminal = Terminal::sized(&home, "play largo.txt --bot off", "xterm", 50, 16);
    terminal.expect("Turno 1>");
    terminal.press(SHIFT_RIGHT).expect("¡Ves oro!");
    terminal.press("\t\n\t").expect("presiona Enter para salir");
    terminal.press("\r").expect("¡Has escapado!");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_held_key_stops_at_a_wall() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play celda.txt");
    terminal.expect("Turno 1>");
    terminal
        .press(&LEFT.repeat(44))
        .press("oro\r")
        .expect("Llevas 0")
        .expect("Turno 3>");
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
            .expect("3 fallos");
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
        .see("Turno 1> mirar [Tab]  (Enter sería un fallo)");
    terminal.press("\t\r").expect("Lo que ves");
    terminal.press("ayuda\r").expect("Gastan un turno");
    terminal.press(RIGHT).expect("El bot clásico alterna");
    terminal
        .press(RIGHT)
        .expect("Tab al oro")
        .expect("Turno 2>");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_walk_is_shown_on_its_way_and_keys_that_cut_it_short_are_not_lost() {
    let home = Home::new();
    home.write("largo.txt", "oro 0\nSJOOOOOOOOOOOOOOOOOOOO\n");
    let mut terminal = Terminal::open(&home, "play largo.txt --bot off --color never");
    terminal.expect("Turno 1>");
    terminal.press(SHIFT_RIGHT).expect("* * * J #");
    let output = terminal.all_output();
    assert!(output.contains("S * J ."), "{output}");

    terminal.press(&format!("\t{RIGHT}{RIGHT}")).expect("S * J");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn the_bars_take_one_row_each_in_a_wide_window() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, "play", "xterm", 160, 30);
    let text = terminal.expect("Turno 1>").screen().contents();
    let rows: Vec<&str> = text.lines().collect();
    assert!(
        rows[0].contains("El patio") && rows[0].contains("0 de 2"),
        "{text}"
    );
    assert!(
        rows[28].contains("? ayuda") && rows[29].starts_with("Turno 1>"),
        "{text}"
    );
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
    home.write("lejos.txt", "oro 0\nJOOOS#G\nOOOOO##\n");
    let mut terminal = Terminal::open(&home, "play lejos.txt --bot off");
    terminal.expect("Oro 0 de 0").expect("No se puede llegar");
    assert!(
        !terminal
            .press(RIGHT)
            .expect("Turno 2>")
            .screen()
            .contents()
            .contains("llegar")
    );
    terminal.press("\x04");
    terminal.finish();
}
