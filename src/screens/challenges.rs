//! Choosing a challenge: from the list, by its code, or from a file.

use std::path::Path;

use super::App;
use super::choice::{self, ONLY_BACK};
use crate::frontend::{Closed, MapProblem, Showing, menus};
use crate::map::read::Letters;
use crate::map::{Drawing, UncheckedMap, name};
use crate::maze::challenge::{Challenge, code};
use crate::store::{self, BadMap, Origin};
use crate::text;
use crate::words::ChallengeText;

pub fn all(app: &mut App) -> Vec<Challenge> {
    app.store.challenges(&mut |error| app.ui.warn(error))
}

pub fn choose(app: &mut App) -> Result<(), Closed> {
    let challenges = all(app);
    let menu = menus::challenges(&app.ui.page, &challenges, &choice::items(&ONLY_BACK));
    let mut showing = Showing::First;
    loop {
        let line = app.ask_menu(&menu, showing)?;
        if let Some(challenge) =
            text::numbered(&line, &challenges).or(named(app, &line, &challenges))
        {
            return app.play_challenge(challenge.clone());
        }
        if choice::named(&line, &ONLY_BACK).is_some() {
            return Ok(());
        }
        // A friend's whole line may be pasted here.
        match line
            .split_whitespace()
            .find(|word| code::looks_like_one(word))
        {
            Some(word) => match code::read(word) {
                Some(drawing) => return play_drawing(app, &code::of(&drawing), drawing),
                None => app.say(ChallengeText::BadCode),
            },
            None => app.say(ChallengeText::NoSuchChallenge {
                count: challenges.len(),
            }),
        }
        showing = Showing::AfterMistake;
    }
}

fn named<'a>(app: &App, name: &str, challenges: &'a [Challenge]) -> Option<&'a Challenge> {
    let lang = app.ui.page.lang;
    let is_it =
        |challenge: &&Challenge| text::answer(&lang.text(&challenge.name)) == text::answer(name);
    challenges.iter().find(is_it)
}

pub fn play_numbered(app: &mut App, number: usize) -> Result<(), Closed> {
    let challenges = all(app);
    match number
        .checked_sub(1)
        .and_then(|index| challenges.get(index))
    {
        Some(challenge) => app.play_challenge(challenge.clone())?,
        None => app.ui.fail(ChallengeText::NoSuchChallenge {
            count: challenges.len(),
        }),
    }
    Ok(())
}

/// `source` is a number, a file, a code or a name. They are tried in that order.
pub fn play_source(app: &mut App, source: &Path, letters: &Letters) -> Result<(), Closed> {
    let word = source.to_string_lossy();
    let challenges = all(app);
    if let Ok(number) = word.parse() {
        play_numbered(app, number)?;
    } else if source.exists() || source == store::STANDARD_STREAM {
        play_file(app, source, letters)?;
    } else if let Some(drawing) = code::read(&word) {
        play_drawing(app, &code::of(&drawing), drawing)?;
    } else if let Some(challenge) = named(app, &word, &challenges) {
        app.play_challenge(challenge.clone())?;
    } else if code::looks_like_one(&word) {
        app.ui.fail(ChallengeText::BadCode);
    } else {
        app.ui.fail(ChallengeText::NoSuchSource { source: &word });
    }
    Ok(())
}

/// The file must be read without a fault, but need not be a valid map: that has only one bot.
fn play_file(app: &mut App, file: &Path, letters: &Letters) -> Result<(), Closed> {
    let bad = match store::read_map_file(file, letters) {
        Ok(UncheckedMap {
            drawing: Some(drawing),
            name,
            errors,
            warnings,
            ..
        }) if errors.is_empty() => {
            app.show_map_problem(MapProblem::Warnings(&warnings));
            return play_drawing(app, &name::tidy(&name), drawing);
        }
        Ok(map) => Box::new(BadMap {
            source: file.to_owned(),
            origin: Origin::Outside,
            map,
            file_error: None,
        }),
        Err(bad) => bad,
    };
    app.ui.set_failed();
    app.show_map_problem(MapProblem::Unusable(&bad));
    Ok(())
}

fn play_drawing(app: &mut App, name: &str, drawing: Drawing) -> Result<(), Closed> {
    match Challenge::new(name, drawing) {
        Ok(challenge) => play_board(app, challenge)?,
        Err(flaw) => app.ui.fail(ChallengeText::CannotBeOne { name, flaw }),
    }
    Ok(())
}

/// It is played with the user's best on that board. If the board is in the list, it has that name and number.
pub fn play_board(app: &mut App, mut challenge: Challenge) -> Result<(), Closed> {
    let board = challenge.fingerprint();
    if let Some(listed) = all(app)
        .into_iter()
        .find(|listed| listed.fingerprint() == board)
    {
        return app.play_challenge(listed);
    }
    challenge.best = app.store.challenge_bests(&mut store::ignore).remove(&board);
    app.play_challenge(challenge)
}
