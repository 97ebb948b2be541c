//! A text that takes the place of a screen while it is read, such as the help.

use crate::console::{Key, Shortcuts};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::Line;
use crate::frontend::ui::{Draw, store_nothing};
use crate::frontend::{Input, Page, Prompt, StoreFirst, Ui};
use crate::grid::Direction;
use crate::grid::Direction::North;
use crate::words::{KeyName, KeyUse, Localize, MenuText};

/// Shows what `write` writes, a window at a time. If the user enters a line instead of reading on,
/// that line is kept for the next prompt.
pub fn show(
    ui: &mut Ui,
    title: impl Localize,
    write: Draw,
    prompt: Prompt,
    store_first: StoreFirst,
) {
    // No key may act on the screen that is out of sight, so every key only reads on.
    let mut bare_keys = vec![Key::Space, Key::Enter, Key::Escape];
    bare_keys.extend(Direction::ALL.map(Key::Arrow));
    bare_keys.extend(Direction::ALL.map(Key::Leap));
    bare_keys.extend(prompt.shortcuts.line_keys.iter().map(|&(key, _)| key));
    let shortcuts = Shortcuts {
        line_keys: Vec::new(),
        bare_keys,
        ..prompt.shortcuts.clone()
    };
    let prompt = Prompt {
        shortcuts: &shortcuts,
        ..prompt
    };

    let mut first_row: usize = 0;
    loop {
        // Besides the bars, one row is the prompt's.
        let rows = ui.page.size.rows.saturating_sub(Chrome::ROWS + 1).max(1);
        let whole = whole_text(&ui.page.pane(ui.page.size.columns, rows), write);
        let is_last_window = first_row + rows >= whole.rows();
        let draw = |page: &mut Page| {
            let mut chrome = Chrome::new(page.lang, &title);
            if !is_last_window {
                chrome.key(KeyName::Space, KeyUse::ReadOn);
            }
            chrome.key(KeyName::Escape, KeyUse::Back);
            chrome.draw(page, |body| {
                let mut text = whole_text(body, write);
                text.remove_first_rows(first_row);
                body.append_indented(&text, 1);
            });
        };
        match ui.read(prompt.under(&draw), store_first) {
            Input::Key(Key::Escape) => return,
            Input::Key(Key::Arrow(North) | Key::Leap(North)) => {
                first_row = first_row.saturating_sub(rows)
            }
            Input::Key(_) if is_last_window => return,
            Input::Key(_) => first_row += rows,
            input => {
                ui.pass_on(input);
                return;
            }
        }
    }
}

/// The lines that were said since the last screen. If they are more than `most_rows`, they are shown
/// on their own instead.
pub fn take_notice(
    ui: &mut Ui,
    title: impl Localize,
    most_rows: usize,
    prompt: Prompt,
) -> Vec<Line> {
    let lines: Vec<Line> = ui.page.drain_lines().skip_while(Line::is_empty).collect();
    if lines.len() <= most_rows {
        return lines;
    }
    let write = |page: &mut Page| {
        for line in &lines {
            page.line(line);
        }
    };
    show(ui, title, &write, prompt, &mut store_nothing);
    Vec::new()
}

fn whole_text(body: &Page, write: Draw) -> Page {
    let mut text = body.within_margins();
    write(&mut text);
    text
}

/// Shows a screen that asks nothing, until the user goes back. A line that is entered over it is kept
/// for the next prompt.
pub fn show_until_dismissed(ui: &mut Ui, draw: Draw) {
    let shortcuts = Shortcuts {
        bare_keys: vec![Key::Space, Key::Enter, Key::Escape],
        ..Shortcuts::default()
    };
    match ui.read(
        Prompt::new(&MenuText::Prompt, &shortcuts).under(draw),
        &mut store_nothing,
    ) {
        Input::Key(_) => {}
        input => ui.pass_on(input),
    }
}
