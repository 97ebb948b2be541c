//! The menu that leads to the lessons and to the arena.

use std::path::Path;

use crate::frontend::page::{Line, Markup, Style};
use crate::frontend::prose::maps;
use crate::frontend::{Menu, MenuItem, Page, StarCount};
use crate::lessons::LESSONS;
use crate::words::{Item, LessonText};

/// `file` is the user's own program, and `passed` the lessons that they have passed. The last item goes back.
pub fn programming(
    page: &Page,
    file: &Path,
    passed: usize,
    has_python: bool,
    items: &[MenuItem],
) -> Menu<'static> {
    let lang = page.lang;
    let (rows, back) = items.split_at(items.len() - 1);
    let mut menu = Menu::new(page, Item::Programming, back);
    menu.status = maps::star_count(
        page,
        StarCount {
            won: passed,
            all: LESSONS.len(),
        },
    );
    menu.caption = if has_python {
        LessonText::MenuIntro.to_line(lang)
    } else {
        Style::Alarm.on(LessonText::GetPython).to_line(lang)
    };
    let name = Path::new(file.file_name().unwrap_or_default());
    for &item in rows {
        let is_about_the_file = matches!(item.name, Item::Lessons | Item::TryInArena);
        let cells: Vec<Line> = is_about_the_file
            .then(|| name.to_line(lang))
            .into_iter()
            .collect();
        menu.add_named_row(lang, item, cells);
    }
    menu.notes.push(LessonText::MenuEditor.to_line(lang));
    menu
}
