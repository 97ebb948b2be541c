//! Text that scrolls: each answer below the last. The other front ends for people build on it.

pub mod editor;
pub(super) mod ending;
pub(super) mod hotcold;
pub mod maps;
pub(super) mod maze;
pub(super) mod replay;
pub mod reports;
mod review;

use super::{Frontend, Output, Record, Ui, prompts};
use crate::console::Input;
use crate::game::{Awaited, Ending, Events, Playback, Score};
use crate::store::Origin;
use crate::words::{MapText, Noun, ReportText, ReviewText, StoreText};
use reports::Handle;

pub(super) struct Transcript;

impl Frontend for Transcript {
    fn show(&mut self, ui: &mut Ui, output: Output) {
        show(ui, output);
    }

    fn read(&mut self, ui: &mut Ui, awaited: Awaited, record: Record) -> Input {
        ui.read(Some(&awaited), &prompts::shortcuts(ui, awaited), None, record)
    }
}

pub(super) fn show(ui: &mut Ui, output: Output) {
    if let Output::Events { events: Events::Maze(events), .. } = output {
        prompts::check_keys(ui, events);
    }
    let page = &mut ui.page;
    match output {
        Output::Events { events, ending, .. } => {
            match events {
                Events::Maze(events) => maze::events(page, events),
                Events::HotCold(events) => {
                    // The ending has the room, in place of the last answer.
                    let shown = events.len() - usize::from(ending.is_some());
                    events[..shown].iter().for_each(|event| hotcold::event(page, event));
                }
            }
            if let Some(ending @ Ending { report, revealed, .. }) = ending {
                match (revealed, &report.score) {
                    (Playback::Maze(board), _) => maze::ending(page, board, ending),
                    (Playback::HotCold(room), Score::HotCold(score)) => {
                        hotcold::ending(page, room, score);
                        ending::gains(page, ending);
                    }
                    (Playback::HotCold(_), Score::Maze(_)) => {}
                }
                ending::rivalry(page, ending);
                ending::share(page, ending);
            }
        }
        Output::Refused(why) => page.line(why),
        Output::Saved { id } | Output::Left { id: Some(id) } => page.line(StoreText::Saved { id }),
        Output::Left { id: None } => page.line(StoreText::LeftUnrecorded),
        Output::Replay(film) => replay::transcribe(ui, film),
        Output::Review { review, .. } => review::write(page, review),
        Output::PlayOn { turn, id: Some(id) } => page.line(ReviewText::PlayOn { turn, id }),
        Output::PlayOn { turn, id: None } => page.line(ReviewText::PlayOnHere { turn }),
        Output::Report(report) => reports::game(page, report),
        Output::Games([]) => page.line(ReportText::NoGames),
        Output::Games(games) => {
            _ = games.chunks(reports::GAMES_A_TABLE).all(|games| {
                reports::every_game(&mut ui.page, games);
                ui.flush_if_full()
            })
        }
        Output::Overview(overview) => reports::general(page, overview, Handle::Id),
        Output::Archived { folder: None, .. } => page.line(StoreText::NothingFinished),
        Output::Archived { games, folder: Some(folder) } => {
            page.line(ReportText::Archived { games: Noun::Game.count(games) });
            page.put(("  ", folder.to_path_buf())).end_row();
            page.line(ReportText::HowToUndo);
        }
        Output::MapList { collection, progress, ratings, bot } => {
            maps::list(page, collection, progress, ratings, bot);
            collection
                .broken
                .iter()
                .for_each(|bad| ui.complain(|page| maps::refusal(page, bad, "map import")));
        }
        Output::MapShown(entry) => maps::show(page, &entry.map),
        Output::MapChecked(Ok(entry)) => maps::approval(page, &entry.map),
        // What is wrong is what was asked for, so it goes to stdout.
        Output::MapChecked(Err(bad)) => maps::refusal(page, bad, "map check"),
        Output::MapExported { text, .. } => _ = page.put_verbatim(text),
        Output::MapWritten { path, .. } => {
            page.put(MapText::Exported { path: &path.to_path_buf() }).end_row()
        }
        Output::MapRenamed(entry) => page.line(MapText::Renamed { name: entry.map.name() }),
        Output::MapAdded { entry, difficulty } => {
            if let Origin::Generated { seed } = entry.origin {
                page.line(MapText::GeneratedWith { seed });
            }
            maps::added(page, entry.map.name(), difficulty);
            ui.complain(|page| maps::warnings(page, &entry.map.warnings));
        }
        Output::MapRefused { bad, command } => {
            ui.complain(|page| maps::refusal(page, bad, command))
        }
        Output::MapDeleted { name } => page.line(MapText::Deleted { name }),
        Output::MapRated { map, bot, seed, rating } => maps::rating(page, map, bot, seed, rating),
    }
}
