//! The console's modes and its queue of keys.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord, KeyEventRecord};
use win32console::console::WinConsole;

use crate::console::Interruption;
use crate::console::frames::Frames;

/// `ENABLE_PROCESSED_INPUT`, `ENABLE_LINE_INPUT` and `ENABLE_ECHO_INPUT`.
const COOKED_INPUT: u32 = 0x7;
/// `ENABLE_VIRTUAL_TERMINAL_PROCESSING`.
const ESCAPE_CODES: u32 = 0x4;
/// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends a program.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();
const KEY_CHECK: Duration = Duration::from_millis(5);

/// A mode is absent where the stream is no console. Git Bash's terminal is a pair of pipes.
#[derive(Clone, Copy)]
struct Modes {
    input: Option<u32>,
    output: Option<u32>,
}

fn mode_of(handle: io::Result<Handle>) -> Option<u32> {
    ConsoleMode::from(handle.ok()?).mode().ok()
}

fn set_mode(handle: io::Result<Handle>, mode: Option<u32>) {
    if let (Ok(handle), Some(mode)) = (handle, mode) {
        _ = ConsoleMode::from(handle).set_mode(mode);
    }
}

impl Modes {
    fn now() -> Self {
        Self {
            input: mode_of(Handle::input_handle()),
            output: mode_of(Handle::output_handle()),
        }
    }

    fn restore(self, frames: &Frames) {
        if self.output.is_some() {
            frames.leave();
            set_mode(Handle::input_handle(), self.input);
            set_mode(Handle::output_handle(), self.output);
        }
    }
}

/// A terminal, as standard input and output find it. Escape codes are on until this is dropped, or
/// Ctrl-Break or closing the window ends the program.
pub struct Window {
    found: Modes,
    frames: Frames,
    interruption: Interruption,
}

impl Window {
    pub fn open(frames: Frames, interruption: Interruption) -> Self {
        let window = Self {
            found: Modes::now(),
            frames,
            interruption,
        };
        if window.found.output.is_some() {
            anstyle_query::windows::enable_ansi_colors();
            window.watch_signals();
        }
        window
    }

    /// Answers Ctrl-C, Ctrl-Break and the closing of the window. A second call changes nothing.
    pub fn watch_signals(&self) {
        let found = self.found;
        let frames = self.frames.clone();
        let interruption = self.interruption.clone();
        _ = ctrlc::set_handler(move || {
            if !interruption.ask_to_stop() {
                interruption.do_last_duties();
                found.restore(&frames);
                std::process::exit(INTERRUPTED);
            }
        });
    }

    pub fn hold(&self) -> io::Result<Hold> {
        let input = ConsoleMode::from(Handle::input_handle()?);
        let found = input.mode()?;
        input.set_mode(found & !COOKED_INPUT)?;
        Ok(Hold { found: Some(found) })
    }

    pub fn has_keys(&self) -> bool {
        self.found.input.is_some() && self.found.output.is_some()
    }

    pub fn takes_codes(&self) -> bool {
        Modes::now()
            .output
            .is_none_or(|mode| mode & ESCAPE_CODES != 0)
    }

    /// A double click opens a console for this program alone. A shell shares its own console.
    pub fn closes_with_program(&self) -> bool {
        // The library pads the list with zeros.
        WinConsole::get_process_list()
            .is_ok_and(|processes| processes.iter().filter(|&&id| id != 0).count() == 1)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.found.restore(&self.frames);
    }
}

/// Whether the next thing that happens to a key is that it goes down again, as a held key does.
/// Reading the queue removes that press from it, so the press is lost.
pub fn has_key_within(time: Duration) -> bool {
    next_key_within(time).is_some_and(|key| key.key_down)
}

/// One waiting event may be the release of the key that was just read. Two mean another key.
pub fn is_unmarked_paste_waiting() -> bool {
    Handle::input_handle()
        .and_then(|handle| Console::from(handle).number_of_console_input_events())
        .is_ok_and(|events| events >= 2)
}

pub fn drop_key_within(time: Duration) -> bool {
    next_key_within(time).is_some()
}

/// The character of the next key that goes down. An arrow has none.
pub fn read_key_within(time: Duration) -> Option<char> {
    let key = next_key_within(time).filter(|key| key.key_down && key.u_char != 0)?;
    char::from_u32(key.u_char.into())
}

/// The next key to go down or up.
fn next_key_within(time: Duration) -> Option<KeyEventRecord> {
    let console = Console::from(Handle::input_handle().ok()?);
    let start = Instant::now();
    while start.elapsed() < time {
        if console.number_of_console_input_events().ok()? == 0 {
            std::thread::sleep(KEY_CHECK);
        } else if let InputRecord::KeyEvent(key) = console.read_single_input_event().ok()? {
            return Some(key);
        }
    }
    None
}

pub fn stdin() -> impl Read {
    io::stdin()
}

/// Keeps the console from echoing or acting on the keys typed between two prompts, Ctrl-C among them.
pub struct Hold {
    found: Option<u32>,
}

impl Drop for Hold {
    fn drop(&mut self) {
        set_mode(Handle::input_handle(), self.found);
    }
}

impl Hold {
    /// Windows has no jobs to suspend.
    pub fn suspend() {}
}
