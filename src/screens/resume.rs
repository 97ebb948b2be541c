//! Going on with an unfinished game.

use super::App;
use super::choice::{self, ONLY_BACK};
use crate::frontend::{Closed, Showing, menus};
use crate::spelling::Spelled;
use crate::store::Unfinished;
use crate::text;
use crate::words::{Keyword, MenuText, StoreText};

fn unfinished(app: &mut App) -> Vec<Unfinished> {
    app.store.repair_thoroughly(&mut |error| app.ui.warn(error));
    app.store.unfinished(&mut |error| app.ui.warn(error))
}

pub fn latest(app: &mut App) -> Result<(), Closed> {
    match unfinished(app).first() {
        Some(latest) => game(app, &latest.id),
        None => {
            app.ui.fail(StoreText::NothingToResume);
            Ok(())
        }
    }
}

pub fn game(app: &mut App, id: &str) -> Result<(), Closed> {
    app.repair_store();
    let resumed = app.store.resume(id, &mut |error| app.ui.warn(error));
    match app.ui.or_fail(resumed) {
        Some((journal, played)) => app.resume(journal, played),
        None => Ok(()),
    }
}

/// Resumes the only unfinished game, or asks which of several to continue or discard.
pub fn choose(app: &mut App) -> Result<(), Closed> {
    let mut games = unfinished(app);
    match &games[..] {
        [] => app.say(StoreText::NothingToResume),
        [only] => return game(app, &only.id),
        [_, _, ..] => {}
    }
    let mut showing = Showing::First;
    while !games.is_empty() {
        let menu = menus::unfinished_games(&app.ui.page, &games, &choice::items(&ONLY_BACK));
        let line = app.ask_menu(&menu, showing)?;
        if let Some(chosen) = text::numbered(&line, &games) {
            return game(app, &chosen.id);
        }
        if let Some(chosen) = game_to_discard(&line, &games) {
            let id = chosen.id.clone();
            if discard(app, chosen)? {
                games.retain(|game| game.id != id);
            }
            showing = Showing::AfterDetour;
        } else if choice::named(&line, &ONLY_BACK).is_some() {
            break;
        } else {
            app.say(MenuText::WrongChoice);
            showing = Showing::AfterMistake;
        }
    }
    Ok(())
}

/// The game that a line such as `DESCARTAR 2` names.
fn game_to_discard<'a>(line: &str, games: &'a [Unfinished]) -> Option<&'a Unfinished> {
    let answer = text::answer(line);
    let (word, number) = answer.split_once(' ')?;
    if Keyword::parse(word) == Some(Keyword::Discard) {
        text::numbered(number, games)
    } else {
        None
    }
}

/// Returns whether the game is gone.
fn discard(app: &mut App, game: &Unfinished) -> Result<bool, Closed> {
    let question = MenuText::ConfirmDiscard {
        game: game.standing.name(),
        progress: game.standing.count(),
    };
    if !choice::confirm(app, question)? {
        return Ok(false);
    }
    let is_gone = app.ui.or_fail(app.store.discard(game)).is_some();
    if is_gone {
        app.say(MenuText::Discarded);
    }
    Ok(is_gone)
}
