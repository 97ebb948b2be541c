//! Adding a map to the collection, from the editor or from a file, and giving it a difficulty.

use std::path::Path;

use crate::map::Map;
use crate::maze::BotKind;
use crate::maze::explorer::rating::Rating;
use crate::store::{Collection, MapFileError, Ratings, Store};

/// A map is rated on the spot, for the picker, if that takes no more than a moment.
const MOST_TILES_RATED_AT_ONCE: usize = 500;
const GAMES_RATED_AT_ONCE: usize = 200;
/// The others wait for the next time that the list is shown.
const MOST_MAPS_RATED_FOR_A_LIST: usize = 5;

/// Saves each map, in place of its file if it comes with one, and rates those that are small.
pub fn add(
    store: &Store,
    maps: &[(&Map, Option<&Path>)],
    bot: BotKind,
) -> Vec<Result<(), MapFileError>> {
    let results = store.save_maps(maps);
    let saved =
        maps.iter().zip(&results).filter(|(_, result)| result.is_ok()).map(|(&(map, _), _)| map);
    rate(store, saved.filter(is_small), bot);
    results
}

/// The ratings, with those against `bot` that were missing and are quick to measure.
pub fn ratings_for_list(store: &Store, collection: &Collection, bot: BotKind) -> Ratings {
    let (ratings, maps) = (store.ratings(), collection.maps.iter().map(|entry| &entry.map));
    let unrated = maps.filter(|map| ratings.difficulty(map, bot).is_none()).filter(is_small);
    rate(store, unrated.take(MOST_MAPS_RATED_FOR_A_LIST), bot);
    store.ratings()
}

fn is_small(map: &&Map) -> bool {
    map.drawing().count_open() <= MOST_TILES_RATED_AT_ONCE
}

fn rate<'a>(store: &Store, maps: impl Iterator<Item = &'a Map>, bot: BotKind) {
    if bot == BotKind::Off {
        return;
    }
    let measure =
        |map: &Map| Rating::measure(map, bot, GAMES_RATED_AT_ONCE, map.fingerprint(), || {});
    store.keep_ratings(maps.map(|map| (map, bot, measure(map))));
}
