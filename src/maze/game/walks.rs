//! Plays the walks of a live game, a turn at a time.

use super::{Event, Game};
use crate::grid::Pos;
use crate::maze::scout::Scout;
use crate::maze::walk::Walker;
use crate::maze::{Action, Percept, Stop, Walk};

/// No walk takes a turn on which it could be caught.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    Usual,
    /// It also stops if its way leads toward the bot, or into a trap.
    Wary,
}

impl Game {
    pub(super) fn go_onward(&mut self) -> Event {
        if self.count_ways() > 0 {
            self.walk(Walk::To(self.memory.status.target()), Care::Wary)
        } else {
            self.explore(Care::Wary)
        }
    }

    pub(super) fn walk(&mut self, walk: Walk, care: Care) -> Event {
        let mut steps = Vec::new();
        let stop = match Walker::new(walk, &self.memory, self.planner.search(&self.memory)) {
            Ok(walker) => self.walk_until_stopped(walker, care, &mut steps),
            Err(stop) => stop,
        };
        self.walked(steps, stop)
    }

    fn walk_until_stopped(
        &mut self,
        mut walker: Walker,
        care: Care,
        steps: &mut Vec<Percept>,
    ) -> Stop {
        loop {
            let next = walker.next(&self.memory);
            let action = match next.and_then(|action| self.vet(action, walker.route(), care)) {
                Ok(action) => action,
                Err(stop) => return stop,
            };
            let (turn, percept) = self.play_turn(action);
            // What is new must be found before the memory learns it.
            let news = self.memory.news_in(&percept);
            self.tell_everyone(turn, &percept);
            steps.push(percept);
            // A written bot has failed, and the game is over. `Arrived` is told with no words.
            if self.board().is_forfeited() {
                return Stop::Arrived;
            }
            if let Err(stop) = walker.observe(&percept, news) {
                return stop;
            }
        }
    }

    pub(super) fn explore(&mut self, care: Care) -> Event {
        let ways_before = self.count_ways();
        let mut scout = Scout::default();
        let mut steps = Vec::new();
        let stop = loop {
            let search = self.planner.search(&self.memory);
            let next = scout.next(&self.memory, &self.explorer, search);
            let action = match next.and_then(|action| self.vet(action, scout.route(), care)) {
                Ok(action) => action,
                Err(stop) => break stop,
            };
            scout.observe(action);
            let percept = self.act(action);
            steps.push(percept);
            // A written bot has failed, and the game is over. `Arrived` is told with no words.
            if self.board().is_forfeited() {
                break Stop::Arrived;
            }
            let search = self.planner.search(&self.memory);
            if percept.is_sighting() && !scout.can_ignore_bot(&self.memory, search) {
                break Stop::Sighting;
            }
            if self.count_ways() > ways_before {
                break Stop::WayFound(percept.status.target());
            }
        };
        self.walked(steps, stop)
    }

    fn vet(&mut self, action: Action, route: &[Pos], care: Care) -> Result<Action, Stop> {
        if care == Care::Usual {
            return Ok(action);
        }
        let verdict = self
            .explorer
            .vet(&self.memory, &mut self.planner, action, route);
        let search = self.planner.search(&self.memory);
        if verdict.is_err() && Scout::default().can_ignore_bot(&self.memory, search) {
            return Ok(action);
        }
        verdict
    }

    fn walked(&self, steps: Vec<Percept>, stop: Stop) -> Event {
        Event::Walked {
            steps,
            stop,
            status: self.memory.status,
            is_threatened: self.memory.is_threatened(),
        }
    }
}
