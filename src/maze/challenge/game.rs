//! A challenge that is being played. Its turns are the maze's, but they can be taken back.

use super::Challenge;
use super::solver::Solver;
use crate::grid::{Pos, Rect};
use crate::maze::bots::Classic;
use crate::maze::command::{self, Command};
use crate::maze::{self, Action, Board, PlayedGame, Score, Sight, Turn};
use crate::rules::{Outcome, Request};
use crate::spelling::Spelled;
use crate::text;

/// The commands that only a challenge has.
#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Undo,
    Restart,
}

/// What came of one line.
#[derive(Clone)]
pub struct Event {
    pub news: News,
    pub scene: Scene,
}

#[derive(Clone)]
pub enum News {
    Opened,
    /// The line did what it does in any maze.
    Maze(maze::Event),
    Undone,
    Restarted,
    NothingToUndo,
    /// The next turn of a best solution. Absent if the position is lost.
    Hint(Option<Action>),
    Map,
    Help,
    NoWalks,
    NoSaving,
    /// The attempt is lost, so no turn can be played.
    OnlyUndo,
    Left,
}

/// How a challenge stands. Nothing in it is a secret.
#[derive(Clone)]
pub struct Scene {
    pub challenge: &'static Challenge,
    pub board: Board,
    /// They are not forgotten when a turn is taken back.
    pub hints: usize,
    /// The user's best before this attempt.
    pub best: Option<usize>,
}

impl Scene {
    pub fn turns(&self) -> usize {
        self.board.status().turns
    }

    pub fn is_solved(&self) -> bool {
        self.board.outcome() == Some(Outcome::Won)
    }

    /// A solution with hints sets no best.
    pub fn is_new_best(&self) -> bool {
        self.is_solved() && self.hints == 0 && self.best.is_none_or(|best| self.turns() < best)
    }

    /// The user's best, counting this attempt.
    pub fn best_now(&self) -> Option<usize> {
        if self.is_new_best() {
            Some(self.turns())
        } else {
            self.best
        }
    }

    /// Absent while the attempt goes on.
    pub fn score(&self) -> Option<Score> {
        let mut score = self
            .board
            .score(maze::Par::Turns(self.challenge.fewest_turns))?;
        score.totals.hints = self.hints;
        Some(score)
    }

    pub fn bot(&self) -> Pos {
        self.bot_sight().centre
    }

    fn bot_sight(&self) -> Sight {
        self.board.bot_sight().expect("a challenge has a bot")
    }

    pub fn bot_view(&self) -> Rect {
        self.bot_sight().area()
    }

    /// Where the bot may step after the player's next action. Empty if it will only look.
    pub fn bot_steps(&self) -> Vec<Pos> {
        if self.board.outcome().is_some() || Classic::looks_on(self.turns() + 1) {
            return Vec::new();
        }
        let steps = Classic::choices_after(&self.bot_sight());
        steps
            .into_iter()
            .map(|step| self.bot().step(step))
            .collect()
    }
}

pub struct Game {
    challenge: &'static Challenge,
    played: PlayedGame,
    /// The board before each turn.
    earlier: Vec<Board>,
    hints: usize,
    best: Option<usize>,
    is_asking: bool,
    has_left: bool,
}

impl Game {
    pub fn new(challenge: &'static Challenge, name: String, best: Option<usize>) -> Self {
        Self {
            challenge,
            played: PlayedGame::new(challenge.opening(name))
                .expect("a test solves every challenge"),
            earlier: Vec::new(),
            hints: 0,
            best,
            is_asking: false,
            has_left: false,
        }
    }

    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    pub fn scene(&self) -> Scene {
        Scene {
            challenge: self.challenge,
            board: self.played.board().clone(),
            hints: self.hints,
            best: self.best,
        }
    }

    /// A defeat does not end it, because the last turn can be taken back.
    pub fn is_over(&self) -> bool {
        let board = self.played.board();
        self.has_left || (board.outcome().is_some() && !board.is_defeat())
    }

    /// Whether `SALIR` is waiting for *seguir* or *terminar*.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn open(&self) -> Event {
        self.event(News::Opened)
    }

    pub fn leave(&mut self) -> Event {
        self.has_left = true;
        self.event(News::Left)
    }

    pub fn step(&mut self, line: &str) -> Event {
        let news = match Verb::parse(&text::answer(line)) {
            Some(Verb::Undo) => self.go_back(1, News::Undone),
            Some(Verb::Restart) => self.go_back(self.earlier.len(), News::Restarted),
            None if self.is_asking => self.obey(command::parse_answer(line)),
            None => match command::parse(line) {
                Request::Play(command) => self.obey(command),
                Request::Save => News::NoSaving,
            },
        };
        self.event(news)
    }

    fn event(&self, news: News) -> Event {
        Event {
            news,
            scene: self.scene(),
        }
    }

    fn go_back(&mut self, turns: usize, news: News) -> News {
        self.is_asking = false;
        if self.earlier.len() < turns {
            return News::NothingToUndo;
        }
        for _ in 0..turns {
            if let Some(board) = self.earlier.pop() {
                self.played.take_back(board);
            }
        }
        news
    }

    fn obey(&mut self, command: Command) -> News {
        let board = self.played.board();
        match command {
            Command::Map => News::Map,
            Command::Help => News::Help,
            Command::Hint => self.hint(),
            Command::Act(Action::Exit) if board.is_defeat() => self.leave().news,
            _ if board.is_defeat() => News::OnlyUndo,
            Command::Act(Action::Exit) if !board.status().can_win() => {
                self.is_asking = true;
                News::Maze(maze::Event::Question(board.status()))
            }
            Command::Act(action) => self.play(action, None),
            Command::Unknown { suggestion } => self.play(Action::Strike, suggestion),
            Command::Walk(_) | Command::Explore | Command::Onward => News::NoWalks,
            Command::Usage(verb) => News::Maze(maze::Event::Usage(verb)),
            Command::TwoCommands => News::Maze(maze::Event::TwoCommands),
            Command::NoAnswer => News::Maze(maze::Event::NoAnswer),
        }
    }

    /// A solution that needs no luck comes first.
    fn hint(&mut self) -> News {
        self.hints += 1;
        let board = self.played.board();
        if board.is_defeat() {
            return News::Hint(None);
        }
        let solver = Solver::new(board);
        let solution = solver.sure().or_else(|| solver.with_this_seed());
        News::Hint(solution.map(|solution| solution.first))
    }

    fn play(&mut self, action: Action, suggestion: Option<command::Verb>) -> News {
        self.is_asking = false;
        let before = self.scene();
        let number = before.turns() + 1;
        let bot = if Classic::looks_on(number) {
            Action::Look
        } else {
            Action::Move(Classic::step_after(
                &before.bot_sight(),
                number,
                self.challenge.seed,
            ))
        };
        let (_, percept) = self.played.play_unchecked(Turn {
            player: action,
            bot: Some(bot),
            dropped: before.board.place_for_lost_coin(action),
        });
        self.earlier.push(before.board);
        News::Maze(maze::Event::Turn {
            percept,
            suggestion,
            is_threatened: self.scene().bot_steps().contains(&percept.status.here),
        })
    }
}

/// Whether entering `line` would be a strike.
pub fn is_strike(line: &str) -> bool {
    Verb::parse(&text::answer(line)).is_none() && command::is_strike(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::challenge::CHALLENGES;
    use crate::spelling::Lang;

    fn after(script: &str) -> (Game, Event) {
        let mut game = Game::new(&CHALLENGES[0], String::new(), None);
        let events: Vec<Event> = script.split(';').map(|line| game.step(line)).collect();
        (game, events.last().unwrap().clone())
    }

    #[test]
    fn the_hints_take_the_fewest_turns_against_the_real_bot_and_set_no_best() {
        for challenge in CHALLENGES.iter().take(12) {
            let mut game = Game::new(challenge, String::new(), None);
            let mut real = maze::Game::new(challenge.opening(String::new())).unwrap();
            while !game.is_over() {
                let News::Hint(Some(action)) = game.step("pista").news else {
                    panic!()
                };
                game.step(&Lang::Es.text(action));
                real.act(action);
                assert_eq!(&game.scene().board, real.board());
            }
            let scene = game.scene();
            assert!(
                scene.is_solved()
                    && scene.turns() == challenge.fewest_turns
                    && !scene.is_new_best()
            );
        }
    }

    #[test]
    fn a_catch_can_be_taken_back_and_nothing_else_can_be_played() {
        let (game, event) = after("o;o;o;e");
        assert!(
            event.scene.board.is_defeat()
                && !game.is_over()
                && matches!(event.news, News::OnlyUndo)
        );
        assert_eq!(
            after("o;o;o;deshacer").1.scene.board,
            after("o;o").1.scene.board
        );
        assert_eq!(
            after("o;o;o;reiniciar").1.scene.board,
            after("mapa").1.scene.board
        );
        assert!(matches!(after("o;undo;undo").1.news, News::NothingToUndo));
    }

    #[test]
    fn a_hint_knows_a_lost_position() {
        let cornered = after("o;o;e;e;oro;oro;e;oro;e;oro;e;oro;pista").1;
        assert!(!cornered.scene.board.is_defeat() && matches!(cornered.news, News::Hint(None)));
    }

    #[test]
    fn a_hint_is_not_forgotten_by_starting_again() {
        let solution = "o;levantar;e;e;e;e;salir";
        assert!(after(solution).1.scene.is_new_best());
        assert!(
            !after(&format!("pista;reiniciar;{solution}"))
                .1
                .scene
                .is_new_best()
        );
    }
}
