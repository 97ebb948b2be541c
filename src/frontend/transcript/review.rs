//! What there is to learn from a finished game, as text.

use crate::frontend::Page;
use crate::frontend::picture::{self, Glyph, Picture};
use crate::game::Review;
use crate::grid::{Pos, Rect};
use crate::hotcold::solver::Question;
use crate::maze::explorer::review::Slip;
use crate::maze::{Action, Habit, MAX_STRIKES, Memory, Sight};
use crate::words::{Bearing, Decimal, Label, List, Noun, Point, ReviewText, Style};

pub fn write(page: &mut Page, review: &Review) {
    match review {
        Review::NothingToLearn => page.line(ReviewText::NothingToLearn),
        Review::NoSlip => page.line(ReviewText::NoSlip),
        Review::Slip(slip) => self::slip(page, slip),
        Review::Questions(questions) if questions.is_empty() => page.line(ReviewText::NoQuestions),
        Review::Questions(questions) => {
            page.line(Style::Strong.on(ReviewText::QuestionsTitle));
            let row = |(number, it): (usize, &Question)| {
                page.cells(&[
                    &number,
                    &Point(it.point),
                    &it.before,
                    &it.after,
                    &Point(it.best),
                    &Decimal(it.best_average),
                ])
            };
            use Label::{After, Before, BestLeaves, BestPoint, Number};
            page.table(
                &[Number, Label::Point, Before, After, BestPoint, BestLeaves],
                1,
                (1..).zip(questions).map(row).collect(),
            );
        }
    }
}

/// What the player knew, did, and could have done.
fn slip(page: &mut Page, Slip { turn, played, better, then, memory }: &Slip) {
    let (here, corner) = (memory.status.here, Pos::new(Sight::RADIUS + 1, Sight::RADIUS));
    let (area, glyph_at) =
        (Rect::spanning(here - corner, here + corner), picture::remembered(memory, true));
    page.medium.vignette(
        page,
        Picture::around(area, here, area.height as usize, &glyph_at),
        &|page| {
            page.put(Style::Strong.on(ReviewText::AtTurn { turn: *turn }));
            // A last strike loses wherever the bot is.
            if *played != Action::Strike || memory.status.strikes + 1 < MAX_STRIKES {
                knowledge(page, memory);
            }
            page.then(if *played == Action::Strike {
                ReviewText::PlayedAStrike
            } else {
                ReviewText::Played { action: *played }
            });
            page.then(Style::Good.on(ReviewText::Better { action: better.action }));
            if !then.is_empty() {
                page.put(ReviewText::Then { actions: &List(then) });
            }
            page.put(".").then(ReviewText::Because { reason: better.reason }).end();
            let shown = |glyph: &Glyph| area.cells().any(|pos| glyph_at(pos) == *glyph);
            let marks: Vec<Glyph> =
                [Glyph::Lurking, Glyph::Trace].into_iter().filter(shown).collect();
            if !marks.is_empty() {
                picture::legend(page, &marks);
            }
        },
    );
}

fn knowledge(page: &mut Page, memory: &Memory) {
    /// An older sighting says little.
    const FRESH_TURNS: usize = 8;
    let Memory { bot, status, last_seen, .. } = memory;
    let Some(habit) = bot.habit_on(status.turns + 1) else { return };
    let bearing = |place| Bearing(place - status.here);
    page.then(match *last_seen {
        Some((place, _)) if memory.is_bot_still => ReviewText::KnewBotAt { place: bearing(place) },
        _ if memory.is_spotted => ReviewText::KnewSpotted,
        Some((place, turn)) if status.turns - turn < FRESH_TURNS => ReviewText::KnewBotWasAt {
            ago: Noun::Turn.count(status.turns + 1 - turn),
            place: bearing(place),
        },
        _ if memory.turns_since_look() == 0 => ReviewText::KnewUnseen,
        _ => ReviewText::KnewNothing { ago: Noun::Turn.count(memory.turns_since_look()) },
    });
    page.put(match habit {
        Habit::Looks => ReviewText::AboutToLook,
        Habit::Steps => ReviewText::AboutToStep,
        Habit::LooksOrSteps => ReviewText::MightStep,
    });
}
