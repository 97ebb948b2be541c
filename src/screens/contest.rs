//! Runs a contest, and shows how it went.

use super::App;
use super::sheets::{self, Sheet};
use crate::arena::{Arena, Results};
use crate::frontend::{ArenaOutput, Closed, spreadsheet};

/// With `sheet`, the standings are written as CSV.
pub fn run(app: &mut App, arena: &Arena, sheet: Option<&Sheet>) -> Result<(), Closed> {
    let meter = app.frontend.meter(arena.count_games() as u64);
    let results = arena.run(|| meter.step());
    drop(meter);
    let Some(mut results) = app.ui.or_fail(results) else {
        return Ok(());
    };
    if let Some(sheet) = sheet {
        let output = ArenaOutput {
            arena,
            results: &results,
        };
        app.frontend.show_arena_failures(&mut app.ui, output);
        return sheets::write(app, sheet, spreadsheet::standings(output, sheet.separator));
    }
    if !app.audience.is_program {
        keep_one_loss(app, &mut results);
    }
    app.frontend.show_arena(
        &mut app.ui,
        ArenaOutput {
            arena,
            results: &results,
        },
    );
    Ok(())
}

/// Even without `--keep`, there is a lost game to watch.
fn keep_one_loss(app: &mut App, results: &mut Results) {
    if let Some(loss) = &mut results.loss
        && loss.journal.is_none()
    {
        match app.store.keep_contest_loss(&loss.played) {
            Ok(journal) => loss.journal = journal,
            Err(error) => app.ui.complain(|page| page.put(error).end_row()),
        }
    }
}
