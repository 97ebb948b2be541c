//! Why a program lost a game, as far as the game itself shows it. Each lost game has one cause.

use std::collections::HashSet;

use super::{FaultKind, PlayedGame, Role, Trace};
use crate::grid::{Grid, Pos};
use crate::hotcold;
use crate::map::Tile;
use crate::maze::{self, Action, Sight, Status};
use crate::rules::Outcome;

/// So many turns with no new tile and no coin are no accident.
const IDLE_TURNS: usize = 24;
const FEW_TILES: usize = 8;
/// A catch is blamed on what was done in this many turns before it.
const LAST_TURNS: usize = 4;
/// Bumps matter if they are at least one step in so many.
const STEPS_PER_BUMP: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    Crashed,
    TimedOut,
    BadLine,
    /// It printed more lines than it read.
    ExtraLines,
    /// It stood on an exit with the gold.
    DidNotLeave,
    PassedCoin,
    /// It walked into walls that it had been shown.
    Bumped,
    StoodStill,
    /// It went round the same few tiles.
    Circled,
    /// It kept to tiles that it knew, but they were many.
    Wandered,
    /// It stepped next to a bot that it had just seen, and was caught.
    SteppedNearBot,
    /// It was caught some turns after its last look.
    DidNotLook,
    Caught,
    /// The bot stood in its way until the game ended.
    Blocked,
    OutOfTurns,
    /// A bot let the player out.
    LetEscape,
    /// A seeker asked at the same points again and again.
    RepeatedPoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub mistake: Mistake,
    /// The turn to look at.
    pub turn: usize,
}

impl Mistake {
    fn at(self, turn: usize) -> Finding {
        Finding {
            mistake: self,
            turn,
        }
    }
}

/// Absent unless the program lost the game by itself.
pub fn find(played: &PlayedGame, trace: &Trace) -> Option<Finding> {
    let last_turn = trace.lines_read;
    let finding = match (trace.fault, played) {
        (Some(FaultKind::Crashed), _) => Mistake::Crashed.at(last_turn),
        (Some(FaultKind::TimedOut), _) => Mistake::TimedOut.at(last_turn),
        (Some(FaultKind::BadLine), _) => Mistake::BadLine.at(last_turn),
        (Some(FaultKind::Stalled), PlayedGame::HotCold(played)) => of_seeker(played, trace),
        (None, PlayedGame::HotCold(_)) => return None,
        (Some(FaultKind::Stalled) | None, PlayedGame::Maze(played)) => {
            let loss = if trace.role == Role::Bot {
                Outcome::Won
            } else {
                Outcome::Caught
            };
            if trace.fault.is_none() && played.board().outcome() != Some(loss) {
                return None;
            }
            match trace.early_turn {
                Some(turn) => Mistake::ExtraLines.at(turn),
                None => Walk::of(played, trace).finding(played, trace),
            }
        }
    };
    Some(finding)
}

fn of_seeker(played: &hotcold::PlayedGame, trace: &Trace) -> Finding {
    let mut asked: HashSet<Pos> = played.opening().start.into_iter().collect();
    let mut repeats = Vec::new();
    let points = played.plays().iter().filter_map(|play| match play {
        hotcold::Play::Go(point) => Some(*point),
        _ => None,
    });
    for (turn, point) in (1..).zip(points) {
        if !asked.insert(point) {
            repeats.push(turn);
        }
    }
    match trace.early_turn {
        Some(turn) => Mistake::ExtraLines.at(turn),
        None if 2 * repeats.len() > trace.lines_read => Mistake::RepeatedPoint.at(repeats[0]),
        None => Mistake::OutOfTurns.at(trace.lines_read),
    }
}

/// For each tile, the first turn on which `role` was shown it or stood on it.
pub fn first_shown(played: &maze::PlayedGame, role: Role) -> Grid<Option<usize>> {
    let mut shown = Grid::filled(played.board().area().grown(Sight::RADIUS), None);
    let mut replay = played.replay();
    loop {
        let turn = replay.board.status().turns + 1;
        shown[role.place(&replay.board)].get_or_insert(turn);
        if let Some(view) = role.next_view(&replay) {
            for pos in view.area().cells() {
                shown[pos].get_or_insert(turn);
            }
        }
        if !replay.advance() {
            return shown;
        }
    }
}

/// What one side did in a maze. Each `usize` is a turn, unless it says otherwise.
#[derive(Default)]
struct Walk {
    stayed_on_exit: Option<usize>,
    /// The coins that it needed, stood on, and left while no bot was near.
    passed_coins: Vec<(usize, Pos)>,
    bumps: Vec<usize>,
    step_count: usize,
    last_look: usize,
    last_step_near_bot: Option<usize>,
    /// When it last reached a new tile, or picked up a coin.
    last_progress: usize,
    /// Where it has stood since then, after each turn.
    idle_places: Vec<Pos>,
}

impl Walk {
    fn of(played: &maze::PlayedGame, trace: &Trace) -> Self {
        let role = trace.role;
        let shown = first_shown(played, role);
        let mut replay = played.replay();
        let mut visited = Grid::filled(replay.board.area(), false);
        let mut walk = Self::default();
        for turn in 1..=trace.lines_read {
            let before = replay.board.status();
            let from = role.place(&replay.board);
            let view = role.next_view(&replay);
            let is_bot_near = replay.board.is_player_in_view();
            if !replay.advance() {
                break;
            }
            let action = replay.last_turn.and_then(|turn| role.action(turn));
            let here = role.place(&replay.board);

            if let Some(Action::Move(direction)) = action {
                walk.step_count += 1;
                let was_shown = shown[from.step(direction)].is_some_and(|first| first <= turn);
                if here == from && was_shown {
                    walk.bumps.push(turn);
                }
            }
            if let Some(view) = view {
                walk.last_look = turn;
                if here != from
                    && view
                        .other
                        .is_some_and(|bot| here.squared_distance(bot) <= 1)
                {
                    walk.last_step_near_bot = Some(turn);
                }
            }
            if role == Role::Player {
                walk.note_missed_chance(before, action, is_bot_near);
            }
            visited[from] = true;
            if !visited[here] || (role == Role::Player && replay.board.status().gold > before.gold)
            {
                walk.last_progress = turn;
                walk.idle_places.clear();
            } else {
                walk.idle_places.push(here);
            }
        }
        walk
    }

    fn note_missed_chance(&mut self, before: Status, action: Option<Action>, is_bot_near: bool) {
        let turn = before.turns + 1;
        if before.can_win() {
            self.stayed_on_exit.get_or_insert(turn);
        }
        let is_needed_coin = before.under == Tile::Gold && before.missing() > 0;
        if is_needed_coin && action != Some(Action::Pickup) && !is_bot_near {
            self.passed_coins.push((turn, before.here));
        }
    }

    /// The plainest mistake comes first, because the later ones often follow from it.
    fn finding(&self, played: &maze::PlayedGame, trace: &Trace) -> Finding {
        let board = played.board();
        let last_turn = trace.lines_read;
        let is_recent = |turn: usize| turn + LAST_TURNS > last_turn;
        let is_stalled = trace.fault.is_some();
        let is_still_needed =
            |place| board.tile(place) == Tile::Gold && board.status().missing() > 0;

        if let Some(turn) = self.stayed_on_exit {
            return Mistake::DidNotLeave.at(turn);
        }
        if let Some(&(turn, _)) = self
            .passed_coins
            .iter()
            .find(|(_, place)| is_still_needed(*place))
        {
            return Mistake::PassedCoin.at(turn);
        }
        if let Some(&turn) = self.bumps.first()
            && self.bumps.len() * STEPS_PER_BUMP >= self.step_count
        {
            return Mistake::Bumped.at(turn);
        }
        if is_stalled && trace.role == Role::Player && was_blocked(played) {
            return Mistake::Blocked.at(last_turn);
        }
        if let Some(finding) = self.idleness(is_stalled, last_turn) {
            return finding;
        }
        match self.last_step_near_bot {
            _ if is_stalled => Mistake::OutOfTurns.at(last_turn),
            _ if trace.role == Role::Bot => Mistake::LetEscape.at(last_turn),
            Some(turn) if is_recent(turn) => Mistake::SteppedNearBot.at(turn),
            _ if !is_recent(self.last_look) => Mistake::DidNotLook.at(last_turn),
            _ => Mistake::Caught.at(last_turn),
        }
    }

    /// Only the second half of the idle turns is judged. The first may be a walk to the place where it stuck.
    fn idleness(&self, is_stalled: bool, last_turn: usize) -> Option<Finding> {
        let idle_turns = self.idle_places.len();
        // A lesson's limit may be too short for so many idle turns.
        let least_turns = if is_stalled {
            (last_turn / 2).clamp(LAST_TURNS, IDLE_TURNS)
        } else {
            IDLE_TURNS
        };
        if idle_turns < least_turns {
            return None;
        }
        let tiles: HashSet<&Pos> = self.idle_places[idle_turns / 2..].iter().collect();
        let is_elsewhere = |place| !tiles.contains(place);
        let first_turn = match self.idle_places.iter().rposition(is_elsewhere) {
            None => self.last_progress + 1,
            Some(index) => {
                let last_turn_elsewhere = self.last_progress + 1 + index;
                // It arrives on the next turn, and is stuck from the one after.
                last_turn_elsewhere + 2
            }
        };
        // On a straight walk every tile is a new one, and that is no circle.
        let is_circle = tiles.len() <= FEW_TILES && 6 * tiles.len() <= idle_turns;
        match tiles.len() {
            1 => Some(Mistake::StoodStill.at(first_turn)),
            _ if is_circle => Some(Mistake::Circled.at(first_turn)),
            _ if is_stalled && 2 * idle_turns >= last_turn => {
                Some(Mistake::Wandered.at(self.last_progress + 1))
            }
            _ => None,
        }
    }
}

/// A bot that only passes by blocks the way for a moment. So several turns of the second half are tried.
pub fn was_blocked(played: &maze::PlayedGame) -> bool {
    let last_turn = played.board().status().turns;
    let mut replay = played.replay();
    while replay.advance() {
        let turn = replay.board.status().turns;
        let is_tried = turn > last_turn / 2 && turn.is_multiple_of(last_turn.div_ceil(20));
        if is_tried && !replay.board.is_way_blocked() {
            return false;
        }
    }
    true
}
