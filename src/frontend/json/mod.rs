//! JSON Lines, as `docs/scripting.md` describes them.
//!
//! A program that follows the last release's page keeps working. A change that would break it must be
//! a gain for users, and needs its upgrade step in `docs/changelog.md`.

mod challenge;
mod hotcold;
mod maps;
mod maze;
mod replay;
pub(super) mod reports;
mod review;

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Closed, Frontend, GameOutput, MapOutput, Menu, Page, Printout, Prompt, RecordsOutput, Showing,
    StoreFirst, Ui,
};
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

/// A reply, with the keys that any reply may have.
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
        let is_maze = self.turns.is_some();
        Line {
            reply,
            turn: self.turns,
            spotted: if is_maze { Some(false) } else { None },
            end: ending.map(|ending| reports::game(&ending.game.report)),
            rival: ending
                .and_then(|ending| ending.rival.as_ref())
                .map(reports::game),
        }
    }
}

impl Frontend for Json {
    fn show_game(&mut self, ui: &mut Ui, output: GameOutput) {
        let page = &mut ui.page;
        match output {
            GameOutput::Events {
                events: Events::Maze(event),
                id,
                ending,
            } => put(page, self.maze_reply(page.lang, event, id, ending)),
            GameOutput::Events {
                events: Events::Challenge(event),
                ..
            } => self.challenge(page, event),
            GameOutput::ChallengeEnded(event) => self.challenge(page, event),
            GameOutput::Events {
                events: Events::HotCold(events),
                id,
                ending,
            } => {
                for event in events {
                    self.hotcold(page, event, id, ending);
                }
            }
            GameOutput::Refused(why) => {
                let message = page.lang.text(why);
                put(page, self.line(Common::Usage { message }, None));
            }
            GameOutput::Saved { id } => put(page, self.line(Common::Saved { id }, None)),
            GameOutput::Left { .. } => {}
        }
    }

    fn read_command(&mut self, ui: &mut Ui, _: Awaited, store_first: StoreFirst) -> Input {
        ui.read(Prompt::silent(&Shortcuts::default()), store_first)
    }

    fn show_records(&mut self, ui: &mut Ui, output: RecordsOutput) {
        let page = &mut ui.page;
        match output {
            RecordsOutput::Replay(game) | RecordsOutput::ReplayAt { game, .. } => {
                replay::write(ui, game)
            }
            RecordsOutput::Review { id, review } => {
                put(page, review::describe(page.lang, id, review))
            }
            RecordsOutput::PlayOn { .. } => {}
            RecordsOutput::Challenges(all) => challenge::list(page, all),
            RecordsOutput::Report(report) => put(page, reports::game(report)),
            RecordsOutput::Games(games) => {
                for report in games {
                    put(&mut ui.page, reports::game(report));
                    if ui.flush_if_full().is_err() {
                        break;
                    }
                }
            }
            RecordsOutput::Overview(overview) => put(page, reports::general(overview)),
            RecordsOutput::Archived { games, folder } => {
                put(
                    page,
                    json!({"moved": games, "folder": folder.map(Path::to_string_lossy)}),
                );
            }
        }
    }

    fn show_printout(&mut self, ui: &mut Ui, printout: &dyn Printout) {
        ui.complain(|page| printout.write_problems(page));
        for object in printout.objects(ui.page.lang) {
            put(&mut ui.page, object);
        }
    }

    fn show_map(&mut self, ui: &mut Ui, output: MapOutput) {
        maps::show(&mut ui.page, output);
    }

    /// A menu has no JSON form.
    fn ask_menu(&mut self, _: &mut Ui, _: &Menu, _: Showing) -> Result<String, Closed> {
        Err(Closed)
    }
}

fn put(page: &mut Page, value: impl Serialize) {
    let line = serde_json::to_string(&value).expect("plain records serialise");
    page.add_verbatim(&text::clean(&line));
}

/// One object with the keys of both.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

pub fn bot_name(bot: BotKind) -> &'static str {
    match bot {
        BotKind::Off => "off",
        BotKind::Classic => "classic",
        BotKind::Hunter => "hunter",
        BotKind::Program => "program",
    }
}
