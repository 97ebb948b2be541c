//! The first line of a journal.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BotKind, Occasion, Point, VERSION};
use crate::grid::{Grid, Pos};
use crate::map::{MAX_SIDE, Tile};
use crate::maze::Deal;
use crate::rules::{Impossible, require};
use crate::{game, hotcold, maze};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    pub version: u32,
    pub id: String,
    pub started_at: Timestamp,
    opening: Opening,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Opening {
    Maze(MazeOpening),
    HotCold(HotColdOpening),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeOpening {
    seed: u64,
    map: String,
    #[serde(rename = "layout")]
    fingerprint: u64,
    required: usize,
    #[serde(rename = "level", with = "BotKind")]
    bot_kind: maze::BotKind,
    player: Point,
    bot: Option<Point>,
    rows: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HotColdOpening {
    seed: u64,
    object: Point,
    start: Option<Point>,
}

impl Header {
    pub fn new(id: String, started_at: Timestamp, opening: &game::Opening) -> Self {
        let occasion = match opening {
            game::Opening::Maze(maze) => Occasion::to_store(maze.deal.occasion, &maze.deal.map),
            game::Opening::HotCold(hotcold) => Occasion::to_store(hotcold.occasion, ""),
        };
        let opening = match opening {
            game::Opening::Maze(maze) => Opening::Maze(MazeOpening {
                seed: maze.deal.seed,
                map: maze.deal.map.clone(),
                fingerprint: maze.deal.fingerprint,
                required: maze.required,
                bot_kind: maze.deal.bot,
                player: maze.player.into(),
                bot: maze.bot.map(Point::from),
                rows: maze.tiles.area().rows(|pos| maze.tiles[pos].symbol()),
            }),
            game::Opening::HotCold(hotcold) => Opening::HotCold(HotColdOpening {
                seed: hotcold.seed,
                object: hotcold.object.into(),
                start: hotcold.start.map(Point::from),
            }),
        };
        Self {
            version: VERSION,
            id,
            started_at,
            opening,
            occasion,
        }
    }

    pub fn opening(&self) -> Result<game::Opening, Impossible> {
        match &self.opening {
            Opening::Maze(stored) => Ok(game::Opening::Maze(maze::Opening {
                deal: Deal {
                    seed: stored.seed,
                    map: stored.map.clone(),
                    fingerprint: stored.fingerprint,
                    bot: stored.bot_kind,
                    occasion: Occasion::read(self.occasion, &stored.map),
                },
                required: stored.required,
                tiles: read_tiles(&stored.rows)?,
                player: stored.player.into(),
                bot: stored.bot.map(Pos::from),
            })),
            Opening::HotCold(stored) => Ok(game::Opening::HotCold(hotcold::Opening {
                seed: stored.seed,
                object: stored.object.into(),
                start: stored.start.map(Pos::from),
                occasion: Occasion::read(self.occasion, ""),
            })),
        }
    }
}

fn read_tiles(rows: &[String]) -> Result<Grid<Tile>, Impossible> {
    require(rows.len() <= MAX_SIDE)?;
    let mut tiles = Vec::new();
    for row in rows {
        require(row.len() <= MAX_SIDE)?;
        let row: Option<Vec<Tile>> = row.chars().map(Tile::parse).collect();
        tiles.push(row.ok_or(Impossible)?);
    }
    Ok(Grid::from_rows(&tiles, Tile::Wall))
}
