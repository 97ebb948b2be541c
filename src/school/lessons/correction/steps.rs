//! What each of the four steps costs under a lesson's rule. The cheapest are right.

use super::knowledge::Knowledge;
use super::{Reason, Rule};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Pos, Search};
use crate::map::Tile;
use crate::words::Noun;

/// The order in which the lessons' solutions try them.
const WAYS: [Direction; 4] = [East, South, North, West];

pub struct Steps<'a> {
    knowledge: &'a Knowledge<'a>,
    aim: Aim,
}

enum Aim {
    /// The lesson does not say where to go on this turn.
    Anywhere,
    Onward,
    /// The search spreads from the coins that it knows, or from the exits.
    Goal(Search),
    /// The search spreads from the tiles that it has not seen.
    Unseen(Search),
    FewVisits,
    Safety {
        shuns_dead_ends: bool,
    },
}

impl<'a> Steps<'a> {
    pub fn new(rule: Rule, knowledge: &'a Knowledge) -> Self {
        let board = knowledge.board();
        let goal = match board.status().missing() {
            0 => Tile::Exit,
            _ => Tile::Gold,
        };
        let is_goal = |pos| knowledge.has_seen(pos) && board.tile(pos) == goal;
        let to_goal = || spread(knowledge, is_goal).map(Aim::Goal);
        let to_unseen = || spread(knowledge, |pos| !knowledge.has_seen(pos)).map(Aim::Unseen);
        let aim = match rule {
            Rule::Onward => Aim::Onward,
            Rule::LeastVisited | Rule::FewLooks => Aim::FewVisits,
            Rule::ShortestWay => to_goal().unwrap_or(Aim::Anywhere),
            Rule::Explore => to_goal().or_else(to_unseen).unwrap_or(Aim::Anywhere),
            Rule::Dodge | Rule::ShunDeadEnds | Rule::LookInTime => Aim::Safety {
                shuns_dead_ends: rule != Rule::Dodge && knowledge.bot.is_some(),
            },
        };
        Self { knowledge, aim }
    }

    fn target(&self, way: Direction) -> Pos {
        self.knowledge.board().player().step(way)
    }

    /// Absent if it knows of no open side.
    pub fn best(&self) -> Option<Direction> {
        WAYS.into_iter()
            .filter(|&way| self.knowledge.is_floor(self.target(way)))
            .min_by_key(|&way| self.cost(way))
    }

    fn cost(&self, way: Direction) -> u32 {
        let knowledge = self.knowledge;
        let target = self.target(way);
        match &self.aim {
            Aim::Anywhere => 0,
            Aim::Onward => u32::from(knowledge.came_from == Some(target)),
            Aim::Goal(search) | Aim::Unseen(search) => {
                1 + search.steps(target).expect("it is floor beside the player")
            }
            Aim::FewVisits => knowledge.visits[target],
            Aim::Safety { .. } if knowledge.is_dangerous(target) => 2,
            Aim::Safety { shuns_dead_ends } => {
                let sides = target.neighbours().into_iter();
                let walls = sides.filter(|&side| knowledge.is_wall(side)).count();
                u32::from(*shuns_dead_ends && walls == 3)
            }
        }
    }

    /// Absent if `given` is as good as `way`. Both lead to floor that it has seen.
    pub fn why_better(&self, way: Direction, given: Direction) -> Option<Reason> {
        let (least, more) = (self.cost(way), self.cost(given));
        if more <= least {
            return None;
        }
        let steps = Noun::Step.count(least as usize);
        Some(match self.aim {
            Aim::Anywhere | Aim::Onward => Reason::TurnsBack { way },
            Aim::Goal(_) => Reason::Shortest {
                way,
                steps,
                longer: more,
            },
            Aim::Unseen(_) => Reason::ToTheUnseen {
                way,
                steps,
                longer: more,
            },
            Aim::FewVisits => Reason::FewerVisits {
                way,
                visits: least,
                given,
                more,
            },
            Aim::Safety { .. } if self.knowledge.is_dangerous(self.target(given)) => {
                Reason::Danger { way }
            }
            Aim::Safety { .. } => Reason::DeadEnd { given },
        })
    }
}

/// The steps over known floor to the nearest tile that `is_source`. Absent if the player has no such way.
fn spread(knowledge: &Knowledge, is_source: impl Fn(Pos) -> bool) -> Option<Search> {
    let area = knowledge.board().area();
    let mut search = Search::new(area);
    search.flood(area.cells().filter(|&pos| is_source(pos)), |_, to, _| {
        knowledge.is_floor(to)
    });
    search.steps(knowledge.board().player())?;
    Some(search)
}
