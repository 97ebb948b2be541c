//! A finished game, step by step, with nothing hidden.

use super::{hotcold, maze, reports, thought};
use crate::frontend::Ui;
use crate::frontend::page::{Page, Style};
use crate::frontend::pictures::glyph::{self, BOT, FLOOR, Glyph, PLAYER};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::pictures::room::Scene;
use crate::frontend::pictures::spoken;
use crate::game::TracedProgram;
use crate::game::mistakes::Finding;
use crate::game::{Bookmarks, FinishedGame, Replay, Role, Trace};
use crate::grid::{Pos, Rect};
use crate::hotcold::Room;
use crate::maze::explorer::review::Slip;
use crate::maze::{Action, Board, Sight};
use crate::rules::Outcome;
use crate::words::{
    AdviceText, HotColdText, Localize, MazeText, Point, Remedy, ReportText, ReviewText,
};

/// What the captions of a replay need, besides the step itself.
pub struct Narrator<'a> {
    traces: &'a [Trace],
    pub slip: Option<Slip>,
    /// Why a program lost.
    pub finding: Option<(&'a Trace, Finding)>,
    pub player: &'a dyn Localize,
    pub bot: &'a dyn Localize,
}

impl<'a> Narrator<'a> {
    pub fn new(game: &'a FinishedGame) -> Self {
        let name_of = |role| {
            let trace = game.traces.iter().find(|trace| trace.role == role)?;
            Some(&trace.name as &dyn Localize)
        };
        let is_contest = game.traces.iter().any(|trace| !trace.faces_a_person);
        let own_player = if is_contest {
            &ReportText::Explorer
        } else {
            &ReportText::You
        };
        Self {
            traces: &game.traces,
            slip: game.slip(),
            finding: game.finding(),
            player: name_of(Role::Player).unwrap_or(own_player),
            bot: name_of(Role::Bot).unwrap_or(&ReportText::Bot),
        }
    }

    pub fn caption(&self, page: &mut Page, replay: &Replay) {
        match replay {
            Replay::Maze(replay) => maze_caption(page, replay, self),
            Replay::HotCold(replay)
                if self.traces.is_empty() || replay.room.outcome() != Some(Outcome::Quit) =>
            {
                hotcold_caption(page, &replay.room)
            }
            Replay::HotCold(_) => page.line(Style::Alarm.on(MazeText::Forfeited)),
        }
    }

    /// Says what went wrong, if it went wrong on `turn`.
    pub fn point_out(&self, page: &mut Page, turn: usize) {
        if let Some((trace, finding)) = self.finding
            && finding.turn == turn
        {
            page.put(Style::Alarm.on(AdviceText::Here {
                mistake: finding.mistake,
            }));
            page.then(Style::Good.on(Remedy::of(finding.mistake, trace.role)));
            page.end();
        }
    }
}

/// Every step gets a line. The start, the sightings and the end also get a picture.
pub fn transcribe(ui: &mut Ui, game: &FinishedGame) {
    ui.page.title(ReportText::ReplayOf {
        game: game.played.standing().name(),
    });
    let narrator = Narrator::new(game);
    let programs = TracedProgram::all_of(game);
    let mut replay = game.replay();
    let rows = match replay {
        Replay::Maze(_) => maze::MOST_ROWS,
        Replay::HotCold(_) => ui.page.size.rows.saturating_sub(5),
    };
    for next_turn in 1.. {
        narrator.caption(&mut ui.page, &replay);
        if deserves_a_picture(&replay) {
            ui.page.if_drawn(|page| picture(page, &replay, rows));
        }
        if replay.is_at_start() {
            ui.page.if_drawn(|page| legend(page, &replay));
        }
        for program in programs
            .iter()
            .filter(|program| next_turn <= program.trace.lines_read)
        {
            indented_thought(&mut ui.page, program, next_turn, &replay);
        }
        narrator.point_out(&mut ui.page, next_turn);
        if ui.flush_if_full().is_err() || !replay.advance() {
            break;
        }
    }
    reports::game(&mut ui.page, &game.report);
}

/// The board as the programs found it on `turn`, and what they made of it.
pub fn one_turn(page: &mut Page, game: &FinishedGame, turn: usize) {
    let bookmarks = Bookmarks::new(game);
    let before = bookmarks.replay_at(turn.saturating_sub(1).min(bookmarks.last_step()));
    page.if_drawn(|page| picture(page, &before, page.size.rows / 2));
    for program in &TracedProgram::all_of(game) {
        indented_thought(page, program, turn, &before);
    }
    Narrator::new(game).point_out(page, turn);
}

fn indented_thought(page: &mut Page, program: &TracedProgram, turn: usize, before: &Replay) {
    let mut text = page.within_margins();
    thought::write(&mut text, program, &program.thought(turn, before));
    page.append_indented(&text, 2);
}

fn deserves_a_picture(replay: &Replay) -> bool {
    let is_dramatic = match replay {
        Replay::Maze(maze) => maze.is_sighting() || maze.board.outcome().is_some(),
        Replay::HotCold(hotcold) => hotcold.room.outcome().is_some(),
    };
    replay.is_at_start() || is_dramatic
}

fn legend(page: &mut Page, replay: &Replay) {
    match replay {
        Replay::Maze(_) => glyph::legend(page, &[PLAYER, BOT, Glyph::Watched, Glyph::Path]),
        Replay::HotCold(replay) => page.line(HotColdText::ObjectAt {
            object: Point(replay.room.object),
        }),
    }
}

fn picture(page: &mut Page, replay: &Replay, rows: usize) {
    match replay {
        Replay::Maze(replay) => {
            let board = &replay.board;
            Picture::around(board.area(), board.player(), rows, &|pos| {
                with_bot_view(board, pos)
            })
            .draw(page);
        }
        Replay::HotCold(replay) => Scene::revealed(&replay.room).draw(page, rows),
    }
}

pub fn with_bot_view(board: &Board, pos: Pos) -> Glyph {
    let is_watched = board
        .bot()
        .is_some_and(|bot| Rect::around(bot, Sight::RADIUS).contains(pos));
    match glyph::revealed(board, pos) {
        FLOOR | Glyph::Path if is_watched => Glyph::Watched,
        glyph => glyph,
    }
}

fn hotcold_caption(page: &mut Page, room: &Room) {
    if room.outcome() == Some(Outcome::Quit) {
        page.line(HotColdText::GaveUp {
            object: Point(room.object),
        });
    } else if let Some(reading) = room.trail().reading_here() {
        page.put(HotColdText::Position {
            point: Point(reading.point),
        })
        .put("   ");
        page.line(HotColdText::Attempts {
            attempts: room.trail().attempts(),
        });
        hotcold::answers(page, reading);
    } else {
        page.line(ReportText::Start);
    }
}

fn maze_caption(page: &mut Page, replay: &crate::maze::Replay, narrator: &Narrator) {
    let board = &replay.board;
    let status = board.status();
    if let Some(turn) = replay.last_turn {
        page.put(match turn.player {
            Action::Strike => ReportText::StrikeTurn { turn: status.turns },
            action => ReportText::Turn {
                turn: status.turns,
                who: narrator.player,
                action,
            },
        });
        if let Some(at) = turn.dropped {
            page.then(ReportText::Dropped { at });
        }
        if let Some(action) = turn.bot {
            page.then(ReportText::BotTurn {
                who: narrator.bot,
                action,
            });
        }
    } else {
        page.put(ReportText::Start);
    }
    page.then(ReportText::Carrying {
        gold: status.gold,
        required: status.required,
    });
    if replay.is_sighting() {
        page.then(Style::Alarm.on(MazeText::Spotted));
    }
    if let Some(bot) = board.bot()
        && (replay.last_turn.is_none() || replay.is_sighting())
    {
        page.if_spoken(|page| {
            page.put(" ");
            spoken::bearings(page, status.here, Rect::one_cell(bot), &|_| BOT);
        });
    }
    if let Some(slip) = &narrator.slip
        && slip.turn == status.turns
    {
        page.then(Style::Good.on(ReviewText::MarkedTurn {
            better: slip.better.action,
        }));
    }
    page.end();
    maze::verdict(page, board);
    page.end_if_begun();
}
