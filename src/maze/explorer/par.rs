//! Par: the best of several games that the explorer plays on one deal, each in another style.

use super::Style;
use crate::maze::{Game, Opening, Par};
use crate::rules::Outcome;

const PAR_GAMES: usize = 16;
/// The first game is played only this far, and so are all the others together. So a huge maze does not
/// hold up the end of its game.
const MOST_TURNS: usize = 20_000;

pub fn par(opening: &Opening) -> Par {
    let mut best = of_the_hints(opening);
    let mut turns_left = MOST_TURNS;
    for whim in 1..PAR_GAMES {
        // A game that is as long as the best one cannot beat it.
        let last_turn = match best.turns() {
            Some(turns) => turns_left.min(turns - 1),
            None => turns_left,
        };
        if last_turn == 0 {
            break;
        }
        let is_bold = whim % 2 == 1;
        let game = play(opening, Style { is_bold, whim }, last_turn);
        let turns = game.board().status().turns;
        if game.board().outcome() == Some(Outcome::Won) {
            best = Par::Turns(turns);
        }
        turns_left -= turns;
    }
    best
}

/// The result of following every hint.
pub fn of_the_hints(opening: &Opening) -> Par {
    let game = play(opening, Style::default(), MOST_TURNS);
    match game.board().outcome() {
        Some(Outcome::Won) => Par::Turns(game.board().status().turns),
        Some(Outcome::Caught | Outcome::Strikes | Outcome::Quit) => Par::Loses,
        None => Par::Over(MOST_TURNS),
    }
}

fn play(opening: &Opening, style: Style, last_turn: usize) -> Game {
    let mut game = Game::new(opening.clone()).expect("the deal has been played by the rules");
    game.set_style(style);
    game.follow_advice(last_turn);
    game
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::examples::map;
    use crate::map::{Dealer, bundled};
    use crate::maze::BotKind;

    #[test]
    fn a_deal_that_no_style_wins_has_no_par() {
        let par_of = |rows| {
            par(&Opening::new(
                &Dealer::new(&map(rows, 0)),
                BotKind::Classic,
                1,
            ))
        };
        assert_eq!(par_of("SOJ#B"), Par::Turns(3));
        assert_eq!(par_of("JOBOS"), Par::Loses);
    }

    #[test]
    fn par_is_never_more_than_the_hints_take_and_mostly_less() {
        let map = bundled::MAPS[2].map();
        let mut shorter = 0;
        for seed in 0..20 {
            let opening = Opening::new(&Dealer::new(&map), BotKind::Classic, seed);
            let hints = of_the_hints(&opening).turns().unwrap_or(usize::MAX);
            let par = par(&opening).turns().unwrap();
            assert!(par <= hints);
            shorter += usize::from(par < hints);
        }
        assert!(shorter >= 15, "{shorter}");
    }
}
