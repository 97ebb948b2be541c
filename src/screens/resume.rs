//! Going on with an unfinished game.

use super::App;
use super::choice::{self, BACK};
use crate::console::Shortcuts;
use crate::frontend::{Closed, transcript};
use crate::spelling::Spelled;
use crate::store::Unfinished;
use crate::text;
use crate::words::{Keyword, Menu, StoreText};

fn unfinished(app: &mut App) -> Vec<Unfinished> {
    app.tidy();
    app.store.unfinished(&mut |error| app.ui.warn(error))
}

pub fn latest(app: &mut App) -> Result<(), Closed> {
    match unfinished(app).into_iter().next() {
        Some(Unfinished { id, .. }) => game(app, &id),
        None => {
            app.ui.fail(StoreText::NothingToResume);
            Ok(())
        }
    }
}

pub fn game(app: &mut App, id: &str) -> Result<(), Closed> {
    let mut plays = Vec::new();
    let resumed = app.store.resume(id, |play| plays.push(play), &mut |error| app.ui.warn(error));
    let Some((journal, recording)) = app.ui.or_fail(resumed) else { return Ok(()) };
    app.go_on(journal, recording.opening, Some(&plays), None)
}

/// Resumes the only unfinished game, or asks which of several to continue or discard.
pub fn choose(app: &mut App) -> Result<(), Closed> {
    let mut games = unfinished(app);
    match &games[..] {
        [] => app.ui.page.line(StoreText::NothingToResume),
        [only] => return game(app, &only.id),
        [_, _, ..] => {}
    }
    let shortcuts = Shortcuts::completing([app.ui.page.voice.text((Keyword::Discard, " "))]);
    while !games.is_empty() {
        app.ui.page.title(Menu::UnfinishedTitle);
        transcript::reports::unfinished(&mut app.ui.page, &games);
        app.ui.page.line(Menu::UnfinishedHelp);
        let line = text::answer(&app.ui.ask(Menu::Prompt, &shortcuts)?);
        let to_discard =
            line.split_once(' ').filter(|(word, _)| Keyword::parse(word) == Some(Keyword::Discard));
        if let Some(chosen) = text::numbered(&line, &games) {
            return game(app, &chosen.id);
        } else if let Some(chosen) =
            to_discard.and_then(|(_, number)| text::numbered(number, &games))
        {
            let discarded = discard(app, chosen)?.then(|| chosen.id.clone());
            games.retain(|game| Some(&game.id) != discarded.as_ref());
        } else if choice::named(&line, &[BACK]).is_some() {
            break;
        } else {
            app.ui.page.line(Menu::WrongChoice);
        }
    }
    Ok(())
}

/// Returns whether the game is gone.
fn discard(app: &mut App, unfinished: &Unfinished) -> Result<bool, Closed> {
    let (game, progress) = (unfinished.standing.name(), unfinished.standing.count());
    if !choice::confirm(&mut app.ui, Menu::ConfirmDiscard { game, progress })? {
        return Ok(false);
    }
    let deleted = app.store.discard(&unfinished.id);
    Ok(app.ui.or_fail(deleted).inspect(|()| app.ui.page.line(Menu::Discarded)).is_some())
}
