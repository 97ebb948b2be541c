//! Adding a map to the collection, from the editor or from a file.

use std::path::Path;

use crate::map::Map;
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::store::{MapFileError, Store};

/// A new map is rated on the spot, for the picker, if that takes no more than a moment.
const MOST_TILES_RATED_AT_ONCE: usize = 500;
const GAMES_RATED_AT_ONCE: usize = 200;

/// Saves each map, in place of its file if it comes with one. Gives its difficulty if it was rated.
pub fn add(
    store: &Store,
    maps: &[(&Map, Option<&Path>)],
) -> Vec<Result<Option<Difficulty>, MapFileError>> {
    let rate = |map: &Map| {
        let is_quick = map.drawing().count_open() <= MOST_TILES_RATED_AT_ONCE;
        is_quick.then(|| {
            Rating::measure(map, BotKind::Classic, GAMES_RATED_AT_ONCE, map.fingerprint(), || {})
        })
    };
    let saved = store.save_maps(maps).into_iter().zip(maps);
    let results: Vec<_> = saved.map(|(saved, &(map, _))| saved.map(|()| rate(map))).collect();
    let rated = maps
        .iter()
        .zip(&results)
        .filter_map(|(&(map, _), result)| Some((map, result.as_ref().ok()?.as_ref()?)));
    store.keep_ratings(&rated.collect::<Vec<_>>());
    results
        .into_iter()
        .map(|result| result.map(|rating| rating.map(|rating| rating.difficulty())))
        .collect()
}
