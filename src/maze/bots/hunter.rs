//! The hunter: remembers the maze, runs when it has seen the player, and searches where the player was heading.
//!
//! It walks as the classic bot does, with a look and a step. For a few turns after a sighting it runs,
//! with several steps between two looks. The player is told of every sighting, and so knows which it is doing.

use super::Classic;
use crate::chance::Chance;
use crate::grid::{Direction, Grid, Pos, Rect, Search};
use crate::maze::{Action, Chart, Sight};

/// While it runs, the most steps between two looks.
const SPRINT: usize = 3;
/// It runs for about this many turns after a sighting.
const RUN_TURNS: usize = 8;
/// For this many turns after a sighting, the hunter searches near it instead of patrolling.
const PERSISTENCE: usize = 24;
/// A patrol heads for the ground left unwatched the longest within this many steps.
const PATROL_RANGE: u32 = 12;

/// The last time that the hunter saw the player.
#[derive(Clone, Copy)]
struct Clue {
    place: Pos,
    turn: usize,
    /// Which way the player was going. `x` and `y` are each -1, 0 or 1.
    heading: Pos,
}

#[derive(Clone)]
pub struct Hunter {
    here: Pos,
    chart: Chart,
    /// The turn on which each tile was last in view.
    watched: Grid<usize>,
    clue: Option<Clue>,
    /// The tiles still to walk, last first. Only `steps_left` of them are walked before a look.
    route: Vec<Pos>,
    steps_left: usize,
    search: Search,
}

impl Hunter {
    pub fn new(max_extent: Rect, here: Pos) -> Self {
        Self {
            here,
            chart: Chart::new(max_extent, here),
            watched: Grid::filled(max_extent, 0),
            clue: None,
            route: Vec::new(),
            steps_left: 0,
            search: Search::new(max_extent),
        }
    }

    /// A run ends on an even turn, so that the walk after it begins with a look.
    pub fn last_turn_of_run(sighting: usize) -> usize {
        (sighting + RUN_TURNS).next_multiple_of(2)
    }

    pub fn decide(&self, turn: usize) -> Action {
        let is_running = self
            .clue
            .is_some_and(|clue| turn <= Self::last_turn_of_run(clue.turn));
        if is_running {
            match self.next_step() {
                Some(step) if self.steps_left > 0 => Action::Move(step),
                _ => Action::Look,
            }
        } else if Classic::looks_on(turn) {
            Action::Look
        } else {
            // The player counts on a step here, so it takes one even if it has no plan.
            let mut open_ways = Direction::ALL.into_iter();
            let any_step = open_ways.find(|&way| self.chart.is_open(self.here.step(way)));
            Action::Move(self.next_step().or(any_step).unwrap_or(Direction::North))
        }
    }

    fn next_step(&self) -> Option<Direction> {
        let next = self
            .route
            .last()
            .filter(|&&next| self.chart.is_open(next))?;
        self.here.direction_to(*next)
    }

    pub fn arrive(&mut self, here: Pos) {
        self.here = here;
        self.steps_left = self.steps_left.saturating_sub(1);
        if self.route.pop() != Some(here) {
            self.route.clear();
        }
    }

    pub fn observe(&mut self, turn: usize, sight: &Sight, chance: &mut Chance) {
        self.chart.note_sight(sight);
        for pos in sight.area().cells() {
            self.watched[pos] = turn;
        }
        self.steps_left = SPRINT;
        let clue = self.clue.filter(|clue| turn - clue.turn <= PERSISTENCE);
        if let Some(place) = sight.other {
            // With no earlier clue, the player is taken to be running away.
            let came_from = clue.map_or(self.here, |clue| clue.place);
            let moved = place - came_from;
            let clue = Clue {
                place,
                turn,
                heading: Pos::new(moved.x.signum(), moved.y.signum()),
            };
            self.clue = Some(clue);
            self.chase(clue, chance);
        } else if let Some(clue) = clue {
            self.track(clue, turn, chance);
        } else if self.needs_new_route() {
            self.patrol(chance);
        }
    }

    fn needs_new_route(&self) -> bool {
        let is_end_in_view = self.route.len() <= Sight::RADIUS as usize;
        let is_blocked = self.route.iter().any(|&pos| self.chart.is_wall(pos));
        is_end_in_view || is_blocked
    }

    /// Runs to where the player was, and one step further. That catches a player who steps aside.
    fn chase(&mut self, clue: Clue, chance: &mut Chance) {
        self.head_for(clue.place);
        let came_from = self.route.get(1).copied().unwrap_or(self.here);
        let ways_on = clue
            .place
            .neighbours()
            .into_iter()
            .filter(|&pos| pos != came_from && !self.chart.is_wall(pos));
        if let Some(beyond) = chance.pick(ways_on)
            && !self.route.is_empty()
        {
            self.route.insert(0, beyond);
        }
    }

    /// Goes to the tile that the player is likeliest to have reached unseen since `clue`.
    fn track(&mut self, clue: Clue, turn: usize, chance: &mut Chance) {
        let reach = ((turn - clue.turn) as u32).min(PATROL_RANGE / 2);
        let chart = &self.chart;
        self.search.flood([clue.place], |from, to, steps| {
            steps <= reach && chart.allows_step(from, to)
        });
        let unwatched = self
            .search
            .reached()
            .iter()
            .copied()
            .filter(|&pos| self.watched[pos] <= clue.turn);
        // A good guess lies far along the player's heading, but few steps away. Chance breaks ties.
        let likelihood = |&pos: &Pos| {
            let offset = pos - clue.place;
            let along_heading = offset.x * clue.heading.x + offset.y * clue.heading.y;
            let steps = self.search.steps(pos).unwrap_or(0) as i32;
            along_heading - steps + chance.below(2) as i32
        };
        match unwatched.max_by_key(likelihood) {
            Some(goal) => self.head_for(goal),
            None => self.route.clear(),
        }
        if self.route.is_empty() {
            self.patrol(chance);
        }
    }

    /// Heads for new ground, or for the old ground that has gone longest unwatched.
    fn patrol(&mut self, chance: &mut Chance) {
        let chart = &self.chart;
        let can_step = |from, to, steps| steps <= PATROL_RANGE && chart.allows_step(from, to);
        let reached = self.search.flood([self.here], can_step);
        let oldest = reached.iter().map(|&pos| self.watched[pos]).min();
        let goals = reached
            .iter()
            .copied()
            .filter(|&pos| Some(self.watched[pos]) == oldest);
        let goal = chance.pick(goals).unwrap_or(self.here);
        self.route = self.search.path_back(goal);
    }

    /// Plans the shortest way to `goal`, supposing that unseen tiles near the known ones are open.
    fn head_for(&mut self, goal: Pos) {
        let chart = &self.chart;
        let bounds = chart.extent().grown(1);
        let can_step =
            |_, to, steps| steps <= 2 * PATROL_RANGE && bounds.contains(to) && !chart.is_wall(to);
        self.search
            .find([self.here], can_step, |pos, _| pos == goal);
        self.route = self.search.path_back(goal);
    }
}
