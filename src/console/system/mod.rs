//! What neither std nor the line editor does alike everywhere: signals, and the terminal's modes.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

pub use native::{
    Hold, Window, drop_key_within, has_key_within, is_unmarked_paste_waiting, read_key_within,
    stdin,
};
