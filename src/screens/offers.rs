//! What the main menu offers after a game: the next one, the rematch, the replay and the review.

use super::App;
use super::choice::{Choice, choice};
use crate::frontend::{Closed, RecordsOutput};
use crate::game::{Ending, FinishedGame, Score};
use crate::map::Map;
use crate::maze::explorer::review::Slip;
use crate::rules::Source;
use crate::words::Item;

#[derive(Clone, Copy)]
pub enum Offer<'a> {
    /// The map that follows the one with this fingerprint.
    MapAfter(u64),
    RandomMaze,
    HotCold,
    Rematch(&'a FinishedGame),
    Replay(&'a FinishedGame),
    Review(&'a FinishedGame),
    GoBack(&'a Slip),
}

impl Offer<'_> {
    pub fn starts_a_game(self) -> bool {
        !matches!(self, Self::Replay(_) | Self::Review(_))
    }
}

pub fn after(ending: &Ending) -> Vec<Choice<Offer<'_>>> {
    let game = &ending.game;
    let next = match &game.report.score {
        Score::Maze(score) if score.deal.occasion.source == Source::Chosen => {
            choice("N", Item::NextMap, Offer::MapAfter(score.deal.fingerprint))
        }
        Score::Maze(_) => choice("N", Item::Another, Offer::RandomMaze),
        Score::HotCold(_) => choice("N", Item::Another, Offer::HotCold),
    };
    let mut offers = vec![
        next,
        choice("R", Item::Rematch, Offer::Rematch(game)),
        choice("V", Item::ShortReplay, Offer::Replay(game)),
    ];
    if let Some(slip) = ending.slip() {
        offers.push(choice("T", Item::GoBack, Offer::GoBack(slip)));
    } else if let Score::HotCold(_) = game.report.score {
        offers.push(choice("T", Item::Review, Offer::Review(game)));
    }
    offers
}

pub fn take(app: &mut App, offer: Offer) -> Result<(), Closed> {
    match offer {
        Offer::MapAfter(fingerprint) => app.play_map(&map_after(app, fingerprint))?,
        Offer::RandomMaze => app.play_random()?,
        Offer::HotCold => app.play_hotcold(None)?,
        Offer::Rematch(game) => app.play_again(game.played.opening(), Some(game.report.clone()))?,
        Offer::Replay(game) => app.show_records(RecordsOutput::Replay(game)),
        Offer::Review(game) => {
            app.show_records(RecordsOutput::Review {
                id: game.report.id.as_deref(),
                review: &game.review(),
            });
        }
        Offer::GoBack(slip) => app.play_from(slip)?,
    }
    Ok(())
}

/// The next map in the list. The first map follows the last, and also any map that is not listed.
fn map_after(app: &App, fingerprint: u64) -> Map {
    let mut maps = app.store.collection().maps;
    let next = match maps
        .iter()
        .position(|entry| entry.map.fingerprint() == fingerprint)
    {
        Some(index) => (index + 1) % maps.len(),
        None => 0,
    };
    maps.swap_remove(next).map
}
