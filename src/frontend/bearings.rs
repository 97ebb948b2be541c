//! Where things are from the player, in words, for a screen reader.

use super::Page;
use super::picture::{BOT, EXIT, GOLD, Glyph};
use crate::grid::{Direction, Pos, Rect};
use crate::words::MazeText;

/// How many places of one kind a sentence lists, nearest first.
const MOST_BEARINGS: usize = 6;

/// Adds a sentence each for the gold, the exits and the bot in `area`, counted in steps from `here`.
pub fn bearings(page: &mut Page, here: Pos, area: Rect, glyph_at: impl Fn(Pos) -> Glyph) {
    for (label, glyph) in
        [(MazeText::GoldAt, GOLD), (MazeText::ExitAt, EXIT), (MazeText::BotAt, BOT)]
    {
        let mut offsets: Vec<Pos> = area
            .cells()
            .filter(|&pos| pos != here && glyph_at(pos) == glyph)
            .map(|pos| pos - here)
            .collect();
        offsets.sort_by_key(|offset| offset.x.abs() + offset.y.abs());
        for (index, offset) in offsets.iter().enumerate().take(MOST_BEARINGS) {
            if index == 0 {
                page.put(label)
            } else {
                page.put(";")
            };
            let legs = [
                (offset.x, Direction::East, Direction::West),
                (offset.y, Direction::South, Direction::North),
            ];
            for (index, (steps, onward, back)) in
                legs.into_iter().filter(|leg| leg.0 != 0).enumerate()
            {
                let direction = if steps > 0 { onward } else { back };
                page.put(if index == 0 { "" } else { "," })
                    .then(MazeText::Bearing { steps: steps.unsigned_abs(), direction });
            }
        }
        if offsets.len() > MOST_BEARINGS {
            page.put(";").then(MazeText::AndMore { count: offsets.len() - MOST_BEARINGS });
        }
        page.put(if offsets.is_empty() { "" } else { ". " });
    }
}
