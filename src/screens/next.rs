//! What the main menu offers after a game: the next one, the rematch, the replay and the review.

use super::choice::Choice;
use super::{App, replay};
use crate::frontend::{Closed, Output};
use crate::game::{Ending, Film, Opening};
use crate::map::Map;
use crate::rules::Source;
use crate::words::Item;

pub fn choices(ending: &Ending) -> Vec<Choice> {
    let is_chosen_map =
        matches!(&ending.opening, Opening::Maze(it) if it.deal.occasion.source == Source::Chosen);
    let mut choices = vec![
        ("N", if is_chosen_map { Item::NextMap } else { Item::Another }),
        ("R", Item::Rematch),
        ("V", Item::ShortReplay),
    ];
    if ending.slip().is_some() {
        choices.push(("T", Item::GoBack));
    } else if let Opening::HotCold(_) = ending.opening {
        choices.push(("T", Item::Review));
    }
    choices
}

/// `item` is one of the `choices` of `ending`, which stays on offer unless another game ends.
pub fn run(app: &mut App, ending: Ending, item: Item) -> Result<(), Closed> {
    match (item, &ending.opening, ending.slip().zip(ending.plays.as_ref())) {
        (Item::NextMap, Opening::Maze(opening), _) => {
            let map = map_after(app, opening.deal.fingerprint);
            app.play_map(&map)?;
        }
        (Item::Another, Opening::Maze(_), _) => app.play_random()?,
        (Item::Another, Opening::HotCold(_), _) => app.play_hotcold(None)?,
        (Item::Rematch, opening, _) => {
            app.play_again(opening.clone(), Some(ending.report.clone()))?
        }
        (Item::GoBack, opening, Some((slip, plays))) => {
            replay::play_from(app, opening.clone(), plays, slip.turn)?
        }
        _ => {
            match film(app, &ending) {
                Some(film) if item == Item::Review => app
                    .show(Output::Review { id: film.report.id.as_deref(), review: &film.review() }),
                Some(film) => app.show(Output::Replay(&film)),
                None => {}
            }
            app.ended = Some(ending);
        }
    }
    Ok(())
}

fn film(app: &mut App, Ending { opening, plays, report, .. }: &Ending) -> Option<Film> {
    match plays {
        Some(plays) => {
            Some(Film { opening: opening.clone(), plays: plays.clone(), report: report.clone() })
        }
        None => replay::stored(app, report.id.as_deref().unwrap_or_default()),
    }
}

/// The one that follows it in the list. The first follows the last, and any map that is not listed.
fn map_after(app: &App, fingerprint: u64) -> Map {
    let mut maps = app.store.collection().maps;
    let place = maps.iter().position(|entry| entry.map.fingerprint() == fingerprint);
    maps.swap_remove(place.map_or(0, |place| (place + 1) % maps.len())).map
}
