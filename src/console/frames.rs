//! A screen of its own, on which each frame is drawn over the last.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo, RestorePosition, SavePosition, Show};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::Size;
use crate::text;

/// On the alternate screen, many terminals send the mouse wheel as arrows, which would play turns.
/// That is mode 1007. This saves the mode, and switches it off.
const WHEEL_OFF: &str = "\x1b[?1007s\x1b[?1007l";
/// Windows Terminal has the mode on and cannot save it. So the mode is switched on, and then restored.
const WHEEL_BACK: &str = "\x1b[?1007h\x1b[?1007r";
/// Undoes `keep_from_scrolling`.
const SCROLL_AS_USUAL: &str = "\x1b[r";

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
    /// Gives the rows for a window of any size, at any time since the frame appeared.
    pub rows: &'a (dyn Fn(Size, Duration) -> Vec<Row> + Sync),
    /// How long it changes with time. Any key skips to the end.
    pub moves_for: Duration,
}

/// The line so far, on either side of the cursor.
#[derive(Clone, Default)]
pub struct Typed {
    pub before: String,
    pub after: String,
}

/// The terminal's second screen. The line editor and the thread that answers signals have clones.
#[derive(Clone, Default)]
pub struct Frames {
    is_shown: Arc<AtomicBool>,
    must_redraw: Arc<AtomicBool>,
}

impl Frames {
    pub fn is_shown(&self) -> bool {
        self.is_shown.load(Ordering::SeqCst)
    }

    /// For when something else may have written on the screen: after Ctrl-L, or a stop by Ctrl-Z.
    pub fn ask_for_redraw(&self) {
        self.must_redraw.store(true, Ordering::SeqCst);
    }

    /// The line editor goes to a new row when a line is entered. From the last row, that would make the
    /// frame jump. So, until the next frame, the last row is left out of the part that scrolls.
    pub fn keep_from_scrolling(&self) {
        if self.is_shown() {
            let rows = Size::of_window().rows.saturating_sub(1);
            let scrolling_part = format!("\x1b[1;{rows}r");
            _ = execute!(
                io::stdout(),
                SavePosition,
                Print(scrolling_part),
                RestorePosition
            );
        }
    }

    /// Goes back to the screen as it was before the first frame.
    pub fn leave(&self) {
        if self.is_shown.swap(false, Ordering::SeqCst) {
            _ = execute!(
                io::stdout(),
                Print(WHEEL_BACK),
                Print(SCROLL_AS_USUAL),
                LeaveAlternateScreen,
                Show
            );
        }
    }
}

/// What stands on the terminal while a line is typed.
pub struct Screen<'a> {
    frames: &'a Frames,
    prompt: &'a str,
    frame: Option<Frame<'a>>,
    size: Size,
    drawn: Vec<Row>,
    appeared: Instant,
    /// The time that `drawn` shows, counted from `appeared`.
    time: Duration,
}

impl<'a> Screen<'a> {
    /// Draws the frame, if there is one. The line editor draws the prompt.
    pub fn draw(frames: &'a Frames, prompt: &'a str, frame: Option<Frame<'a>>) -> io::Result<Self> {
        let mut screen = Self {
            frames,
            prompt,
            frame,
            size: Size::of_window(),
            drawn: Vec::new(),
            appeared: Instant::now(),
            time: Duration::ZERO,
        };
        screen.draw_whole_frame()?;
        Ok(screen)
    }

    pub fn is_moving(&self) -> bool {
        self.frame.is_some_and(|frame| self.time < frame.moves_for)
    }

    /// Draws the screen again if it is out of date. That happens when the frame moves, when the
    /// window changes size, and when a shell has had the terminal. The line editor notices none of them.
    pub fn refresh(&mut self, typed: &Typed, last_key: Option<Instant>) -> io::Result<()> {
        let must_redraw = self.frames.must_redraw.swap(false, Ordering::SeqCst);
        if !must_redraw && !self.frames.is_shown() {
            return Ok(());
        }
        if must_redraw || Size::of_window() != self.size {
            self.size = Size::of_window();
            self.draw_whole_frame()?;
            return self.draw_prompt(typed);
        }
        if let Some(frame) = self.frame
            && self.is_moving()
        {
            let was_key_pressed = last_key.is_some_and(|key| key > self.appeared);
            self.time = if was_key_pressed {
                frame.moves_for
            } else {
                self.appeared.elapsed()
            };
            self.draw_changes((frame.rows)(self.size, self.time))?;
        }
        Ok(())
    }

    /// Nothing is erased before it is replaced, so nothing flickers.
    fn draw_whole_frame(&mut self) -> io::Result<()> {
        let Some(frame) = self.frame else {
            return Ok(());
        };
        self.drawn = (frame.rows)(self.size, self.time);
        let mut codes = Vec::new();
        let was_in_frames = self.frames.is_shown.swap(true, Ordering::SeqCst);
        if !was_in_frames {
            queue!(codes, EnterAlternateScreen, Print(WHEEL_OFF))?;
        }
        queue!(codes, Hide, Print(SCROLL_AS_USUAL), MoveTo(0, 0))?;
        // The last row is for the prompt.
        for row in self.drawn.iter().take(self.size.rows.saturating_sub(1)) {
            self.add_row(&mut codes, row)?;
            codes.push(b'\n');
        }
        queue!(codes, Clear(ClearType::FromCursorDown), Show)?;
        write_at_once(&codes)
    }

    /// Leaves the prompt and the cursor as they are, because a line may be being typed.
    fn draw_changes(&mut self, rows: Vec<Row>) -> io::Result<()> {
        if rows == self.drawn {
            return Ok(());
        }
        let mut codes = Vec::new();
        queue!(codes, Hide, SavePosition)?;
        for (y, (row, old_row)) in (0..).zip(rows.iter().zip(&self.drawn)) {
            if row != old_row {
                queue!(codes, MoveTo(0, y))?;
                self.add_row(&mut codes, row)?;
            }
        }
        queue!(codes, RestorePosition, Show)?;
        self.drawn = rows;
        write_at_once(&codes)
    }

    fn add_row(&self, codes: &mut Vec<u8>, row: &Row) -> io::Result<()> {
        codes.extend(row.text.as_bytes());
        // In the last column, the cursor rests on the last character, which would be erased.
        if row.width < self.size.columns {
            queue!(codes, Clear(ClearType::UntilNewLine))?;
        }
        Ok(())
    }

    fn draw_prompt(&self, Typed { before, after }: &Typed) -> io::Result<()> {
        execute!(
            io::stdout(),
            Print(self.prompt),
            Print(text::clean(before)),
            SavePosition,
            Print(text::clean(after)),
            RestorePosition
        )
    }
}

fn write_at_once(codes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(codes)?;
    io::stdout().flush()
}
