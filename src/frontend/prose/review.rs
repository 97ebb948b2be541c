//! What there is to learn from a finished game, as text.

use crate::frontend::page::{Medium, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, FLOOR, Glyph};
use crate::frontend::pictures::maze::{Picture, TileWidth};
use crate::game::Review;
use crate::grid::{Pos, Rect};
use crate::hotcold::solver::Question;
use crate::maze::explorer::review::Slip;
use crate::maze::explorer::{Advice, Reason};
use crate::maze::{Action, Habit, Memory, Sight, Sighting};
use crate::words::{AdviceText, Bearing, Decimal, Label, List, Noun, Point, Remedy, ReviewText};

/// An older sighting of the bot says little.
const FRESH_TURNS: usize = 8;

pub fn write(page: &mut Page, review: &Review) {
    match review {
        Review::NothingToLearn => page.line(ReviewText::NothingToLearn),
        Review::NoSlip => page.line(ReviewText::NoSlip),
        Review::Slip(slip) => match page.medium {
            Medium::Drawn => draw_slip(page, slip),
            Medium::Spoken => tell_slip(page, slip),
        },
        Review::Mistake {
            program,
            role,
            finding,
        } => {
            page.put(AdviceText::AtTurn {
                name: program,
                turn: finding.turn,
                mistake: finding.mistake,
            });
            page.then(Style::Good.on(Remedy::of(finding.mistake, *role)));
            page.end();
        }
        Review::Questions(all) if all.is_empty() => page.line(ReviewText::NoQuestions),
        Review::Questions(all) => questions(page, all),
    }
}

fn questions(page: &mut Page, questions: &[Question]) {
    page.line(Style::Strong.on(ReviewText::QuestionsTitle));
    let header = [
        Label::Number,
        Label::Point,
        Label::Before,
        Label::After,
        Label::BestPoint,
        Label::BestLeaves,
    ];
    let mut table = Table::new(&header, 1);
    for (number, &question) in (1_usize..).zip(questions) {
        let Question {
            point,
            before,
            after,
            best,
            best_average,
        } = question;
        table.add_row(
            page,
            &[
                &number,
                &Point(point),
                &before,
                &after,
                &Point(best),
                &Decimal(best_average),
            ],
        );
    }
    page.table(&table);
}

/// A small picture of what the player knew, with the words beside it.
fn draw_slip(page: &mut Page, slip: &Slip) {
    let here = slip.memory.status.here;
    let corner = Pos::new(Sight::RADIUS + 1, Sight::RADIUS);
    let area = Rect::spanning(here - corner, here + corner);
    let glyph_at = |pos| match glyph::remembered(&slip.memory, pos) {
        FLOOR if !slip.is_last_strike() && glyph::is_dangerous(&slip.memory, pos) => Glyph::Danger,
        glyph => glyph,
    };
    let picture_columns = TileWidth::Spaced.columns_for(area.width + 1);
    let mut picture = page.column(picture_columns);
    Picture::around(area, here, area.height as usize, &glyph_at).draw(&mut picture);

    let mut words = page.column(page.size.columns.saturating_sub(picture_columns).max(1));
    tell_slip(&mut words, slip);
    let mut pieces = vec![Glyph::Danger, Glyph::Trace];
    pieces.retain(|&piece| area.cells().any(|pos| glyph_at(pos) == piece));
    if !pieces.is_empty() {
        glyph::legend(&mut words, &pieces);
    }
    page.append_beside(&picture, &words);
}

/// What the player knew, did, and could have done.
fn tell_slip(page: &mut Page, slip: &Slip) {
    page.put(Style::Strong.on(ReviewText::AtTurn { turn: slip.turn }));
    knowledge(page, slip);
    page.then(played(slip));
    way_out(page, slip);
    page.end();
}

pub fn played(slip: &Slip) -> ReviewText<'static> {
    match slip.played {
        _ if slip.is_last_strike() => ReviewText::LastStrike,
        Action::Strike => ReviewText::PlayedAStrike,
        action if slip.was_as_auto => ReviewText::PlayedAsAuto { action },
        action => ReviewText::Played { action },
    }
}

/// Adds to the current line what would have saved the player.
pub fn way_out(page: &mut Page, slip: &Slip) {
    if slip.is_last_strike() {
        page.then(Style::Good.on(ReviewText::HowToAvoidStrikes));
        return;
    }
    let Advice { action, reason } = slip.better;
    page.then(Style::Good.on(ReviewText::Better { action }));
    if !slip.then.is_empty() {
        page.put(ReviewText::Then {
            actions: &List(&slip.then),
        });
    }
    page.put(".");
    if explains_an_escape(reason) {
        page.then(ReviewText::Because { reason });
    }
}

/// The other reasons are about gold or exploring, or say that no move is safe.
fn explains_an_escape(reason: Reason) -> bool {
    match reason {
        Reason::Win | Reason::RiskyStep | Reason::DeadEnd | Reason::Flee | Reason::Wait => true,
        Reason::TakeGold
        | Reason::ToGold
        | Reason::ToExit
        | Reason::ToUnseen
        | Reason::SeeUnseen
        | Reason::Gamble => false,
    }
}

/// Adds to the current line what the player knew of the bot, if that mattered.
pub fn knowledge(page: &mut Page, slip: &Slip) {
    if slip.is_last_strike() {
        return;
    }
    let memory = &*slip.memory;
    let Memory {
        status, last_seen, ..
    } = memory;
    let Some(habit) = slip.memory.next_habit() else {
        return;
    };
    let bearing = |place| Bearing(place - status.here);
    page.then(match *last_seen {
        Some(Sighting { place, .. }) if memory.is_bot_still => ReviewText::KnewBotAt {
            place: bearing(place),
        },
        _ if memory.is_spotted => ReviewText::KnewSpotted,
        Some(Sighting { place, turn }) if status.turns - turn < FRESH_TURNS => {
            let ago = Noun::Turn.count(status.turns + 1 - turn);
            ReviewText::KnewBotWasAt {
                ago,
                place: bearing(place),
            }
        }
        _ if memory.turns_since_look() == 0 => ReviewText::KnewUnseen,
        _ => ReviewText::KnewNothing {
            ago: Noun::Turn.count(memory.turns_since_look()),
        },
    });
    page.put(match habit {
        Habit::Looks => ReviewText::AboutToLook,
        Habit::Steps => ReviewText::AboutToStep,
        Habit::LooksOrSteps => ReviewText::MightStep,
    });
}
