//! A screen of its own, on which each frame is drawn over the last.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, RestorePosition, SavePosition, Show};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::Size;
use super::assistant::Typed;
use crate::text;

/// One row of a frame.
#[derive(PartialEq)]
pub struct Row {
    /// With its colour codes.
    pub text: String,
    /// The columns that it takes.
    pub width: usize,
}

/// The whole screen above a prompt.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// Gives the rows for a window of any size.
    pub rows: &'a (dyn Fn(Size) -> Vec<Row> + Sync),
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
    drawn: Vec<Row>,
}

impl<'a> Screen<'a> {
    /// Draws the frame, if there is one. The line editor draws the prompt.
    pub fn draw(prompt: &'a str, frame: Option<Frame<'a>>) -> io::Result<Self> {
        let mut screen = Self {
            prompt,
            frame,
            size: Size::of_window(),
            drawn: Vec::new(),
        };
        if let Some(frame) = frame {
            screen.drawn = (frame.rows)(screen.size);
            draw(&screen.drawn, screen.size)?;
        }
        Ok(screen)
    }

    /// Draws the screen again if it is out of date. That happens when the frame moves, when the
    /// window changes size, and when a shell has had the terminal. The line editor notices none of them.
    pub fn refresh(&mut self, typed: impl FnOnce() -> Typed) -> io::Result<()> {
        let has_woken = HAS_WOKEN.swap(false, Ordering::SeqCst);
        let needs_prompt = match self.frame {
            Some(frame) => self.refresh_frame(frame, has_woken)?,
            None => has_woken,
        };
        if !needs_prompt {
            return Ok(());
        }
        let Typed { before, after } = typed();
        execute!(
            io::stdout(),
            Print(self.prompt),
            Print(text::clean(&before)),
            SavePosition,
            Print(text::clean(&after)),
            RestorePosition
        )
    }

    /// Returns whether the frame was drawn again.
    fn refresh_frame(&mut self, frame: Frame, has_woken: bool) -> io::Result<bool> {
        let is_giving_terminal_back = !has_woken && !is_in_frames();
        let size = Size::of_window();
        let is_stale = has_woken || size != self.size;
        if is_giving_terminal_back || !(is_stale || frame.is_moving) {
            return Ok(false);
        }
        let rows = (frame.rows)(size);
        if !is_stale && rows == self.drawn {
            return Ok(false);
        }
        draw(&rows, size)?;
        self.size = size;
        self.drawn = rows;
        Ok(true)
    }
}

/// Nothing is erased before it is replaced, so nothing flickers.
fn draw(rows: &[Row], size: Size) -> io::Result<()> {
    let mut codes = Vec::new();
    let was_in_frames = IS_IN_FRAMES.swap(true, Ordering::SeqCst);
    if !was_in_frames {
        queue!(codes, EnterAlternateScreen)?;
    }
    queue!(codes, Hide, MoveTo(0, 0))?;
    // One row is for the prompt, and one for the cursor to move on to.
    for row in rows.iter().take(size.rows.saturating_sub(2)) {
        codes.extend(row.text.as_bytes());
        // In the last column, the cursor rests on the last character, which would be erased.
        if row.width < size.columns {
            queue!(codes, Clear(ClearType::UntilNewLine))?;
        }
        codes.push(b'\n');
    }
    queue!(codes, Clear(ClearType::FromCursorDown), Show)?;
    io::stdout().write_all(&codes)?;
    io::stdout().flush()
}

/// Goes back to the screen as it was before the first frame.
pub fn leave_frames() {
    if IS_IN_FRAMES.swap(false, Ordering::SeqCst) {
        _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
    }
}
