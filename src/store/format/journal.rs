//! The lines of a journal.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BotKind, Occasion, Point, Report, VERSION};
use crate::game::{self, Play};
use crate::grid::{Direction, Grid, Pos};
use crate::map::{MAX_SIDE, Tile};
use crate::maze::{Deal, Turn};
use crate::rules::{Impossible, possible};
use crate::store::files;
use crate::{hotcold, maze};

/// The first line.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    pub version: u32,
    pub id: String,
    started_at: Timestamp,
    opening: Opening,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    occasion: Option<Occasion>,
}

#[derive(Serialize, Deserialize)]
enum Opening {
    Maze(MazeOpening),
    HotCold(HotColdOpening),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeOpening {
    seed: u64,
    map: String,
    #[serde(rename = "layout")]
    fingerprint: u64,
    required: usize,
    #[serde(rename = "level", with = "BotKind")]
    kind: maze::BotKind,
    player: Point,
    bot: Option<Point>,
    rows: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HotColdOpening {
    seed: u64,
    object: Point,
    start: Option<Point>,
}

impl Header {
    pub fn new(id: String, started_at: Timestamp, opening: game::Opening) -> Self {
        let (opening, occasion) = match opening {
            game::Opening::Maze(maze::Opening { deal, required, tiles, player, bot }) => {
                let Deal { seed, map, fingerprint, bot: kind, occasion } = deal;
                let (player, bot, occasion) =
                    (player.into(), bot.map(Pos::into), Occasion::of(occasion, &map));
                let rows = tiles.area().rows(|pos| tiles[pos].symbol());
                (
                    Opening::Maze(MazeOpening {
                        seed,
                        map,
                        fingerprint,
                        required,
                        kind,
                        player,
                        bot,
                        rows,
                    }),
                    occasion,
                )
            }
            game::Opening::HotCold(hotcold::Opening { seed, object, start, occasion }) => {
                let (object, start) = (object.into(), start.map(Pos::into));
                (
                    Opening::HotCold(HotColdOpening { seed, object, start }),
                    Occasion::of(occasion, ""),
                )
            }
        };
        Self { version: VERSION, id, started_at, opening, occasion }
    }

    /// The same start, for game `id` with `opening`.
    pub fn with(self, id: String, opening: game::Opening) -> Self {
        Self::new(id, self.started_at, opening)
    }

    pub fn into_opening(self) -> Result<game::Opening, Impossible> {
        Ok(match self.opening {
            Opening::Maze(opening) => {
                let MazeOpening { seed, map, fingerprint, required, kind, player, bot, rows } =
                    opening;
                possible(rows.len() <= MAX_SIDE && rows.iter().all(|row| row.len() <= MAX_SIDE))?;
                let rows: Option<Vec<Vec<Tile>>> =
                    rows.iter().map(|row| row.chars().map(Tile::parse).collect()).collect();
                let tiles = Grid::from_rows(&rows.ok_or(Impossible)?, Tile::Wall);
                let occasion = Occasion::read(self.occasion, &map);
                let deal = Deal { seed, map, fingerprint, bot: kind, occasion };
                let (player, bot) = (player.into(), bot.map(Pos::from));
                game::Opening::Maze(maze::Opening { deal, required, tiles, player, bot })
            }
            Opening::HotCold(HotColdOpening { seed, object, start }) => {
                let (object, start, occasion) =
                    (object.into(), start.map(Pos::from), Occasion::read(self.occasion, ""));
                game::Opening::HotCold(hotcold::Opening { seed, object, start, occasion })
            }
        })
    }
}

/// Every line after the first.
#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// What the player did, what the bot did, and where a lost coin landed.
    Turn(Action, Option<Action>, Option<Point>),
    Start(i32, i32),
    Go(i32, i32),
    Ask,
    GiveUp,
    Hint,
    /// The player asked to keep the game, even if nothing was played.
    Saved,
    End(Box<Report>),
}

impl From<Play> for Entry {
    fn from(play: Play) -> Self {
        match play {
            Play::Maze(maze::Play::Turn(Turn { player, bot, dropped })) => {
                Self::Turn(player.into(), bot.map(Action::from), dropped.map(Pos::into))
            }
            Play::Maze(maze::Play::Hint) | Play::HotCold(hotcold::Play::Hint) => Self::Hint,
            Play::HotCold(hotcold::Play::Start(point)) => Self::Start(point.x, point.y),
            Play::HotCold(hotcold::Play::Go(point)) => Self::Go(point.x, point.y),
            Play::HotCold(hotcold::Play::Ask) => Self::Ask,
            Play::HotCold(hotcold::Play::GiveUp) => Self::GiveUp,
        }
    }
}

impl Entry {
    /// Adds its line to `lines`. The usual turn is spelled out here, since going through `ron`
    /// took a fifth of a piped command's time.
    pub fn write(&self, lines: &mut Vec<u8>) {
        match *self {
            Self::Turn(player, Some(bot), None) => {
                for part in ["Turn(", player.name(), ",Some(", bot.name(), "),None)\n"] {
                    lines.extend(part.as_bytes());
                }
            }
            _ => files::push_line(lines, self),
        }
    }

    /// What it plays in the game that began with `opening`, if anything.
    pub fn play(&self, opening: &game::Opening) -> Option<Play> {
        Some(match (self, opening) {
            (&Self::Turn(player, bot, dropped), _) => {
                let (bot, dropped) = (bot.map(Action::into), dropped.map(Pos::from));
                Play::Maze(maze::Play::Turn(Turn { player: player.into(), bot, dropped }))
            }
            (Self::Hint, game::Opening::Maze(_)) => Play::Maze(maze::Play::Hint),
            (Self::Hint, game::Opening::HotCold(_)) => Play::HotCold(hotcold::Play::Hint),
            (&Self::Start(x, y), _) => Play::HotCold(hotcold::Play::Start(Pos::new(x, y))),
            (&Self::Go(x, y), _) => Play::HotCold(hotcold::Play::Go(Pos::new(x, y))),
            (Self::Ask, _) => Play::HotCold(hotcold::Play::Ask),
            (Self::GiveUp, _) => Play::HotCold(hotcold::Play::GiveUp),
            (Self::Saved | Self::End(_), _) => return None,
        })
    }
}

/// Declares the stored actions, each with the one that it stands for.
macro_rules! actions {
    ($($stored:ident => $action:ident $(($direction:path))?,)+) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        pub enum Action {
            $($stored,)+
        }

        impl Action {
            fn name(self) -> &'static str {
                match self {
                    $(Self::$stored => stringify!($stored),)+
                }
            }
        }

        impl From<maze::Action> for Action {
            fn from(action: maze::Action) -> Self {
                match action {
                    $(maze::Action::$action $(($direction))? => Self::$stored,)+
                }
            }
        }

        impl From<Action> for maze::Action {
            fn from(stored: Action) -> Self {
                match stored {
                    $(Action::$stored => Self::$action $(($direction))?,)+
                }
            }
        }
    };
}

actions! {
    North => Move(Direction::North),
    South => Move(Direction::South),
    East => Move(Direction::East),
    West => Move(Direction::West),
    Look => Look,
    Gold => Gold,
    Required => Required,
    Pickup => Pickup,
    Exit => Exit,
    Stay => Stay,
    GiveUp => GiveUp,
    Strike => Strike,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_spelled_as_ron_spells_it() {
        let (turn, mut line) = (Entry::Turn(Action::GiveUp, Some(Action::West), None), Vec::new());
        turn.write(&mut line);
        assert_eq!(line, (ron::to_string(&turn).unwrap() + "\n").as_bytes());
    }
}
