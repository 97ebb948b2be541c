//! The questions that a menu asks on its way, such as a file's name or a yes or no.

use crate::console::Shortcuts;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Markup, Style};
use crate::frontend::ui::store_nothing;
use crate::frontend::{Closed, Input, Page, Prompt, Ui};
use crate::words::{KeyName, KeyUse, Localize, MenuText};

#[derive(Default)]
pub struct Dialog {
    /// All that has been asked and answered since the last menu.
    lines: Vec<Line>,
}

impl Dialog {
    /// The question is what has been said and not shown yet. Before the first frame, it scrolls.
    pub fn ask(&mut self, ui: &mut Ui, prompt: &dyn Localize) -> Result<String, Closed> {
        let shortcuts = Shortcuts::default();
        if !ui.console.is_in_frames() {
            return ui.ask(prompt, &shortcuts);
        }
        loop {
            self.lines.extend(ui.page.drain_lines());
            let draw = |page: &mut Page| self.draw(page);
            match ui.read(
                Prompt::new(prompt, &shortcuts).under(&draw),
                &mut store_nothing,
            ) {
                Input::Line(line) => {
                    self.lines
                        .push((Style::Dim.on(prompt), Style::Dim.on(&line)).to_line(ui.page.lang));
                    return Ok(line);
                }
                Input::Key(_) => {}
                Input::Skipped(flaw) => ui.page.line(flaw),
                Input::End => return Err(Closed),
            }
        }
    }

    /// The last line stands just above the prompt.
    fn draw(&self, page: &mut Page) {
        let mut chrome = Chrome::new(page.lang, MenuText::Title);
        chrome.key(KeyName::Enter, KeyUse::Answer);
        chrome.draw(page, |body| {
            let mut text = body.footer();
            for line in &self.lines {
                text.line(line);
            }
            text.blank();
            let rows_too_many = text.rows().saturating_sub(body.size.rows);
            text.remove_first_rows(rows_too_many);
            while body.rows_left() > text.rows() {
                body.blank();
            }
            body.append_indented(&text, 1);
        });
    }
}
