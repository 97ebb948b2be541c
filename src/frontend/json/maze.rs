//! A game in the maze.

use serde::Serialize;

use super::Common;
use crate::frontend::{self, Page};
use crate::map::Tile;
use crate::maze::{Answer, Board, Game, Reply, Sight};
use crate::record::Report;
use crate::words::{Initial, Localize, Voice};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event<'a> {
    Start {
        game: &'a str,
        id: Option<&'a str>,
        map: &'a str,
        seed: String,
        bot: &'a str,
        required: usize,
        turn: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        view: Option<Vec<String>>,
    },
    RequiredGold {
        required: usize,
        missing: usize,
    },
    Gold {
        gold: usize,
    },
    Move {
        direction: String,
        ok: bool,
        under: char,
    },
    Pickup {
        picked: usize,
        gold: usize,
    },
    Look {
        view: Vec<String>,
        under: char,
    },
    Exit {
        ok: bool,
        on_exit: bool,
        missing: usize,
    },
    Continue,
    Unknown {
        strikes: usize,
        lost: usize,
        gold: usize,
        suggestion: Option<String>,
    },
    Map {
        rows: Vec<String>,
    },
    Hint {
        command: String,
        reason: String,
    },
    #[serde(untagged)]
    Common(Common<'a>),
}

#[derive(Serialize)]
struct State {
    turn: usize,
    spotted: bool,
}

/// Commands are spelled in Spanish, whatever the language.
pub(super) fn canonical(command: impl Localize) -> String {
    Voice::default().text(command)
}

pub fn start(page: &mut Page, board: &Board, id: Option<&str>, is_resumed: bool) {
    let score = board.score();
    page.json(&Event::Start {
        game: "maze",
        id,
        map: &score.map,
        seed: score.seed.to_string(),
        bot: super::level(score.level),
        required: board.required(),
        turn: score.turns,
        view: (!is_resumed).then(|| view_of(&board.player_sight())),
    });
}

pub fn common(page: &mut Page, board: &Board, reply: Common) {
    super::line(page, reply, State { turn: board.score().turns, spotted: false }, None);
}

pub fn answer(page: &mut Page, game: &Game, answer: &Answer, end: Option<&Report>) {
    let board = game.board();
    let (gold, missing, under) = (board.score().gold, board.missing(), board.under().symbol());
    let message;
    let event = match answer.reply {
        Reply::Required => Event::RequiredGold { required: board.required(), missing },
        Reply::Gold => Event::Gold { gold },
        Reply::Move { direction, ok } => {
            Event::Move { direction: canonical(Initial(direction)), ok, under }
        }
        Reply::Pickup { ok } => Event::Pickup { picked: ok.into(), gold },
        Reply::Look(sight) => Event::Look { view: view_of(&sight), under },
        Reply::Exit { ok } => Event::Exit { ok, on_exit: board.under() == Tile::Exit, missing },
        Reply::Stay => Event::Continue,
        Reply::GiveUp => Event::Common(Common::GiveUp),
        Reply::Strike { lost, suggestion } => Event::Unknown {
            strikes: board.score().strikes,
            lost: lost.into(),
            gold,
            suggestion: suggestion.map(canonical),
        },
        Reply::Usage(_) | Reply::NoAnswer => {
            message = super::message(page, |page| frontend::maze::answer(page, game, answer));
            Event::Common(Common::Usage { message: &message })
        }
        Reply::Help => Event::Common(Common::Help),
        Reply::Map => {
            let symbol = |pos| {
                if pos == board.player() {
                    'J'
                } else {
                    game.chart().tile(pos).map_or(' ', Tile::symbol)
                }
            };
            Event::Map { rows: game.chart().extent().rows(symbol) }
        }
        Reply::Hint(advice) => Event::Hint {
            command: canonical(advice.action),
            reason: page.voice.text(advice.reason),
        },
        // The session answers this one, once it knows whether the game was saved.
        Reply::Save => return,
    };
    super::line(page, event, State { turn: board.score().turns, spotted: answer.spotted }, end);
}

fn view_of(sight: &Sight) -> Vec<String> {
    sight.area().rows(|pos| match pos {
        _ if pos == sight.centre => 'J',
        _ if Some(pos) == sight.other => 'B',
        _ => sight.tile(pos).symbol(),
    })
}
