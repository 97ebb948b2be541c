//! Plays one game of a contest, and says how it went. There is a function for each kind of entrant.

use super::result::GameResult;
use super::talk::{Talk, TalkingBot};
use crate::game::{PlayedGame, Role, mistakes, protocol};
use crate::hotcold::{self, Play, Room, solver};
use crate::maze::{self, Action, Board, Game};
use crate::rules::Outcome;
use crate::school::programs::{Contestant, Failure, Fault};

/// A seeker that has given this many answers is stalled.
const MOST_SEEKER_ANSWERS: usize = 200;
const CHECKED: &str = "the referee deals and plays only what the rules allow";

/// `rival` takes the bot's place, if there is one.
pub fn written_player(
    opening: maze::Opening,
    turn_limit: usize,
    player: Box<dyn Contestant>,
    rival: Option<Box<dyn Contestant>>,
) -> GameResult {
    let mut game = Game::new(opening).expect(CHECKED);
    let rival = rival.map(|rival| TalkingBot::join(&mut game, rival));
    let mut talk = Talk::new(player, Role::Player);
    let start = game.board().player();
    let mut sight = Some(game.board().player_sight());
    let mut spotted = false;
    while game.board().outcome().is_none() {
        let status = game.board().status();
        if status.turns == turn_limit {
            let is_blocked = mistakes::was_blocked(game.played());
            talk.fail(if is_blocked {
                Fault::Blocked
            } else {
                Fault::Stalled
            });
            break;
        }
        let line = protocol::player_line(start, status, spotted, sight.as_ref());
        let Some(action) = talk.ask(line, |answer| protocol::player_action(answer, status)) else {
            break;
        };
        let percept = game.act(action);
        sight = percept.sight;
        spotted = percept.spotted;
    }
    let rival = rival.map(|rival| rival.borrow_mut().stop());
    let is_won = game.board().outcome() == Some(Outcome::Won);
    let turns = game.board().status().turns;
    GameResult::of_program(close(game), is_won, turns, talk.stop(), rival)
}

pub fn explorer(
    opening: maze::Opening,
    turn_limit: usize,
    rival: Option<Box<dyn Contestant>>,
) -> GameResult {
    let mut game = Game::new(opening).expect(CHECKED);
    let rival = rival.map(|rival| TalkingBot::join(&mut game, rival));
    game.follow_advice(turn_limit);
    let rival_failure = rival.and_then(|rival| rival.borrow_mut().stop().failure);
    GameResult {
        is_won: game.board().outcome() == Some(Outcome::Won),
        turns: game.board().status().turns,
        failure: failure_if_stalled(game.board()),
        rival_failure,
        ..GameResult::default()
    }
}

/// A bot plays against the explorer, and wins by catching it.
pub fn written_bot(
    opening: maze::Opening,
    turn_limit: usize,
    bot: Box<dyn Contestant>,
) -> GameResult {
    let mut game = Game::with_unknown_bot(opening).expect(CHECKED);
    let bot = TalkingBot::join(&mut game, bot);
    game.follow_advice(turn_limit);
    if game.board().outcome().is_none() {
        bot.borrow_mut().talk.fail(Fault::Stalled);
    }
    let remains = bot.borrow_mut().stop();
    let is_won = game.board().outcome() == Some(Outcome::Caught);
    let turns = game.board().status().turns;
    GameResult::of_program(close(game), is_won, turns, remains, None)
}

/// The bot that `opening` names, under the same conditions as a written one.
pub fn own_bot(opening: maze::Opening, turn_limit: usize) -> GameResult {
    let mut game = Game::with_unknown_bot(opening).expect(CHECKED);
    game.follow_advice(turn_limit);
    GameResult {
        is_won: game.board().outcome() == Some(Outcome::Caught),
        turns: game.board().status().turns,
        failure: failure_if_stalled(game.board()),
        ..GameResult::default()
    }
}

/// As for a person, a point that was asked before gets its old answer, and is no new attempt.
pub fn written_seeker(opening: hotcold::Opening, seeker: Box<dyn Contestant>) -> GameResult {
    let mut played = hotcold::PlayedGame::new(opening).expect(CHECKED);
    let mut talk = Talk::new(seeker, Role::Seeker);
    let mut answers = 0;
    while played.room().outcome().is_none() {
        if answers == MOST_SEEKER_ANSWERS {
            talk.fail(Fault::Stalled);
            break;
        }
        let reading = played
            .room()
            .trail()
            .reading_here()
            .expect("every point is asked on arrival");
        let Some(point) = talk.ask(protocol::seeker_line(reading), protocol::seeker_point) else {
            break;
        };
        answers += 1;
        played.play(Play::Go(point)).expect(CHECKED);
        if played.room().trail().reading_here().is_none() {
            played.play(Play::Ask).expect(CHECKED);
        }
    }
    let remains = talk.stop();
    let is_won = remains.failure.is_none();
    if !is_won {
        played.play(Play::GiveUp).expect(CHECKED);
    }
    let attempts = played.room().trail().attempts();
    GameResult::of_program(PlayedGame::HotCold(played), is_won, attempts, remains, None)
}

pub fn solver(opening: hotcold::Opening) -> GameResult {
    let room = Room::new(opening).expect(CHECKED);
    GameResult {
        is_won: true,
        turns: solver::par(&room).expect("a seeker is given its start"),
        ..GameResult::default()
    }
}

fn failure_if_stalled(board: &Board) -> Option<Failure> {
    match board.outcome() {
        None => Some(Failure::before_the_game(Fault::Stalled)),
        Some(_) => None,
    }
}

/// Only a game that is over can be replayed, so one that is not ends with a forfeit.
fn close(mut game: Game) -> PlayedGame {
    if game.board().outcome().is_none() {
        game.act(Action::Forfeit);
    }
    PlayedGame::Maze(Box::new(game.into_played()))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use super::*;
    use crate::game::TracedProgram;
    use crate::game::mistakes::{Finding, Mistake};
    use crate::grid::Pos;
    use crate::map::Dealer;
    use crate::map::examples::map;
    use crate::maze::BotKind;
    use crate::school::programs::Exit;

    type Told = Rc<RefCell<Vec<String>>>;

    struct Script {
        answers: std::vec::IntoIter<String>,
        told: Told,
    }

    impl Contestant for Script {
        fn answer(&mut self, line: &str) -> Result<String, Fault> {
            self.told.borrow_mut().push(line.to_owned());
            self.answers.next().ok_or(Fault::Exited(Exit::Finished))
        }

        fn name(&self) -> &str {
            "script"
        }

        fn is_ahead(&self) -> bool {
            false
        }

        fn take_errors(&mut self) -> String {
            String::new()
        }

        fn stop(&mut self) {}
    }

    fn script(answers: &str) -> (Box<dyn Contestant>, Told) {
        let told = Told::default();
        let answers: Vec<String> = answers.split(';').map(str::to_owned).collect();
        (
            Box::new(Script {
                answers: answers.into_iter(),
                told: told.clone(),
            }),
            told,
        )
    }

    fn opening(rows: &str, gold: usize, bot: BotKind) -> maze::Opening {
        maze::Opening::new(&Dealer::new(&map(rows, gold)), bot, 1)
    }

    fn fault(result: &GameResult) -> Option<Fault> {
        result.failure.clone().map(|failure| failure.fault)
    }

    #[test]
    fn a_player_is_told_its_line_and_a_failed_exit_spends_the_turn() {
        let (player, told) = script("SALIR;move east;levantar;MIRAR;e;SALIR");
        let result = written_player(opening("JGSOOOOB", 1, BotKind::Off), 99, player, None);
        assert_eq!((result.is_won, result.turns), (true, 6));
        assert_eq!(recalled_lines(&result, 0), *told.borrow());
        assert_eq!(
            *told.borrow(),
            [
                "0 0 1 O 0 ############JGS##########",
                "0 0 1 O 0 -",
                "1 0 1 G 0 -",
                "1 0 0 O 0 -",
                "1 0 0 O 0 ###########OJSO##########",
                "2 0 0 S 0 -"
            ]
        );
    }

    fn recalled_lines(result: &GameResult, side: usize) -> Vec<String> {
        let played = result.played.as_ref().unwrap();
        let mut replay = played.replay();
        if let crate::game::Replay::HotCold(replay) = &mut replay {
            replay.stops_at_repeats = true;
        }
        TracedProgram::new(played, &result.traces[side]).lines_read(replay)
    }

    #[test]
    fn each_loss_is_put_down_to_what_the_game_shows() {
        let cases = [
            ("JSO", 0, "e;e;o;o", Mistake::DidNotLeave, 2),
            ("JGOS", 1, "e;e;o;o", Mistake::PassedCoin, 2),
            ("JOOS", 0, "e;n;o;n", Mistake::Bumped, 2),
            ("JOOS", 0, "e;o;MIRAR;o", Mistake::Bumped, 4),
            ("JOOS", 0, "SALIR", Mistake::StoodStill, 1),
            ("JOOS", 0, "e;o", Mistake::Circled, 2),
            (
                "JOOOOOOOOOOOS",
                0,
                "e;e;e;e;e;e;e;e;e;e;o;o;o;o;o;o;o;o;o;o",
                Mistake::Wandered,
                11,
            ),
            ("JOOS", 0, "hola", Mistake::BadLine, 1),
        ];
        for (rows, gold, answers, mistake, turn) in cases {
            let player = script(&format!("{answers};").repeat(100)).0;
            let deal = opening(&format!("{rows}#B"), gold, BotKind::Off);
            let result = written_player(deal, 100, player, None);
            assert_eq!(result.finding, Some(Finding { mistake, turn }), "{answers}");
        }
    }

    #[test]
    fn a_catch_is_blamed_on_a_step_only_if_the_bot_was_in_the_view() {
        let mistake = |rows, answers| {
            let deal = opening(rows, 0, BotKind::Program);
            let bot = script(&"MIRAR;".repeat(9)).0;
            let result = written_player(deal, 99, script(answers).0, Some(bot));
            result.finding.unwrap().mistake
        };
        assert_eq!(mistake("SJOB", "e;e"), Mistake::SteppedNearBot);
        assert_eq!(mistake("SJOOOOOB", "e;e;e;e;e;e"), Mistake::DidNotLook);
    }

    #[test]
    fn hints_walks_and_chatter_are_bad_lines() {
        for line in [
            "PISTA",
            "MOVER E 2",
            "EXPLORAR",
            "GUARDAR",
            "MAPA",
            "MOVER",
            "hola",
            "",
        ] {
            let result = written_player(
                opening("JGSOOOOB", 1, BotKind::Off),
                99,
                script(line).0,
                None,
            );
            assert_eq!(fault(&result), Some(Fault::BadLine(line.to_owned())));
            assert!(result.played.unwrap().is_over());
        }
    }

    #[test]
    fn a_player_that_never_finishes_is_stalled_at_the_limit() {
        let result = written_player(
            opening("JGSOOOOB", 1, BotKind::Off),
            3,
            script("ORO;ORO;ORO;ORO").0,
            None,
        );
        assert_eq!((fault(&result), result.turns), (Some(Fault::Stalled), 3));
    }

    #[test]
    fn a_bot_that_stands_in_the_way_catches_nobody_and_the_player_is_not_blamed() {
        let corridor = || opening("JOOOOBS", 0, BotKind::Program);
        let idle = || script(&"MIRAR;".repeat(1000)).0;
        let camper = written_bot(corridor(), 1000, idle());
        assert_eq!((camper.is_won, camper.turns), (false, 1000));
        let player = written_player(corridor(), 1000, idle(), Some(idle()));
        assert_eq!(fault(&player), Some(Fault::Blocked));
    }

    #[test]
    fn a_bot_sees_only_after_its_own_look_and_the_player_is_told_of_it() {
        let (player, player_told) = script("ORO;ORO;ORO;ORO;ORO");
        let (bot, bot_told) = script("o;o;MIRAR;o;o");
        let result = written_player(
            opening("SJOOOB", 0, BotKind::Program),
            99,
            player,
            Some(bot),
        );
        assert_eq!(
            (result.is_won, result.turns, fault(&result)),
            (false, 5, None)
        );
        assert_eq!(
            *bot_told.borrow(),
            [
                "0 0 0 O 0 -",
                "-1 0 0 O 0 -",
                "-2 0 0 O 0 -",
                "-2 0 0 O 0 ##########JOBOO##########",
                "-3 0 0 O 0 -"
            ]
        );
        assert_eq!(player_told.borrow()[3], "0 0 0 O 1 -");
        assert_eq!(recalled_lines(&result, 0), *player_told.borrow());
        assert_eq!(recalled_lines(&result, 1), *bot_told.borrow());
    }

    #[test]
    fn a_failing_rival_gives_no_win_and_is_not_asked_once_the_player_has_won() {
        let play = |bot| {
            written_player(
                opening("SJOOOB", 0, BotKind::Program),
                99,
                script("o;SALIR").0,
                Some(script(bot).0),
            )
        };
        let cut_short = play("LEVANTAR");
        assert!(!cut_short.is_won && cut_short.rival_failure.is_some());
        assert_eq!(play("MIRAR").turns_to_win(), Some(2));
    }

    #[test]
    fn a_seeker_is_told_the_words_of_the_json_and_a_repeat_is_no_attempt() {
        let opening = hotcold::Opening {
            object: Pos::new(3, 4),
            ..hotcold::Opening::new(1, Some(Pos::new(0, 0)))
        };
        let (seeker, told) = script("100 100;100 100;3 4");
        let result = written_seeker(opening, seeker);
        assert_eq!((result.is_won, result.turns), (true, 2));
        assert_eq!(recalled_lines(&result, 0), *told.borrow());
        assert_eq!(
            *told.borrow(),
            [
                "0 0 - caliente",
                "100 100 frio congelado",
                "100 100 frio congelado"
            ]
        );
        let outside = written_seeker(opening, script("101 0").0);
        assert_eq!(fault(&outside), Some(Fault::BadLine("101 0".to_owned())));
        let stuck = written_seeker(opening, script(&"1 1;".repeat(300)).0);
        assert_eq!(fault(&stuck), Some(Fault::Stalled));
        assert_eq!(stuck.finding.unwrap().mistake, Mistake::RepeatedPoint);
    }
}
