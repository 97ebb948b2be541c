//! The program in a real pseudo-terminal: keys, redrawing, signals and what is left behind.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize};
use rustix::process::Signal;

use crate::home::{BINARY, Home, SETTINGS, WIN, signal};

const PATIENCE: Duration = Duration::from_secs(30);
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const SHIFT_DOWN: &str = "\x1b[1;2B";
const END: &str = "\x1b[F";

struct Terminal {
    pair: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    display: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    modes_before: String,
}

impl Terminal {
    fn open(home: &Home, arguments: &str) -> Self {
        Self::sized(home, arguments, "xterm-256color", 80, 24)
    }

    fn sized(home: &Home, arguments: &str, term: &str, cols: u16, rows: u16) -> Self {
        Self::running(BINARY, home, arguments, term, cols, rows)
    }

    fn running(
        program: &str,
        home: &Home,
        arguments: &str,
        term: &str,
        cols: u16,
        rows: u16,
    ) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.cwd(home.path(""));
        command.env("LABERINTO_DATA_DIR", "data");
        command.env("TERM", term);
        SETTINGS.iter().for_each(|name| command.env_remove(name));
        let child = pair.slave.spawn_command(command).unwrap();
        let display = Arc::new(Mutex::new((
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            Vec::new(),
        )));
        let (mut output, shared) = (pair.master.try_clone_reader().unwrap(), display.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let (parser, all) = &mut *shared.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self { keyboard: pair.master.take_writer().unwrap(), pair, child, display, modes_before }
    }

    fn screen(&self) -> vt100::Screen {
        self.display.lock().unwrap().0.screen().clone()
    }

    fn all_output(&self) -> String {
        String::from_utf8_lossy(&self.display.lock().unwrap().1).into_owned()
    }

    fn wait_until(&self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.screen()) {
            assert!(Instant::now() < deadline, "no {what:?} in:\n{}", self.screen().contents());
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits until `text` is on the screen and the line editor is at a prompt.
    fn expect(&self, text: &str) -> &Self {
        let is_at_prompt = |screen: &vt100::Screen| screen.contents().trim_end().ends_with('>');
        self.wait_until(text, |screen| screen.contents().contains(text) && is_at_prompt(screen));
        self
    }

    fn see(&self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let size = (rows.try_into().unwrap(), cols.try_into().unwrap());
        self.display.lock().unwrap().0.screen_mut().set_size(size.0, size.1);
        self.pair.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits for the program to end, and checks that the terminal is as it was found.
    fn finish(mut self) -> portable_pty::ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "still running:\n{}", self.screen().contents());
            std::thread::sleep(Duration::from_millis(5));
        }
        let status = self.child.wait().unwrap();
        assert_eq!(format!("{:?}", self.pair.master.get_termios()), self.modes_before);
        self.wait_until("plain screen", |screen| {
            !screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor()
        });
        status
    }
}

#[test]
fn the_scrolling_session_fits_and_has_arrows_completion_and_history() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play celda.txt --scroll");
    terminal.expect("La celda (bot").expect("Turno 1>");
    terminal.press(RIGHT).expect("Turno 1> MOVER E\nAvanzas al este.");
    terminal.press("lev\t\r").expect("Llevas 1 de 2");
    terminal.press(RIGHT).press("\x10\r").expect("Llevas 2 de 2");
    terminal.press(&format!("mrar{LEFT}{LEFT}{LEFT}i\r")).expect("Pisas suelo.\nTurno 6>");
    terminal.press(RIGHT).press("salir\r").see("¡Has ganado!");
    assert!(!terminal.all_output().contains("\x1b[?1049h"));
    assert!(terminal.all_output().contains("\x1b[48;5;220mG"));
    assert!(terminal.finish().success());
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_game_resumable_on_any_terminal() {
    for (key, term) in [("\x03", "xterm"), ("\x04", "xterm"), ("\x03", "dumb"), ("\x04", "dumb")] {
        let home = Home::new();
        let mut terminal = Terminal::sized(&home, "play celda.txt", term, 80, 24);
        terminal.expect("Turno 1>");
        terminal.press("e\r").expect("Turno 2>");
        terminal.press(key).see("Partida guardada");
        assert!(term != "dumb" || !terminal.all_output().contains('\x1b'));
        assert!(terminal.finish().success());
        assert_eq!(home.report()["unfinished"], 1);
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was_found() {
    for stop in [Signal::TERM, Signal::HUP] {
        for (arguments, keys, text) in
            [("play celda.txt", RIGHT, "Turno 2>"), ("hotcold --start 5,5", UP, "(5,4)")]
        {
            let home = Home::new();
            let mut terminal = Terminal::open(&home, arguments);
            terminal.expect("");
            terminal.press(keys).expect(text);
            signal(terminal.child.process_id().unwrap(), stop);
            assert!(terminal.finish().signal().is_some(), "{stop:?} in {arguments}");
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
        .expect(&format!("posición jugador A ({x},0)   Intentos: 1"));
    let screen = terminal.screen();
    assert!(
        screen.alternate_screen()
            && screen.contents().starts_with("*****")
            && !screen.contents().contains('Z')
    );
    assert!(!terminal.all_output().contains("\x1b[2J"));
    terminal
        .press(&SHIFT_DOWN.repeat(y / 10))
        .press(&DOWN.repeat(y % 10))
        .press("X")
        .see("¡Felicitaciones, has ganado!");
    terminal.see("Movimientos: 2");
    assert!(terminal.finish().success());
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back() {
    let home = Home::new();
    let mut terminal = Terminal::running("sh", &home, "-i", "xterm", 80, 24);
    terminal
        .press(&format!("PS1='shell> '; '{BINARY}' --no-record hotcold --start 5,5\r"))
        .expect("(5,5)   Intentos");
    terminal.press("\x1a").wait_until("the shell", |screen| {
        !screen.alternate_screen() && screen.contents().trim_end().ends_with("shell>")
    });
    terminal.press("echo typed\r").expect("shell> echo typed\ntyped");
    terminal.press("fg\r").expect("(5,5)   Intentos");
    terminal.press(UP).expect("(5,4)   Intentos");
    terminal.press("\x04").expect("shell>");
    terminal.press("exit\r");
    assert!(terminal.finish().success());
}

#[test]
fn a_frame_follows_the_size_of_the_window() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "hotcold --start 5,5");
    terminal.expect("De cerca");
    terminal.press(UP).expect("(5,4)");
    terminal.press("ir 3").resize(40, 14).wait_until("a smaller frame", |screen| {
        let text = screen.contents();
        text.starts_with(&"*".repeat(40)) && text.contains("A (5,4)") && text.ends_with(">> ir 3")
    });
    terminal.press(" 7\r").expect("A (3,7)");
    terminal.press("\x04");
    terminal.finish();
}

#[test]
fn a_replay_steps_both_ways_and_runs() {
    let home = Home::new();
    home.run("play celda.txt", WIN);
    let mut terminal = Terminal::open(&home, "replay");
    terminal.see("(0 de 6)");
    terminal.press(RIGHT).press(RIGHT).see("Turno 2. Tú: LEVANTAR.");
    terminal.press(END).see("¡Has ganado!");
    terminal.press(LEFT).see("(5 de 6)");
    terminal.press(UP).see("(0 de 6)");
    terminal.press(" ").see("(6 de 6)");
    terminal.press("q");
    assert!(terminal.finish().success());
}

#[test]
fn a_pasted_drawing_survives_a_hang_up() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "map create");
    terminal.expect("Editor de mapas");
    terminal.press("\x1b[200~#\t#\t#\t#\t#\nO\tO\tG\tO\tS\n\x1b[201~\r").expect("2 . . G . S");
    signal(terminal.child.process_id().unwrap(), Signal::HUP);
    terminal.finish();
    let mut terminal = Terminal::open(&home, "map create");
    terminal.expect("2 . . G . S");
    terminal.press("1\rlisto\rUno\r1\r").see("guardado");
    terminal.finish();
    assert_eq!(home.json("map show uno", "")[0]["rows"], serde_json::json!(["#####", "OOGOS"]));
    assert_eq!(std::fs::read_dir(home.path("data/drafts")).unwrap().count(), 0);
}

#[test]
fn a_draft_in_format_1_is_offered() {
    let home = crate::stored::version_1();
    let mut terminal = Terminal::open(&home, "map create");
    terminal.expect("1 J . ? G S B");
    terminal.press("1\r").expect("Map editor: A medias");
    terminal.press("\x04");
    assert!(terminal.finish().success());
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
        terminal.press("3\n1\n0\n0\n1\n1\nayuda\nsalir\n2\n4\n").see("¡Hasta pronto!");
        let output = terminal.all_output().replace("> ", ">\n");
        let width = |line| textwrap::core::display_width(line);
        let lines: Vec<&str> = output.lines().collect();
        assert!(lines.iter().all(|line| width(line) <= columns.into()), "{output}");
        let boxed = |line: &str| line.starts_with(['│', '╞', '└']);
        assert!(
            lines.windows(2).all(|pair| !boxed(pair[1]) || width(pair[0]) == width(pair[1])),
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
