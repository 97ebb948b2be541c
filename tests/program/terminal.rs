//! On a terminal: keys, redrawing, signals and what is left behind.

use rustix::process::Signal;

use crate::home::{BINARY, Home, WIN, signal};
use crate::pty::{DOWN, END, LEFT, RIGHT, SHIFT_DOWN, Terminal, UP};

#[test]
fn the_scrolling_session_fits_and_has_arrows_completion_and_history() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play celda.txt --scroll");
    terminal.expect("La celda (bot").expect("Turno 1>");
    terminal
        .press(RIGHT)
        .expect("Turno 1> MOVER E\nAvanzas al este.");
    terminal.press("lev\t\r").expect("Llevas 1 de 2");
    terminal
        .press(RIGHT)
        .press("\x10\r")
        .expect("Llevas 2 de 2");
    terminal
        .press(&format!("mrar{LEFT}{LEFT}{LEFT}i\r"))
        .expect("Pisas suelo.\nTurno 6>");
    terminal.press(RIGHT).press("salir\r").see("¡Has ganado!");
    terminal.press(" ").see("Para compartir");
    assert!(!terminal.all_output().contains("\x1b[?1049h"));
    assert!(terminal.all_output().contains("\x1b[48;5;220mG"));
    terminal.finish();
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_game_resumable_on_any_terminal() {
    for (key, term) in [
        ("\x03", "xterm"),
        ("\x04", "xterm"),
        ("\x03", "dumb"),
        ("\x04", "dumb"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::sized(&home, "play celda.txt", term, 80, 24);
        terminal.expect("Turno 1>");
        terminal.press("e\r").expect("Turno 2>");
        terminal.press(key).see("Partida guardada");
        assert!(term != "dumb" || !terminal.all_output().contains('\x1b'));
        terminal.finish();
        assert_eq!(home.report()["unfinished"], 1);
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was_found() {
    for stop in [Signal::TERM, Signal::HUP] {
        for (arguments, keys, text) in [
            ("play celda.txt", RIGHT, "Turno 2>"),
            ("hotcold --start 5,5", UP, "(5,4)"),
        ] {
            let home = Home::new();
            let mut terminal = Terminal::open(&home, arguments);
            terminal.expect("");
            terminal.press(keys).expect(text);
            signal(terminal.child.process_id().unwrap(), stop);
            assert!(
                terminal.wait_for_the_end().signal().is_some(),
                "{stop:?} in {arguments}"
            );
            assert_eq!(home.report()["unfinished"], 1);
        }
    }
}

#[test]
fn hot_and_cold_is_won_with_arrows_and_x_alone_and_drops_no_key() {
    let home = Home::new();
    let object = home.json("hotcold --seed 3 --no-record", "salir\n")[1]["end"]["object"].take();
    let [x, y] = [0, 1].map(|axis| object[axis].as_u64().unwrap() as usize);
    let mut terminal = Terminal::open(&home, "hotcold --seed 3");
    terminal.expect("Ingrese posición inicial en X");
    terminal.press("0\r0\r").expect("Intentos: 0");
    terminal
        .press(&RIGHT.repeat(x))
        .press("x")
        .expect(&format!("posición jugador A ({x},0)  Intentos: 1"));
    let screen = terminal.screen();
    assert!(
        screen.alternate_screen()
            && screen.contents().contains("*****")
            && !screen.contents().contains('Z')
    );
    assert!(!terminal.all_output().contains("\x1b[2J"));
    terminal
        .press(&SHIFT_DOWN.repeat(y / 10))
        .press(&DOWN.repeat(y % 10))
        .press("X")
        .see("¡Felicitaciones");
    terminal.expect("Movimientos: 2");
    terminal.press("4\r");
    terminal.finish();
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back() {
    let home = Home::new();
    let mut terminal = Terminal::running("sh", &home, "-i", "xterm", 80, 24);
    terminal
        .press(&format!(
            "PS1='shell> '; '{BINARY}' --no-record hotcold --start 5,5\r"
        ))
        .expect("(5,5)  Intentos");
    terminal.press("\x1a").wait_until("the shell", |screen| {
        !screen.alternate_screen() && screen.contents().trim_end().ends_with("shell>")
    });
    terminal
        .press("echo typed\r")
        .expect("shell> echo typed\ntyped");
    terminal.press("fg\r").expect("(5,5)  Intentos");
    terminal.press(UP).expect("(5,4)  Intentos");
    terminal.press("\x04").expect("shell>");
    terminal.press("exit\r");
    terminal.finish();
}

#[test]
fn a_frame_follows_the_size_of_the_window() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "hotcold --start 5,5");
    terminal.expect("De cerca");
    terminal.press(UP).expect("(5,4)");
    terminal
        .press("ir 3")
        .resize(40, 14)
        .wait_until("a smaller frame", |screen| {
            let text = screen.contents();
            text.lines().count() == 14 && text.contains("A (5,4)") && text.ends_with(">> ir 3")
        });
    terminal.press(" 7\r").expect("A (3,7)");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn the_mouse_wheel_is_switched_off_while_frames_are_shown() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play");
    let output = terminal.expect("Turno 1>").all_output();
    assert!(output.contains("\x1b[?1007l") && !output.contains("\x1b[?1007h"));
    terminal.press("\x04");
    terminal.wait_until("the wheel back", |_| {
        terminal.all_output().contains("\x1b[?1007h\x1b[?1007r")
    });
    terminal.finish();
}

#[test]
fn ctrl_l_draws_the_frame_again_with_the_line_that_is_being_typed() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play");
    terminal.expect("Turno 1>");
    terminal.press("oro").see("Turno 1> oro");
    let frames = |terminal: &Terminal| terminal.all_output().matches("El patio").count();
    let before = frames(&terminal);
    terminal.press("\x0c");
    terminal.wait_until("a new frame", |_| frames(&terminal) > before);
    terminal.see("El patio");
    terminal.see("Turno 1> oro");
    terminal.press("\r").expect("Turno 2>");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_dumb_terminal_is_offered_no_keys() {
    for game in ["play", "hotcold --start 5,5"] {
        let home = Home::new();
        let mut terminal = Terminal::sized(&home, game, "dumb", 80, 200);
        terminal.press("ayuda\nguardar\n").see("Partida guardada");
        let output = terminal.all_output().to_lowercase();
        assert!(
            ["flecha", "espacio", "enter", "tab "]
                .iter()
                .all(|key| !output.contains(key)),
            "{output}"
        );
        terminal.finish();
    }
}

#[test]
fn a_replay_steps_both_ways_and_runs() {
    let home = Home::new();
    home.run("play celda.txt", WIN);
    let mut terminal = Terminal::open(&home, "replay");
    terminal.see(" 0 de 6");
    terminal
        .press(RIGHT)
        .press(RIGHT)
        .see("Turno 2. Tú: LEVANTAR.");
    terminal.press(END).see("¡Has ganado!");
    terminal.press(LEFT).see(" 5 de 6");
    terminal.press(UP).see(" 0 de 6");
    terminal.press(" ").see(" 6 de 6");
    terminal.press("q");
    terminal.finish();
}

#[test]
fn a_long_replay_shows_the_right_turn_however_it_is_reached() {
    let home = Home::new();
    // The player is on the coin after turn 1 of every three, and back at the start otherwise.
    home.run(
        "play celda.txt",
        &("e\no\nmirar\n".repeat(67) + "pista\nsalir\n2\n"),
    );
    let mut terminal = Terminal::open(&home, "replay --color never");
    terminal.see(" 0 de 202");
    for (keys, turn, command, row) in [
        (DOWN.repeat(7), 70, "MOVER E", "# * J G"),
        (RIGHT.to_owned(), 71, "MOVER O", "# J G G"),
        (END.to_owned() + LEFT, 201, "MIRAR", "# J G G"),
        (UP.repeat(5), 151, "MOVER E", "# * J G"),
        ("128\r".to_owned(), 128, "MOVER O", "# J G G"),
    ] {
        terminal
            .press(&keys)
            .see(&format!("Turno {turn}. Tú: {command}."));
        let text = terminal.screen().contents();
        assert!(
            text.contains(&format!(" {turn} de 202")) && text.contains(row),
            "{text}"
        );
    }
    terminal.press("q");
    terminal.finish();
}

#[test]
fn a_pasted_drawing_survives_a_hang_up() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --scroll");
    terminal.expect("Editor de mapas");
    terminal
        .press("\x1b[200~#\t#\t#\t#\t#\nO\tO\tG\tO\tS\n\x1b[201~\r")
        .expect("2 . . G . S");
    signal(terminal.child.process_id().unwrap(), Signal::HUP);
    assert!(terminal.wait_for_the_end().signal().is_some());
    let mut terminal = Terminal::open(&home, "map create --color never");
    terminal.expect(". . G . S");
    terminal.press("1\rlisto\rUno\r1\r").see("guardado");
    terminal.finish();
    assert_eq!(
        home.json("map show uno", "")[0]["rows"],
        serde_json::json!(["#####", "OOGOS"])
    );
    assert_eq!(
        std::fs::read_dir(home.path("data/drafts")).unwrap().count(),
        0
    );
}

#[test]
fn a_draft_in_format_1_is_offered() {
    let home = crate::stored::version_1();
    let mut terminal = Terminal::open(&home, "map create --color never");
    terminal.expect("J . ? G S B");
    terminal.press("1\r").expect("Map editor  A medias");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn deleting_asks_first() {
    let home = Home::new();
    home.run("map import celda.txt --name Uno", "");
    for (answer, left) in [("n\r", 1), ("\x03", 1), ("sí\r", 0)] {
        let mut terminal = Terminal::open(&home, "map delete uno");
        terminal.expect("¿Borrar «Uno»");
        terminal.press(answer);
        terminal.finish();
        assert_eq!(home.report()["maps_created"], left);
    }
}

#[test]
fn tables_fit_narrow_windows_with_long_and_wide_names() {
    let home = Home::new();
    for name in ["迷路".repeat(30), "x".repeat(60)] {
        home.run(&format!("map import celda.txt --name {name}"), "");
        home.run(&format!("play {name}"), WIN);
    }
    for columns in [40, 60, 80] {
        let mut terminal = Terminal::sized(&home, "--color never", "dumb", columns, 500);
        terminal
            .press("3\n1\n0\n0\n1\n1\nayuda\nsalir\n2\n4\n")
            .see("¡Hasta pronto!");
        let output = terminal.all_output().replace("> ", ">\n");
        let width = |line| textwrap::core::display_width(line);
        // A command to paste is never broken.
        let lines: Vec<&str> = output
            .lines()
            .filter(|line| !line.contains("laberinto play"))
            .collect();
        assert!(
            lines.iter().all(|line| width(line) <= columns.into()),
            "{output}"
        );
        let boxed = |line: &str| line.starts_with(['│', '├', '└']);
        assert!(
            lines
                .windows(2)
                .all(|pair| !boxed(pair[1]) || width(pair[0]) == width(pair[1])),
            "{output}"
        );
        terminal.finish();
    }
}

#[test]
fn a_screen_reader_gets_no_redrawing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "hotcold --start 5,5 --screen-reader");
    terminal.expect("Intentos: 0");
    terminal.press(RIGHT).press("x").expect("Intentos: 1");
    assert!(
        ["\x1b[?1049h", "\x1b[H", "\x1b[A", "***"]
            .iter()
            .all(|code| !terminal.all_output().contains(code))
    );
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_tall_screen_pages_from_its_top_and_takes_an_answer_at_once() {
    let home = Home::new();
    for _ in 0..3 {
        home.win();
    }
    let mut terminal = Terminal::open(&home, "--scroll");
    terminal.expect("Elige>");
    terminal
        .press("3\r")
        .expect("Sigue (Espacio)")
        .expect("Partidas jugadas")
        .expect("Mapas creados");
    terminal.press(" ").expect("para ver su reporte");
    assert!(!terminal.screen().contents().contains("Sigue"));
    terminal.press("0\r").expect("7 Opciones");
    terminal
        .resize(50, 16)
        .press("1\r")
        .expect("Sigue (Espacio)")
        .expect("El patio");
    terminal.press("2\r").expect("Reúne 3 monedas");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_second_editor_is_not_offered_the_first_ones_drawing() {
    let home = Home::new();
    let mut first = Terminal::open(&home, "map create --scroll");
    first.expect("Editor>");
    first.press("OOGOS\r").expect("1 . . G . S");
    let mut second = Terminal::open(&home, "map create");
    assert!(!second.expect("").all_output().contains("a medias"));
    for terminal in [&mut first, &mut second] {
        terminal.press("\x04");
    }
    first.finish();
    second.finish();
}

#[test]
fn after_a_stop_from_outside_fg_brings_back_the_screen_the_keys_and_the_line() {
    for (stop, flag) in [
        (Signal::TSTP, ""),
        (Signal::STOP, ""),
        (Signal::TSTP, "--scroll"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::running("sh", &home, "-i", "xterm", 80, 40);
        let game = format!("sh -c 'echo $$ > pid; exec \"{BINARY}\" play celda.txt {flag}'");
        terminal
            .press(&format!("PS1='shell> '; {game}\r"))
            .expect("Turno 1>");
        terminal.press("or").see("Turno 1> or");
        signal(home.read("pid").trim().parse().unwrap(), stop);
        terminal.see("Stopped");
        terminal
            .press("stty sane; printf '\\033c'; fg\n")
            .wait_until("the line", |screen| {
                !screen.contents().contains("Stopped") && screen.contents().contains("Turno 1> or")
            });
        terminal.press("o\r").expect("Llevas 0 monedas");
        terminal.press(RIGHT).expect("Turno 3>");
        terminal.press("\x04").expect("shell>");
        terminal.press("exit\r");
        terminal.finish();
    }
}

#[test]
fn with_no_shell_to_wake_it_ctrl_z_does_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--no-record play");
    terminal.expect("Turno 1>");
    terminal.press("\x1a ").expect("Turno 2>");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn two_keys_that_arrive_together_start_and_stop_a_replay() {
    let home = Home::new();
    home.win();
    let mut terminal = Terminal::open(&home, "replay");
    terminal.see(" 0 de 6");
    terminal.press(&format!("  {RIGHT}q"));
    terminal.wait_until("the end", |screen| !screen.alternate_screen());
    let output = terminal.all_output();
    assert!(output.contains("1 de 6") && !output.contains("6 de 6"));
    terminal.finish();
}

#[test]
fn a_line_with_a_byte_that_is_not_utf_8_is_skipped_whole() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play celda.txt --scroll");
    terminal.expect("Turno 1>");
    terminal.press_bytes(b"\xff");
    terminal.wait_until("a mark", |_| {
        terminal.all_output().contains("Turno 1> \u{fffd}")
    });
    terminal.press("rar\r").expect("carácter ilegible");
    terminal.press("oro\r").expect("Turno 2>");
    terminal
        .press_bytes(b"m\xedrar\r")
        .expect("escribe sin tildes.\nTurno 2>");
    terminal.press("oro\r").expect("Turno 3>");
    assert!(!terminal.all_output().contains("Fallo 1"));
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_spreadsheets_rows_keep_their_tabs_where_pasting_is_not_marked() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create --scroll");
    terminal.expect("Editor>");
    terminal
        .press("G\tO\tO\tO\tS\r\tO\tB\r")
        .expect("1 G . . . S")
        .expect("2 # . B # #");
    terminal.press("gen\t\r").expect("11 # # #");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn starting_afresh_asks_first() {
    let home = Home::new();
    home.win();
    for (answer, games) in [("n\r", 1), ("s\r", 0)] {
        let mut terminal = Terminal::open(&home, "report --reset");
        terminal
            .expect("Vas a apartar 1 partida y tus récords")
            .expect("s/n>");
        terminal.press(answer);
        terminal.finish();
        assert_eq!(home.report()["games"], games);
    }
}
