//! Menus as text that scrolls.

use super::reports::FirstColumn;
use super::{editor, maps, overview, reports};
use crate::console::Shortcuts;
use crate::frontend::page::{Markup, Page, Style};
use crate::frontend::{Closed, DailyGame, DailyState, Menu, MenuItem, Showing, Subject, Ui};
use crate::game::GameKind;
use crate::maze::BotKind;
use crate::rules::Practice;
use crate::spelling::{Lang, Spelled};
use crate::stats::{DailyResult, Filter, Overview};
use crate::words::{
    EditorText, FilterWord, Finish, Item, Keyword, List, Localize, MapText, MenuText, Noun,
    ReportText, ReviewText,
};

pub fn ask(ui: &mut Ui, menu: &Menu, showing: Showing) -> Result<String, Closed> {
    if showing == Showing::First {
        introduce(ui, menu);
    }
    remind(&mut ui.page, menu, showing);
    ui.ask(
        prompt(menu),
        &Shortcuts::completing(completions(menu, ui.page.lang)),
    )
}

pub fn prompt(menu: &Menu) -> MenuText<'static> {
    match menu.subject {
        Subject::Picker(_) | Subject::Collection(_) => MenuText::MapPrompt,
        _ => MenuText::Prompt,
    }
}

/// The part of a menu that is written only once.
fn introduce(ui: &mut Ui, menu: &Menu) {
    match menu.subject {
        Subject::Main(_)
        | Subject::Ending { .. }
        | Subject::Options { .. }
        | Subject::Unfinished(_) => {}
        Subject::Picker(list) => {
            ui.page.title(MenuText::PickTitle { bot: list.bot });
            maps::list(ui, list);
            flow(&mut ui.page, &menu.items);
        }
        Subject::Collection(list) => {
            ui.page.title(MapText::CollectionTitle);
            maps::list(ui, list);
            ui.page.put(MapText::PickToManage).put("   ");
            flow(&mut ui.page, &menu.items);
        }
        Subject::Map(map) => maps::describe(&mut ui.page, map),
        Subject::Report(report) => overview::write(&mut ui.page, report, FirstColumn::Number),
        Subject::Game(report) => reports::game(&mut ui.page, report),
        Subject::Dailies { today, games } => {
            ui.page.title(ReviewText::DailyTitle {
                day: &today.to_string(),
            });
            ui.page.line(ReviewText::DailyRule);
            for &game in games {
                daily_game(&mut ui.page, game);
            }
        }
        Subject::Draft(drawing) => {
            ui.page.title(EditorText::DraftFound);
            editor::start(&mut ui.page, drawing);
        }
    }
}

/// The part of a menu that is written before every prompt.
fn remind(page: &mut Page, menu: &Menu, showing: Showing) {
    match menu.subject {
        Subject::Main(_) => main(page, &menu.items, &[], showing),
        Subject::Ending { offers, .. } => main(page, &menu.items, offers, showing),
        Subject::Picker(_) | Subject::Collection(_) => {}
        Subject::Map(_) | Subject::Game(_) | Subject::Dailies { .. } | Subject::Draft(_) => {
            flow(page, &menu.items)
        }
        Subject::Options {
            bot,
            has_screen_reader,
            prefers_scrolling,
            folder,
        } => {
            // The first of all is no bot, which is better named last.
            let mut bots = BotKind::CHOICES.to_vec();
            bots.rotate_left(1);
            page.title(MenuText::OptionsTitle);
            page.glossary([
                (&"1" as &dyn Localize, &MenuText::Language as &dyn Localize),
                (
                    &"2",
                    &MenuText::Bot {
                        bot,
                        all: &List(&bots),
                    },
                ),
                (
                    &"3",
                    &MenuText::ScreenReader {
                        is_on: has_screen_reader,
                    },
                ),
                (
                    &"4",
                    &MenuText::Scroll {
                        is_on: prefers_scrolling,
                    },
                ),
                (&"0", &Item::Back),
            ]);
            page.line(MenuText::DataFolder);
            page.put("  ").put(folder).end_row();
        }
        Subject::Report(report) => how_to_pick_a_game(page, report, showing),
        Subject::Unfinished(games) => {
            page.title(MenuText::UnfinishedTitle);
            reports::unfinished(page, games);
            page.line(MenuText::UnfinishedHelp);
        }
    }
}

pub fn completions(menu: &Menu, lang: Lang) -> Vec<String> {
    match menu.subject {
        Subject::Picker(list) | Subject::Collection(list) => list
            .collection
            .maps
            .iter()
            .map(|entry| entry.map.name().to_owned())
            .collect(),
        Subject::Options { .. } => Vec::new(),
        Subject::Report(_) => FilterWord::ALL
            .iter()
            .map(|word| lang.text(word) + " ")
            .collect(),
        Subject::Unfinished(_) => vec![lang.text(Keyword::Discard) + " "],
        Subject::Main(_)
        | Subject::Ending { .. }
        | Subject::Map(_)
        | Subject::Game(_)
        | Subject::Dailies { .. }
        | Subject::Draft(_) => menu.items.iter().map(|item| lang.text(item.name)).collect(),
    }
}

fn label(item: &MenuItem) -> impl Markup {
    (Style::Strong.on(item.key), " ", item.name)
}

pub fn flow(page: &mut Page, items: &[MenuItem]) {
    page.flow(items.iter().filter(|item| item.is_available).map(label));
}

fn main(page: &mut Page, all: &[MenuItem], offers: &[MenuItem], showing: Showing) {
    if showing == Showing::AfterMistake {
        flow(page, all);
        return;
    }
    if offers.is_empty() {
        page.blank();
    } else {
        flow(page, offers);
    }
    let items: Vec<MenuItem> = all
        .iter()
        .copied()
        .filter(|item| item.is_available && !offers.contains(item))
        .collect();
    if showing == Showing::First {
        page.put(Style::Strong.on(MenuText::Title))
            .put("  ")
            .line(MenuText::Tagline);
        for item in &items {
            page.item(label(item));
        }
    } else {
        // Two lines, which leave the last screen in view.
        flow(page, &items);
    }
}

fn how_to_pick_a_game(page: &mut Page, report: &Overview, showing: Showing) {
    let recent = &report.stats.recent;
    if showing == Showing::AfterDetour {
        reports::games(page, recent, FirstColumn::Number);
    }
    page.line(if recent.is_empty() {
        ReportText::NothingToPick
    } else {
        ReportText::PickGame
    });
    if !recent.is_empty() || report.filter != Filter::default() {
        page.line(ReportText::HowToFilter);
    }
    if !recent.is_empty() {
        page.line(ReportText::HowToExport);
    }
}

fn daily_game(page: &mut Page, game: DailyGame) {
    let name = match game.kind {
        GameKind::Maze => Item::DailyMaze,
        GameKind::HotCold => Item::HotCold,
    };
    let streak = ReviewText::Streak {
        days: Noun::Day.count(game.streak),
    };
    page.item(((name, ": ", daily_state(page.lang, game)), ". ", streak));
}

pub fn daily_state(lang: Lang, DailyGame { kind, state, .. }: DailyGame) -> String {
    match state {
        DailyState::NotPlayed => lang.text(ReviewText::NotPlayedToday),
        DailyState::Saved => lang.text(ReviewText::SavedToday),
        DailyState::Spent => lang.text(ReviewText::SpentToday),
        DailyState::Finished(DailyResult {
            outcome,
            length,
            practice,
            ..
        }) => {
            let finish = lang.text(Finish {
                kind,
                outcome,
                length,
            });
            match practice {
                None => finish,
                Some(Practice::Hints) => format!("{finish}, {}", lang.text(ReviewText::WithHints)),
                Some(Practice::NoBot) => format!("{finish}, {}", lang.text(ReviewText::WithoutBot)),
                Some(_) => format!("{finish}, {}", lang.text(ReviewText::AsPractice)),
            }
        }
    }
}
