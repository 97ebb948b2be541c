use super::*;
use crate::grid::Direction::{East, North, South, West};
use crate::map::examples::{drawing, map};
use crate::map::{Dealer, Piece};
use crate::maze::{BotKind, Game, Opening};
use crate::words::Noun;

/// `keys` has a letter for each turn: a direction, `l` to look or `p` to pick up.
fn correct(rule: Rule, rows: &str, keys: &str) -> Option<(usize, Action, Reason)> {
    let drawing = drawing(rows);
    let bot = drawing.places(Piece::Bot).next();
    let kind = bot.map_or(BotKind::Off, |_| BotKind::Classic);
    // These boards are too small to be maps, so only the deal comes from one.
    let opening = Opening {
        required: drawing.count(Piece::Gold),
        tiles: drawing.map(Piece::tile),
        player: drawing.places(Piece::Player).next().unwrap(),
        bot,
        ..Opening::new(&Dealer::new(&map("JOOOOSB", 0)), kind, 1)
    };
    let mut game = Game::new(opening).unwrap();
    for key in keys.chars() {
        game.act(match key {
            'n' => Action::Move(North),
            's' => Action::Move(South),
            'e' => Action::Move(East),
            'w' => Action::Move(West),
            'p' => Action::Pickup,
            _ => Action::Look,
        });
    }
    find(rule, game.played()).map(|found| (found.turn, found.right, found.reason))
}

#[test]
#[rustfmt::skip]
fn each_rule_names_the_first_turn_that_breaks_it() {
    use Action::{Exit, Look, Move, Pickup};
    let cases = [
        (Rule::Onward, "JGOS", "ee", (2, Pickup, Reason::OnACoin)),
        (Rule::Onward, "JSO", "ell", (2, Exit, Reason::OnTheExit)),
        (Rule::Onward, "JOOS", "lew", (3, Move(East), Reason::TurnsBack { way: East })),
        (Rule::Onward, "JOOS", "en", (2, Move(East), Reason::Wall { given: North })),
        (Rule::Onward, "JOO# ##OS", "eee", (3, Look, Reason::UnseenWall { given: East })),
        (Rule::Onward, "JOOS", "ell", (2, Move(East), Reason::Stuck)),
        (Rule::ShortestWay, "OOO O#S JO#", "e", (1, Move(North), Reason::Shortest { way: North, steps: Noun::Step.count(5), longer: 7 })),
        (Rule::LeastVisited, "JOOS", "ew", (2, Move(East), Reason::FewerVisits { way: East, visits: 0, given: West, more: 1 })),
        (Rule::FewLooks, "JOOOS", "ele", (2, Move(East), Reason::NothingToSee)),
        (Rule::Explore, "OJOOOOS", "w", (1, Move(East), Reason::ToTheUnseen { way: East, steps: Noun::Step.count(3), longer: 5 })),
        (Rule::Dodge, "SOJOB", "e", (1, Move(West), Reason::Danger { way: West })),
        (Rule::Dodge, "SOJOB", "lw", (1, Move(West), Reason::Danger { way: West })),
        (Rule::ShunDeadEnds, "##O## SOJOB", "n", (1, Move(West), Reason::DeadEnd { given: North })),
        (Rule::LookInTime, "SOOOOJO OOOOO#O OOOOOOB", "lww", (3, Look, Reason::BotIsStill)),
    ];
    for (rule, rows, keys, expected) in cases {
        assert_eq!(correct(rule, rows, keys), Some(expected), "{rows} {keys}");
    }
}

#[test]
fn a_tie_a_spare_look_and_a_goal_that_was_never_shown_are_no_mistake() {
    assert_eq!(correct(Rule::ShortestWay, "JO OS", "s"), None);
    assert_eq!(correct(Rule::Onward, "JGOS", "lellpe"), None);
    assert_eq!(correct(Rule::ShortestWay, "OJOOOS", "w"), None);
}
