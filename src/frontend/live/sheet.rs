//! A text that takes the place of a game's screen while it is read, such as the help.

use crate::console::{Input, Key, Shortcuts};
use crate::frontend::ui::Frame;
use crate::frontend::{Page, Record, Ui};
use crate::words::Menu;

pub const NEXT: &str = "+";
const CLOSE: &str = "++";

/// Shows what `write` writes, a window at a time. Gives the line that was entered instead of reading
/// on, if there was one.
pub fn show(ui: &mut Ui, write: Frame, shortcuts: &Shortcuts, record: Record) -> Option<Input> {
    let mut shortcuts = shortcuts.clone();
    shortcuts.keys.splice(
        0..0,
        [(Key::Space, NEXT), (Key::Enter, NEXT), (Key::Escape, CLOSE)]
            .map(|(key, line)| (key, line.to_owned())),
    );
    let whole = |model: &Page| {
        let mut page = model.scratch();
        write(&mut page);
        page
    };
    let mut first = 0;
    loop {
        let rows = ui.page.size.rows.saturating_sub(2).max(1);
        let is_last = first + rows >= whole(&ui.page).rows();
        let frame = |page: &mut Page| {
            whole(page)
                .text()
                .lines()
                .skip(first)
                .for_each(|line| page.put_verbatim(line).end_row());
        };
        let prompt = if is_last { Menu::BackToGame } else { Menu::More };
        match ui.read(Some(&prompt), &shortcuts, Some(&frame), record) {
            Input::Line(line) if line == NEXT && !is_last => first += rows,
            Input::Line(line) if line == NEXT || line == CLOSE => return None,
            input => return Some(input),
        }
    }
}
