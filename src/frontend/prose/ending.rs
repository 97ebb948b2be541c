//! The end of a game: what it earned, how it compares, and a few lines to share.

use super::{hotcold, maps, maze, reports, review};
use crate::day;
use crate::frontend::figures::Figure;
use crate::frontend::page::{Page, Style, Table};
use crate::frontend::pictures::glyph::{self, BOT, EXIT, GOLD, Glyph, PLAYER};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::pictures::spoken;
use crate::game::{Ending, FinishedGame, GameKind, NewBest, PlayedGame, Score, Stars};
use crate::map::bundled;
use crate::maze::{Board, BotKind, Deal, Par};
use crate::rules::{Outcome, Source};
use crate::spelling::{Lang, Spelled};
use crate::words::{Finish, Label, MazeText, Noun, ReviewText};

pub fn write(page: &mut Page, ending: &Ending) {
    match &ending.game.played {
        PlayedGame::Maze(played) => of_maze(page, played.board(), ending),
        PlayedGame::HotCold(played) => {
            hotcold::ending(page, played.room(), ending.game.report.score.par().turns());
            gains(page, ending);
        }
    }
    rivalry(page, ending);
    share(page, &ending.game);
}

/// The maze comes first. However tall it is, the verdict and the report then stay in view.
fn of_maze(page: &mut Page, board: &Board, ending: &Ending) {
    let glyph_at = |pos| glyph::revealed(board, pos);
    page.blank();
    page.if_drawn(|page| {
        Picture::around(board.area(), board.player(), maze::MOST_ROWS, &glyph_at).draw(page)
    });
    glyph::legend(page, &[Glyph::Path, PLAYER, BOT, GOLD, EXIT]);
    page.if_spoken(|page| spoken::bearings(page, board.player(), board.area(), &glyph_at));
    page.end_if_begun();
    maze::verdict(page, board);
    page.end();
    gains(page, ending);
    review(page, ending);
    reports::game(page, &ending.game.report);
}

/// The result with no picture, for the scrollback of a terminal that showed it on a screen.
pub fn in_brief(page: &mut Page, ending: &Ending) {
    let FinishedGame { played, report, .. } = &ending.game;
    page.title(played.standing().name());
    match played {
        PlayedGame::Maze(played) => {
            maze::verdict(page, played.board());
            gains(page, ending);
            let figures = [
                Figure::GoldGathered,
                Figure::Moves,
                Figure::BotMoves,
                Figure::Sightings,
                Figure::Turns,
                Figure::Id,
            ];
            page.flow(figures.map(|figure| (figure.label_in(report), ": ", figure.value(report))));
        }
        PlayedGame::HotCold(played) => {
            hotcold::verdict(page, played.room());
            hotcold::attempts_and_par(page, played.room(), report.score.par().turns());
            gains(page, ending);
        }
    }
    share(page, &ending.game);
}

/// Adds to the line of the verdict, and ends it.
pub fn gains(page: &mut Page, Ending { gains, game, .. }: &Ending) {
    if let Some(days) = gains.streak {
        page.then(ReviewText::Streak {
            days: Noun::Day.count(days),
        });
    }
    if let Some(NewBest { turns, beaten }) = gains.best {
        let turns = Noun::Turn.count(turns);
        page.then(Style::Good.on(match beaten {
            Some(beaten) => MazeText::NewBest { turns, beaten },
            None => MazeText::FirstBest { turns },
        }));
    }
    if let Score::Maze(score) = &game.report.score
        && score.outcome == Outcome::Won
        && let Some(text) = about_par(score.par)
    {
        page.then(text);
    }
    page.end_if_begun();
    if let Some(stars) = gains.stars {
        let next = match stars {
            Stars { par: false, .. } => ReviewText::NextStarPar,
            Stars { hunter: false, .. } => ReviewText::NextStarHunter,
            Stars { .. } => ReviewText::AllStars,
        };
        let stars = maps::stars(page, &stars.all());
        page.put(Style::Good.on(ReviewText::NewStars {
            stars: stars.text(),
        }))
        .then(next)
        .end();
    }
}

fn about_par(par: Par) -> Option<ReviewText<'static>> {
    match par {
        Par::Turns(par) => Some(ReviewText::ParIs {
            par: Noun::Turn.count(par),
        }),
        Par::Over(par) => Some(ReviewText::ParIsOver {
            par: Noun::Turn.count(par),
        }),
        Par::Loses => Some(ReviewText::NoPar),
        Par::Unknown => None,
    }
}

/// The review, or else how to ask for it.
fn review(page: &mut Page, Ending { review, game, .. }: &Ending) {
    if let Some(review) = review {
        review::write(page, review);
    } else if game.played.is_defeat() && game.report.id.is_some() {
        page.line(ReviewText::Later);
    }
}

/// The two results on one deal, side by side.
pub fn rivalry(page: &mut Page, Ending { game, rival, .. }: &Ending) {
    use Figure::{Attempts, Gold, Hints, Moves, Outcome, Sightings, Turns};
    let Some(rival) = rival else { return };
    let figures: &[Figure] = match game.report.score.kind() {
        GameKind::Maze => &[Outcome, Turns, Moves, Gold, Sightings, Hints],
        GameKind::HotCold => &[Outcome, Attempts, Hints],
    };
    let mut table = Table::new(&[Label::Figure, Label::You, Label::Rival], 0);
    for figure in figures {
        table.add_row(
            page,
            &[
                &figure.label(),
                &figure.value(&game.report),
                &figure.value(rival),
            ],
        );
    }
    page.table(&table);
}

/// The result, which gives nothing away, and the command that plays the same game.
pub fn share(page: &mut Page, game: &FinishedGame) {
    let Some(command) = command_to_play(game) else {
        return;
    };
    let score = &game.report.score;

    page.put(ReviewText::ForAFriend)
        .then(game.played.standing().name());
    if let PlayedGame::Maze(played) = &game.played
        && score.occasion().source == Source::Daily
    {
        let status = played.board().status();
        let coins = "●".repeat(status.required - status.missing()) + &"·".repeat(status.missing());
        page.if_drawn(|page| _ = page.then(coins));
    }
    page.put(", ").put(Finish::of(score));
    if let Some(par) = score.par().turns() {
        page.put(format!(" (par {par})"));
    }
    if score.hints() > 0 {
        page.put(", ").put(ReviewText::WithHints);
    } else if score.occasion().is_repeat {
        page.put(", ").put(ReviewText::AsPractice);
    }
    page.line(".");
    page.put("  laberinto ").put(&command);
    if command.ends_with(".ron") {
        page.then(ReviewText::AttachJournal).end_hanging(2);
    } else {
        page.end_row();
    }
}

fn command_to_play(FinishedGame { played, report, .. }: &FinishedGame) -> Option<String> {
    let seed = report.score.seed();
    let is_daily = report.score.occasion().source == Source::Daily;
    let daily_option = day::of_seed(seed)
        .filter(|_| is_daily)
        .map(|day| format!("--daily={day}"));
    match played {
        PlayedGame::Maze(played) => {
            maze_command(played.board().deal(), daily_option, report.id.as_deref())
        }
        PlayedGame::HotCold(played) => {
            let mut command = format!(
                "hotcold {}",
                daily_option.unwrap_or(format!("--seed {seed}"))
            );
            if let Some(start) = played.room().trail().readings.first() {
                command += &format!(" --start {},{}", start.point.x, start.point.y);
            }
            Some(command)
        }
    }
}

/// A friend does not have the user's own map, and needs the journal. Without one there is no command.
/// Nor is there one for a game against the user's own bot.
fn maze_command(deal: &Deal, daily_option: Option<String>, id: Option<&str>) -> Option<String> {
    let seed = deal.seed;
    let bot = deal.bot.name_in(Lang::En);
    if deal.bot == BotKind::Program {
        None
    } else if let Some(daily) = daily_option {
        Some(match deal.bot {
            BotKind::OF_THE_DAY => format!("play {daily}"),
            _ => format!("play {daily} --bot {bot}"),
        })
    } else if deal.occasion.source != Source::Chosen {
        Some(format!("play --random --seed {seed} --bot {bot}"))
    } else if let Some((number, _)) = bundled::find(deal.fingerprint) {
        Some(format!("play {number} --seed {seed} --bot {bot}"))
    } else {
        Some(format!("play --again {}.ron", id?))
    }
}
