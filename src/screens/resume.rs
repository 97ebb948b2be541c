//! Going on with an unfinished game.

use super::App;
use super::choice::{self, BACK};
use crate::console::Shortcuts;
use crate::frontend::{Closed, transcript};
use crate::spelling::Spelled;
use crate::store::{StoreError, Unfinished};
use crate::text;
use crate::words::{Keyword, Menu, StoreText};

pub fn latest(app: &mut App) -> Result<(), Closed> {
    app.store.tidy(&mut |error| app.ui.warn(error));
    let latest = app.store.unfinished(&mut |error| app.ui.warn(error)).next();
    match latest {
        Some(Unfinished { id, .. }) => game(app, &id),
        None => {
            app.ui.fail(StoreText::NothingToResume);
            Ok(())
        }
    }
}

pub fn game(app: &mut App, id: &str) -> Result<(), Closed> {
    let mut plays = Vec::new();
    let claimed = match app.store.claim(id, |play| plays.push(play)) {
        Ok((journal, recording)) => Ok((app.store.is_recording().then_some(journal), recording)),
        // A folder that cannot be written is no reason not to play.
        Err(error @ StoreError::Write { .. }) => {
            app.ui.warn(error);
            plays.clear();
            app.store.recording(id, |play| plays.push(play)).map(|recording| (None, recording))
        }
        Err(error) => Err(error),
    };
    let playable = claimed.and_then(|(journal, recording)| {
        if recording.playback.is_over() {
            Err(StoreError::AlreadyOver { id: id.to_owned() })
        } else {
            Ok((journal, recording))
        }
    });
    let Some((journal, recording)) = app.ui.or_fail(playable) else {
        return Ok(());
    };
    app.go_on(journal, recording.opening, Some(&plays))
}

/// Resumes the only unfinished game, or asks which of several to continue or discard.
pub fn choose(app: &mut App) -> Result<(), Closed> {
    let mut games: Vec<Unfinished> =
        app.store.unfinished(&mut |error| app.ui.warn(error)).collect();
    match &games[..] {
        [] => app.ui.page.line(StoreText::NothingToResume),
        [only] => return game(app, &only.id),
        _ => {}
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
    let (game, progress) = transcript::reports::progress(&unfinished.recording.playback);
    if !choice::confirm(&mut app.ui, Menu::ConfirmDiscard { game, progress })? {
        return Ok(false);
    }
    let deleted = app.store.claim(&unfinished.id, drop).and_then(|(journal, _)| journal.delete());
    Ok(app.ui.or_fail(deleted).inspect(|()| app.ui.page.line(Menu::Discarded)).is_some())
}
