//! Adding a map to the collection, from the editor or from a file.

use crate::map::Map;
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::store::{MapFileError, Store};

/// A new map is rated on the spot, for the picker, if that takes no more than a moment.
const MOST_TILES_RATED_AT_ONCE: usize = 500;
const GAMES_RATED_AT_ONCE: usize = 200;

/// Saves `map`, and gives its difficulty if it was rated.
pub fn add(
    store: &Store,
    map: &Map,
    may_replace: bool,
) -> Result<Option<Difficulty>, MapFileError> {
    store.save_map(map, may_replace)?;
    if map.drawing().count_open() > MOST_TILES_RATED_AT_ONCE {
        return Ok(None);
    }
    let rating =
        Rating::measure(map, BotKind::Classic, GAMES_RATED_AT_ONCE, map.fingerprint(), || {});
    store.keep_rating(map, &rating);
    Ok(Some(rating.difficulty()))
}
