//! Runs a contest: every entrant plays every deal.

mod climb;
mod ledger;
mod losses;
mod rounds;

use std::time::Duration;

pub use self::climb::{Attempt, Climb, Climbs};
pub use self::ledger::Results;
pub use self::losses::{Cause, Example};
use crate::contest::{Contestant, Entrant, Fault, GameResult, Reference, Role, referee};
use crate::grid::Pos;
use crate::lessons::Lesson;
use crate::map::{Map, contest_mazes};
use crate::maze::{self, BotKind, Series};
use crate::programs::Program;
use crate::{chance, hotcold};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);
pub const DEALS_OF_EACH_MAP: usize = 30;
const SEEKER_START: Pos = Pos::new(0, 0);

pub struct Arena {
    pub role: Role,
    pub programs: Vec<Program>,
    /// Seekers have none.
    pub maps: Vec<Map>,
    pub games_per_map: usize,
    pub seed: u64,
    /// The bot that players face.
    pub bot: BotKind,
    /// That bot, if a user wrote it.
    pub rival: Option<Program>,
    /// The time for each answer.
    pub timeout: Duration,
    /// A lesson has its own limit of turns, and no reference.
    pub lesson: Option<&'static Lesson>,
}

/// One entrant's game on one deal. Among the entrants, the programs come before the references.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GameId {
    deal: usize,
    entrant: usize,
}

impl Arena {
    /// Players on new mazes, with every option at its default.
    pub fn usual(programs: Vec<Program>, seed: u64) -> Self {
        Self {
            role: Role::Player,
            programs,
            maps: contest_mazes::all(seed),
            games_per_map: DEALS_OF_EACH_MAP,
            seed,
            bot: BotKind::default(),
            rival: None,
            timeout: DEFAULT_TIMEOUT,
            lesson: None,
        }
    }

    fn references(&self) -> &'static [Reference] {
        match self.role {
            _ if self.lesson.is_some() => &[],
            Role::Player => &[Reference::Explorer],
            Role::Bot => &[
                Reference::Bot(BotKind::Classic),
                Reference::Bot(BotKind::Hunter),
            ],
            Role::Seeker => &[Reference::Solver],
        }
    }

    fn entrants(&self) -> Vec<Entrant> {
        let programs = self.programs.iter().map(|program| Entrant::Program {
            name: program.name.clone(),
        });
        let references = self.references().iter().copied().map(Entrant::Reference);
        programs.chain(references).collect()
    }

    fn count_entrants(&self) -> usize {
        self.programs.len() + self.references().len()
    }

    /// The room of Caliente y Frío counts as one map.
    fn count_maps(&self) -> usize {
        self.maps.len().max(1)
    }

    pub fn count_deals(&self) -> usize {
        self.count_maps() * self.games_per_map
    }

    pub fn count_games(&self) -> usize {
        self.count_deals() * self.count_entrants()
    }

    /// The maps take turns, so that a program's first games are a fair sample of them all.
    fn map_of(&self, deal: usize) -> usize {
        deal % self.count_maps()
    }

    fn play(&self, series: &[Series], game: GameId) -> GameResult {
        let number = match self.lesson {
            // Each maze is played once. With one number for all, the bot would draw alike in them all.
            Some(lesson) => lesson.game_number(game.deal),
            None => game.deal / self.count_maps(),
        };
        let maze = |bot: BotKind| -> (maze::Opening, usize) {
            let series = &series[self.map_of(game.deal)];
            let turn_limit = self
                .lesson
                .map_or(series.turn_limit, |lesson| lesson.turn_limit);
            (series.opening(number, bot), turn_limit)
        };
        let room =
            || hotcold::Opening::new(chance::game_seed(self.seed, number), Some(SEEKER_START));
        let rival = match self.start_rival() {
            Ok(rival) => rival,
            Err(fault) => return GameResult::void(fault),
        };
        let Some(program) = self.programs.get(game.entrant) else {
            return match self.references()[game.entrant - self.programs.len()] {
                Reference::Explorer => {
                    let (opening, turn_limit) = maze(self.bot);
                    referee::explorer(opening, turn_limit, rival)
                }
                Reference::Bot(bot) => {
                    let (opening, turn_limit) = maze(bot);
                    referee::own_bot(opening, turn_limit)
                }
                Reference::Solver => referee::solver(room()),
            };
        };
        let contestant = match program.start(self.timeout) {
            Ok(contestant) => contestant,
            Err(fault) => return GameResult::forfeited(fault),
        };
        match self.role {
            Role::Player => {
                let (opening, turn_limit) = maze(self.bot);
                referee::written_player(opening, turn_limit, contestant, rival)
            }
            Role::Bot => {
                let (opening, turn_limit) = maze(BotKind::Program);
                referee::written_bot(opening, turn_limit, contestant)
            }
            Role::Seeker => referee::written_seeker(room(), contestant),
        }
    }

    fn start_rival(&self) -> Result<Option<Box<dyn Contestant>>, Fault> {
        match &self.rival {
            Some(rival) => Ok(Some(rival.start(self.timeout)?)),
            None => Ok(None),
        }
    }
}
