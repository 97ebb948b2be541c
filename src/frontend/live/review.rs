//! The review of a lost maze: its turn on the big board, with what was played and what was better.

use super::overlay;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::Style;
use crate::frontend::pictures::cell::{self, Cell, Spot};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::painting::Painting;
use crate::frontend::prose::review as text;
use crate::frontend::{Page, Ui};
use crate::grid::{Direction, Pos, Rect};
use crate::maze::explorer::review::Slip;
use crate::maze::{Action, Sight};
use crate::words::{KeyName, KeyUse, LiveText};

/// The board shows this many tiles on each side of the player, so that the tiles can be large.
const REACH: Pos = Pos::new(5, 4);
const PLAYED_MARK: Spot = Spot {
    symbol: '×',
    style: Style::Bot,
};

pub fn show(ui: &mut Ui, slip: &Slip) {
    overlay::show_until_dismissed(ui, &|page| draw(page, slip));
}

fn draw(page: &mut Page, slip: &Slip) {
    let mut chrome = Chrome::new(page.lang, LiveText::ReviewTitle { turn: slip.turn });
    chrome.subtitle(&slip.game_before.board().deal().map);
    chrome.key(KeyName::Enter, KeyUse::GoOn);
    chrome.draw(page, |body| {
        body.with_panel(
            body.usual_panel_columns() + 2,
            |pane| paint(pane, slip),
            |pane| explain(pane, slip),
        );
    });
}

fn paint(pane: &mut Page, slip: &Slip) {
    let memory = &slip.memory;
    let here = memory.status.here;
    let area = Rect::spanning(here - REACH, here + REACH);
    let mut painting = Painting::growing(pane, area, here, here);
    painting.paint(memory.chart.extent(), |pos| Cell {
        glyph: glyph::remembered(memory, pos),
        is_lit: memory.last_view.area().contains(pos),
        is_dangerous: shows_danger(slip, pos),
    });
    if let Action::Move(direction) = slip.played {
        painting.paint_tile(here.step(direction), PLAYED_MARK);
    }
    if let Some(direction) = better_step(slip) {
        painting.paint_tile(here.step(direction), better_mark(direction));
    }
    painting.add_to(pane);
}

fn shows_danger(slip: &Slip, pos: Pos) -> bool {
    let is_near = Rect::around(slip.memory.status.here, Sight::RADIUS).contains(pos);
    is_near && !slip.is_last_strike() && glyph::is_dangerous(&slip.memory, pos)
}

fn better_step(slip: &Slip) -> Option<Direction> {
    match slip.better.action {
        Action::Move(direction) if !slip.is_last_strike() => Some(direction),
        _ => None,
    }
}

fn better_mark(direction: Direction) -> Spot {
    Spot {
        symbol: cell::arrow(direction),
        style: Style::Exit,
    }
}

fn explain(pane: &mut Page, slip: &Slip) {
    let put_piece = |page: &mut Page, Spot { symbol, style }| {
        page.put((style.on(format!("{symbol} ")), " "));
    };

    let mut knowledge = pane.part();
    text::knowledge(&mut knowledge, slip);
    knowledge.end_if_begun();

    let mut played = pane.part();
    if let Action::Move(_) = slip.played {
        put_piece(&mut played, PLAYED_MARK);
    }
    played.line(Style::Strong.on(text::played(slip)));

    let mut better = pane.part();
    if let Some(direction) = better_step(slip) {
        put_piece(&mut better, better_mark(direction));
    }
    text::way_out(&mut better, slip);
    better.end();

    let mut legend = pane.part();
    let chart = slip.memory.chart.extent();
    let near = Rect::around(slip.memory.status.here, Sight::RADIUS);
    if near
        .cells()
        .any(|pos| chart.contains(pos) && shows_danger(slip, pos))
    {
        cell::legend(&mut legend, &[Glyph::Danger]);
    }
    pane.append_spaced(vec![knowledge, played, better, legend]);
}
