//! The hunter: remembers the maze, sprints between looks, and searches where the player was heading.
//!
//! After each look it plans a short run, and looks again when the run is over.

use crate::chance::Chance;
use crate::grid::{Grid, Pos, Rect, Search};
use crate::maze::{Action, Chart, Sight};

/// The most steps between two looks.
const SPRINT: usize = 3;
/// For this many turns after a sighting, the hunter searches near it instead of patrolling.
const PERSISTENCE: usize = 24;
/// A patrol heads for the ground left unwatched the longest within this many steps.
const PATROL_RANGE: u32 = 12;

#[derive(Clone, Copy)]
struct Clue {
    place: Pos,
    turn: usize,
    /// How the player had moved since the sighting before, each way as -1, 0 or 1.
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
    pub fn new(paper: Rect, here: Pos) -> Self {
        Self {
            here,
            chart: Chart::new(paper, here),
            watched: Grid::filled(paper, 0),
            clue: None,
            route: Vec::new(),
            steps_left: 0,
            search: Search::new(paper),
        }
    }

    pub fn decide(&self) -> Action {
        let next =
            self.route.last().filter(|&&next| self.steps_left > 0 && self.chart.is_open(next));
        next.and_then(|&next| self.here.direction_to(next)).map_or(Action::Look, Action::Move)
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
        sight.each(|pos, _| self.watched[pos] = turn);
        self.steps_left = SPRINT;
        let clue = self.clue.filter(|clue| turn - clue.turn <= PERSISTENCE);
        if let Some(place) = sight.other {
            let moved = clue.map_or(place - self.here, |clue| place - clue.place);
            let clue = Clue { place, turn, heading: Pos::new(moved.x.signum(), moved.y.signum()) };
            self.clue = Some(clue);
            self.chase(clue, chance);
        } else if let Some(clue) = clue {
            self.track(clue, turn, chance);
        } else if self.route.len() <= Sight::RADIUS as usize
            || self.route.iter().any(|&pos| self.chart.is_wall(pos))
        {
            self.patrol(chance);
        }
    }

    /// Runs to where the player was and one step beyond, to meet one who steps aside.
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
        self.search
            .flood([clue.place], |from, to, steps| steps <= reach && chart.allows_step(from, to));
        let unwatched =
            self.search.reached().iter().copied().filter(|&pos| self.watched[pos] <= clue.turn);
        let onward = |pos: Pos| {
            (pos.x - clue.place.x) * clue.heading.x + (pos.y - clue.place.y) * clue.heading.y
        };
        match unwatched.max_by_key(|&pos| {
            onward(pos) - self.search.steps(pos).unwrap_or(0) as i32 + chance.below(2) as i32
        }) {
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
        let goal =
            chance.pick(reached.iter().copied().filter(|&pos| Some(self.watched[pos]) == oldest));
        self.route.clear();
        self.route.extend(self.search.path_back(goal.unwrap_or(self.here)));
    }

    /// Plans the shortest way to `goal`, supposing that unseen tiles near the known ones are open.
    fn head_for(&mut self, goal: Pos) {
        let (chart, bounds) = (&self.chart, self.chart.extent().grown(1));
        let can_step =
            |_, to, steps| steps <= 2 * PATROL_RANGE && bounds.contains(to) && !chart.is_wall(to);
        self.search.find([self.here], can_step, |pos, _| pos == goal);
        self.route.clear();
        self.route.extend(self.search.path_back(goal));
    }
}
