//! Signals and termios.

use std::cell::OnceCell;
use std::io::{self, IsTerminal, Read};
use std::os::unix::net::UnixStream;
use std::process::Command;
use std::sync::{Arc, Mutex, Once};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr,
};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::console::Interruption;
use crate::console::frames::Frames;

/// A terminal, as standard input and output find it.
pub struct Window {
    shared: Shared,
    signal_thread: Once,
}

/// What the thread that answers signals needs.
#[derive(Clone)]
struct Shared {
    frames: Frames,
    interruption: Interruption,
    /// The modes that the terminal had before it was held. Absent while it is not held.
    found: Arc<Mutex<Option<Termios>>>,
}

impl Window {
    pub fn open(frames: Frames, interruption: Interruption) -> Self {
        // Without this, a file that outgrows `ulimit -f` would kill the program. Now the write fails.
        _ = flag::register(SIGXFSZ, Arc::default());
        Self {
            shared: Shared {
                frames,
                interruption,
                found: Arc::default(),
            },
            signal_thread: Once::new(),
        }
    }

    /// Starts the one thread that answers signals. With two, one could end the program before the other
    /// had done its work.
    pub fn watch_signals(&self) {
        self.signal_thread.call_once(|| {
            let mut watched = vec![SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
            if !is_under_nohup() {
                watched.push(SIGHUP);
            }
            let shared = self.shared.clone();
            if let Ok(mut signals) = Signals::new(watched) {
                _ = std::thread::Builder::new().spawn(move || {
                    for signal in signals.forever() {
                        shared.answer(signal);
                    }
                });
            }
        });
    }

    pub fn hold(&self) -> io::Result<Hold> {
        let found = tcgetattr(io::stdin())?;
        self.shared.set_found(Some(found));
        self.watch_signals();
        let shared = self.shared.clone();
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            shared.release();
            report(panic);
        }));
        self.shared.seize();
        Ok(Hold(self.shared.clone()))
    }

    pub fn has_keys(&self) -> bool {
        true
    }

    pub fn takes_codes(&self) -> bool {
        true
    }

    /// A terminal belongs to its shell, and stays open.
    pub fn closes_with_program(&self) -> bool {
        false
    }
}

pub fn has_key_within(time: Duration) -> bool {
    let stdin = io::stdin();
    let timeout = Timespec::try_from(time).ok();
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref()).is_ok_and(|ready| ready > 0)
}

/// A terminal marks the start and the end of a paste, and the line editor reads those marks.
pub fn is_unmarked_paste_waiting() -> bool {
    false
}

/// Returns whether there was a key to drop. A terminal that has gone away has none.
pub fn drop_key_within(time: Duration) -> bool {
    has_key_within(time)
        && rustix::io::read(io::stdin(), &mut [0; 4096]).is_ok_and(|count| count > 0)
}

/// The character of the next key. An arrow has none, and a terminal that has gone away gives Ctrl-D.
pub fn read_key_within(time: Duration) -> Option<char> {
    if !has_key_within(time) {
        return None;
    }
    let mut bytes = [0; 64];
    match rustix::io::read(io::stdin(), &mut bytes) {
        Ok(2..) if bytes[0] == b'\x1b' => None,
        Ok(1..) => Some(bytes[0].into()),
        Err(rustix::io::Errno::INTR | rustix::io::Errno::AGAIN) => None,
        Ok(0) | Err(_) => Some(crate::console::CTRL_D),
    }
}

pub fn stdin() -> impl Read {
    Stdin::default()
}

/// Standard input. If it is a terminal, Ctrl-C is the end of input from the first read on.
#[derive(Default)]
struct Stdin {
    /// A socket that the signal writes to.
    interrupts: OnceCell<Option<UnixStream>>,
}

fn watch_for_interrupts() -> Option<UnixStream> {
    if !io::stdin().is_terminal() {
        return None;
    }
    let (reader, writer) = UnixStream::pair().ok()?;
    low_level::pipe::register(SIGINT, writer).ok()?;
    Some(reader)
}

impl Read for Stdin {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let stdin = io::stdin();
        if let Some(interrupts) = self.interrupts.get_or_init(watch_for_interrupts) {
            let mut sources = [
                PollFd::new(interrupts, PollFlags::IN),
                PollFd::new(&stdin, PollFlags::IN),
            ];
            poll(&mut sources, None)?;
            if !sources[0].revents().is_empty() {
                return Ok(0);
            }
        }
        match rustix::io::read(&stdin, into) {
            // Whoever opened the pipe made it non-blocking. It is empty for now, and has not ended.
            Err(rustix::io::Errno::AGAIN) => {
                poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None)?;
                Err(io::ErrorKind::Interrupted.into())
            }
            read => Ok(read?),
        }
    }
}

/// Keeps the terminal from echoing or acting on the keys that are typed between two prompts.
///
/// The terminal is restored when this value is dropped. It is also restored when a signal or a panic
/// ends or stops the program.
pub struct Hold(Shared);

impl Hold {
    /// Does what Ctrl-Z usually does. While the terminal is held, that is the program's job.
    pub fn suspend() {
        if has_shell() {
            _ = kill_current_process_group(Signal::TSTP);
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.release();
        self.0.set_found(None);
    }
}

/// `nohup` takes the output away from the terminal, and has SIGHUP ignored. Safe Rust cannot ask how a
/// signal is handled. But a child inherits that, so a shell sends itself the signal and may survive it.
fn is_under_nohup() -> bool {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "kill -HUP $$"]);
    !io::stdout().is_terminal() && shell.status().is_ok_and(|status| status.success())
}

/// Whether the program is a shell's job. If it is not, nobody would wake it.
fn has_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

impl Shared {
    fn found(&self) -> Option<Termios> {
        self.found.lock().ok()?.clone()
    }

    fn set_found(&self, modes: Option<Termios>) {
        if let Ok(mut found) = self.found.lock() {
            *found = modes;
        }
    }

    fn answer(&self, signal: i32) {
        match signal {
            SIGCONT if self.found().is_some() => {
                self.seize();
                self.frames.ask_for_redraw();
            }
            SIGCONT => {}
            SIGTSTP if !has_shell() => {}
            SIGINT | SIGTERM | SIGHUP if self.interruption.ask_to_stop() => {}
            _ => {
                if signal != SIGTSTP {
                    self.interruption.do_last_duties();
                }
                self.release();
                _ = low_level::emulate_default_handler(signal);
            }
        }
    }

    /// Sets the same modes for keys that the line editor uses. So it is safe to call in mid-line too.
    fn seize(&self) {
        let Some(mut held) = self.found() else { return };
        held.local_modes -=
            LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG | LocalModes::IEXTEN;
        held.input_modes -= InputModes::ICRNL | InputModes::IXON;
        _ = tcsetattr(io::stdin(), OptionalActions::Now, &held);
    }

    fn release(&self) {
        let Some(found) = self.found() else { return };
        // Bracketed paste, which the line editor turns on. crossterm has it only with its event reader.
        _ = rustix::io::write(io::stdout(), b"\x1b[?2004l");
        self.frames.leave();
        // Once the shell has the terminal back, its modes are the shell's affair.
        if tcgetpgrp(io::stdin()).map_or(true, |group| group == getpgrp()) {
            _ = tcsetattr(io::stdin(), OptionalActions::Now, &found);
        }
    }
}
