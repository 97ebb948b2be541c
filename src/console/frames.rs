//! A screen of its own, on which each frame is drawn over the last.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::Size;

/// Gives the whole screen above a prompt, for a window of any size.
pub type Frame<'a> = &'a (dyn Fn(Size) -> String + Sync);

/// Shared with the signal thread, which must leave the screen of frames too.
static IS_IN_FRAMES: AtomicBool = AtomicBool::new(false);

pub fn is_in_frames() -> bool {
    IS_IN_FRAMES.load(Ordering::SeqCst)
}

/// Nothing is erased before it is replaced, so nothing flickers.
pub fn draw(frame: Frame, size: Size) -> io::Result<()> {
    let mut codes = Vec::new();
    if !IS_IN_FRAMES.swap(true, Ordering::SeqCst) {
        queue!(codes, EnterAlternateScreen)?;
    }
    queue!(codes, Hide, MoveTo(0, 0))?;
    // One row is for the prompt, and one for the cursor to move on to.
    for line in frame(size).lines().take(size.rows.saturating_sub(2)) {
        codes.extend(line.as_bytes());
        // In the last column, the cursor rests on the last character, which would be erased.
        if textwrap::core::display_width(line) < size.columns {
            queue!(codes, Clear(ClearType::UntilNewLine))?;
        }
        codes.push(b'\n');
    }
    queue!(codes, Clear(ClearType::FromCursorDown), Show)?;
    io::stdout().write_all(&codes).and_then(|()| io::stdout().flush())
}

/// Goes back to the screen as it was before the first frame.
pub fn leave_frames() {
    if IS_IN_FRAMES.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
    }
}
