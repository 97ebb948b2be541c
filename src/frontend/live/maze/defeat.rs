//! The turn that lost the game, shown on the board for a moment before the result.

use std::time::Duration;

use super::{Screen, bars, lay_out};
use crate::frontend::page::Style;
use crate::frontend::pictures::cell::{self, Spot};
use crate::frontend::pictures::glyph::{BOT, PLAYER};
use crate::frontend::pictures::painting::Painting;
use crate::frontend::prose::maze as text;
use crate::frontend::{Page, Ui};
use crate::game::PlayedGame;
use crate::grid::{Direction, Pos, Rect};
use crate::maze::{self, Action, Board, Turn};
use crate::rules::Outcome;
use crate::words::{KeyName, KeyUse, LiveText};

const TIME_SHOWN: Duration = Duration::from_millis(1200);

/// The step that brought the player and the bot onto one tile.
#[derive(Clone, Copy)]
enum Catch {
    ByBot(Direction),
    ByPlayer(Direction),
}

impl Screen {
    /// Does nothing if the game was won, or given up.
    pub fn show_defeat(&self, ui: &mut Ui, played: &PlayedGame) {
        if let PlayedGame::Maze(played) = played
            && played.board().is_defeat()
        {
            let catch = catch_in(played);
            ui.hold(
                &|page| self.draw_defeat(page, played.board(), catch),
                TIME_SHOWN,
            );
        }
    }

    fn draw_defeat(&self, page: &mut Page, board: &Board, catch: Option<Catch>) {
        // Where the bot was seen last is old news now.
        let mut known = self.known.clone();
        known.memory.last_seen = None;

        let mut chrome = bars::top(page, &self.deal, board.status());
        chrome.key(KeyName::Enter, KeyUse::GoOn);
        chrome.draw(page, |body| {
            let mut footer = body.footer();
            match catch {
                Some(Catch::ByBot(_)) => footer.line(Style::Alarm.on(LiveText::BotStepsOnYou)),
                Some(Catch::ByPlayer(_)) => footer.line(Style::Alarm.on(LiveText::YouStepOnBot)),
                None => {
                    self.news.write(&mut footer, &known.memory);
                    text::verdict(&mut footer, board);
                    footer.end_if_begun();
                }
            }
            let draw_board = |pane: &mut Page| {
                let mut painting = self.painting(pane, &known);
                if let Some(catch) = catch {
                    paint_catch(&mut painting, board.player(), catch);
                }
                painting.add_to(pane);
            };
            lay_out(body, footer, draw_board, |_| {});
        });
    }
}

fn catch_in(played: &maze::PlayedGame) -> Option<Catch> {
    if played.board().outcome() != Some(Outcome::Caught) {
        return None;
    }
    match played.plays().turns().last()? {
        Turn {
            bot: Some(Action::Move(direction)),
            ..
        } => Some(Catch::ByBot(direction)),
        Turn {
            player: Action::Move(direction),
            ..
        } => Some(Catch::ByPlayer(direction)),
        _ => None,
    }
}

/// The two stand as they did before that step. An arrow beside the one who moved points at the other.
fn paint_catch(painting: &mut Painting, place: Pos, catch: Catch) {
    let (mover, stayer, direction) = match catch {
        Catch::ByBot(direction) => (BOT, PLAYER, direction),
        Catch::ByPlayer(direction) => (PLAYER, BOT, direction),
    };
    let origin = place.step(direction.opposite());
    painting.paint(Rect::one_cell(place), |_| stayer.into());
    painting.paint(Rect::one_cell(origin), |_| mover.into());
    painting.add_sign(
        origin,
        Spot {
            symbol: cell::arrow(direction),
            style: mover.style(),
        },
    );
}
