use proptest::prelude::*;

use super::*;

use crate::map::examples::{any_map, map};
use crate::map::{Dealer, Map};
use crate::maze::{BotKind, Game, Opening};
use crate::rules::Request;
use crate::spelling::Lang;

/// The frame after each line of `script`, until the game is over.
fn frames(map: &Map, bot: BotKind, script: &[&str], page: &Page) -> Vec<String> {
    let mut game = Game::new(Opening::new(&Dealer::new(map), bot, 1)).unwrap();
    let Event::Opened { deal, memory, .. } = &game.open(false) else {
        panic!()
    };
    let mut screen = Screen::new(page, deal, memory, false);
    let mut frames = Vec::new();
    for line in script {
        let Request::Play(command) = game.parse(line) else {
            panic!()
        };
        screen.update(page, &game.step(command));
        if game.board().outcome().is_some() {
            break;
        }
        let mut frame = page.part();
        screen.draw(&mut frame);
        frames.push(frame.text());
    }
    frames
}

fn plain() -> Page {
    Page::new(
        Lang::Es,
        Size {
            columns: 80,
            rows: 24,
        },
        false,
    )
}

#[test]
fn mazes_that_differ_only_out_of_sight_look_the_same() {
    let frames = |rows| {
        frames(
            &map(rows, 0),
            BotKind::Classic,
            &["e", "pista", "mirar", "o", "pista"],
            &plain(),
        )
    };
    assert_eq!(
        frames("SJOOOOG#B"),
        frames("SJOOO##GGGGB ##### ##### GGGGG")
    );
    assert_ne!(frames("SJOOOOG#B"), frames("SJOOG#B"));
}

#[test]
fn it_says_where_the_bot_was_and_what_it_does_next() {
    let frames = frames(
        &map("SOOOJOBO", 0),
        BotKind::Classic,
        &["oro", "o", "pista", "o"],
        &plain(),
    );
    assert!(
        frames[0].contains("J . B")
            && frames[0].contains("2 al este")
            && frames[0].contains("hacia ti"),
        "{}",
        frames[0]
    );
    assert!(
        frames[1].contains("J . . b")
            && frames[1].contains("hace 2 turnos")
            && frames[1].contains("mirará"),
        "{}",
        frames[1]
    );
    assert!(
        frames[2].contains("J . : b") && !frames[3].contains(" : "),
        "{}",
        frames[2]
    );
}

proptest! {
    #![proptest_config(crate::testing::properties())]

    #[test]
    fn a_frame_fits_any_window_and_from_50_by_16_has_the_player_and_the_view(
        map in any_map(), size in prop_oneof![(50..90usize, 16..30usize), (1..50usize, 1..30usize)], has_color: bool, is_english: bool,
        script in prop::collection::vec(prop::sample::select(&["n", "e", "s lejos", "o 3", "mirar", "pista", "levantar", "salir", "1", "zzz", "mover"][..]), 12),
    ) {
        let (columns, rows) = size;
        let lang = if is_english { Lang::En } else { Lang::Es };
        for frame in frames(&map, BotKind::Classic, &script, &Page::new(lang, Size { columns, rows }, has_color)) {
            if columns >= 50 && rows >= 16 {
                prop_assert_eq!(frame.lines().count(), rows - 2, "{}", frame);
                prop_assert!(frame.lines().all(|line| textwrap::core::display_width(line) <= columns), "{}", frame);
                let has_player = |side: usize| frame.lines().filter_map(|line| line.split_once('│')).any(|sides| [sides.0, sides.1][side].contains('J'));
                prop_assert!(has_player(0) && has_player(1), "{}", frame);
            }
        }
    }
}
