use proptest::prelude::*;

use super::*;
use crate::console::Size;
use crate::map::examples::{any_map, map};
use crate::map::{Dealer, Map};
use crate::maze::{BotKind, Game, Opening};
use crate::rules::Request;
use crate::spelling::Lang;

/// A game and its screen, kept in step.
struct Table {
    game: Game,
    screen: Screen,
}

impl Table {
    fn new(map: &Map, bot: BotKind) -> Self {
        let game = Game::new(Opening::new(&Dealer::new(map), bot, 1)).unwrap();
        let screen = Screen::new(game.board().deal(), game.memory());
        Self { game, screen }
    }

    fn play(&mut self, line: &str) {
        let Request::Play(command) = self.game.parse(line) else {
            panic!()
        };
        self.screen.update(&self.game.step(command));
    }

    fn frame(&self, model: &Page) -> String {
        let mut page = model.part();
        let awaited = Awaited::Turn {
            status: self.game.board().status(),
            knows_way: false,
        };
        self.screen
            .draw(&mut page, &self.screen.known, &self.screen.news, awaited);
        page.crop();
        page.text()
    }
}

/// The frame after each line of `script`, until the game is over.
fn frames(map: &Map, script: &[&str], page: &Page) -> Vec<String> {
    let mut table = Table::new(map, BotKind::Classic);
    let mut frames = Vec::new();
    for line in script {
        table.play(line);
        if table.game.board().outcome().is_some() {
            break;
        }
        frames.push(table.frame(page));
    }
    frames
}

fn page(columns: usize, rows: usize, has_color: bool) -> Page {
    Page::new(Lang::Es, Size { columns, rows }, has_color)
}

#[test]
fn mazes_that_differ_only_out_of_sight_look_the_same() {
    for page in [page(80, 23, false), page(120, 39, true)] {
        let frames = |rows| frames(&map(rows, 0), &["e", "pista", "mirar", "o", "pista"], &page);
        assert_eq!(
            frames("SJOOOOG#B"),
            frames("SJOOO##GGGGB ##### ##### GGGGG")
        );
        assert_ne!(frames("SJOOOOG#B"), frames("SJOOG#B"));
    }
}

#[test]
fn it_marks_the_reach_of_a_bot_that_is_near_and_says_what_it_does_next() {
    let frames = frames(&map("SOOOJOBO", 0), &["oro", "o"], &page(110, 23, false));
    for wanted in ["J ! B", "2 al este", "dará un paso hacia"] {
        assert!(frames[0].contains(wanted), "{wanted}:\n{}", frames[0]);
    }
    for wanted in ["J * ! b", "anda cerca", "mirará"] {
        assert!(frames[1].contains(wanted), "{wanted}:\n{}", frames[1]);
    }
}

#[test]
fn a_bot_that_has_seen_the_player_is_marked_although_the_player_has_not_seen_it() {
    let frames = frames(&map("SJOOOOB", 0), &["e", "e", "oro"], &page(80, 23, false));
    assert!(!frames[1].contains('!'), "{}", frames[1]);
    assert!(
        frames[2].contains("te ha visto") && frames[2].contains("J!"),
        "{}",
        frames[2]
    );
}

#[test]
fn a_threatened_coin_is_not_offered() {
    let frames = frames(&map("SOJGB", 1), &["e"], &page(110, 23, false));
    assert!(
        frames[0].contains("¡Cuidado!") && !frames[0].contains("Enter"),
        "{}",
        frames[0]
    );
}

#[test]
fn an_old_sighting_is_neither_told_nor_drawn() {
    let frames = frames(&map("SOOOOOOOOOJ#B", 0), &["o"; 8], &page(80, 23, false));
    assert!(frames[0].contains("# B"), "{}", frames[0]);
    assert!(
        frames[7].contains("No sabes dónde") && !frames[7].contains("# b"),
        "{}",
        frames[7]
    );
}

#[test]
fn the_view_is_shown_only_just_after_it_was_asked_for() {
    let frames = frames(
        &map("SJOOOOOOOOO#B", 0),
        &["e", "mirar", "e", "e lejos"],
        &page(80, 23, false),
    );
    let has_view: Vec<bool> = frames
        .iter()
        .map(|frame| frame.contains("Lo que ves"))
        .collect();
    assert_eq!(has_view, [false, true, false, false]);
    assert!(frames[1].contains("S O J O O"), "{}", frames[1]);
}

#[test]
fn a_walk_plays_out_a_turn_at_a_time_and_never_for_long() {
    for corridor in [6, 400] {
        let mut table = Table::new(
            &map(&format!("SJ{}#B", "O".repeat(corridor)), 0),
            BotKind::Off,
        );
        table.play("e lejos");
        let walk = table.screen.walk.as_ref().unwrap();
        assert!(walk.length() < Duration::from_millis(400));

        let moments = (0..).map_while(|tenths| walk.known_at(Duration::from_micros(100 * tenths)));
        let mut turns: Vec<usize> = moments.map(|known| known.memory.status.turns).collect();
        turns.dedup();
        assert_eq!(turns, Vec::from_iter(1..walk.steps.len()));
    }
}

proptest! {
    #![proptest_config(crate::testing::properties())]

    #[test]
    fn a_frame_fills_any_window_and_from_50_by_16_has_the_player_on_its_board(
        map in any_map(), size in prop_oneof![(50..130usize, 15..40usize), (1..50usize, 0..30usize)], has_color: bool, is_english: bool,
        script in prop::collection::vec(prop::sample::select(&["n", "e", "s lejos", "o 3", "explorar", "mirar", "pista", "levantar", "salir", "1", "zzz", "mover"][..]), 12),
    ) {
        let (columns, rows) = size;
        let lang = if is_english { Lang::En } else { Lang::Es };
        for frame in frames(&map, &script, &Page::new(lang, Size { columns, rows }, has_color)) {
            prop_assert_eq!(frame.lines().count(), rows, "{}", frame);
            if columns >= 50 {
                let board_columns = columns - SMALL_PANEL_COLUMNS;
                let has_player = |line: &str| line.chars().take(board_columns).any(|symbol| symbol == 'J') && !line.contains("J  ju") && !line.contains("J ju");
                prop_assert!(frame.lines().any(|line| has_player(line) || line.matches('J').count() == 2), "{}", frame);
            }
        }
    }
}
