use proptest::prelude::*;

use super::*;
use crate::grid::{Direction, Grid, Search};
use crate::map::examples::{any_map, map};
use crate::map::{Dealer, Map, Piece, Tile};
use crate::maze::{BotKind, Par, Target, Totals};
use crate::rules::Outcome;

/// The bot is sealed off, so only the player's side of the rules shows.
const CELL: &str = "JGGSO OOOOO ##### OOBOO";

fn dealt(map: &Map, bot: BotKind, seed: u64) -> Game {
    Game::new(Opening::new(&Dealer::new(map), bot, seed)).unwrap()
}

fn game(rows: &str, required: usize, seed: u64) -> Game {
    dealt(&map(rows, required), BotKind::Classic, seed)
}

/// The events of a script whose commands are separated by semicolons.
fn events(game: &mut Game, script: &str) -> Vec<Event> {
    let step = |line| match game.parse(line) {
        Request::Play(command) => game.step(command),
        Request::Save => panic!("a game cannot save itself"),
    };
    script.split(';').map(step).collect()
}

/// The turn that ends a script.
fn play(game: &mut Game, script: &str) -> (Turn, Percept) {
    let Some(Event::Turn { percept, .. }) = events(game, script).pop() else {
        panic!()
    };
    (game.played().plays().turns().last().unwrap(), percept)
}

fn gold_in_play(board: &Board) -> usize {
    board
        .area()
        .cells()
        .filter(|&pos| board.tile(pos) == Tile::Gold)
        .count()
        + board.status().gold
}

fn is_bot_walled_off(board: &Board) -> bool {
    let mut search = Search::new(board.area());
    search
        .find(
            board.bot(),
            |_, to, _| board.is_open(to),
            |pos, _| pos == board.player(),
        )
        .is_none()
}

#[test]
fn exploring_stops_at_a_new_way_to_what_is_needed_and_at_nothing_else() {
    let mut game = dealt(
        &map("JOOOOSOOOG OOOOOOOOO# ########## OOOOOOOOOB", 1),
        BotKind::Off,
        1,
    );
    assert_eq!(walk(&mut game, "explorar").0, Stop::WayFound(Target::Coin));
    assert_eq!(walk(&mut game, "explore").0, Stop::AllSeen);

    // The coin is in view from the start, but the way to it is not.
    let mut game = dealt(
        &map("SJOOOOO ######O #GOOOOO ####### B", 1),
        BotKind::Off,
        1,
    );
    assert_eq!(game.count_ways(), 0);
    assert_eq!(walk(&mut game, "explorar").0, Stop::WayFound(Target::Coin));
    assert_eq!(
        walk(&mut game, "ir al oro"),
        (Stop::Arrived, "ESSWWWWW".into())
    );
}

#[test]
fn a_bot_stops_exploring_unless_it_is_known_to_be_walled_off() {
    for bot in [BotKind::Classic, BotKind::Hunter] {
        let mut sealed = dealt(&map("SJOOOOOOOOOOOOOG ################ #B#", 1), bot, 1);
        let mut open = dealt(
            &map("SJOOOOOOOOOOOOOG ################ OBOOOOOOOOOOOOOO", 1),
            bot,
            1,
        );
        assert!(matches!(
            walk(&mut open, "explorar").0,
            Stop::Sighting | Stop::Risk
        ));
        // The wall south of this bot is out of sight, so it too is not known to be sealed.
        assert!(matches!(
            walk(&mut sealed, "explorar").0,
            Stop::Sighting | Stop::Risk
        ));
        let mut known = dealt(&map("OSOOOOOOOOOOOOOG J############### #B#", 1), bot, 1);
        assert_eq!(walk(&mut known, "explorar").0, Stop::WayFound(Target::Coin));
    }
}

#[test]
fn a_fast_walk_follows_a_corridor_and_crosses_a_room() {
    let map = map(
        "JO#OOOOOO #OOOOOOOO ###OOOOOO ###O##### ###O##### ###S#B",
        0,
    );
    assert_eq!(
        walk(&mut dealt(&map, BotKind::Off, 1), "e rápido"),
        (Stop::Wall, "ESE.EE.EE.EE.".into())
    );
}

#[test]
fn gold_must_be_picked_up_and_carried_to_an_exit() {
    let mut game = game(CELL, 2, 1);
    assert!(!play(&mut game, "e;levantar;levantar").1.has_effect);
    events(&mut game, "e;e;salir");
    assert!(game.is_asking(), "walking over gold takes none");
    assert_eq!(play(&mut game, "seguir;o;levantar;e;salir").0.bot, None);
    let score = game.board().score(Par::Unknown).unwrap();
    let Totals {
        gold, moves, turns, ..
    } = score.totals;
    assert_eq!(
        (score.outcome, gold, moves, turns),
        (Outcome::Won, 2, 5, 10)
    );
}

#[test]
fn a_failed_command_takes_the_turn_and_a_free_one_does_not() {
    let mut game = game(CELL, 2, 1);
    assert!(!play(&mut game, "n").1.has_effect);
    play(
        &mut game,
        "ayuda;mapa;pista;mover;oro 3;salir;mirar;3;terminar",
    );
    let score = game.board().score(Par::Unknown).unwrap();
    let totals = Totals {
        turns: 2,
        hints: 1,
        ..Totals::default()
    };
    assert_eq!((score.outcome, score.totals), (Outcome::Quit, totals));
}

#[test]
fn a_strike_drops_a_coin_within_reach_and_the_third_loses() {
    for seed in 0..30 {
        let mut game = game(CELL, 2, seed);
        let dropped = play(&mut game, "e;levantar;zzz").0.dropped.unwrap();
        assert!(
            dropped.y < 2 && dropped != game.board().player(),
            "{dropped:?}"
        );
        let (_, second) = play(&mut game, "oro;zzz");
        assert!(!second.has_effect && !second.status.is_over);
        assert_eq!(play(&mut game, "oro;zzz").0.bot, None);
        let score = game.board().score(Par::Unknown).unwrap();
        assert_eq!(
            (score.outcome, score.totals.gold_lost),
            (Outcome::Strikes, 1)
        );
    }
}

#[test]
fn a_coin_with_nowhere_to_land_is_kept() {
    let mut opening = Opening::new(&Dealer::new(&map("JGS#B", 1)), BotKind::Off, 1);
    opening.tiles = Grid::from_rows(&[[Tile::Gold, Tile::Exit]], Tile::Wall);
    let (turn, percept) = play(&mut Game::new(opening).unwrap(), "levantar;zzz");
    assert_eq!((turn.dropped, percept.status.gold), (None, 1));
}

#[test]
fn sharing_a_tile_is_a_catch_whoever_moved() {
    let end = |game: Game| {
        game.board()
            .score(Par::Unknown)
            .map(|score| (score.outcome, score.totals.bot_moves))
    };
    let mut waiting = game("SJOB", 0, 1);
    assert_eq!(
        [0; 4].map(|_| play(&mut waiting, "oro").1.spotted),
        [true, false, true, false]
    );
    assert_eq!(end(waiting), Some((Outcome::Caught, 2)));

    let mut charging = game("SJOB", 0, 1);
    play(&mut charging, "e;e");
    assert_eq!(end(charging), Some((Outcome::Caught, 0)));
}

#[test]
fn a_look_shows_the_bot_before_it_moves_and_hides_what_it_stands_on() {
    let mut game = game("SJOGB", 0, 1);
    while game.board().bot() != Some(Pos::new(3, 0))
        || game.board().status().turns.is_multiple_of(2)
    {
        play(&mut game, "oro");
    }
    let sight = play(&mut game, "mirar").1.sight.unwrap();
    assert_eq!(
        (sight.other, sight.tile(Pos::new(3, 0))),
        (Some(Pos::new(3, 0)), Tile::Floor)
    );
    assert_eq!(game.board().bot(), Some(Pos::new(2, 0)));
}

#[test]
fn impossible_turns_are_refused() {
    let look = Some(Action::Look);
    for (player, bot, dropped) in [
        (Action::Exit, None, None),
        (Action::Look, None, None),
        (Action::Look, Some(Action::Pickup), None),
        (Action::GiveUp, look, None),
        (Action::Strike, look, Some(Pos::new(0, 1))),
        (Action::Look, look, Some(Pos::new(i32::MAX, i32::MIN))),
    ] {
        let turn = Turn {
            player,
            bot,
            dropped,
        };
        assert_eq!(
            game(CELL, 2, 1).restore(Play::Turn(turn)),
            Err(Impossible),
            "{turn:?}"
        );
    }
}

/// Why a walk stopped, and the initials of its steps with a dot for each look.
fn walk(game: &mut Game, line: &str) -> (Stop, String) {
    let events = events(game, line);
    let [Event::Walked { steps, stop, .. }] = &events[..] else {
        panic!("{line} is no walk")
    };
    let initial = |percept: &Percept| match percept.action {
        Action::Move(Direction::North) => 'N',
        Action::Move(Direction::South) => 'S',
        Action::Move(Direction::East) => 'E',
        Action::Move(Direction::West) => 'W',
        _ => '.',
    };
    (*stop, steps.iter().map(initial).collect())
}

#[test]
fn a_walk_looks_only_when_it_must_and_says_why_it_stopped() {
    let mut game = dealt(
        &map(
            "JOOOO####### ####O##O#### ####OOOOOOOG ####O####### ####S#######",
            0,
        ),
        BotKind::Off,
        1,
    );
    for (line, stop, steps) in [
        ("ir al oro", Stop::NoWay(Target::Coin), ""),
        ("n 3", Stop::Wall, ""),
        ("e 2", Stop::Arrived, "EE"),
        ("e lejos", Stop::Seen(Target::Exit), ".EE.SS."),
        ("n 1", Stop::Arrived, "N"),
        ("s lejos", Stop::Fork, "S"),
        ("e 99", Stop::Seen(Target::Coin), "EE.EE.EE."),
        ("e lejos", Stop::Underfoot, "E"),
        ("ir a la salida", Stop::Arrived, "WWWWWWWSS"),
    ] {
        let (stopped, taken) = walk(&mut game, line);
        assert_eq!((line, stopped, &*taken), (line, stop, steps));
    }
}

#[test]
fn a_walk_round_a_ring_ends_where_it_began() {
    let mut opening = Opening::new(&Dealer::new(&map("JGS#B", 1)), BotKind::Off, 1);
    opening.tiles = crate::map::examples::drawing("OOO O#O OOO").map(Piece::tile);
    let (stop, steps) = walk(&mut Game::new(opening).unwrap(), "e lejos");
    assert_eq!(
        (stop, &*steps.replace('.', "")),
        (Stop::Arrived, "EESSWWNN")
    );
}

/// The share of games that a player survives by standing still and stepping aside after each sighting.
fn sidestepper_survives(bot_kind: BotKind) -> usize {
    let room = map(&format!("{0}OOOOJOOOS {0}", "OOOOOOOOO ".repeat(4)), 0);
    let survives = |seed: &u64| {
        let mut game = dealt(&room, bot_kind, *seed);
        let mut spotted = false;
        while game.board().outcome().is_none() && game.board().status().turns < 300 {
            let board = game.board();
            let here = board.player();
            let bot = board.bot().unwrap();
            let steps = Direction::ALL
                .into_iter()
                .filter(|&d| board.is_open(here.step(d)) && here.step(d) != bot);
            let far = |d: &Direction| here.step(*d).squared_distance(bot).min(2);
            let aside =
                steps.max_by_key(|d| (far(d), -here.step(*d).squared_distance(Pos::new(4, 4))));
            let action = match aside {
                Some(way) if spotted => Action::Move(way),
                _ => Action::Gold,
            };
            spotted = game.act(action).spotted;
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

#[test]
fn the_hunter_walks_until_it_has_seen_the_player_and_no_walk_is_refused_for_nothing() {
    for seed in 0..20 {
        let mut game = dealt(&crate::map::bundled::MAPS[5].map(), BotKind::Hunter, seed);
        while game.board().outcome().is_none() {
            let refused = matches!(
                game.step(Command::Onward),
                Event::Walked {
                    stop: Stop::Risk | Stop::Danger,
                    ..
                }
            );
            let since_contact = game
                .memory
                .last_contact
                .map(|contact| game.memory.status.turns - contact.turn);
            assert!(
                !refused || since_contact.is_some_and(|turns| turns <= 12),
                "seed {seed}"
            );
            game.play_advice();
        }
        assert_eq!(last_break_of_habit(game.played()), 0);
    }
}

#[test]
fn the_hunter_of_an_earlier_release_is_not_taken_for_a_calm_one() {
    let mut old = PlayedGame::new(Opening::new(
        &Dealer::new(&map("SJOOOOOB", 0)),
        BotKind::Hunter,
        1,
    ))
    .unwrap();
    for _ in 0..5 {
        let run = Turn {
            player: Action::Gold,
            bot: Some(Action::Move(Direction::West)),
            dropped: None,
        };
        old.play(Play::Turn(run)).unwrap();
    }
    let resumed = Game::resume(&old);
    assert!(resumed.memory.is_threatened());
}

#[test]
fn the_wary_walk_does_not_undo_a_retreat_and_a_typed_one_does() {
    let mut wary = game("SOOOOOOOJGB", 1, 1);
    events(&mut wary, "o;o;o;o");
    let mut typed = wary.clone();
    assert_eq!(walk(&mut wary, "auto"), (Stop::Danger, String::new()));
    assert!(walk(&mut typed, "mover al oro").1.contains('E'));
}

#[test]
fn the_wary_walk_plays_only_what_the_hints_would_while_the_bot_is_beside_the_player() {
    for (seed, bot) in (0..40).zip([BotKind::Classic, BotKind::Hunter].into_iter().cycle()) {
        let mut game = dealt(&crate::map::bundled::MAPS[3].map(), bot, seed);
        while game.board().outcome().is_none() {
            let (advice, is_threatened) = (
                game.advice(),
                game.memory.is_threatened() && game.memory.is_spotted,
            );
            let Event::Walked { steps, .. } = game.step(Command::Onward) else {
                panic!()
            };
            assert!(
                !is_threatened
                    || steps
                        .first()
                        .is_none_or(|step| step.action == advice.action)
            );
            game.play_advice();
        }
    }
}

fn any_bot() -> impl Strategy<Value = BotKind> {
    prop_oneof![
        Just(BotKind::Off),
        Just(BotKind::Classic),
        Just(BotKind::Hunter)
    ]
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
        map in any_map(), bot_kind in any_bot(), seed: u64, script in any_script(),
    ) {
        let mut game = dealt(&map, bot_kind, seed);
        let gold = gold_in_play(game.board());
        for line in &script {
            events(&mut game, line);
            let board = game.board();
            prop_assert_eq!(gold_in_play(board), gold);
            prop_assert!(board.is_open(board.player()) && board.bot().is_none_or(|bot| board.is_open(bot)));
            if board.outcome().is_some() {
                break;
            }
        }
    }

    #[test]
    fn the_real_bot_always_lies_inside_the_radar(
        map in any_map(), is_hunter: bool, seed: u64,
        lines in prop::collection::vec("||||||n|s|e|o|mirar|oro|levantar", 150),
    ) {
        let bot_kind = if is_hunter { BotKind::Hunter } else { BotKind::Classic };
        // In the large maze, the bot also leaves the radar and comes back into it.
        for map in [map, crate::map::bundled::MAPS[8].map()] {
            let mut game = dealt(&map, bot_kind, seed);
            for line in &lines {
                let bot = game.board().bot().unwrap();
                prop_assert!(game.memory.radar.could_hold_bot(bot - game.board().player()), "{:?}", game.board().status());
                if line.is_empty() {
                    game.play_advice();
                } else {
                    events(&mut game, line);
                }
                if game.board().outcome().is_some() {
                    break;
                }
            }
        }
    }

    #[test]
    fn no_walk_is_caught_bumps_or_goes_on_after_a_sighting(
        map in any_map(), bot_kind in prop_oneof![Just(BotKind::Classic), Just(BotKind::Hunter)], seed: u64,
        lines in prop::collection::vec("[nseo] (lejos|rápido|[1-9])|ir al oro|ir a la salida|explorar|auto", 60),
    ) {
        let mut game = dealt(&map, bot_kind, seed);
        for line in lines {
            let walked = events(&mut game, &line);
            let [Event::Walked { steps: percepts, .. }] = &walked[..] else { panic!("{line} is no walk") };
            prop_assert_eq!(game.board().outcome(), None, "{}", line);
            prop_assert!(percepts.iter().all(|percept| percept.action == Action::Look || percept.has_effect));
            let went_on_after_a_sighting = percepts.iter().rev().skip(1).any(Percept::is_sighting);
            prop_assert!(!went_on_after_a_sighting || (["explorar", "auto"].contains(&&*line) && is_bot_walled_off(game.board())));
            game.play_advice();
            if game.board().outcome().is_some() {
                break;
            }
        }
    }

    #[test]
    fn with_no_bot_exploring_and_walking_to_what_is_needed_win(map in any_map(), seed: u64, strike_at in 0..12usize) {
        let mut game = dealt(&map, BotKind::Off, seed);
        for round in 0..40 {
            let status = game.memory.status;
            let from_scratch = Ways::new(&game.memory.chart, status.here).count(status.target());
            prop_assert_eq!(game.count_ways(), from_scratch);
            let script = match (from_scratch, status.target()) {
                _ if round == strike_at => "zzz",
                (0, _) => "explorar",
                (_, Target::Coin) => "ir al oro;levantar",
                (_, Target::Exit) => "ir a la salida;salir",
            };
            events(&mut game, script);
            if game.board().outcome().is_some() {
                break;
            }
        }
        prop_assert_eq!(game.board().outcome(), Some(Outcome::Won));
    }

    #[test]
    fn a_restored_game_goes_on_as_the_unbroken_one(
        map in any_map(), bot_kind in any_bot(), seed: u64, script in any_script(), cut in 0..80usize,
    ) {
        let mut whole = dealt(&map, bot_kind, seed);
        let mut restored = whole.clone();
        for (number, line) in script.iter().enumerate() {
            let is_restoring = number < cut || whole.is_asking() != restored.is_asking();
            let answer = events(&mut whole, line);
            if is_restoring {
                restored = Game::resume(whole.played());
            } else {
                prop_assert_eq!(events(&mut restored, line), answer);
            }
            prop_assert_eq!(restored.board(), whole.board());
            if whole.board().outcome().is_some() {
                break;
            }
        }
    }

    #[test]
    fn advice_does_not_depend_on_what_was_asked_before(
        map in any_map(), bot_kind in any_bot(), seed: u64, slips in prop::collection::vec("|||||||n|e|mirar|levantar|zzz", 80),
    ) {
        let mut game = dealt(&map, bot_kind, seed);
        for slip in slips {
            let kept = game.explorer.advise(&game.memory, &mut game.planner);
            prop_assert_eq!(kept, game.explorer.advise(&game.memory, &mut Planner::default()));
            if slip.is_empty() {
                game.play_advice();
            } else {
                events(&mut game, &slip);
            }
            if game.board().outcome().is_some() {
                break;
            }
        }
    }

    #[test]
    fn a_journal_with_any_legal_bot_can_be_played_on(
        map in any_map(), bot_kind in any_bot(), actions in prop::collection::vec((0..7usize, 0..5usize), 0..40),
    ) {
        let [north, south, east, west] = Direction::ALL.map(Action::Move);
        let all = [north, south, east, west, Action::Look, Action::Pickup, Action::Strike];
        let mut game = dealt(&map, bot_kind, 1);
        for (player, bot) in actions {
            let bot = (bot_kind != BotKind::Off).then_some(all[bot]);
            if game.restore(Play::Turn(Turn { player: all[player], bot, dropped: None })).is_err() {
                return Ok(());
            }
        }
        let turns = game.board().status().turns;
        if game.board().outcome().is_none() {
            game.play_advice();
            prop_assert_eq!(game.board().status().turns, turns + 1);
        }
    }

    #[test]
    fn with_no_bot_the_hints_win_from_any_position(map in any_map(), seed: u64, script in any_script()) {
        let mut game = dealt(&map, BotKind::Off, seed);
        for line in script.iter().filter(|line| !["salir", "1", "seguir"].contains(&line.as_str())) {
            if line != "zzz" || game.board().status().strikes < 2 {
                events(&mut game, line);
            }
        }
        while game.board().outcome().is_none() && game.board().status().turns < 2000 {
            game.play_advice();
        }
        prop_assert_eq!(game.board().outcome(), Some(Outcome::Won));
    }
}

/// Plays `AUTO` on a bundled map, and picks up each coin, until `AUTO` refuses or turn `until` has passed.
fn on_auto(number: usize, bot: BotKind, seed: u64, until: usize) -> Game {
    let map = crate::map::bundled::MAPS[number - 1].map();
    let mut game = Game::new(Opening::new(&Dealer::new(&map), bot, seed)).unwrap();
    while game.board().status().turns < until && game.board().outcome().is_none() {
        let turns = game.board().status().turns;
        match game.board().status().action_here() {
            Some(action) => game.step(Command::Act(action)),
            None => game.step(Command::Onward),
        };
        if game.board().status().turns == turns {
            break;
        }
    }
    game
}

#[test]
fn the_wary_walk_refuses_only_while_the_screen_tells_of_the_bot() {
    let deals = (0..40)
        .map(|seed| (1 + seed as usize % 9, seed))
        .chain([(7, 561_661_078)]);
    let mut refusals = 0;
    for (number, seed) in deals {
        let mut game = on_auto(number, BotKind::Classic, seed, 300);
        if game.board().outcome().is_none()
            && walk(&mut game, "auto") == (Stop::Danger, String::new())
        {
            assert!(game.memory().is_bot_near(), "map {number}, seed {seed}");
            refusals += 1;
        }
    }
    assert!(refusals > 0);
}

#[test]
fn after_a_long_walk_the_wary_one_looks_before_it_enters_unseen_ground() {
    let game = on_auto(8, BotKind::Hunter, 38, 36);
    let turn_36 = game.played().plays().turns().nth(35).unwrap();
    assert_eq!(turn_36.player, Action::Look);
}
