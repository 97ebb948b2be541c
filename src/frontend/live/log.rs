//! The last few commands, each with its answer.

use std::collections::VecDeque;

use crate::console::Input;
use crate::frontend::Page;
use crate::words::Style;

const MOST_ENTRIES: usize = 8;
/// A longer command is cut short.
const MOST_COMMAND_CHARACTERS: usize = 20;
const INDENT: usize = 4;

#[derive(Default)]
pub struct Log {
    /// The newest first, each as one line that is wrapped when it is drawn.
    entries: VecDeque<String>,
    /// The line that is being answered, and its turn.
    command: Option<(usize, String)>,
}

impl Log {
    pub fn note_command(&mut self, turn: usize, input: &Input) {
        let line = if let Input::Line(line) = input { line.trim() } else { "…" };
        self.command = Some((turn, line.chars().take(MOST_COMMAND_CHARACTERS).collect()));
    }

    /// Adds what `answer` writes on a page like `model`.
    pub fn add(&mut self, model: &Page, answer: impl FnOnce(&mut Page)) {
        let mut page = model.column(usize::MAX);
        answer(&mut page);
        let answer = page.text().lines().collect::<Vec<_>>().join(" ");
        let command = self.command.take().map(|(turn, command)| {
            page.voice.text((
                (turn, "> "),
                Style::Strong.on(command),
                if answer.is_empty() { "" } else { ": " },
            ))
        });
        self.entries.truncate(MOST_ENTRIES - 1);
        self.entries.push_front(command.unwrap_or_default() + &answer);
    }

    /// The newest entry, and as many whole ones before it as fit in `rows`, on a page like `model`.
    pub fn draw(&self, model: &Page, rows: usize) -> Page {
        let mut page = model.scratch();
        for entry in &self.entries {
            let mut longer = model.scratch();
            longer.put_verbatim(entry).end_hanging(INDENT);
            longer.put_verbatim(page.text());
            if page.rows() > 0 && longer.rows() > rows {
                break;
            }
            page = longer;
        }
        page
    }
}
