//! A game in the maze.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Common, Json, Line, bot_name};
use crate::game::Ending;
use crate::grid::{Direction, Pos};
use crate::map::Tile;
use crate::maze::command::Verb;
use crate::maze::{Action, Chart, Deal, Event, Percept, Sight, Status, Stop};
use crate::spelling::Lang;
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
    pub(super) fn maze_reply(
        &mut self,
        lang: Lang,
        event: &Event,
        id: Option<&str>,
        ending: Option<&Ending>,
    ) -> Value {
        let usage = |message| Reply::Common(Common::Usage { message });
        let line = match event {
            Event::Opened {
                deal,
                memory,
                is_resumed,
                ..
            } => {
                self.turns = Some(memory.status.turns);
                let view = Some(&memory.last_view).filter(|_| !is_resumed);
                return start(deal, memory.status, view, id);
            }
            Event::Turn {
                percept,
                suggestion,
                ..
            } => self.turn_line(percept, *suggestion, ending),
            Event::Walked { steps, stop, .. } => {
                let spotted = Some(steps.last().is_some_and(|step| step.spotted));
                let steps = steps
                    .iter()
                    .map(|step| self.turn_line(step, None, None))
                    .collect();
                Line {
                    spotted,
                    ..self.line(
                        Reply::Walk {
                            steps,
                            stopped: stop_name(*stop),
                        },
                        None,
                    )
                }
            }
            Event::Question(status) => self.line(exit(*status), None),
            Event::NoAnswer => self.line(usage(lang.text(MazeText::Question)), None),
            Event::TwoCommands => self.line(usage(lang.text(MazeText::OneALine)), None),
            Event::Usage(verb) => self.line(usage(lang.text(Misuse(*verb))), None),
            Event::Help { .. } => self.line(Reply::Common(Common::Help), None),
            Event::Map { chart, player } => self.line(
                Reply::Map {
                    rows: rows_of(chart, *player),
                },
                None,
            ),
            Event::Hint { advice, .. } => {
                let hint = Reply::Hint {
                    command: command(advice.action),
                    reason: lang.text(advice.reason),
                };
                self.line(hint, None)
            }
        };
        json!(line)
    }

    fn turn_line(
        &mut self,
        percept: &Percept,
        suggestion: Option<Verb>,
        ending: Option<&Ending>,
    ) -> Line<Reply<'static>> {
        self.turns = Some(percept.status.turns);
        Line {
            spotted: Some(percept.spotted),
            ..self.line(turn(percept, suggestion), ending)
        }
    }
}

pub fn start(deal: &Deal, status: Status, view: Option<&Sight>, id: Option<&str>) -> Value {
    let mut start = json!({
        "type": "start",
        "game": "maze",
        "id": id,
        "map": deal.map,
        "seed": deal.seed.to_string(),
        "bot": bot_name(deal.bot),
        "required": status.required,
        "turn": status.turns,
    });
    if let Some(view) = view {
        start["view"] = view_of(view).into();
    }
    start
}

fn turn(percept: &Percept, suggestion: Option<Verb>) -> Reply<'static> {
    let Percept {
        action,
        has_effect,
        status,
        ..
    } = *percept;
    let Status {
        gold,
        required,
        strikes,
        ..
    } = status;
    let under = status.under.symbol();
    match action {
        Action::Required => Reply::RequiredGold {
            required,
            missing: status.missing(),
        },
        Action::Gold => Reply::Gold { gold },
        Action::Move(way) => Reply::Move {
            direction: initial(way),
            ok: has_effect,
            under,
        },
        Action::Pickup => Reply::Pickup {
            picked: has_effect.into(),
            gold,
        },
        Action::Look => Reply::Look {
            view: percept.sight.as_ref().map(view_of),
            under,
        },
        Action::Exit => exit(status),
        Action::Stay => Reply::Continue,
        Action::GiveUp | Action::Forfeit => Reply::Common(Common::GiveUp),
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
        Stop::Seen(_) | Stop::Underfoot | Stop::WayFound(_) => "found",
        Stop::Sighting | Stop::Risk | Stop::Danger => "bot",
        Stop::NoWay(_) | Stop::AllSeen => "no_way",
    }
}

/// The command that plays `action`, in Spanish whatever the language. A strike is `?`.
pub fn command(action: Action) -> String {
    let verb = action.verb().map_or("?", name);
    match action {
        Action::Move(direction) => format!("{verb} {}", initial(direction)),
        _ => verb.to_owned(),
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
        Verb::Explore => "EXPLORAR",
        Verb::Onward => "AUTO",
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
    sight.letters('J', 'B')
}

fn rows_of(chart: &Chart, player: Pos) -> Vec<String> {
    let known = |pos| chart.tile(pos).map_or(' ', Tile::symbol);
    chart
        .extent()
        .rows(|pos| if pos == player { 'J' } else { known(pos) })
}
