//! What a contest is: who plays, on which deals, and under which limits.

use std::time::Duration;

use super::referee;
use super::result::GameResult;
use super::standings::{Entrant, Reference};
use crate::game::Role;
use crate::grid::Pos;
use crate::map::Map;
use crate::maze::{self, BotKind, Series};
use crate::school::programs::{Clock, Contestant, Fault, Program};
use crate::{chance, hotcold};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(1);
const DEALS_OF_EACH_MAP: usize = 30;
const OBJECTS_TO_SEEK: usize = 100;
pub const MOST_TIMEOUTS_IN_A_ROW: usize = 3;
const SEEKER_START: Pos = Pos::new(0, 0);

#[derive(Clone)]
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
    /// The game's own players, which show what a good result is.
    pub references: &'static [Reference],
    /// If it is absent, each map has a limit that suits its size.
    pub turn_limit: Option<usize>,
    pub numbering: Numbering,
    /// After this many time-outs in a row, a program's other games are lost unplayed.
    pub most_timeouts: usize,
}

/// A deal's number names its journals, and decides its draws.
#[derive(Clone)]
pub enum Numbering {
    /// The journals count from 1. Each map has the draws 0, 1, 2 and so on, as in a rating of that map.
    ByMap,
    /// Each deal has the draws that are listed for it.
    Listed {
        first_journal: usize,
        draws: Vec<usize>,
    },
}

/// One entrant's game on one deal. Among the entrants, the programs come before the references.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GameId {
    pub deal: usize,
    pub entrant: usize,
}

impl Arena {
    /// For players, with every option at its default. Nobody has entered yet.
    pub fn new(maps: Vec<Map>, seed: u64) -> Self {
        Self {
            role: Role::Player,
            programs: Vec::new(),
            maps,
            games_per_map: DEALS_OF_EACH_MAP,
            seed,
            bot: BotKind::default(),
            rival: None,
            timeout: DEFAULT_TIMEOUT,
            references: Reference::all_for(Role::Player),
            turn_limit: None,
            numbering: Numbering::ByMap,
            most_timeouts: MOST_TIMEOUTS_IN_A_ROW,
        }
    }

    /// Like `new`, for programs that play `role`. Seekers take no maps.
    pub fn for_role(role: Role, maps: Vec<Map>, seed: u64) -> Self {
        Self {
            role,
            references: Reference::all_for(role),
            games_per_map: match role {
                Role::Player | Role::Bot => DEALS_OF_EACH_MAP,
                Role::Seeker => OBJECTS_TO_SEEK,
            },
            ..Self::new(maps, seed)
        }
    }

    pub(super) fn entrants(&self) -> Vec<Entrant> {
        let programs = self.programs.iter().map(|program| Entrant::Program {
            name: program.name.clone(),
        });
        let references = self.references.iter().copied().map(Entrant::Reference);
        programs.chain(references).collect()
    }

    pub(super) fn count_entrants(&self) -> usize {
        self.programs.len() + self.references.len()
    }

    /// The room of Caliente y Frío counts as one map.
    pub(super) fn count_maps(&self) -> usize {
        self.maps.len().max(1)
    }

    pub fn count_deals(&self) -> usize {
        self.count_maps() * self.games_per_map
    }

    pub fn count_games(&self) -> usize {
        self.count_deals() * self.count_entrants()
    }

    /// The maps take turns, so that a program's first games are a fair sample of them all.
    pub(super) fn map_of(&self, deal: usize) -> usize {
        deal % self.count_maps()
    }

    pub(super) fn journal_number(&self, deal: usize) -> usize {
        match self.numbering {
            Numbering::ByMap => 1 + deal,
            Numbering::Listed { first_journal, .. } => first_journal + deal,
        }
    }

    pub(super) fn play(&self, series: &[Series], game: GameId, is_watched: bool) -> GameResult {
        let number = match &self.numbering {
            Numbering::ByMap => game.deal / self.count_maps(),
            Numbering::Listed { draws, .. } => draws[game.deal],
        };
        let maze = |bot: BotKind| -> (maze::Opening, usize) {
            let series = &series[self.map_of(game.deal)];
            let turn_limit = self.turn_limit.unwrap_or(series.turn_limit);
            (series.opening(number, bot), turn_limit)
        };
        let room =
            || hotcold::Opening::new(chance::game_seed(self.seed, number), Some(SEEKER_START));
        let rival = match self.start_rival(is_watched) {
            Ok(rival) => rival,
            Err(fault) => return GameResult::void(fault),
        };
        let Some(program) = self.programs.get(game.entrant) else {
            return match self.references[game.entrant - self.programs.len()] {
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
        let contestant = match program.start(Clock::with_budget(self.timeout), is_watched) {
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

    fn start_rival(&self, is_watched: bool) -> Result<Option<Box<dyn Contestant>>, Fault> {
        match &self.rival {
            Some(rival) => Ok(Some(
                rival.start(Clock::with_budget(self.timeout), is_watched)?,
            )),
            None => Ok(None),
        }
    }
}
