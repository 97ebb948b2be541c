//! The explorer: a careful player that gives the hints and plays the games of a rating.
//!
//! It is told what the player's own commands reveal and nothing more. It heads for gold, the exit
//! or unseen ground; tracks every tile where the bot could be; looks before a step that could end on
//! the bot; and when the bot is near, walks only where it would arrive first and could still get out.

mod evasion;
mod notebook;
mod radar;
pub mod rating;

use self::notebook::Notebook;
use self::radar::{Patch, Radar};
use super::bots::Classic;
use super::{Action, Chart, Sight};
use crate::grid::{Pos, Rect, Search};
use crate::map::Tile;
use crate::record::BotKind;

/// How many more steps a known coin is worth than the nearest unseen ground.
const DETOUR: u32 = 3;
/// For this many turns, a place where the bot was seen is avoided, even if that means waiting:
/// every time it sees the player, it comes a step further into a dead end.
const WARINESS: usize = 20;
/// A route is checked this far ahead, which is as far as the bot is tracked.
const CHECKED_STEPS: usize = 10;

/// What the player learns from one turn.
pub struct Percept {
    pub action: Action,
    pub here: Pos,
    pub under: Tile,
    pub missing: usize,
    pub sight: Option<Sight>,
    pub spotted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Win,
    TakeGold,
    ToGold,
    ToExit,
    ToUnseen,
    SeeUnseen,
    RiskyStep,
    Flee,
    Wait,
}

pub struct Explorer {
    level: BotKind,
    turn: usize,
    here: Pos,
    missing: usize,
    turns_since_look: usize,
    /// The last turn on which the player found gold or new ground.
    last_progress: usize,
    last_seen: Option<(Pos, usize)>,
    notebook: Notebook,
    radar: Radar,
    /// The way to the current goal, last step first.
    route: Vec<Pos>,
    search: Option<Search>,
    paper: Rect,
}

impl Explorer {
    pub fn new(level: BotKind, paper: Rect, required: usize, first_view: &Sight) -> Self {
        let mut explorer = Self {
            level,
            turn: 0,
            here: first_view.centre,
            missing: required,
            turns_since_look: 0,
            last_progress: 0,
            last_seen: None,
            notebook: Notebook::new(paper, first_view.centre),
            radar: Radar::new(level != BotKind::Off),
            route: Vec::new(),
            search: None,
            paper,
        };
        explorer.note_sight(first_view);
        explorer
    }

    pub fn chart(&self) -> &Chart {
        &self.notebook.chart
    }

    pub fn observe(&mut self, percept: &Percept) {
        self.turn += 1;
        self.turns_since_look += 1;
        if percept.missing > self.missing {
            self.notebook.doubt_the_floor();
        }
        if percept.missing != self.missing {
            self.route.clear();
            self.last_progress = self.turn;
        }
        self.missing = percept.missing;
        match percept.action {
            Action::Move(direction) if percept.here == self.here => {
                self.notebook.note(self.here.step(direction), Tile::Wall);
                self.radar.note_wall(direction.offset());
            }
            Action::Move(direction) => {
                self.here = percept.here;
                self.radar.note_step(direction, self.here, &self.notebook.chart);
                if self.route.pop() != Some(self.here) {
                    self.route.clear();
                }
            }
            _ => {}
        }
        self.notebook.note(self.here, percept.under);
        if let Some(sight) = &percept.sight {
            self.note_sight(sight);
        }
        match self.level {
            BotKind::Off => {}
            _ if percept.spotted => self.radar.note_in_view(true),
            BotKind::Classic if Classic::looks_on(self.turn) => self.radar.note_in_view(false),
            level => self.radar.note_bot_move(level == BotKind::Hunter),
        }
    }

    fn note_sight(&mut self, sight: &Sight) {
        self.turns_since_look = 0;
        if self.notebook.note_sight(sight) {
            self.last_progress = self.turn;
        }
        self.radar.note_sight(sight);
        if let Some(bot) = sight.other {
            self.last_seen = Some((bot, self.turn));
        }
    }

    pub fn advise(&mut self) -> Advice {
        if self.missing == 0 && self.chart().tile(self.here) == Some(Tile::Exit) {
            return Advice { action: Action::Exit, reason: Reason::Win };
        }
        let mut search = self.search.take().unwrap_or_else(|| Search::new(self.paper));
        let is_near = !self.radar.is_lost && !self.radar.bot.is_empty();
        let advice = if is_near { self.evade(&mut search) } else { self.travel(&mut search) };
        self.search = Some(search);
        advice
    }

    fn bot_moves_on(&self, turn: usize) -> bool {
        self.level == BotKind::Hunter || !Classic::looks_on(turn)
    }

    fn is_prize(&self, pos: Pos) -> bool {
        self.chart().tile(pos) == Some(if self.missing > 0 { Tile::Gold } else { Tile::Exit })
    }

    fn is_goal(&self, pos: Pos) -> bool {
        self.is_prize(pos) || !self.notebook.is_sure(pos)
    }

    /// What to do while the bot is out of the way, or lost track of.
    fn travel(&mut self, search: &mut Search) -> Advice {
        if !self.has_route(|_, _| true, |_, _, _, _| true) {
            let recent = self.last_seen.filter(|&(_, turn)| self.turn - turn <= WARINESS);
            let is_clear =
                |pos: Pos, _| recent.is_none_or(|(bot, _)| bot.squared_distance(pos) > 2);
            if !self.plan(search, is_clear, |_, _, _, _| true) {
                return Advice { action: Action::Look, reason: Reason::Wait };
            }
        }
        let advice = self.follow_route();
        let Action::Move(direction) = advice.action else { return advice };
        let next = Patch::at(direction.offset());
        let reach = if self.bot_moves_on(self.turn + 1) { next | next.around() } else { next };
        if reach.meets(self.radar.bot) && self.turns_since_look > 0 {
            return Advice { action: Action::Look, reason: Reason::RiskyStep };
        }
        advice
    }

    /// Whether the route in hand still leads safely to a goal, by the measures that `plan` takes.
    fn has_route(
        &self,
        is_safe: impl Fn(Pos, u32) -> bool,
        is_worth: impl Fn(&Self, Pos, u32, bool) -> bool,
    ) -> bool {
        let mut ahead = self.route.iter().rev().zip(1..).take(CHECKED_STEPS);
        self.route.first().is_some_and(|&goal| {
            self.is_goal(goal)
                && is_worth(self, goal, self.route.len() as u32, self.is_prize(goal))
                && ahead.all(|(&pos, steps)| !self.chart().is_wall(pos) && is_safe(pos, steps))
        })
    }

    /// Finds a route to the nearest prize or unseen tile, and returns whether there is one.
    /// `is_safe` judges a tile reached in so many steps, and `is_worth` a goal, prize or not.
    fn plan(
        &mut self,
        search: &mut Search,
        is_safe: impl Fn(Pos, u32) -> bool,
        is_worth: impl Fn(&Self, Pos, u32, bool) -> bool,
    ) -> bool {
        let chart = self.chart();
        let mut prize = None;
        let mut unseen: Option<(Pos, u32)> = None;
        let detour = if self.missing > 0 { DETOUR } else { u32::MAX / 2 };
        let can_step = |from, to, steps| chart.allows_step(from, to) && is_safe(to, steps);
        search.find([self.here], can_step, |pos, steps| {
            if unseen.is_none() && !self.notebook.is_sure(pos) && is_worth(self, pos, steps, false)
            {
                unseen = Some((pos, steps));
            }
            prize = Some(pos).filter(|&pos| self.is_prize(pos) && is_worth(self, pos, steps, true));
            prize.is_some() || unseen.is_some_and(|(_, nearest)| steps > nearest + detour)
        });
        let goal = prize.or(unseen.map(|(pos, _)| pos));
        self.route.clear();
        self.route.extend(goal.into_iter().flat_map(|goal| search.path_back(goal)));
        goal.is_some()
    }

    fn follow_route(&self) -> Advice {
        let step = self.route.last().and_then(|&next| self.here.direction_to(next));
        let (action, reason) = match (step, self.route.first()) {
            _ if self.route.is_empty() && self.is_prize(self.here) => {
                (Action::Pickup, Reason::TakeGold)
            }
            (Some(step), Some(&goal)) if self.is_prize(goal) => {
                (Action::Move(step), if self.missing > 0 { Reason::ToGold } else { Reason::ToExit })
            }
            (Some(step), _) if self.route.len() > 1 || self.turns_since_look == 0 => {
                (Action::Move(step), Reason::ToUnseen)
            }
            _ => (Action::Look, Reason::SeeUnseen),
        };
        Advice { action, reason }
    }
}
