//! The standings of a contest, for people.

use super::failures::{ProgramFailure, explain};
use super::output::ArenaOutput;
use super::standings::{Entrant, Placed, Row, Tally};
use super::words::{ArenaText, Column};
use super::{Arena, advice};
use crate::frontend::page::{Heading, Page, Style, Table};
use crate::game::{FaultKind, Role};
use crate::school::class::{self, ClassText};
use crate::words::{Count, Decimal, Noun};

impl Heading for Column {}

/// Follows the wins of a row whose lead over the next one may be luck.
const DOUBT: &str = "~";

/// The ranking stands under the maps, nearest to the explanations of its failures.
pub fn write(page: &mut Page, output: &ArenaOutput) {
    let ArenaOutput { arena, results, .. } = output;
    if results.counted > 0 {
        standings(page, output);
    }
    failures(page, output);
    page.blank();
    page.line(ArenaText::Seed { seed: arena.seed });
    // In a class, each student's own text has their advice.
    if let Some(index) = results.best_loser() {
        advice::causes(
            page,
            &arena.programs[index],
            arena.role,
            &results.causes[index],
            |path| path,
        );
    }
    if let (Some(rival), Some(example)) = (&arena.rival, &results.rival_example) {
        page.title(&rival.name);
        advice::how_to_watch(page, example, |path| path);
    }
}

/// The first failure of each program, in the order of the ranking, and then what is missing from the ranking.
pub fn failures(page: &mut Page, output: &ArenaOutput) {
    let ArenaOutput { arena, results, .. } = output;
    for placed in results.standings.ranking() {
        if let Some(failure) = output.first_failure(placed.row) {
            explain(page, failure);
        }
        if placed.row.is_out {
            page.item(ArenaText::Out);
        }
    }
    if let (Some(program), Some(failure)) = (&arena.rival, &results.rival_failure) {
        let failure = ProgramFailure {
            program,
            role: Role::Bot,
            map: None,
            failure,
            timeout: arena.timeout,
        };
        explain(page, failure);
        page.blank();
        let games = Noun::Game.count(results.void);
        page.line(Style::Alarm.on(ArenaText::Void { games }));
    }
    let reason = |obstacle| page.lang.text(ClassText::TheWork { obstacle });
    let unranked: Vec<_> = output
        .unranked()
        .map(|(student, obstacle)| (student.name.as_str(), reason(obstacle)))
        .collect();
    class::write_unmarked(page, &unranked);
    if results.is_partial {
        page.blank();
        page.line(Style::Alarm.on(ArenaText::Partial {
            played: results.counted + results.void,
            games: Noun::Game.count(arena.count_deals()),
        }));
    }
    if results.counted == 0 {
        page.line(ArenaText::NothingCounted);
    }
}

/// What a student is handed back: their result and advice, and nothing about a classmate.
pub fn handout(page: &mut Page, output: &ArenaOutput, index: usize) {
    let ArenaOutput {
        arena,
        results,
        seats,
    } = output;
    let index = match &seats[index].entrant {
        Ok(entrant) => *entrant,
        Err(obstacle) => {
            let reason = &page.lang.text(ClassText::TheWork { obstacle });
            return page.line(ClassText::Unmarked {
                name: &seats[index].student.name,
                reason,
            });
        }
    };
    let ranking = results.standings.ranking();
    let placed = ranking
        .iter()
        .find(|placed| placed.row.index == index)
        .expect("a seat's entrant is ranked");
    let row = placed.row;
    let name = &arena.programs[row.index].name;
    page.put(ArenaText::Wins {
        name,
        won: row.total.won,
        games: Noun::Game.count(row.total.games),
    });
    if let Some(rank) = placed.rank {
        let of = seats.iter().filter(|seat| seat.entrant.is_ok()).count();
        page.then(ArenaText::Rank { rank, of });
    }
    page.end();
    page.line(ClassText::ProgramIs {
        file: &arena.programs[index].label(),
    });
    if let Some(failure) = output.first_failure(row) {
        explain(page, failure);
    }
    let causes = &results.causes[row.index];
    advice::causes(
        page,
        &arena.programs[row.index],
        arena.role,
        causes,
        advice::beside_the_text,
    );
}

fn standings(page: &mut Page, ArenaOutput { arena, results, .. }: &ArenaOutput) {
    let ranking = results.standings.ranking();
    let is_whole = results.counted == arena.count_deals();
    if arena.programs.len() == 1 && arena.maps.len() > 1 && is_whole {
        by_map(page, arena, &ranking);
    }
    page.put(Style::Strong.on(title(arena, Noun::Game.count(results.counted))));
    if results.is_partial {
        page.then(Style::Alarm.on(ArenaText::PartialSign));
    }
    page.end();
    table(page, &ranking);
    page.put(Style::Dim.on(match arena.role {
        Role::Player | Role::Bot => ArenaText::HowToRead,
        Role::Seeker => ArenaText::HowToReadAttempts,
    }));
    if ranking.iter().any(|placed| placed.is_lead_in_doubt) {
        page.then(Style::Dim.on(ArenaText::Doubt { sign: DOUBT }));
    }
    page.end();
}

fn title(arena: &Arena, games: Count) -> ArenaText<'_> {
    match (arena.role, &arena.rival) {
        (Role::Player, Some(rival)) => ArenaText::PlayersAgainst {
            games,
            bot: &rival.name,
        },
        (Role::Player, None) => ArenaText::PlayersAgainst {
            games,
            bot: &arena.bot,
        },
        (Role::Bot, _) => ArenaText::Bots { games },
        (Role::Seeker, _) => ArenaText::Seekers { games },
    }
}

fn table(page: &mut Page, ranking: &[Placed]) {
    let header = [
        Column::Place,
        Column::Program,
        Column::Won,
        Column::Rate,
        Column::Interval,
        Column::Median,
        Column::Failures,
    ];
    let mut table = Table::new(&header, 1);
    for placed in ranking {
        let row = placed.row;
        let place = placed.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let tally = &row.total;
        let rate = tally.win_rate().expect("some deal was counted");
        // The interval is rounded outwards, so that it never claims more than is known.
        let interval = format!(
            "{}-{}",
            (100.0 * rate.low).floor(),
            (100.0 * rate.high).ceil()
        );
        let doubt = if placed.is_lead_in_doubt { DOUBT } else { "" };
        table.add_row(
            page,
            &[
                &format!("{doubt}{place}"),
                &row.entrant,
                &tally.won,
                &Decimal(100.0 * rate.rate),
                &interval,
                &tally.median_turns(),
                &failure_counts(page, tally),
            ],
        );
    }
    page.table(&table);
}

fn failure_counts(page: &Page, tally: &Tally) -> String {
    let mut counts = Vec::new();
    for kind in FaultKind::ALL {
        let noun = match kind {
            FaultKind::Crashed => Noun::Crash,
            FaultKind::TimedOut => Noun::Timeout,
            FaultKind::BadLine => Noun::BadLine,
            FaultKind::Stalled => Noun::Stall,
        };
        if tally.failures(kind) > 0 {
            counts.push(page.lang.text(noun.count(tally.failures(kind))));
        }
    }
    counts.join(", ")
}

/// The one program on each map, beside the best of the references.
fn by_map(page: &mut Page, arena: &Arena, ranking: &[Placed]) {
    let is_program = |row: &&Row| matches!(row.entrant, Entrant::Program { .. });
    let mut rows = ranking.iter().map(|placed| placed.row);
    let (Some(program), Some(reference)) = (
        rows.clone().find(is_program),
        rows.find(|row| !is_program(row)),
    ) else {
        return;
    };
    let games = Noun::Game.count(arena.games_per_map);
    page.line(Style::Strong.on(ArenaText::ByMap {
        name: &program.entrant,
        games,
    }));
    let reference_label = if arena.role == Role::Bot {
        Column::BestOwnBotWon
    } else {
        Column::ExplorerWon
    };
    let mut table = Table::new(
        &[
            Column::Map,
            Column::Won,
            Column::Median,
            reference_label,
            Column::Failures,
        ],
        0,
    );
    for (index, map) in arena.maps.iter().enumerate() {
        let tally = &program.by_map[index];
        table.add_row(
            page,
            &[
                &map.name(),
                &tally.won,
                &tally.median_turns(),
                &reference.by_map[index].won,
                &failure_counts(page, tally),
            ],
        );
    }
    page.table(&table);
}
