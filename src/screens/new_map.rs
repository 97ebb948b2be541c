//! Adding a map to the collection, from the editor or from a file, and giving it a difficulty.

use crate::map::Map;
use crate::maze::BotKind;
use crate::maze::explorer::rating::Rating;
use crate::store::{Collection, MapFileError, MapToSave, Ratings, Store};

/// A map is rated on the spot, for the picker, if that takes no more than a moment.
const MOST_TILES_RATED_AT_ONCE: usize = 500;
const GAMES_RATED_AT_ONCE: usize = 200;
/// The others wait for the next time that the list is shown.
const MOST_MAPS_RATED_FOR_A_LIST: usize = 5;

/// Saves each map, and rates those that are small.
pub fn add(store: &Store, maps: &[MapToSave], bot: BotKind) -> Vec<Result<(), MapFileError>> {
    let results = store.save_maps(maps);
    let mut to_rate = Vec::new();
    for (MapToSave { map, .. }, result) in maps.iter().zip(&results) {
        if result.is_ok() && is_small(map) {
            to_rate.push(*map);
        }
    }
    rate(store, &to_rate, bot);
    results
}

/// The stored ratings. First it measures a few that are missing, if they are quick to measure.
pub fn ratings_for_list(store: &Store, collection: &Collection, bot: BotKind) -> Ratings {
    let ratings = store.ratings();
    let maps = collection.maps.iter().map(|entry| &entry.map);
    let unrated = maps.filter(|map| ratings.difficulty(map, bot).is_none() && is_small(map));
    let to_rate: Vec<&Map> = unrated.take(MOST_MAPS_RATED_FOR_A_LIST).collect();
    if to_rate.is_empty() {
        return ratings;
    }
    rate(store, &to_rate, bot);
    store.ratings()
}

fn is_small(map: &Map) -> bool {
    map.drawing().count_open() <= MOST_TILES_RATED_AT_ONCE
}

fn rate(store: &Store, maps: &[&Map], bot: BotKind) {
    // With no bot, every map is easy. With no recording, the rating could not be kept.
    if bot == BotKind::Off || !store.is_recording() {
        return;
    }
    let measure =
        |map| Rating::measure(map, bot, GAMES_RATED_AT_ONCE, Map::fingerprint(map), || {});
    let rated: Vec<(&Map, Rating)> = maps.iter().map(|&map| (map, measure(map))).collect();
    store.keep_ratings(bot, &rated);
}
