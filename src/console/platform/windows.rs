//! The console's modes and its queue of keys.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};

use crate::console::frames;

/// `ENABLE_PROCESSED_INPUT`, `ENABLE_LINE_INPUT` and `ENABLE_ECHO_INPUT`.
const COOKED_INPUT: u32 = 0x7;
/// `ENABLE_VIRTUAL_TERMINAL_PROCESSING`.
const ESCAPE_CODES: u32 = 0x4;
/// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends a program.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();
const KEY_CHECK: Duration = Duration::from_millis(5);

/// Of input and of output, where each is a console. Git Bash's terminal is a pair of pipes.
#[derive(Clone, Copy)]
struct Modes([Option<u32>; 2]);

impl Modes {
    fn handles() -> [Option<ConsoleMode>; 2] {
        [Handle::input_handle(), Handle::output_handle()]
            .map(|handle| handle.ok().map(ConsoleMode::from))
    }

    fn now() -> Self {
        Self(Self::handles().map(|handle| handle?.mode().ok()))
    }

    fn set(self) {
        for (handle, mode) in Self::handles().into_iter().zip(self.0) {
            if let (Some(handle), Some(mode)) = (handle, mode) {
                _ = handle.set_mode(mode);
            }
        }
    }

    fn restore(self) {
        frames::leave_frames();
        self.set();
    }
}

/// A terminal, as standard input and output find it. Escape codes are on until this is dropped, or
/// Ctrl-Break or closing the window ends the program.
pub struct Window {
    found: Modes,
}

impl Window {
    pub fn open() -> Self {
        let found = Modes::now();
        if let Modes([_, Some(_)]) = found {
            anstyle_query::windows::enable_ansi_colors();
            _ = ctrlc::set_handler(move || {
                found.restore();
                std::process::exit(INTERRUPTED);
            });
        }
        Self { found }
    }

    pub fn has_keys(&self) -> bool {
        self.found.0.iter().all(Option::is_some)
    }

    pub fn takes_codes(&self) -> bool {
        Modes::now().0[1].is_none_or(|mode| mode & ESCAPE_CODES != 0)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Modes([_, Some(_)]) = self.found {
            self.found.restore();
        }
    }
}

/// Whether a key goes down before one comes up, as only a held one does. The queue cannot be read
/// without taking from it, so that press is lost.
pub fn has_key_within(time: Duration) -> bool {
    next_key_within(time) == Some(true)
}

pub fn drop_key_within(time: Duration) -> bool {
    next_key_within(time).is_some()
}

/// Whether the next key to move goes down.
fn next_key_within(time: Duration) -> Option<bool> {
    let (console, start) = (Console::from(Handle::input_handle().ok()?), Instant::now());
    while start.elapsed() < time {
        if console.number_of_console_input_events().ok()? == 0 {
            std::thread::sleep(KEY_CHECK);
        } else if let InputRecord::KeyEvent(key) = console.read_single_input_event().ok()? {
            return Some(key.key_down);
        }
    }
    None
}

pub fn stdin() -> impl Read {
    io::stdin()
}

/// Keeps the console from echoing or acting on the keys typed between two prompts, Ctrl-C among them.
/// `Window` puts its modes back.
pub struct Hold;

impl Hold {
    pub fn begin() -> io::Result<Self> {
        let input = ConsoleMode::from(Handle::input_handle()?);
        input.set_mode(input.mode()? & !COOKED_INPUT).map(|()| Self)
    }

    /// Windows has no jobs to suspend.
    pub fn suspend() {}
}
