//! Menus on the live screen. The arrows select an entry, and Enter stands for its key.
//!
//! Whatever could be typed at a scrolling menu can be typed here too.

pub mod list;
mod logo;
mod screen;

use self::list::List;
use super::overlay;
use crate::console::{Key, Shortcuts};
use crate::frontend::menu::BACK_KEY;
use crate::frontend::page::Markup;
use crate::frontend::ui::store_nothing;
use crate::frontend::{Closed, Input, Menu, Page, Prompt, Ui, prose};
use crate::grid::Direction::{North, South};
use crate::words::{KeyName, KeyUse, MenuText};

/// What was said since the last screen stands under the menu, unless it is longer than this.
const MOST_NOTICE_ROWS: usize = 3;

#[derive(Default)]
pub struct Menus {
    /// The menus that lead to the current one, each with its title and the entry that was selected.
    path: Vec<(String, usize)>,
}

impl Menus {
    pub fn ask(&mut self, ui: &mut Ui, menu: &Menu) -> Result<String, Closed> {
        let mut list = screen::list(menu);
        if let Some(index) = self.path.iter().position(|(title, _)| *title == menu.title) {
            list.select(self.path[index].1);
            self.path.truncate(index);
        }

        let answer = converse(ui, menu, &mut list);
        ui.dismiss_complaints();
        // Once an ending's offer has been taken, the one after it is the natural next step.
        let is_selected = |line: &String| Some(line.as_str()) == list.selected_key();
        if screen::is_an_ending(menu) && answer.as_ref().is_ok_and(is_selected) {
            list.move_by(1);
        }
        self.path.push((menu.title.clone(), list.selected()));
        answer
    }
}

/// Reads keys until one of them, or a typed line, answers the menu.
fn converse(ui: &mut Ui, menu: &Menu, list: &mut List) -> Result<String, Closed> {
    let can_go_back = menu.items.iter().any(|item| item.key == BACK_KEY);
    let has_details = screen::has_more(menu);

    let mut shortcuts = Shortcuts::completing(menu.completions.clone());
    shortcuts.bare_keys = vec![
        Key::Enter,
        Key::Arrow(North),
        Key::Arrow(South),
        Key::Leap(North),
        Key::Leap(South),
    ];
    if has_details {
        shortcuts.bare_keys.push(Key::Letter('?'));
    }
    if can_go_back {
        shortcuts.line_keys.push((Key::Escape, BACK_KEY.to_owned()));
    }
    let prompt = Prompt::new(&menu.prompt, &shortcuts);

    let mut notice = overlay::take_notice(ui, MenuText::Title, MOST_NOTICE_ROWS, prompt);
    loop {
        let draw = |page: &mut Page| {
            let mut chrome = screen::chrome(page, menu, list);
            if can_go_back {
                chrome.key(
                    KeyName::Escape,
                    if screen::is_an_ending(menu) {
                        KeyUse::Menu
                    } else {
                        KeyUse::Back
                    },
                );
            }
            if has_details {
                chrome.key("?", KeyUse::More);
            }
            chrome.draw(page, |body| {
                let mut footer = body.footer();
                for line in &notice {
                    footer.line(line);
                }
                body.with_footer(footer, 0, |body| screen::draw(body, menu, list));
            });
        };
        match ui.read(prompt.under(&draw), &mut store_nothing) {
            Input::Line(line) => return Ok(line),
            Input::End => return Err(Closed),
            Input::Skipped(flaw) => notice = vec![flaw.to_line(ui.page.lang)],
            Input::Key(Key::Enter) => {
                return Ok(list.selected_key().unwrap_or(BACK_KEY).to_owned());
            }
            Input::Key(Key::Arrow(North)) => list.move_by(-1),
            Input::Key(Key::Arrow(South)) => list.move_by(1),
            Input::Key(Key::Leap(North)) => list.select(list.selected().saturating_sub(List::LEAP)),
            Input::Key(Key::Leap(South)) => list.select(list.selected() + List::LEAP),
            Input::Key(_) => {
                let write = |page: &mut Page| prose::menu::write_body(page, menu);
                overlay::show(ui, &menu.title, &write, prompt, &mut store_nothing);
            }
        }
    }
}
