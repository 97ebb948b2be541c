use proptest::prelude::*;

use super::*;
use crate::map::Map;
use crate::map::examples::{any_map, map};
use crate::record::{Deed, Outcome};

/// The bot is sealed off, so only the player's side of the rules shows.
const CELL: &str = "JGGSO OOOOO ##### OOBOO";

fn opening(map: &Map, level: BotKind, seed: u64) -> MazeOpening {
    super::opening(&Dealer::new(map), level, seed)
}

fn game(rows: &str, required: usize, seed: u64) -> Game {
    Game::new(&opening(&map(rows, required), BotKind::Classic, seed)).unwrap()
}

fn say(game: &mut Game, line: &str) -> Answer {
    game.apply(game.parse(line))
}

/// The last answer to a script whose commands are separated by semicolons.
fn play(game: &mut Game, script: &str) -> Answer {
    script.split(';').map(|line| say(game, line)).last().unwrap()
}

fn gold_in_play(board: &Board) -> usize {
    board.area().cells().filter(|&pos| board.tile(pos) == Tile::Gold).count() + board.score().gold
}

#[test]
fn gold_must_be_picked_up_and_carried_to_an_exit() {
    let mut game = game(CELL, 2, 1);
    assert_eq!(play(&mut game, "e;levantar;levantar").reply, Reply::Pickup { ok: false });
    assert_eq!(
        play(&mut game, "e;e;salir").reply,
        Reply::Exit { ok: false },
        "walking over gold takes none"
    );
    let last = play(&mut game, "seguir;o;levantar;e;salir");
    assert_eq!((last.reply, last.turn.unwrap().bot), (Reply::Exit { ok: true }, None));
    let score = game.board().score();
    assert_eq!(
        (game.board().outcome(), score.gold, score.moves, score.turns),
        (Some(Outcome::Won), 2, 5, 10)
    );
}

#[test]
fn a_failed_command_takes_the_turn_and_a_free_one_does_not() {
    let mut game = game(CELL, 2, 1);
    assert_eq!(play(&mut game, "n").reply, Reply::Move { direction: Direction::North, ok: false });
    play(&mut game, "ayuda;mapa;pista;mover;oro 3;salir;mirar;3");
    let score = game.board().score();
    assert_eq!((score.turns, score.moves, score.strikes, score.hints), (1, 0, 0, 1));
    play(&mut game, "terminar");
    assert_eq!((game.board().outcome(), game.board().score().turns), (Some(Outcome::Quit), 2));
}

#[test]
fn a_strike_drops_a_coin_within_reach_and_the_third_loses() {
    for seed in 0..30 {
        let mut game = game(CELL, 2, seed);
        let dropped = play(&mut game, "e;levantar;zzz").turn.unwrap().dropped.unwrap();
        assert!(dropped.y < 2 && dropped != game.board().player(), "{dropped:?}");
        assert_eq!(
            play(&mut game, "oro;zzz").reply,
            Reply::Strike { lost: false, suggestion: None }
        );
        assert_eq!(game.board().outcome(), None);
        assert_eq!(play(&mut game, "oro;zzz").turn.unwrap().bot, None);
        assert_eq!(
            (game.board().outcome(), game.board().score().gold_lost),
            (Some(Outcome::Strikes), 1)
        );
    }
}

#[test]
fn a_coin_with_nowhere_to_land_is_kept() {
    let mut opening = opening(&map("JGS#B", 1), BotKind::Off, 1);
    opening.rows = vec!["GS".into()];
    let mut game = Game::new(&opening).unwrap();
    assert_eq!(
        play(&mut game, "levantar;zzz").reply,
        Reply::Strike { lost: false, suggestion: None }
    );
    assert_eq!(game.board().score().gold, 1);
}

#[test]
fn sharing_a_tile_is_a_catch_whoever_moved() {
    let mut waiting = game("SJOB", 0, 1);
    assert_eq!([0; 4].map(|_| say(&mut waiting, "oro").spotted), [true, false, true, false]);
    assert_eq!(
        (waiting.board().outcome(), waiting.board().score().bot_moves),
        (Some(Outcome::Caught), 2)
    );

    let mut charging = game("SJOB", 0, 1);
    play(&mut charging, "e;e");
    assert_eq!(
        (charging.board().outcome(), charging.board().score().bot_moves),
        (Some(Outcome::Caught), 0)
    );
}

#[test]
fn a_look_shows_the_bot_before_it_moves_and_hides_what_it_stands_on() {
    let mut game = game("SJOGB", 0, 1);
    let mut board_before = None;
    while game.board().bot() != Some(Pos::new(3, 0)) || game.board().score().turns.is_multiple_of(2)
    {
        say(&mut game, "oro");
        board_before = Some(game.board().clone());
    }
    let Reply::Look(sight) = say(&mut game, "mirar").reply else { panic!() };
    assert_eq!(
        (sight.other, sight.tile(Pos::new(3, 0))),
        (board_before.unwrap().bot(), Tile::Floor)
    );
    assert_eq!(game.board().bot(), Some(Pos::new(2, 0)));
}

#[test]
fn impossible_journal_lines_are_refused() {
    let look = Some(Deed::Look);
    for entry in [
        Entry::Turn(Deed::Exit, None, None),
        Entry::Turn(Deed::Look, None, None),
        Entry::Turn(Deed::Look, Some(Deed::Pickup), None),
        Entry::Turn(Deed::GiveUp, look, None),
        Entry::Turn(Deed::Strike, look, Some((0, 1))),
        Entry::Turn(Deed::Look, look, Some((i32::MAX, i32::MIN))),
        Entry::Ask,
    ] {
        assert_eq!(game(CELL, 2, 1).restore(&entry), Err(Impossible), "{entry:?}");
    }
}

/// The share of games that a player survives by standing still and stepping aside after each sighting.
fn sidestepper_survives(level: BotKind) -> usize {
    let room = map(&format!("{0}OOOOJOOOS {0}", "OOOOOOOOO ".repeat(4)), 0);
    let survives = |seed: &u64| {
        let mut game = Game::new(&opening(&room, level, *seed)).unwrap();
        let mut spotted = false;
        while game.board().outcome().is_none() && game.board().score().turns < 300 {
            let board = game.board();
            let (here, bot) = (board.player(), board.bot().unwrap());
            let steps = Direction::ALL
                .into_iter()
                .filter(|&d| board.is_open(here.step(d)) && here.step(d) != bot);
            let far = |d: &Direction| here.step(*d).squared_distance(bot).min(2);
            let aside =
                steps.max_by_key(|d| (far(d), -here.step(*d).squared_distance(Pos::new(4, 4))));
            spotted = game
                .apply(Command::Act(aside.filter(|_| spotted).map_or(Action::Gold, Action::Move)))
                .spotted;
        }
        game.board().outcome().is_none()
    };
    (0..100).filter(survives).count()
}

#[test]
fn stepping_aside_evades_classic_but_not_the_hunter() {
    assert!(sidestepper_survives(BotKind::Classic) >= 80);
    assert_eq!(sidestepper_survives(BotKind::Hunter), 0);
}

fn any_level() -> impl Strategy<Value = BotKind> {
    prop_oneof![Just(BotKind::Off), Just(BotKind::Classic), Just(BotKind::Hunter)]
}

fn any_script() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(
        "n|s|e|o|n|s|e|o|levantar|levantar|mirar|pista|(oro|mapa|zzz|salir|1|seguir)",
        0..80,
    )
}

proptest! {
    #![proptest_config(crate::testing::properties())]

    #[test]
    fn gold_is_conserved_and_nobody_stands_in_a_wall(
        map in any_map(), level in any_level(), seed: u64, script in any_script(),
    ) {
        let mut game = Game::new(&opening(&map, level, seed)).unwrap();
        let gold = gold_in_play(game.board());
        for line in &script {
            say(&mut game, line);
            let board = game.board();
            prop_assert_eq!(gold_in_play(board), gold);
            prop_assert!(board.is_open(board.player()) && board.bot().is_none_or(|bot| board.is_open(bot)));
            if board.outcome().is_some() {
                break;
            }
        }
    }

    #[test]
    fn a_restored_game_goes_on_as_the_unbroken_one(
        map in any_map(), level in any_level(), seed: u64, script in any_script(), cut in 0..80usize,
    ) {
        let opening = opening(&map, level, seed);
        let (mut whole, mut restored) = (Game::new(&opening).unwrap(), Game::new(&opening).unwrap());
        for (number, line) in script.iter().enumerate() {
            let is_restoring = number < cut || whole.is_asking() != restored.is_asking();
            let answer = say(&mut whole, line);
            if !is_restoring {
                prop_assert_eq!(say(&mut restored, line), answer);
            } else if let Some(entry) = answer.entry() {
                prop_assert_eq!(restored.restore(&entry), Ok(()));
            }
            prop_assert_eq!(restored.board(), whole.board());
            if whole.board().outcome().is_some() {
                break;
            }
        }
    }

    #[test]
    fn a_journal_with_any_legal_bot_can_be_played_on(
        map in any_map(), level in any_level(), deeds in prop::collection::vec((0..7usize, 0..5usize), 0..40),
    ) {
        use crate::record::Deed::{East, Look, North, Pickup, South, Strike, West};
        let all = [North, South, East, West, Look, Pickup, Strike];
        let mut game = Game::new(&opening(&map, level, 1)).unwrap();
        for (player, bot) in deeds {
            let bot = (level != BotKind::Off).then_some(all[bot]);
            if game.restore(&Entry::Turn(all[player], bot, None)).is_err() {
                return Ok(());
            }
        }
        let turns = game.board().score().turns;
        if game.board().outcome().is_none() {
            game.play_advice();
            prop_assert_eq!(game.board().score().turns, turns + 1);
        }
    }

    #[test]
    fn with_no_bot_the_hints_win_from_any_position(map in any_map(), seed: u64, script in any_script()) {
        let mut game = Game::new(&opening(&map, BotKind::Off, seed)).unwrap();
        for line in script.iter().filter(|line| !["salir", "1", "seguir"].contains(&line.as_str())) {
            if line != "zzz" || game.board().score().strikes < 2 {
                say(&mut game, line);
            }
        }
        while game.board().outcome().is_none() && game.board().score().turns < 2000 {
            game.play_advice();
        }
        prop_assert_eq!(game.board().outcome(), Some(Outcome::Won));
    }
}
