//! The last few commands, each with its answer.

use std::collections::VecDeque;

use crate::console::Input;
use crate::frontend::page::{Line, Markup, Page, Style};

const MOST_ENTRIES: usize = 8;
/// A longer command is cut short.
const MOST_COMMAND_CHARACTERS: usize = 20;
const INDENT: usize = 4;

#[derive(Default)]
pub struct Log {
    /// The newest first, each as one line that is wrapped when it is drawn.
    entries: VecDeque<Line>,
    /// The line that is being answered, and its turn.
    command: Option<(usize, String)>,
}

impl Log {
    pub fn note_command(&mut self, turn: usize, input: &Input) {
        let line = if let Input::Line(line) = input {
            line.trim()
        } else {
            "…"
        };
        self.command = Some((turn, line.chars().take(MOST_COMMAND_CHARACTERS).collect()));
    }

    /// Adds what `answer` writes on a page like `model`.
    pub fn add(&mut self, model: &Page, answer: impl FnOnce(&mut Page)) {
        let mut page = model.column(usize::MAX);
        answer(&mut page);
        let mut entry = Line::default();
        if let Some((turn, command)) = self.command.take() {
            entry = (turn, "> ", Style::Strong.on(command)).to_line(page.lang);
            if page.lines().iter().any(|line| !line.is_empty()) {
                entry.push(Style::Plain, ": ");
            }
        }
        for (index, line) in page.lines().iter().enumerate() {
            if index > 0 {
                entry.push(Style::Plain, " ");
            }
            entry.append(line);
        }
        self.entries.push_front(entry);
        self.entries.truncate(MOST_ENTRIES);
    }

    /// The newest entry, and as many whole ones before it as fit in `rows`, on a page like `model`.
    pub fn draw(&self, model: &Page, rows: usize) -> Page {
        let mut page = model.part();
        for entry in &self.entries {
            let mut older = model.part();
            older.put(entry).end_hanging(INDENT);
            if page.rows() > 0 && older.rows() + page.rows() > rows {
                break;
            }
            older.append(page);
            page = older;
        }
        page
    }
}
