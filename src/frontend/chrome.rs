//! What every live screen has round its body: a bar above for where you are, and a bar below for
//! the keys that matter now.

use super::page::{Line, Markup, Page, Style};
use crate::maze::Deal;
use crate::spelling::Lang;
use crate::words::{LiveText, Localize};

const GAP: &str = "  ";

pub struct Chrome {
    lang: Lang,
    title: Line,
    subtitle: Line,
    status: Line,
    keys: Vec<Line>,
}

impl Chrome {
    /// The rows that the two bars take.
    pub const ROWS: usize = 2;

    pub fn new(lang: Lang, title: impl Localize) -> Self {
        Self {
            lang,
            title: Style::Strong.on(title).to_line(lang),
            subtitle: Line::default(),
            status: Line::default(),
            keys: Vec::new(),
        }
    }

    /// For a screen about one game in the maze.
    pub fn for_deal(lang: Lang, deal: &Deal) -> Self {
        let mut chrome = Self::new(lang, &deal.map);
        chrome.subtitle(subtitle_of(lang, deal));
        chrome
    }

    /// It follows the title, if there is room.
    pub fn subtitle(&mut self, text: impl Markup) {
        self.subtitle = (GAP, text).to_line(self.lang);
    }

    /// Adds to the right of the top bar.
    pub fn status(&mut self, text: impl Markup) {
        (GAP, text).add_to(&mut self.status, self.lang);
    }

    /// Add the most useful key first. In a narrow window the later ones are left out, but never the last.
    pub fn key(&mut self, key: impl Localize, does: impl Markup) {
        self.keys
            .push((Style::Strong.on(key), " ", does).to_line(self.lang));
    }

    /// Fills `page` with the two bars, and what `draw_body` draws between them.
    pub fn draw(&self, page: &mut Page, draw_body: impl FnOnce(&mut Page)) {
        let columns = page.size.columns;
        let mut body = page.pane(columns, page.size.rows.saturating_sub(Self::ROWS));
        draw_body(&mut body);
        body.fill();
        // A bar has a space at either end.
        let room = columns.saturating_sub(2);
        page.add_row(bar(&self.top(room), columns));
        page.append(body);
        page.add_row(bar(&self.bottom(room), columns));
    }

    fn top(&self, columns: usize) -> Line {
        let room = columns.saturating_sub(self.status.width());
        let mut line = self.title.clone();
        if line.width() + self.subtitle.width() <= room {
            line.append(&self.subtitle);
        }
        line.cut_to(room);
        line.pad_to(room);
        line.append(&self.status);
        line
    }

    fn bottom(&self, columns: usize) -> Line {
        let mut line = Line::default();
        let Some((last, others)) = self.keys.split_last() else {
            return line;
        };
        for key in others {
            if line.width() + key.width() + GAP.len() + last.width() <= columns {
                (key, GAP).add_to(&mut line, self.lang);
            }
        }
        line.append(last);
        line
    }
}

/// Whom a game in the maze is against, and whether it is practice.
pub fn subtitle_of(lang: Lang, deal: &Deal) -> Line {
    let mut line = LiveText::against(deal.bot).to_line(lang);
    if deal.why_practice(0).is_some() {
        (" · ", LiveText::Practice).add_to(&mut line, lang);
    }
    line
}

fn bar(text: &Line, columns: usize) -> Line {
    let mut line = Line::plain(" ");
    line.append(text);
    line.cut_to(columns);
    line.pad_to(columns);
    line.restyled(|style| match style {
        Style::Strong => Style::BarStrong,
        Style::Good => Style::BarGood,
        Style::Alarm => Style::BarAlarm,
        Style::Star => Style::BarStar,
        _ => Style::Bar,
    })
}
