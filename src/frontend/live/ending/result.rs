//! The result of a game in the maze, as blocks of lines for the panel beside it.

use crate::frontend::Page;
use crate::frontend::figures::Figure;
use crate::frontend::page::{Line, Markup, Style};
use crate::frontend::prose::challenge;
use crate::game::{Ending, Gains, NewBest, Report, Score, Stars};
use crate::maze::challenge::Scene;
use crate::maze::{Board, Par};
use crate::rules::{Outcome, Source};
use crate::words::{ChallengeText, EndingText, Label, Localize, Noun, ReviewText};

/// The figures of the rules' own report.
const FIGURES: [Figure; 4] = [
    Figure::GoldGathered,
    Figure::Moves,
    Figure::BotMoves,
    Figure::Sightings,
];

pub fn verdict(model: &Page, ending: &Ending, board: &Board) -> Page {
    let score = &ending.game.report.score;
    let mut page = model.part();
    page.line(match score.outcome() {
        Outcome::Won => Style::Good.on(EndingText::Won),
        Outcome::Caught => Style::Alarm.on(EndingText::Caught),
        Outcome::Strikes => Style::Alarm.on(EndingText::StruckOut),
        Outcome::Quit => Style::Alarm.on(EndingText::Quit),
    });
    if let Some(praise) = praise(score) {
        page.line(Style::Star.on(praise));
    }
    if let Some(NewBest {
        beaten: Some(_), ..
    }) = ending.gains.best
    {
        page.line(Style::Star.on(EndingText::NewBest));
    }
    if let Some(days) = ending.gains.streak {
        page.line(ReviewText::Streak {
            days: Noun::Day.count(days),
        });
    }
    if board.why_practice().is_some() {
        page.line(Style::Dim.on(EndingText::Practice));
    }
    page
}

fn praise(score: &Score) -> Option<EndingText> {
    let turns = score.length();
    match score.par() {
        _ if score.outcome() != Outcome::Won => None,
        Par::Turns(par) if turns < par => Some(EndingText::UnderPar {
            turns: Noun::Turn.count(par - turns),
        }),
        Par::Turns(par) if turns == par => Some(EndingText::OnPar),
        Par::Loses => Some(EndingText::BeyondPar),
        Par::Turns(_) | Par::Over(_) | Par::Unknown => None,
    }
}

pub fn of_challenge(model: &Page, scene: &Scene) -> Vec<Page> {
    let mut verdict = model.part();
    verdict.line(challenge::verdict(scene));
    if let Some(remark) = challenge::remark(scene) {
        verdict.line(Style::Star.on(remark));
    }
    let mut stars = model.part();
    let mut figures = model.part();
    if scene.is_solved() {
        let before = scene.challenge.stars(scene.challenge.best);
        let now = scene.challenge.stars(scene.best_now());
        let turns = Noun::Turn.count(scene.challenge.fewest_turns);
        star(
            &mut stars,
            ChallengeText::SolvedStar,
            before.solved,
            now.solved,
        );
        star(
            &mut stars,
            ChallengeText::FewestStar { turns },
            before.fewest,
            now.fewest,
        );
        figures.figure(Label::Turns, Style::Strong.on(scene.turns()));
        figures.figure(Label::Best, scene.best_now());
    }
    vec![verdict, stars, figures]
}

fn star(page: &mut Page, purpose: impl Localize, was_won: bool, is_won: bool) {
    let fits_the_word = page.width_of(("* ", &purpose)) + page.width_of((" ", EndingText::NewStar))
        <= page.size.columns;
    if is_won && !was_won && fits_the_word {
        page.figure(
            (Style::Star.on("* "), purpose),
            Style::Star.on(EndingText::NewStar),
        );
    } else if is_won && !was_won {
        page.line((Style::Star.on("* "), Style::Star.on(purpose)));
    } else if is_won {
        page.line((Style::Star.on("* "), purpose));
    } else {
        page.line((Style::Dim.on("· "), Style::Dim.on(purpose)));
    }
}

/// Each star of the map, and what it is for. A generated maze has no stars. After a loss they are left
/// out, or a star of an earlier game would look like this game's.
pub fn stars(model: &Page, ending: &Ending, board: &Board, stars: Stars) -> Page {
    let mut page = model.part();
    if board.deal().occasion.source != Source::Chosen || board.outcome() != Some(Outcome::Won) {
        return page;
    }
    let Gains {
        stars: gained,
        stars_before,
        ..
    } = ending.gains;
    let purposes = [
        EndingText::WinStar,
        EndingText::ParStar,
        EndingText::HunterStar,
    ];
    for (index, purpose) in purposes.into_iter().enumerate() {
        let is_new = gained.is_some_and(|now| now.all()[index]) && !stars_before.all()[index];
        let is_won = is_new || stars.all()[index];
        star(&mut page, purpose, is_won && !is_new, is_won);
    }
    page
}

pub fn figures(model: &Page, ending: &Ending) -> Page {
    let report = &ending.game.report;
    let mut page = model.part();
    page.figure(Label::Turns, Style::Strong.on(Figure::Turns.value(report)));
    page.figure(Label::Par, Figure::Par.value(report));
    rival(&mut page, ending);
    for figure in FIGURES {
        page.figure(label(&page, figure), figure.value(report));
    }
    page
}

/// The result of the game that this one set out to beat.
pub fn rival(page: &mut Page, ending: &Ending) {
    match &ending.rival {
        Some(Report { score, .. }) if score.outcome() == Outcome::Won => {
            page.figure(Label::Rival, score.length())
        }
        Some(Report { score, .. }) => page.figure(Label::Rival, score.outcome()),
        None => {}
    }
}

/// The figures, where there is no room for a panel.
pub fn in_a_row(page: &mut Page, ending: &Ending) {
    let report = &ending.game.report;
    let figures = [Figure::Par].into_iter().chain(FIGURES);
    let items: Vec<Line> = figures
        .map(|figure| (label(page, figure), ": ", figure.value(report)).to_line(page.lang))
        .collect();
    page.flow(items);
}

fn label(page: &Page, figure: Figure) -> String {
    match figure {
        Figure::Sightings => page.lang.text(EndingText::Sightings),
        _ => page.lang.text(figure.label()),
    }
}
