//! A text that takes the place of a game's screen while it is read, such as the help.

use crate::console::{Input, Key, Shortcuts};
use crate::frontend::ui::Draw;
use crate::frontend::{Page, Prompt, StoreFirst, Ui};
use crate::words::MenuText;

/// Shows what `write` writes, a window at a time. If the player enters a line instead of reading
/// on, that line is returned.
pub fn show(
    ui: &mut Ui,
    write: Draw,
    shortcuts: &Shortcuts,
    store_first: StoreFirst,
) -> Option<Input> {
    let mut shortcuts = shortcuts.clone();
    shortcuts
        .bare_keys
        .extend([Key::Space, Key::Enter, Key::Escape]);
    let whole_text = |model: &Page| {
        let mut page = model.part();
        write(&mut page);
        page
    };
    let mut first_row = 0;
    loop {
        let rows = ui.page.size.rows.saturating_sub(2).max(1);
        let is_last_window = first_row + rows >= whole_text(&ui.page).rows();
        let draw = |page: &mut Page| {
            for line in whole_text(page).lines().iter().skip(first_row) {
                page.add_row(line.clone());
            }
        };
        let text = if is_last_window {
            MenuText::BackToGame
        } else {
            MenuText::More
        };
        match ui.read(Prompt::new(&text, &shortcuts).under(&draw), store_first) {
            Input::Key(Key::Escape) => return None,
            Input::Key(_) if is_last_window => return None,
            Input::Key(_) => first_row += rows,
            input => return Some(input),
        }
    }
}
