//! What there is to learn from a finished game, as text.

use crate::frontend::page::{Medium, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::{Picture, TileWidth};
use crate::game::Review;
use crate::grid::{Pos, Rect};
use crate::hotcold::solver::Question;
use crate::maze::explorer::review::Slip;
use crate::maze::{Action, Habit, MAX_STRIKES, Memory, Sight, Sighting};
use crate::words::{Bearing, Decimal, Label, List, Noun, Point, ReviewText};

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
    let glyph_at = |pos| glyph::remembered(&slip.memory, true, pos);
    let picture_columns = TileWidth::Spaced.columns_for(area.width + 1);
    let mut picture = page.column(picture_columns);
    Picture::around(area, here, area.height as usize, &glyph_at).draw(&mut picture);

    let mut words = page.column(page.size.columns.saturating_sub(picture_columns).max(1));
    tell_slip(&mut words, slip);
    let mut marks = vec![Glyph::Lurking, Glyph::Trace];
    marks.retain(|&mark| area.cells().any(|pos| glyph_at(pos) == mark));
    if !marks.is_empty() {
        glyph::legend(&mut words, &marks);
    }
    page.append_beside(&picture, &words);
}

/// What the player knew, did, and could have done.
fn tell_slip(page: &mut Page, slip: &Slip) {
    let Slip {
        turn,
        played,
        better,
        then,
        memory,
        ..
    } = slip;
    page.put(Style::Strong.on(ReviewText::AtTurn { turn: *turn }));
    // The last strike loses wherever the bot is.
    let is_last_strike = *played == Action::Strike && memory.status.strikes + 1 == MAX_STRIKES;
    if !is_last_strike {
        knowledge(page, memory);
    }
    page.then(match *played {
        Action::Strike => ReviewText::PlayedAStrike,
        action => ReviewText::Played { action },
    });
    page.then(Style::Good.on(ReviewText::Better {
        action: better.action,
    }));
    if !then.is_empty() {
        page.put(ReviewText::Then {
            actions: &List(then),
        });
    }
    page.put(".")
        .then(ReviewText::Because {
            reason: better.reason,
        })
        .end();
}

fn knowledge(page: &mut Page, memory: &Memory) {
    let Memory {
        bot,
        status,
        last_seen,
        ..
    } = memory;
    let Some(habit) = bot.habit_on(status.turns + 1) else {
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
