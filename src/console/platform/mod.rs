//! What neither std nor the line editor does alike everywhere: signals, and the terminal's modes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub use system::{Hold, Window, drop_key_within, has_key_within, is_unmarked_paste_waiting, stdin};

static LAST_DUTY: OnceLock<fn()> = OnceLock::new();

/// Has `duty` run if Ctrl-C, or another signal, ends the program. No destructor runs then.
pub fn before_interruption(duty: fn()) {
    if LAST_DUTY.set(duty).is_ok() {
        system::watch_signals();
    }
}

static CAN_STOP_GENTLY: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While this value lives, the first Ctrl-C only makes `is_interrupted` true. A second one ends the program.
pub struct GentleStop;

impl GentleStop {
    pub(super) fn allow() -> Self {
        system::watch_signals();
        CAN_STOP_GENTLY.store(true, Ordering::SeqCst);
        Self
    }
}

impl Drop for GentleStop {
    fn drop(&mut self) {
        CAN_STOP_GENTLY.store(false, Ordering::SeqCst);
        IS_INTERRUPTED.store(false, Ordering::SeqCst);
    }
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

/// Asks the running job to stop. Returns false if there is none to ask.
fn ask_to_stop() -> bool {
    let can_stop = CAN_STOP_GENTLY.swap(false, Ordering::SeqCst);
    IS_INTERRUPTED.store(can_stop, Ordering::SeqCst);
    can_stop
}

fn do_last_duty() {
    if let Some(duty) = LAST_DUTY.get() {
        duty();
    }
}
