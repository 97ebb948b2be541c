//! The main menu, under the name of the game drawn as a maze.

use super::MenuScreen;
use super::list::List;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Line, Style};
use crate::frontend::pictures::cell::Cell;
use crate::frontend::pictures::glyph::Glyph;
use crate::frontend::pictures::painting;
use crate::frontend::{Achievements, Markup, MenuItem, Page, StarCount};
use crate::grid::{Grid, Pos};
use crate::map::Mark;
use crate::spelling::Lang;
use crate::words::{Item, ListText, LiveText, MenuText, Noun};

const LOGO: [&str; 5] = [
    "#   ### ##  ### ##  # #  # ### ###",
    "#   # # # # #   # # # ## #  #  # #",
    "#   ### ##  ##  ##  # # ##  #  #G#",
    "# J # # # # #   # # # #  #  #  # #",
    "### # # ##  ### # # # #  # B#  ###",
];
/// The logo, with a dark row above it and another below.
const LOGO_ROWS: usize = LOGO.len() + 2;

pub struct MainMenu {
    pub achievements: Option<Achievements>,
}

impl MenuScreen for MainMenu {
    fn chrome(&self, page: &Page) -> Chrome {
        Chrome::new(page.lang, MenuText::Title)
    }

    fn list(&self, page: &Page, items: &[MenuItem]) -> List {
        let mut list = List::default();
        for &item in items {
            list.add_item(
                page.lang,
                item,
                self.note(page.lang, item).into_iter().collect(),
            );
        }
        list
    }

    fn draw(&self, body: &mut Page, list: &List) {
        let list = list.draw(body, body.size.rows);
        let mut tagline = body.part();
        tagline.line(Style::Dim.on(MenuText::Tagline));

        let mut parts = vec![tagline, list];
        let rows_needed: usize = parts.iter().map(Page::rows).sum();
        if rows_needed + LOGO_ROWS <= body.size.rows {
            let mut logo = body.pane(body.size.columns, LOGO_ROWS);
            paint_logo(&mut logo);
            body.append(logo);
        } else if rows_needed > body.size.rows {
            parts.remove(0);
        }
        let mut rest = body.pane(body.size.columns, body.rows_left());
        rest.append_spaced(parts.iter().map(|part| rest.centred(part)).collect());
        body.append(rest);
    }
}

impl MainMenu {
    fn note(&self, lang: Lang, item: MenuItem) -> Option<Line> {
        let Achievements { stars, streak } = self.achievements?;
        match item.name {
            Item::Play => Some(star_count(stars).to_line(lang)),
            Item::Dailies if streak > 0 => Some(
                ListText::Streak {
                    days: Noun::Day.count(streak),
                }
                .to_line(lang),
            ),
            _ => None,
        }
    }
}

pub fn star_count(StarCount { won, all }: StarCount) -> impl Markup {
    (
        Style::Star.on("*"),
        " ",
        LiveText::OutOf {
            part: won,
            whole: all,
        },
    )
}

fn paint_logo(pane: &mut Page) {
    let rows: Vec<Vec<char>> = LOGO.iter().map(|row| row.chars().collect()).collect();
    let logo = Grid::from_rows(&rows, ' ');
    painting::fill(pane, logo.area(), Pos::default(), |pos| {
        let glyph = Mark::parse(logo[pos]).map_or(Glyph::Unseen, Glyph::Mark);
        Cell {
            is_lit: true,
            ..glyph.into()
        }
    });
}
