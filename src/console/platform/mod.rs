//! What neither std nor the line editor does alike everywhere: signals, and the terminal's modes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::OnceLock;

pub use system::{Hold, Window, drop_key_within, has_key_within, is_unmarked_paste_waiting, stdin};

static LAST_DUTY: OnceLock<fn()> = OnceLock::new();

/// Has `duty` run if Ctrl-C, or another signal, ends the program. No destructor runs then.
pub fn before_interruption(duty: fn()) {
    if LAST_DUTY.set(duty).is_ok() {
        system::watch_signals();
    }
}

fn do_last_duty() {
    if let Some(duty) = LAST_DUTY.get() {
        duty();
    }
}
