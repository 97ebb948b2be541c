//! How the bots of a challenge step.

use crate::grid::Pos;
use crate::maze::bots::Classic;
use crate::maze::{Board, Sight};

pub struct Bots {
    pub first: Pos,
    pub second: Option<Pos>,
}

/// The tiles among which a bot at `bot` draws, if it looked when the player was at `player`.
/// It chooses as if it were the only bot. One that is walled in stays.
pub fn choices(board: &Board, bot: Pos, player: Pos) -> Vec<Pos> {
    let steps = Classic::choices_after(&Sight::new(bot, Some(player), board.tiles()));
    if steps.is_empty() {
        return vec![bot];
    }
    steps.into_iter().map(|step| bot.step(step)).collect()
}

pub fn look_next(board: &Board) -> bool {
    Classic::looks_on(board.status().turns + 1)
}

/// Every way in which the bots may stand if they step after the player's next action.
///
/// The first steps, and then the second. A bot stays where it is if the other is in its way.
pub fn outcomes(board: &Board) -> Vec<Bots> {
    let start = board.bot().expect("a challenge has a bot");
    let mut outcomes = Vec::new();
    for wanted in choices(board, start, board.player()) {
        let Some(second) = board.second_bot() else {
            outcomes.push(Bots {
                first: wanted,
                second: None,
            });
            continue;
        };
        let first = if wanted == second { start } else { wanted };
        for wanted in choices(board, second, board.player()) {
            let second = Some(if wanted == first { second } else { wanted });
            outcomes.push(Bots { first, second });
        }
    }
    outcomes
}
