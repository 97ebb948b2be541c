//! A screen of its own, on which each frame is drawn over the last.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, RestorePosition, SavePosition, Show};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::Size;
use crate::text;

/// The whole screen above a prompt.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// For a window of any size.
    pub text: &'a (dyn Fn(Size) -> String + Sync),
    /// Whether it changes with time.
    pub is_moving: bool,
}

/// Shared with the signal thread, which must leave the screen of frames too.
static IS_IN_FRAMES: AtomicBool = AtomicBool::new(false);

/// Set when the program has been stopped and goes on, so that the screen is drawn again.
static HAS_WOKEN: AtomicBool = AtomicBool::new(false);

#[cfg(unix)]
pub fn note_waking() {
    HAS_WOKEN.store(true, Ordering::SeqCst);
}

pub fn is_in_frames() -> bool {
    IS_IN_FRAMES.load(Ordering::SeqCst)
}

/// What stands on the terminal while a line is typed.
pub struct Screen<'a> {
    prompt: &'a str,
    frame: Option<Frame<'a>>,
    size: Size,
    drawn: String,
}

impl<'a> Screen<'a> {
    /// Draws the frame, if there is one. The line editor draws the prompt.
    pub fn draw(prompt: &'a str, frame: Option<Frame<'a>>) -> io::Result<Self> {
        let mut screen = Self { prompt, frame, size: Size::of_window(), drawn: String::new() };
        if let Some(frame) = frame {
            screen.drawn = (frame.text)(screen.size);
            draw(&screen.drawn, screen.size)?;
        }
        Ok(screen)
    }

    /// Draws it all again if it has moved, the window has changed, or a shell has had the terminal:
    /// the line editor tells of neither. `typed` gives the line on either side of the cursor.
    pub fn refresh(&mut self, typed: impl FnOnce() -> (String, String)) -> io::Result<()> {
        let has_woken = HAS_WOKEN.swap(false, Ordering::SeqCst);
        match self.frame {
            // The terminal is being given back.
            Some(_) if !has_woken && !is_in_frames() => return Ok(()),
            Some(frame) => {
                let size = Size::of_window();
                let is_stale = has_woken || std::mem::replace(&mut self.size, size) != size;
                let text = (is_stale || frame.is_moving).then(|| (frame.text)(size));
                let Some(text) = text.filter(|text| is_stale || *text != self.drawn) else {
                    return Ok(());
                };
                draw(&text, size)?;
                self.drawn = text;
            }
            None if has_woken => {}
            None => return Ok(()),
        }
        let (before, after) = typed();
        let (before, after) = (Print(text::clean(&before)), Print(text::clean(&after)));
        execute!(io::stdout(), Print(self.prompt), before, SavePosition, after, RestorePosition)
    }
}

/// Nothing is erased before it is replaced, so nothing flickers.
fn draw(text: &str, size: Size) -> io::Result<()> {
    let mut codes = Vec::new();
    if !IS_IN_FRAMES.swap(true, Ordering::SeqCst) {
        queue!(codes, EnterAlternateScreen)?;
    }
    queue!(codes, Hide, MoveTo(0, 0))?;
    // One row is for the prompt, and one for the cursor to move on to.
    for line in text.lines().take(size.rows.saturating_sub(2)) {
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
