//! A choice, as plain data. Each front end has one way to draw any menu, and returns the line that the
//! user entered. The screen decides what that line means.

use super::page::{Line, Markup, Page};
use crate::game::{Ending, Stars};
use crate::map::Drawing;
use crate::maze::challenge::Scene;
use crate::spelling::Lang;
use crate::words::{Item, KeyUse, Label, MenuText};

/// The key of the item that leaves a menu. On a live screen, Esc stands for it.
pub const BACK_KEY: &str = "0";

pub struct Menu<'a> {
    /// It also tells this menu from the others.
    pub title: String,
    pub subtitle: Line,
    /// A short figure, such as the stars that were won.
    pub status: Line,
    pub picture: Option<Picture<'a>>,
    /// A sentence that comes before the facts.
    pub caption: Line,
    pub facts: Vec<(Label, String)>,
    /// What comes after the facts. A live screen has no room for it, and keeps it behind `?`.
    pub details: Page,
    /// The labels of the columns, if the rows are a table.
    pub header: Vec<Label>,
    /// The things to choose from, such as maps or games.
    pub rows: Vec<Entry>,
    /// What else can be done, such as going back.
    pub items: Vec<Entry>,
    /// Sentences that come after the rows.
    pub notes: Vec<Line>,
    /// The natural choice, counted through the rows and then the items.
    pub selected: usize,
    /// What choosing a row does.
    pub verb: KeyUse,
    pub prompt: MenuText<'static>,
    /// What Tab completes.
    pub completions: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Picture<'a> {
    Logo,
    Drawing(&'a Drawing),
    /// A game that has just ended, and the stars of its map.
    Ending(&'a Ending, Stars),
    /// A challenge that has just been solved, or left.
    Challenge(&'a Scene),
}

/// One thing that can be chosen.
pub struct Entry {
    /// What is typed to choose it.
    pub key: String,
    /// Its name, and then the other columns, the most useful first.
    pub cells: Vec<Line>,
    /// A sentence that explains it.
    pub note: Line,
    /// An entry that is not available is dimmed, or left out.
    pub is_available: bool,
    /// Whether a blank row follows it, where there is room.
    pub ends_a_group: bool,
}

/// An entry that is known by its name as well as by its key.
#[derive(Clone, Copy, PartialEq)]
pub struct MenuItem {
    pub key: &'static str,
    pub name: Item,
    pub is_available: bool,
}

/// Why a menu is being shown. Scrolling text repeats less of it after the first time.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    First,
    AfterMistake,
    /// The user chose an item, and has come back.
    AfterDetour,
    /// A game that was started from the command line has ended. Where its ending has been printed,
    /// the job is done, and nothing is asked.
    AfterCommand,
}

impl Menu<'_> {
    /// A menu with a title, its `items`, and nothing else yet.
    pub fn new(page: &Page, title: impl Markup, items: &[MenuItem]) -> Self {
        let lang = page.lang;
        Self {
            title: title.to_line(lang).text().to_owned(),
            subtitle: Line::default(),
            status: Line::default(),
            picture: None,
            caption: Line::default(),
            facts: Vec::new(),
            details: page.within_margins(),
            header: Vec::new(),
            rows: Vec::new(),
            items: Entry::of_all(lang, items),
            notes: Vec::new(),
            selected: 0,
            verb: KeyUse::Open,
            prompt: MenuText::Prompt,
            completions: items.iter().map(|item| lang.text(item.name)).collect(),
        }
    }

    /// Adds a row that is chosen by its number.
    pub(super) fn add_row(&mut self, cells: Vec<Line>) {
        self.rows.push(Entry::new(self.rows.len() + 1, cells));
    }

    /// Adds a row that is chosen as an item is. `more_cells` follow its name.
    pub fn add_named_row(&mut self, lang: Lang, item: MenuItem, more_cells: Vec<Line>) {
        let mut entry = Entry::of(lang, item);
        entry.cells.extend(more_cells);
        self.rows.push(entry);
        self.completions.push(lang.text(item.name));
    }
}

impl Entry {
    pub(super) fn new(key: impl ToString, cells: Vec<Line>) -> Self {
        Self {
            key: key.to_string(),
            cells,
            note: Line::default(),
            is_available: true,
            ends_a_group: false,
        }
    }

    fn of(lang: Lang, item: MenuItem) -> Self {
        Self {
            is_available: item.is_available,
            ..Self::new(item.key, vec![item.name.to_line(lang)])
        }
    }

    pub(super) fn of_all(lang: Lang, items: &[MenuItem]) -> Vec<Self> {
        items.iter().map(|&item| Self::of(lang, item)).collect()
    }

    pub(super) fn name(&self) -> &Line {
        &self.cells[0]
    }
}
