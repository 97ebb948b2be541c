//! Menus on the live screen. The arrows select an entry, and Enter stands for its key.
//!
//! Whatever could be typed at a scrolling menu can be typed here too.

pub mod list;
mod main;
mod maps;
mod options;
mod records;

use self::list::List;
use super::{ending, sheet};
use crate::console::{Key, Shortcuts};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Markup, Style};
use crate::frontend::transcript::{self, menus as text};
use crate::frontend::ui::store_nothing;
use crate::frontend::{Closed, Input, Menu, MenuItem, Page, Prompt, Showing, Subject, Ui};
use crate::grid::Direction::{North, South};
use crate::words::{KeyName, KeyUse, Localize, MenuText};

/// What was said since the last screen stands under the menu, unless it is longer than this.
const MOST_NOTICE_ROWS: usize = 3;
const BACK_KEY: &str = "0";

/// How one menu looks.
pub trait MenuScreen: Sync {
    /// The bar above. Its title also tells this menu from the others.
    fn chrome(&self, page: &Page) -> Chrome;

    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        List::of(page.lang, items)
    }

    /// Adds the keys that come before `?` and Esc.
    fn add_keys(&self, chrome: &mut Chrome, _: &Page, _: &List) {
        chrome.key(KeyName::UpDown, KeyUse::Choose);
        chrome.key(KeyName::Enter, KeyUse::Open);
    }

    fn draw(&self, body: &mut Page, list: &List);

    /// Whatever does not fit on the screen, and waits behind `?`.
    fn write_details(&self, _: &mut Page) {}

    /// Whether, once an entry has been chosen, the one after it is the natural next step.
    fn is_a_sequence(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Menus {
    /// The menus that lead to the current one, each with its title and the entry that was selected.
    path: Vec<(String, usize)>,
}

impl Menus {
    pub fn ask(&mut self, ui: &mut Ui, menu: &Menu, showing: Showing) -> Result<String, Closed> {
        if let (Subject::Picker(maps) | Subject::Collection(maps), Showing::First) =
            (menu.subject, showing)
        {
            transcript::maps::complain_of_broken_files(ui, maps.collection);
        }
        let screen = screen_for(menu);
        let title = screen.chrome(&ui.page).title().to_owned();
        let mut list = screen.list(&ui.page, &menu.items);
        if let Some(index) = self.path.iter().position(|(other, _)| *other == title) {
            list.select(self.path[index].1);
            self.path.truncate(index);
        }

        let answer = converse(ui, menu, screen.as_ref(), &mut list);
        ui.dismiss_complaints();
        let is_selected = |line: &String| Some(line.as_str()) == list.selected_key();
        if screen.is_a_sequence() && answer.as_ref().is_ok_and(is_selected) {
            list.move_by(1);
        }
        self.path.push((title, list.selected()));
        answer
    }
}

fn screen_for<'a>(menu: &'a Menu) -> Box<dyn MenuScreen + 'a> {
    match menu.subject {
        Subject::Main(achievements) => Box::new(main::MainMenu { achievements }),
        Subject::Ending {
            ending,
            offers,
            stars,
        } => Box::new(ending::Screen::new(ending, &menu.items, offers, stars)),
        Subject::Picker(maps) => Box::new(maps::Maps {
            maps,
            is_for_playing: true,
        }),
        Subject::Collection(maps) => Box::new(maps::Maps {
            maps,
            is_for_playing: false,
        }),
        Subject::Map(map) => Box::new(maps::OneMap { map }),
        Subject::Draft(drawing) => Box::new(maps::Draft { drawing }),
        Subject::Options {
            bot,
            has_screen_reader,
            prefers_scrolling,
            folder,
        } => Box::new(options::Options {
            bot,
            has_screen_reader,
            prefers_scrolling,
            folder,
        }),
        Subject::Report(overview) => Box::new(records::AllGames { overview }),
        Subject::Game(report) => Box::new(records::OneGame { report }),
        Subject::Unfinished(games) => Box::new(records::UnfinishedGames { games }),
        Subject::Dailies { today, games } => Box::new(records::Dailies { today, games }),
    }
}

/// Reads keys until one of them, or a typed line, answers the menu.
fn converse(
    ui: &mut Ui,
    menu: &Menu,
    screen: &dyn MenuScreen,
    list: &mut List,
) -> Result<String, Closed> {
    let can_go_back = menu.items.iter().any(|item| item.key == BACK_KEY);
    let mut details = ui.page.part();
    screen.write_details(&mut details);
    let has_details = details.rows() > 0;

    let mut shortcuts = Shortcuts::completing(text::completions(menu, ui.page.lang));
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
    let prompt_text = text::prompt(menu);
    let prompt = Prompt::new(&prompt_text, &shortcuts);

    let mut notice = take_notice(ui, prompt);
    loop {
        let draw = |page: &mut Page| {
            let mut chrome = screen.chrome(page);
            screen.add_keys(&mut chrome, page, list);
            if can_go_back {
                let is_ending = matches!(menu.subject, Subject::Ending { .. });
                chrome.key(
                    KeyName::Escape,
                    if is_ending {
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
                body.with_footer(footer, 0, |body| screen.draw(body, list));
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
                let title = screen.chrome(&ui.page).title().to_owned();
                sheet::show(
                    ui,
                    title,
                    &|page| screen.write_details(page),
                    prompt,
                    &mut store_nothing,
                );
            }
        }
    }
}

/// A list in the middle of the screen. The note under it is left out if the list needs the room.
fn draw_list_and_note(body: &mut Page, list: &List, note: impl Localize) {
    let mut text = body.footer();
    text.line(Style::Dim.on(note));
    draw_list_and_notes(body, list, [text]);
}

/// A note that does not fit under the list is left out.
fn draw_list_and_notes(body: &mut Page, list: &List, notes: impl IntoIterator<Item = Page>) {
    let list = list.draw(body, body.size.rows);
    let mut rows = list.rows();
    let mut parts = vec![body.centred(&list)];
    for note in notes {
        if rows + note.rows() <= body.size.rows {
            rows += note.rows();
            parts.push(body.centred(&note));
        }
    }
    body.append_spaced(parts);
}

/// The lines that were said since the last screen. If they are many, they are shown on their own first.
fn take_notice(ui: &mut Ui, prompt: Prompt) -> Vec<Line> {
    let lines: Vec<Line> = ui.page.drain_lines().skip_while(Line::is_empty).collect();
    if lines.len() <= MOST_NOTICE_ROWS {
        return lines;
    }
    let write = |page: &mut Page| {
        for line in &lines {
            page.line(line);
        }
    };
    sheet::show(ui, MenuText::Title, &write, prompt, &mut store_nothing);
    Vec::new()
}
