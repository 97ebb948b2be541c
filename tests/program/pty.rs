//! The program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize};

use crate::home::{BINARY, Home, SETTINGS};

const PATIENCE: Duration = Duration::from_secs(30);
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const SHIFT_DOWN: &str = "\x1b[1;2B";
pub const END: &str = "\x1b[F";

pub struct Terminal {
    pair: PtyPair,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    display: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    modes_before: String,
}

impl Terminal {
    pub fn open(home: &Home, arguments: &str) -> Self {
        Self::sized(home, arguments, "xterm-256color", 80, 24)
    }

    pub fn sized(home: &Home, arguments: &str, term: &str, cols: u16, rows: u16) -> Self {
        Self::running(BINARY, home, arguments, term, cols, rows)
    }

    pub fn running(
        program: &str,
        home: &Home,
        arguments: &str,
        term: &str,
        cols: u16,
        rows: u16,
    ) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.cwd(home.path(""));
        command.env("LABERINTO_DATA_DIR", "data");
        command.env("TERM", term);
        for name in SETTINGS {
            command.env_remove(name);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let display = Arc::new(Mutex::new((
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            Vec::new(),
        )));
        let mut output = pair.master.try_clone_reader().unwrap();
        let shared = display.clone();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let (parser, all) = &mut *shared.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            pair,
            child,
            display,
            modes_before,
        }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.display.lock().unwrap().0.screen().clone()
    }

    pub fn all_output(&self) -> String {
        String::from_utf8_lossy(&self.display.lock().unwrap().1).into_owned()
    }

    pub fn wait_until(&self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.screen()) {
            assert!(
                Instant::now() < deadline,
                "no {what:?} in:\n{}",
                self.screen().contents()
            );
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits until `text` is on the screen and the line editor is at a prompt.
    pub fn expect(&self, text: &str) -> &Self {
        let is_at_prompt = |screen: &vt100::Screen| screen.contents().trim_end().ends_with('>');
        self.wait_until(text, |screen| {
            screen.contents().contains(text) && is_at_prompt(screen)
        });
        self
    }

    pub fn see(&self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.press_bytes(keys.as_bytes())
    }

    pub fn press_bytes(&mut self, keys: &[u8]) -> &mut Self {
        self.keyboard.write_all(keys).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let size = (rows.try_into().unwrap(), cols.try_into().unwrap());
        self.display
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(size.0, size.1);
        self.pair
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Waits for the program to end with status 0.
    #[track_caller]
    pub fn finish(self) {
        self.finish_with(0);
    }

    #[track_caller]
    pub fn finish_with(self, status: u32) {
        let ended = self.wait_for_the_end();
        assert_eq!((ended.exit_code(), ended.signal()), (status, None));
    }

    /// Also checks that the terminal is as it was found.
    pub fn wait_for_the_end(mut self) -> portable_pty::ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.child.try_wait().unwrap().is_none() {
            assert!(
                Instant::now() < deadline,
                "still running:\n{}",
                self.screen().contents()
            );
            std::thread::sleep(Duration::from_millis(5));
        }
        let status = self.child.wait().unwrap();
        assert_eq!(
            format!("{:?}", self.pair.master.get_termios()),
            self.modes_before
        );
        self.wait_until("plain screen", |screen| {
            !screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor()
        });
        status
    }
}
