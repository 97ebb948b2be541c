//! How the bots of a challenge step.

use crate::grid::Pos;
use crate::maze::bots::Classic;
use crate::maze::{Board, Sight};

#[derive(Clone, Copy, PartialEq)]
pub struct Bots {
    pub first: Pos,
    pub second: Option<Pos>,
}

impl Bots {
    pub fn on(board: &Board) -> Self {
        Self {
            first: board.bot().expect("a challenge has a bot"),
            second: board.second_bot(),
        }
    }

    pub fn are_at(self, pos: Pos) -> bool {
        self.first == pos || self.second == Some(pos)
    }

    /// Every way in which they may stand after their step. `choices` gives the tiles among which a bot draws.
    ///
    /// The first steps, and then the second. A bot stays where it is if the other is in its way.
    pub fn after_a_step<'a>(self, choices: impl Fn(Pos) -> &'a [Pos], outcomes: &mut Vec<Self>) {
        outcomes.clear();
        for &wanted in choices(self.first) {
            let Some(second) = self.second else {
                outcomes.push(Self {
                    first: wanted,
                    second: None,
                });
                continue;
            };
            let first = if wanted == second { self.first } else { wanted };
            for &wanted in choices(second) {
                let second = Some(if wanted == first { second } else { wanted });
                outcomes.push(Self { first, second });
            }
        }
    }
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
pub fn outcomes(board: &Board) -> Vec<Bots> {
    let bots = Bots::on(board);
    let of_first = choices(board, bots.first, board.player());
    let of_second = bots
        .second
        .map(|bot| choices(board, bot, board.player()))
        .unwrap_or_default();
    let mut outcomes = Vec::new();
    bots.after_a_step(
        |bot| {
            if bot == bots.first {
                &of_first
            } else {
                &of_second
            }
        },
        &mut outcomes,
    );
    outcomes
}
