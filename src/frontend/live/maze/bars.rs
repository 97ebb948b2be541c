//! The bars above and below the maze.

use super::has_room_for_words;
use crate::frontend::Page;
use crate::frontend::chrome::Chrome;
use crate::frontend::page::{Markup, Style};
use crate::game::Awaited;
use crate::maze::command::Decision;
use crate::maze::{Action, Deal, MAX_STRIKES, Status, Target};
use crate::words::{KeyName, KeyUse, Label, LiveText};

/// More coins than this are only counted, and not drawn.
const MOST_COINS_DRAWN: usize = 12;

pub fn top(page: &Page, deal: &Deal, status: Status) -> Chrome {
    let strikes = status.strikes;
    let mut chrome = Chrome::for_deal(page.lang, deal);
    if strikes > 0 {
        let left = "·".repeat(MAX_STRIKES.saturating_sub(strikes));
        chrome.status((
            (Label::Strikes, " "),
            Style::Alarm.on("×".repeat(strikes)),
            left,
        ));
    }

    add_gold(&mut chrome, page, status);
    chrome
}

pub fn add_gold(chrome: &mut Chrome, page: &Page, status: Status) {
    let Status { gold, required, .. } = status;
    let mut coins = (Label::Gold, " ").to_line(page.lang);
    if has_room_for_words(page) && (1..=MOST_COINS_DRAWN).contains(&required) {
        coins.push(Style::Star, &"●".repeat(gold.min(required)));
        coins.push(Style::Plain, &"·".repeat(status.missing()));
        coins.push(Style::Plain, " ");
    }
    let style = if status.missing() == 0 {
        Style::Good
    } else {
        Style::Strong
    };
    chrome.status((
        coins,
        style.on(LiveText::OutOf {
            part: gold,
            whole: required,
        }),
    ));
}

pub fn add_keys(chrome: &mut Chrome, awaited: Awaited, is_threatened: bool) {
    let Awaited::Turn { status, knows_way } = awaited else {
        chrome.key("1", Decision::Stay);
        chrome.key("2", Decision::GiveUp);
        return;
    };
    match status.action_here() {
        Some(Action::Exit) => chrome.key(KeyName::Enter, Style::Good.on(KeyUse::Leave)),
        Some(_) if !is_threatened => chrome.key(KeyName::Enter, Style::Good.on(KeyUse::PickUp)),
        Some(_) | None => {}
    }
    chrome.key(KeyName::Arrows, KeyUse::Move);
    chrome.key(
        KeyName::Tab,
        match status.target() {
            _ if !knows_way => KeyUse::Explore,
            Target::Coin => KeyUse::ToGold,
            Target::Exit => KeyUse::ToExit,
        },
    );
    chrome.key(KeyName::Space, KeyUse::Look);
    chrome.key(KeyName::Escape, KeyUse::Pause);
    chrome.key("?", KeyUse::Help);
}
