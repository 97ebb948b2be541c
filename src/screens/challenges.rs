//! Choosing a challenge.

use super::App;
use super::choice::{self, ONLY_BACK};
use crate::frontend::{Closed, Showing, menus};
use crate::maze::challenge::{Bests, CHALLENGES};
use crate::text;
use crate::words::ChallengeText;

pub fn bests(app: &mut App) -> Bests {
    app.store.challenge_bests(&mut |error| app.ui.warn(error))
}

pub fn choose(app: &mut App) -> Result<(), Closed> {
    let bests = bests(app);
    let menu = menus::challenges(&app.ui.page, &bests, &choice::items(&ONLY_BACK));
    let mut showing = Showing::First;
    loop {
        let line = app.ask_menu(&menu, showing)?;
        let lang = app.ui.page.lang;
        let named = CHALLENGES
            .iter()
            .find(|challenge| text::answer(&lang.text(challenge.idea)) == text::answer(&line));
        if let Some(challenge) = text::numbered(&line, &CHALLENGES).or(named) {
            return app.play_challenge(challenge);
        }
        if choice::named(&line, &ONLY_BACK).is_some() {
            return Ok(());
        }
        app.say(ChallengeText::NoSuchChallenge {
            count: CHALLENGES.len(),
        });
        showing = Showing::AfterMistake;
    }
}
