//! A game in the maze.

use serde::Serialize;
use serde_json::json;

use super::{Common, Json, Line, bot_name, put};
use crate::frontend::Page;
use crate::game::Ending;
use crate::grid::Direction;
use crate::map::Tile;
use crate::maze::command::Verb;
use crate::maze::{Action, Event, Percept, Sight, Status, Stop};
use crate::words::{MazeText, Misuse};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Reply<'a> {
    RequiredGold {
        required: usize,
        missing: usize,
    },
    Gold {
        gold: usize,
    },
    Move {
        direction: char,
        ok: bool,
        under: char,
    },
    Pickup {
        picked: usize,
        gold: usize,
    },
    Look {
        view: Option<Vec<String>>,
        under: char,
    },
    Exit {
        ok: bool,
        on_exit: bool,
        missing: usize,
    },
    Continue,
    Walk {
        steps: Vec<Line<Self>>,
        stopped: &'a str,
    },
    Unknown {
        strikes: usize,
        lost: usize,
        gold: usize,
        suggestion: Option<&'a str>,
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

impl Json {
    pub(super) fn maze(
        &mut self,
        page: &mut Page,
        events: &[Event],
        id: Option<&str>,
        ending: Option<&Ending>,
    ) {
        let voice = page.voice.without_color();
        let (is_walk, mut steps) =
            (matches!(events.last(), Some(Event::Walked { .. })), Vec::new());
        for event in events {
            let reply = match event {
                Event::Opened { deal, memory, is_resumed } => {
                    let status = memory.status;
                    self.turns = Some(status.turns);
                    let mut start = json!({
                        "type": "start", "game": "maze", "id": id, "map": deal.map, "seed": deal.seed.to_string(),
                        "bot": bot_name(deal.bot), "required": status.required, "turn": status.turns,
                    });
                    if !is_resumed {
                        start["view"] = view_of(&memory.last_view.0).into();
                    }
                    put(page, start);
                    continue;
                }
                Event::Turn { percept, suggestion, .. } => {
                    self.turns = Some(percept.status.turns);
                    let line = self.line(turn(percept, *suggestion), ending);
                    let line = Line { spotted: Some(percept.spotted), ..line };
                    if is_walk {
                        steps.push(line)
                    } else {
                        put(page, line)
                    }
                    continue;
                }
                Event::Walked { stop, .. } => {
                    let spotted = Some(steps.last().is_some_and(|step| step.spotted == Some(true)));
                    let walk = Reply::Walk {
                        steps: std::mem::take(&mut steps),
                        stopped: stop_name(*stop),
                    };
                    put(page, Line { spotted, ..self.line(walk, None) });
                    continue;
                }
                Event::Question(status) => exit(*status),
                Event::NoAnswer => {
                    Reply::Common(Common::Usage { message: voice.text(MazeText::Question) })
                }
                Event::Usage(verb) => {
                    Reply::Common(Common::Usage { message: voice.text(Misuse(*verb)) })
                }
                Event::Help { .. } => Reply::Common(Common::Help),
                Event::Map { chart, player } => {
                    let known = |pos| chart.tile(pos).map_or(' ', Tile::symbol);
                    Reply::Map {
                        rows: chart
                            .extent()
                            .rows(|pos| if pos == *player { 'J' } else { known(pos) }),
                    }
                }
                Event::Hint { advice, .. } => Reply::Hint {
                    command: command(advice.action),
                    reason: voice.text(advice.reason),
                },
            };
            put(page, self.line(reply, None));
        }
    }
}

fn turn(percept: &Percept, suggestion: Option<Verb>) -> Reply<'static> {
    let Percept { action, has_effect, status, .. } = *percept;
    let (Status { gold, required, strikes, .. }, under) = (status, status.under.symbol());
    match action {
        Action::Required => Reply::RequiredGold { required, missing: status.missing() },
        Action::Gold => Reply::Gold { gold },
        Action::Move(way) => Reply::Move { direction: initial(way), ok: has_effect, under },
        Action::Pickup => Reply::Pickup { picked: has_effect.into(), gold },
        Action::Look => Reply::Look { view: percept.sight.as_ref().map(view_of), under },
        Action::Exit => exit(status),
        Action::Stay => Reply::Continue,
        Action::GiveUp => Reply::Common(Common::GiveUp),
        Action::Strike => Reply::Unknown {
            strikes,
            lost: has_effect.into(),
            gold,
            suggestion: suggestion.map(name),
        },
    }
}

fn exit(status: Status) -> Reply<'static> {
    Reply::Exit {
        ok: status.can_win(),
        on_exit: status.under == Tile::Exit,
        missing: status.missing(),
    }
}

fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Arrived => "arrived",
        Stop::Wall => "wall",
        Stop::Fork => "fork",
        Stop::Seen(_) | Stop::Underfoot => "found",
        Stop::Sighting | Stop::Risk => "bot",
        Stop::NoWay(_) => "no_way",
    }
}

/// The command that does it, whatever the language.
pub fn command(action: Action) -> String {
    match (action.verb(), action) {
        (Some(verb), Action::Move(way)) => format!("{} {}", name(verb), initial(way)),
        (verb, _) => verb.map_or("?", name).to_owned(),
    }
}

fn name(verb: Verb) -> &'static str {
    match verb {
        Verb::Move => "MOVER",
        Verb::Look => "MIRAR",
        Verb::Pickup => "LEVANTAR",
        Verb::Gold => "ORO",
        Verb::Required => "ORO_REQUERIDO",
        Verb::Exit => "SALIR",
        Verb::Map => "MAPA",
        Verb::Hint => "PISTA",
        Verb::Save => "GUARDAR",
        Verb::Help => "AYUDA",
    }
}

fn initial(direction: Direction) -> char {
    match direction {
        Direction::North => 'N',
        Direction::South => 'S',
        Direction::East => 'E',
        Direction::West => 'O',
    }
}

fn view_of(sight: &Sight) -> Vec<String> {
    sight.area().rows(|pos| match pos {
        _ if pos == sight.centre => 'J',
        _ if Some(pos) == sight.other => 'B',
        _ => sight.tile(pos).symbol(),
    })
}
