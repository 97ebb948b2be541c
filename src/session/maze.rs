//! The maze's place in the loop.

use super::{Ending, Playable, Response};
use crate::console::{Key, Shortcuts};
use crate::frontend::json::{self, Common};
use crate::frontend::{self, Ui};
use crate::grid::Direction;
use crate::maze::command::{Command, Decision, Verb};
use crate::maze::{Action, Answer, Game};
use crate::record::{Entry, Impossible, MazeOpening, Score};
use crate::spelling::Spelled;
use crate::words::{Localize, MazeText, Voice};

pub struct Maze {
    game: Game,
    commands: Shortcuts,
    answers: Shortcuts,
}

impl Maze {
    pub fn new(opening: &MazeOpening, voice: Voice) -> Result<Self, Impossible> {
        let step = |direction| voice.text(Action::Move(direction));
        let others = Verb::ALL
            .iter()
            .copied()
            .filter(|&verb| verb != Verb::Move)
            .map(|verb| voice.text(verb));
        let commands = Shortcuts {
            completions: Direction::ALL.map(step).into_iter().chain(others).collect(),
            keys: Direction::ALL.map(|direction| (Key::Arrow(direction), step(direction))).into(),
        };
        let answers =
            Shortcuts::completing([Decision::Stay, Decision::GiveUp].map(|word| voice.text(word)));
        Ok(Self { game: Game::new(opening)?, commands, answers })
    }
}

impl Playable for Maze {
    type Reply = Answer;

    fn restore(&mut self, entry: &Entry) -> Result<(), Impossible> {
        self.game.restore(entry)
    }

    fn open(&mut self, ui: &mut Ui, id: Option<&str>, is_resumed: bool) -> Option<Answer> {
        if ui.is_json {
            json::maze::start(&mut ui.page, self.game.board(), id, is_resumed);
        } else {
            frontend::maze::opening(&mut ui.page, self.game.board(), is_resumed);
        }
        None
    }

    fn prompt(&self) -> (impl Localize, &Shortcuts) {
        if self.game.is_asking() {
            (MazeText::AnswerPrompt, &self.answers)
        } else {
            (MazeText::Prompt { turn: self.game.board().score().turns + 1 }, &self.commands)
        }
    }

    fn respond(&mut self, line: &str) -> Response<Answer> {
        match self.game.parse(line) {
            Command::Save => Response::Save,
            command => {
                let answer = self.game.apply(command);
                Response::Reply(answer, answer.entry())
            }
        }
    }

    fn final_score(&self) -> Option<Score> {
        self.game.board().final_score()
    }

    fn show(&mut self, ui: &mut Ui, answer: Answer, ending: Option<&Ending>) {
        if ui.is_json {
            return json::maze::answer(
                &mut ui.page,
                &self.game,
                &answer,
                ending.map(|ending| &ending.report),
            );
        }
        frontend::maze::answer(&mut ui.page, &self.game, &answer);
        if let Some(Ending { report, best }) = ending {
            frontend::maze::ending(&mut ui.page, self.game.board(), report, *best);
        }
    }

    fn interject(&mut self, ui: &mut Ui, text: &dyn Localize, json: Common) {
        if ui.is_json {
            json::maze::common(&mut ui.page, self.game.board(), json);
        } else {
            ui.page.line(text);
        }
    }
}
