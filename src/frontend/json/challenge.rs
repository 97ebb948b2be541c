//! The list of the challenges, and a game of one.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Common, Json, Point, maze, merged, put, reports};
use crate::frontend::Page;
use crate::game::{Report, Score};
use crate::map::Piece;
use crate::maze::challenge::{Challenge, Event, News, Scene, code};
use crate::spelling::Lang;
use crate::words::ChallengeText;

pub fn list(page: &mut Page, challenges: &[Challenge]) {
    for challenge in challenges {
        let entry = json!({
            "number": challenge.number,
            "name": page.lang.text(&challenge.name),
            "rows": challenge.drawing().rows(),
            "required_gold": challenge.required_gold(),
            "fewest_turns": challenge.fewest_turns,
            "best_turns": challenge.best,
            "code": code::of(challenge.drawing()),
        });
        put(page, entry);
    }
}

impl Json {
    pub(super) fn challenge(&mut self, page: &mut Page, event: &Event) {
        let scene = &event.scene;
        self.turns = Some(scene.turns());
        let mut reply = self.challenge_reply(page.lang, event);
        reply["position"] = json!(Point::from(scene.board.player()));
        let bots: Vec<Point> = scene.board.bots().map(Point::from).collect();
        reply["bot_position"] = json!(bots[0]);
        reply["bot_positions"] = json!(bots);
        reply["bot_steps"] = scene
            .bot_steps()
            .into_iter()
            .map(|pos| json!(Point::from(pos)))
            .collect();
        let is_turn = matches!(event.news, News::Maze(_) | News::Left);
        if let Some(score) = scene.score().filter(|_| is_turn) {
            reply["end"] = reports::game(&Report {
                id: None,
                finished_at: Timestamp::now(),
                score: Score::Maze(score),
            });
        }
        put(page, reply);
    }

    fn challenge_reply(&mut self, lang: Lang, Event { news, scene }: &Event) -> Value {
        let usage = |text: ChallengeText| {
            json!(Common::Usage {
                message: lang.text(text)
            })
        };
        let reply = match news {
            News::Maze(event) => return self.maze_reply(lang, event, None, None),
            News::Opened => return start(scene),
            News::Undone => json!({"type": "undo", "ok": true}),
            News::NothingToUndo => json!({"type": "undo", "ok": false}),
            News::Restarted => json!({"type": "restart"}),
            News::Hint(hint) => json!({
                "type": "hint",
                "command": hint.map(maze::command),
                "reason": lang.text(hint.map_or(ChallengeText::Lost, |_| ChallengeText::BestMove)),
            }),
            News::Map => json!({"type": "map", "rows": rows(scene)}),
            News::Help => json!(Common::Help),
            News::Left => json!(Common::GiveUp),
            News::NoWalks => usage(ChallengeText::NoWalks),
            News::NoSaving => usage(ChallengeText::NoSaving),
            News::OnlyUndo => usage(ChallengeText::OnlyUndo),
        };
        json!(self.line(reply, None))
    }
}

fn start(scene: &Scene) -> Value {
    let board = &scene.board;
    let more = json!({
        "challenge": scene.challenge.number,
        "rows": rows(scene),
        "fewest_turns": scene.challenge.fewest_turns,
        "code": code::of(scene.challenge.drawing()),
    });
    merged(
        maze::start(
            board.deal(),
            board.status(),
            Some(&board.player_sight()),
            None,
        ),
        more,
    )
}

fn rows(scene: &Scene) -> Vec<String> {
    let board = &scene.board;
    board.area().rows(|pos| match board.tile(pos) {
        _ if board.bots().any(|bot| bot == pos) => Piece::Bot.symbol(),
        _ if pos == board.player() => Piece::Player.symbol(),
        tile => tile.symbol(),
    })
}
