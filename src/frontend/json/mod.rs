//! JSON Lines, as `docs/scripting.md` describes them.
//!
//! Programs rely on every key and word here: add to them, but never rename or remove one.

mod hotcold;
mod maps;
mod maze;
mod replay;
pub(super) mod reports;
mod review;

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Frontend, Output, Page, Record, Ui};
use crate::console::{Input, Shortcuts};
use crate::game::{Awaited, Ending, Events};
use crate::maze::BotKind;
use crate::text;

type Point = (i32, i32);

#[derive(Default)]
pub struct Json {
    /// The turns played so far, which every reply in the maze repeats.
    turns: Option<usize>,
}

/// The replies that both games have.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Common<'a> {
    Usage { message: String },
    Help,
    Saved { id: &'a str },
    GiveUp,
}

#[derive(Serialize)]
struct Line<R> {
    #[serde(flatten)]
    reply: R,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spotted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Value>,
}

impl Json {
    fn line<R>(&self, reply: R, ending: Option<&Ending>) -> Line<R> {
        let end = ending.map(|ending| reports::game(&ending.report));
        let rival = ending.and_then(|ending| ending.rival.as_ref()).map(reports::game);
        Line { reply, turn: self.turns, spotted: self.turns.and(Some(false)), end, rival }
    }
}

impl Frontend for Json {
    fn show(&mut self, ui: &mut Ui, output: Output) {
        let (voice, page) = (ui.page.voice.without_color(), &mut ui.page);
        match output {
            Output::Events { events: Events::Maze(events), id, ending } => {
                self.maze(page, events, id, ending)
            }
            Output::Events { events: Events::HotCold(events), id, ending } => {
                self.hotcold(page, events, id, ending)
            }
            Output::Refused(why) => {
                put(page, self.line(Common::Usage { message: voice.text(why) }, None))
            }
            Output::Saved { id } => put(page, self.line(Common::Saved { id }, None)),
            Output::Left { .. } | Output::PlayOn { .. } => {}
            Output::Replay(film) => replay::write(ui, film),
            Output::Review { id, review } => put(page, review::describe(voice, id, review)),
            Output::Report(report) => put(page, reports::game(report)),
            Output::Games(games) => {
                _ = games.iter().all(|report| {
                    put(&mut ui.page, reports::game(report));
                    ui.flush_if_full()
                })
            }
            Output::Archived { games, folder } => {
                put(page, json!({"moved": games, "folder": folder.map(Path::to_string_lossy)}))
            }
            Output::Overview(overview) => put(page, reports::general(overview)),
            Output::MapList { collection, progress, bot, .. } => {
                for entry in &collection.maps {
                    put(
                        page,
                        merged(
                            maps::usable(voice, entry),
                            maps::progress(progress, &entry.map, bot),
                        ),
                    );
                }
                collection.broken.iter().for_each(|bad| {
                    put(
                        page,
                        merged(maps::refused(voice, bad), json!({"best_turns": null, "stars": []})),
                    )
                });
            }
            Output::MapShown(entry)
            | Output::MapChecked(Ok(entry))
            | Output::MapExported { entry, .. }
            | Output::MapWritten { entry, .. }
            | Output::MapRenamed(entry)
            | Output::MapAdded { entry, .. } => {
                put(page, maps::usable(voice, entry));
            }
            Output::MapChecked(Err(bad)) => put(page, maps::refused(voice, bad)),
            Output::MapRefused { bad, .. } => put(page, maps::refused(voice, bad)),
            Output::MapDeleted { name } => put(page, json!({"name": name, "deleted": true})),
            Output::MapRated { map, bot, seed, rating } => {
                put(page, maps::rating(map, bot, seed, rating))
            }
        }
    }

    fn read(&mut self, ui: &mut Ui, _: Awaited, record: Record) -> Input {
        ui.read(None, &Shortcuts::default(), None, record)
    }
}

fn put(page: &mut Page, value: impl Serialize) {
    let line = serde_json::to_string(&value).expect("plain records serialise");
    page.put_verbatim(&text::clean(&line)).end_row();
}

/// One object with the keys of both.
fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

fn bot_name(bot: BotKind) -> &'static str {
    match bot {
        BotKind::Off => "off",
        BotKind::Classic => "classic",
        BotKind::Hunter => "hunter",
    }
}
