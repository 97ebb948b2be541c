//! A challenge that is being played. Its turns are the maze's, but they can be taken back.

use std::rc::Rc;

use super::solver::Solver;
use super::{Challenge, Flaw, Scene, board_of, bots};
use crate::maze::command::{self, Command};
use crate::maze::{self, Action, Board, Percept, Turn};
use crate::rules::Request;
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

#[derive(Clone)]
pub struct Game {
    challenge: Challenge,
    solver: Rc<Solver>,
    start: Board,
    board: Board,
    /// The board before each turn, and before each new start.
    earlier: Vec<Board>,
    hints: usize,
    is_asking: bool,
    has_left: bool,
}

impl Game {
    /// `name` is the challenge's, in the user's language. It fails only if a stored board was edited.
    pub fn new(mut challenge: Challenge, name: String) -> Result<Self, Flaw> {
        let board = board_of(challenge.drawing(), name, challenge.required_gold());
        let solver = Solver::new(&board);
        challenge.fewest_turns = solver.turns_left(&board).ok_or(Flaw::NoSolution)?;
        Ok(Self {
            challenge,
            solver: Rc::new(solver),
            start: board.clone(),
            board,
            earlier: Vec::new(),
            hints: 0,
            is_asking: false,
            has_left: false,
        })
    }

    /// The same attempt, just before the turn that won it. A best that it set stays.
    pub fn before_the_win(&self) -> Self {
        let mut game = self.clone();
        game.challenge.best = self.scene().best_now();
        game.undo();
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn scene(&self) -> Scene {
        Scene {
            challenge: self.challenge.clone(),
            board: self.board.clone(),
            hints: self.hints,
        }
    }

    /// A defeat does not end it, because the last turn can be taken back.
    pub fn is_over(&self) -> bool {
        self.has_left || (self.board.outcome().is_some() && !self.board.is_defeat())
    }

    /// Whether `SALIR` is waiting for *seguir* or *terminar*.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn open(&self) -> Event {
        self.event(if self.earlier.is_empty() {
            News::Opened
        } else {
            News::Undone
        })
    }

    pub fn leave(&mut self) -> Event {
        self.has_left = true;
        self.event(News::Left)
    }

    pub fn step(&mut self, line: &str) -> Event {
        let news = match Verb::parse(&text::answer(line)) {
            Some(Verb::Undo) => self.undo(),
            Some(Verb::Restart) => self.restart(),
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

    fn undo(&mut self) -> News {
        self.is_asking = false;
        let Some(board) = self.earlier.pop() else {
            return News::NothingToUndo;
        };
        self.board = board;
        News::Undone
    }

    fn restart(&mut self) -> News {
        self.is_asking = false;
        if self.board != self.start {
            self.go_on_to(self.start.clone());
        }
        News::Restarted
    }

    fn go_on_to(&mut self, board: Board) {
        self.earlier.push(std::mem::replace(&mut self.board, board));
    }

    fn obey(&mut self, command: Command) -> News {
        let board = &self.board;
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

    /// Only after a strike has dropped a coin is there anything to solve again.
    fn solve(&mut self, board: &Board) -> &Solver {
        if !self.solver.knows(board) {
            self.solver = Rc::new(Solver::new(board));
        }
        &self.solver
    }

    fn hint(&mut self) -> News {
        self.hints += 1;
        if self.board.is_defeat() {
            return News::Hint(None);
        }
        let board = self.board.clone();
        News::Hint(self.solve(&board).best_action(&board))
    }

    fn play(&mut self, action: Action, suggestion: Option<command::Verb>) -> News {
        self.is_asking = false;
        let bots_look = bots::look_next(&self.board);
        let mut board = self.board.clone();
        let (_, percept) = board.play_unchecked(Turn {
            player: action,
            bot: bots_look.then_some(Action::Look),
            dropped: self.board.place_for_lost_coin(action),
        });
        if !bots_look && board.outcome().is_none() {
            board = self.after_the_worst_draw(&board);
        }
        self.go_on_to(board);
        let status = self.board.status();
        News::Maze(maze::Event::Turn {
            percept: Percept { status, ..percept },
            suggestion,
            is_threatened: self.scene().bot_steps().contains(&status.here),
        })
    }

    /// `acted` is the board after the player's action. A catch is worst, and then the longest way to win.
    fn after_the_worst_draw(&mut self, acted: &Board) -> Board {
        let mut boards = Vec::new();
        for bots in bots::outcomes(&self.board) {
            let mut board = acted.clone();
            board.move_bots(bots.first, bots.second);
            if board.is_defeat() {
                return board;
            }
            boards.push(board);
        }
        let worst = boards.into_iter().max_by_key(|board| {
            let turns_left = self.solve(board).turns_left(board);
            turns_left.unwrap_or(usize::MAX)
        });
        worst.expect("a bot can always step or stay")
    }
}

/// Whether entering `line` would be a strike.
pub fn is_strike(line: &str) -> bool {
    Verb::parse(&text::answer(line)).is_none() && command::is_strike(line)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Pos;
    use crate::map::examples::drawing;
    use crate::spelling::Lang;

    fn play(challenge: Challenge, script: &str) -> (Game, Event) {
        let mut game = Game::new(challenge, String::new()).unwrap();
        let events: Vec<Event> = script.split(';').map(|line| game.step(line)).collect();
        (game, events.last().unwrap().clone())
    }

    fn after(script: &str) -> (Game, Event) {
        play(Challenge::listed().remove(0), script)
    }

    fn on(rows: &str, script: &str) -> Scene {
        play(Challenge::new("", drawing(rows)).unwrap(), script)
            .1
            .scene
    }

    fn follow_the_hints(game: &mut Game) {
        while let News::Hint(Some(action)) = game.step("pista").news {
            game.step(&Lang::Es.text(action));
            if game.is_over() {
                return;
            }
        }
        panic!("the position is lost");
    }

    /// If the bots did not take the worst draw, some of these would end sooner.
    #[test]
    fn the_hints_take_exactly_the_fewest_turns_and_set_no_best() {
        for challenge in Challenge::listed() {
            let fewest_turns = challenge.fewest_turns;
            let mut game = Game::new(challenge, String::new()).unwrap();
            follow_the_hints(&mut game);
            let scene = game.scene();
            assert!(scene.is_solved() && scene.turns() == fewest_turns && !scene.is_new_best());
        }
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        /// The solver has its own, faster form of the bots' rule. Here the game's form checks it.
        #[test]
        fn the_turns_left_are_one_more_than_after_the_best_action(
            tiles in Just(Vec::from_iter("JBBSG##OOOOO".chars())).prop_shuffle(),
            keys in "[nseo.]{0,4}",
        ) {
            let rows: Vec<String> = tiles.chunks(4).map(String::from_iter).collect();
            let Ok(challenge) = Challenge::new("", drawing(&rows.join(" "))) else { return Ok(()) };
            let mut game = Game::new(challenge, String::new()).unwrap();
            for key in keys.chars() {
                game.step(&key.to_string().replace('.', "oro"));
            }
            let turns_after = |line: &str| {
                let mut game = game.clone();
                game.step(line);
                game.solver.turns_left(&game.board).filter(|_| !game.board.is_defeat())
            };
            if !game.board.is_defeat() && !game.board.status().can_win() {
                let least = ["n", "s", "e", "o", "oro", "levantar"].into_iter().filter_map(turns_after).min();
                prop_assert_eq!(game.solver.turns_left(&game.board), least.map(|turns| turns + 1));
            }
        }
    }

    #[test]
    fn every_red_tile_is_a_catch() {
        let rows = "BOO OJO OOS";
        assert_eq!(
            on(rows, "oro").bot_steps(),
            [Pos::new(0, 1), Pos::new(1, 0)]
        );
        assert!(on(rows, "oro;n").board.is_defeat() && on(rows, "oro;o").board.is_defeat());
    }

    #[test]
    fn the_first_bot_steps_first_and_stays_if_the_other_is_in_its_way() {
        let bots = |rows| {
            on(rows, "oro;oro")
                .board
                .bots()
                .map(|bot| bot.x)
                .collect::<Vec<_>>()
        };
        assert_eq!(bots("SJ#### #OBB##"), [1, 2]);
        assert_eq!(bots("####JS ##BBO#"), [2, 4]);
        assert!(on("SJB B##", "e").board.is_defeat() && on("B## SJB", "e").board.is_defeat());
    }

    #[test]
    fn a_coin_that_a_strike_drops_is_solved_for() {
        let challenge = Challenge::new("", drawing("JGOOS#B")).unwrap();
        let (mut game, event) = play(challenge, "e;levantar;zzz");
        assert_eq!(event.scene.board.status().missing(), 1);
        follow_the_hints(&mut game);
        assert!(game.scene().is_solved());
    }

    #[test]
    fn a_new_start_and_a_win_can_be_taken_back() {
        let board = |script| after(script).1.scene.board;
        assert_eq!(
            board("o;levantar;reiniciar;reiniciar;deshacer"),
            board("o;levantar")
        );
        let (won, _) = after("o;levantar;e;e;e;e;salir");
        let scene = won.before_the_win().scene();
        assert_eq!(
            (scene.board, scene.challenge.best),
            (board("o;levantar;e;e;e;e"), Some(7))
        );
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
