//! A game in the maze, as text.

use super::bearings::bearings;
use super::picture::{self, BOT, EXIT, GOLD, Glyph, PLAYER, Picture};
use super::{Page, reports};
use crate::grid::{Direction, Pos};
use crate::map::{Mark, Tile};
use crate::maze::command::Verb;
use crate::maze::{Answer, Board, Chart, Game, Reply, Sight};
use crate::record::{BotKind, Outcome, Report};
use crate::spelling::Spelled;
use crate::store::NewBest;
use crate::words::{List, Localize, MazeText, Menu, Noun, Style};

const LEGEND: [Glyph; 6] =
    [PLAYER, BOT, GOLD, EXIT, Glyph::Mark(Mark::Wall), Glyph::Mark(Mark::Floor)];
/// A maze taller than this is cropped round the player.
pub const MOST_ROWS: usize = 60;

fn commands(page: &mut Page, take_a_turn: bool) {
    page.glossary(
        Verb::ALL.iter().filter(|verb| verb.takes_a_turn() == take_a_turn).map(Verb::help),
    );
}

pub fn opening(page: &mut Page, board: &Board, is_resumed: bool) {
    let score = board.score();
    page.title(MazeText::Title { map: &score.map, level: score.level, seed: score.seed });
    if is_resumed {
        let (turns, coins) = (Noun::Turn.count(score.turns), Noun::Coin.count(score.gold));
        return page.line(MazeText::Resumed { turns, coins, required: board.required() });
    }
    goal(page, board);
    if score.level != BotKind::Off {
        page.line(MazeText::BotIsNear);
    }
    page.blank();
    commands(page, true);
    page.line(MazeText::FreeInBrief);
    page.line(MazeText::StrikeRule);
    page.blank();
    look(page, &board.player_sight());
    picture::legend(page, &LEGEND);
}

fn goal(page: &mut Page, board: &Board) {
    page.line(match board.required() {
        0 => MazeText::GoalWithoutGold,
        required => MazeText::Goal { coins: Noun::Coin.count(required) },
    });
}

pub fn answer(page: &mut Page, game: &Game, answer: &Answer) {
    let board = game.board();
    let (gold, required, missing) = (board.score().gold, board.required(), board.missing());
    let short = Noun::MissingCoin.count(missing);
    match answer.reply {
        Reply::Required if missing == 0 => page.line(MazeText::RequiredAndMet { required }),
        Reply::Required => page.line(MazeText::Required { required, missing: short }),
        Reply::Gold => page.line(MazeText::Gold { coins: Noun::Coin.count(gold) }),
        Reply::Move { direction, ok } => step(page, board, direction, ok),
        Reply::Pickup { ok: true } if gold == required => {
            page.put(MazeText::PickedUp { gold, required })
                .then(Style::Good.on(MazeText::Enough))
                .end();
        }
        Reply::Pickup { ok: true } => page.line(MazeText::PickedUp { gold, required }),
        Reply::Pickup { ok: false } => page.line(MazeText::NoGoldHere { gold, required }),
        Reply::Look(sight) => look(page, &sight),
        Reply::Exit { ok: false } => {
            page.line(match (board.under(), missing) {
                (Tile::Exit, _) => MazeText::OnExitButShort { missing: short },
                (_, 0) => MazeText::NotOnExit,
                _ => MazeText::NotOnExitAndShort { missing: short },
            });
            page.line(MazeText::Question);
        }
        Reply::Stay => page.line(MazeText::Stayed),
        Reply::Strike { lost, suggestion } => strike(page, board, lost, suggestion),
        Reply::Usage(Verb::Move) => page.line(MazeText::MoveUsage),
        Reply::Usage(verb) => page.line(Menu::StandsAlone { verb: &verb }),
        Reply::NoAnswer => page.line(MazeText::Question),
        Reply::Help => help(page, board),
        Reply::Map => chart(page, game.chart(), board.player()),
        Reply::Hint(advice) => {
            page.line(MazeText::Hint { action: advice.action, reason: advice.reason })
        }
        Reply::Exit { ok: true } | Reply::GiveUp | Reply::Save => {}
    }
    if answer.spotted {
        page.line(Style::Alarm.on(MazeText::Spotted));
    }
}

fn step(page: &mut Page, board: &Board, direction: Direction, ok: bool) {
    page.put(if ok { MazeText::Moved { direction } } else { MazeText::Blocked { direction } });
    match board.under() {
        _ if board.outcome().is_some() => page,
        Tile::Gold => page.then(Style::Good.on(MazeText::GoldHere)),
        Tile::Exit if board.can_win() => page.then(Style::Good.on(MazeText::OpenExitHere)),
        Tile::Exit => {
            page.then(MazeText::ExitHere { missing: Noun::MissingCoin.count(board.missing()) })
        }
        Tile::Floor | Tile::Wall => page,
    }
    .end();
}

fn strike(page: &mut Page, board: &Board, lost: bool, suggestion: Option<Verb>) {
    page.put(Style::Alarm.on(MazeText::Strike { strikes: board.score().strikes }));
    if suggestion.is_some() || board.outcome().is_none() {
        page.then(Menu::way_out(suggestion.as_ref()));
    }
    page.end();
    if lost {
        page.line(MazeText::CoinLost);
    }
}

fn help(page: &mut Page, board: &Board) {
    goal(page, board);
    page.line(MazeText::TurnCommands);
    commands(page, true);
    page.line(MazeText::FreeCommands);
    commands(page, false);
    page.line(MazeText::StrikeRule);
    picture::legend(page, &LEGEND);
}

fn look(page: &mut Page, sight: &Sight) {
    let glyph_at = |pos| match pos {
        _ if pos == sight.centre => PLAYER,
        _ if Some(pos) == sight.other => BOT,
        _ => sight.tile(pos).into(),
    };
    let area = sight.area();
    if page.is_spoken {
        bearings(page, sight.centre, area, glyph_at);

        let ways: Vec<_> = sight.ways().map(|direction| MazeText::Way { direction }).collect();
        let list = List(&ways);
        page.put(if ways.is_empty() {
            MazeText::WalledIn
        } else {
            MazeText::CanGo { ways: &list }
        })
        .put(" ");
    } else {
        for y in area.ys() {
            picture::put_row(page.put_verbatim("   "), area, y, 2, glyph_at);
            page.end_row();
        }
    }
    page.line(MazeText::Under { tile: sight.under() });
}

fn chart(page: &mut Page, chart: &Chart, player: Pos) {
    let glyph_at = |pos| {
        if pos == player { PLAYER } else { chart.tile(pos).map_or(Glyph::Unseen, Glyph::from) }
    };
    Picture { area: chart.extent(), has_rulers: false, focus: Some((player, MOST_ROWS)) }
        .draw(page, glyph_at);
    if page.is_spoken {
        bearings(page, player, chart.extent(), glyph_at);
        page.end();
    }
}

/// What stands at `pos` when nothing is hidden. The bot covers a player that it has caught.
pub(super) fn revealed(board: &Board, pos: Pos) -> Glyph {
    match board.tile(pos) {
        _ if Some(pos) == board.bot() => BOT,
        _ if pos == board.player() => PLAYER,
        Tile::Floor if board.was_walked(pos) => Glyph::Path,
        tile => tile.into(),
    }
}

pub(super) fn verdict(outcome: Outcome) -> impl Localize {
    match outcome {
        Outcome::Won => Style::Good.on(MazeText::Won),
        Outcome::Caught => Style::Alarm.on(MazeText::Caught),
        Outcome::Strikes => Style::Alarm.on(MazeText::StruckOut),
        Outcome::Quit => Style::Alarm.on(MazeText::Quit),
    }
}

/// The maze comes first, so that however tall it is, the verdict and the report stay in view.
pub fn ending(page: &mut Page, board: &Board, report: &Report, best: Option<NewBest>) {
    page.blank();
    if page.is_spoken {
        bearings(page, board.player(), board.area(), |pos| revealed(board, pos));
        page.end();
    } else {
        let picture = Picture {
            area: board.area(),
            has_rulers: false,
            focus: Some((board.player(), MOST_ROWS)),
        };
        picture.draw(page, |pos| revealed(board, pos));
        picture::legend(page, &[Glyph::Path, PLAYER, BOT, GOLD, EXIT]);
    }
    page.line(verdict(board.score().outcome));
    if let Some(NewBest { turns, beaten }) = best {
        let turns = Noun::Turn.count(turns);
        page.line(Style::Good.on(
            beaten.map_or(MazeText::FirstBest { turns }, |beaten| MazeText::NewBest {
                turns,
                beaten,
            }),
        ));
    }
    reports::game(page, report);
}
