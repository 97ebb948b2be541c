//! The words beside the board: the goal, what is known of the bot now, the view and the legend.

use super::known::Known;
use crate::frontend::Page;
use crate::frontend::page::{Line, Style};
use crate::frontend::pictures::cell;
use crate::frontend::pictures::glyph::{self, BOT, EXIT, FLOOR, GOLD, Glyph, PLAYER};
use crate::map::Piece;
use crate::maze::{BotKind, Habit, Memory, Sight, Sighting, Status};
use crate::words::{Bearing, LiveText, MazeText, Noun};

pub fn draw(pane: &mut Page, known: &Known) {
    let block = |write: fn(&mut Page, &Known)| {
        let mut block = pane.part();
        write(&mut block, known);
        block
    };
    let blocks = vec![block(goal), block(bot), block(tip), block(view_or_legend)];
    pane.append_spaced(blocks);
}

/// In a narrow window the words go under the board, through `write_in_brief`.
pub fn draw_small(pane: &mut Page, known: &Known) {
    if known.is_view_asked_for {
        view(pane, &known.memory.last_view);
    } else {
        pane.blank();
        for glyph in [PLAYER, BOT, GOLD, EXIT] {
            pane.add_row(cell::legend_entry(pane, glyph));
        }
    }
}

pub fn write_in_brief(footer: &mut Page, known: &Known) {
    if known.shows_danger() {
        bot(footer, known);
    } else if known.memory.status.turns == 0 && footer.rows() == 0 {
        goal(footer, known);
        tip(footer, known);
    }
}

fn goal(page: &mut Page, known: &Known) {
    let status = known.memory.status;
    if known.shows_danger() && status.turns > 0 {
        return;
    }
    page.line(Style::Strong.on(goal_of(status)));
}

pub fn goal_of(status: Status) -> LiveText {
    match status.missing() {
        0 => LiveText::FindTheExit,
        _ => LiveText::Goal {
            coins: Noun::Coin.count(status.required),
        },
    }
}

/// Where the bot is, and what it does next.
fn bot(page: &mut Page, known: &Known) {
    let memory = &known.memory;
    let status = memory.status;
    let Some(habit) = memory.next_habit() else {
        return;
    };
    if !memory.is_bot_near() {
        if status.turns > 0 {
            page.line(Style::Dim.on(LiveText::BotUnknown));
            pace(page, memory);
        }
        return;
    }

    if memory.is_spotted {
        page.line(Style::Alarm.on(MazeText::Spotted));
    }
    match memory.last_seen {
        Some(Sighting { place, .. }) if memory.is_bot_still => {
            page.line(Style::Alarm.on(LiveText::BotAt {
                place: Bearing(place - status.here),
            }));
        }
        _ if memory.is_spotted => {}
        _ => page.line(Style::Alarm.on(LiveText::BotNear)),
    }
    pace(page, memory);
    if memory.turns_of_running() > 0 {
        return;
    }
    page.line(match habit {
        Habit::Looks => LiveText::BotLooks,
        Habit::Steps if memory.is_spotted => LiveText::BotChases,
        Habit::Steps => LiveText::BotWanders,
        Habit::LooksOrSteps => LiveText::BotLooksOrSteps,
    });
}

/// Whether the hunter walks or runs.
fn pace(page: &mut Page, memory: &Memory) {
    match memory.turns_of_running() {
        0 if memory.bot == BotKind::Hunter => page.line(LiveText::HunterWalks),
        0 => {}
        turns => page.line(Style::Alarm.on(LiveText::HunterRuns {
            turns: Noun::Turn.count(turns),
        })),
    }
}

/// The one idea that wins. It is given at the start, and whenever it is needed.
fn tip(page: &mut Page, known: &Known) {
    let memory = &known.memory;
    let style = match memory.status.turns {
        0 => Style::Plain,
        _ if memory.is_bot_near() => Style::Dim,
        _ => return,
    };
    match memory.bot {
        BotKind::Off => {}
        BotKind::Classic => page.line(style.on(LiveText::ClassicTip)),
        BotKind::Hunter => page.line(style.on(LiveText::HunterTip)),
        BotKind::Program => page.line(style.on(MazeText::ProgramHabit)),
    }
}

fn view_or_legend(page: &mut Page, known: &Known) {
    if known.is_view_asked_for {
        view(page, &known.memory.last_view);
        return;
    }
    for pair in [[PLAYER, BOT], [GOLD, EXIT]] {
        let [mut left, right] = pair.map(|glyph| cell::legend_entry(page, glyph));
        left.pad_to(page.width_of(cell::legend_entry(page, PLAYER)) + 2);
        page.line((left, right));
    }
    if known.shows_danger() {
        cell::legend(page, &[Glyph::Danger]);
    } else if known.memory.status.turns > 0 {
        cell::legend(page, &[Glyph::Path]);
    }
    if known.memory.recent_sighting().is_some() && !known.memory.is_bot_still {
        cell::legend(page, &[Glyph::Trace]);
    }
}

/// The answer to `MIRAR`, in the six letters of the rules.
fn view(page: &mut Page, sight: &Sight) {
    page.line(Style::Strong.on(LiveText::View));
    for y in sight.area().ys() {
        let mut row = Line::default();
        for pos in sight.area().row(y) {
            let glyph = glyph::in_view(sight, pos);
            let letter = if glyph == FLOOR {
                Piece::Floor.symbol()
            } else {
                glyph.symbol()
            };
            row.push(glyph.style(), &format!("{letter} "));
        }
        page.add_row(row);
    }
}
