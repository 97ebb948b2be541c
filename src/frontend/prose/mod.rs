//! The text that every front end for people shares: sentences, tables and small pictures.

pub mod challenge;
pub mod drawing;
pub mod editor;
pub mod ending;
pub mod hotcold;
pub mod map_faults;
pub mod maps;
pub mod maze;
pub mod menu;
pub mod overview;
pub mod replay;
pub mod reports;
pub mod review;
pub mod thought;

use super::{GameOutput, Page, RecordsOutput, Ui, prompts};
use crate::game::{Ending, Events};
use crate::words::{Noun, ReportText, ReviewText, StoreText};

pub fn show_game(ui: &mut Ui, output: GameOutput) {
    match output {
        GameOutput::Events { events, ending, .. } => {
            show_events(ui, events, ending);
            if let Some(ending) = ending {
                ending::write(&mut ui.page, ending);
            }
        }
        GameOutput::ChallengeEnded(event) => challenge::ending(&mut ui.page, &event.scene),
        GameOutput::Refused(why) => ui.page.line(why),
        GameOutput::Saved { id } | GameOutput::Left { id: Some(id) } => {
            ui.page.line(StoreText::Saved { id })
        }
        GameOutput::Left { id: None } => ui.page.line(StoreText::LeftUnrecorded),
    }
}

fn show_events(ui: &mut Ui, events: &Events, ending: Option<&Ending>) {
    match events {
        Events::Maze(event) => {
            prompts::check_keys(ui, event);
            maze::event(&mut ui.page, event);
        }
        Events::Challenge(event) => challenge::event(&mut ui.page, event),
        Events::HotCold(events) => {
            // The ending shows the room, in place of the last answer.
            let shown = if ending.is_some() {
                events.len() - 1
            } else {
                events.len()
            };
            for event in &events[..shown] {
                hotcold::event(&mut ui.page, event);
            }
        }
    }
}

pub fn show_records(ui: &mut Ui, output: RecordsOutput) {
    let page = &mut ui.page;
    match output {
        RecordsOutput::Replay(game) => replay::transcribe(ui, game),
        RecordsOutput::ReplayAt { game, turn } => replay::one_turn(page, game, turn),
        RecordsOutput::Review { review, .. } => review::write(page, review),
        RecordsOutput::PlayOn { turn } => page.line(ReviewText::PlayOnHere { turn }),
        RecordsOutput::Challenges(all) => challenge::list(page, all),
        RecordsOutput::Report(report) => reports::game(page, report),
        RecordsOutput::Games(games) => reports::every_game(ui, games),
        RecordsOutput::Overview(overview) => overview::write(page, overview),
        RecordsOutput::Archived { folder: None, .. } => page.line(StoreText::NothingFinished),
        RecordsOutput::Archived {
            games,
            folder: Some(folder),
        } => archived(page, games, folder),
    }
}

fn archived(page: &mut Page, games: usize, folder: &std::path::Path) {
    page.line(ReportText::Archived {
        games: Noun::Game.count(games),
    });
    page.put("  ").put(folder.to_path_buf()).end_row();
    page.line(ReportText::HowToUndo);
}
