//! What the main menu offers after a game: the next challenge or map, the rematch, the replay and the review.

use super::choice::{Choice, choice};
use super::{App, challenges};
use crate::frontend::{Closed, RecordsOutput};
use crate::game::{Ending, FinishedGame, Opening, PlayedGame, Score};
use crate::map::Map;
use crate::maze::challenge::{self, Challenge, FIRST_WITH_TWO_BOTS, Scene};
use crate::maze::explorer::review::Slip;
use crate::maze::{self, BotKind};
use crate::rules::{Outcome, Source};
use crate::stats::Pair;
use crate::words::Item;

/// By now a player knows the tricks that two bots build on.
const LAST_BEFORE_TWO_BOTS: usize = 9;

#[derive(Clone, Copy)]
pub enum Offer<'a> {
    /// The map that follows the one with this fingerprint.
    MapAfter(u64),
    Pair(Pair),
    /// The challenge with this number.
    Challenge(usize),
    TryAgain(&'a Challenge),
    UndoTheWin(&'a challenge::Game),
    Challenges,
    RandomMaze,
    HotCold,
    Rematch(&'a FinishedGame),
    Replay(&'a FinishedGame),
    Review(&'a Ending),
    GoBack(&'a Slip),
    /// The map of this game, against the hunter.
    Hunter(&'a maze::Opening),
}

impl Offer<'_> {
    pub fn starts_a_game(self) -> bool {
        !matches!(self, Self::Replay(_) | Self::Review(_))
    }
}

pub fn of_pair<A>(Pair { number, bot, .. }: Pair, action: A) -> Choice<A> {
    choice("S", Item::NextPair { number, bot }, action)
}

/// The natural next step comes first.
pub fn after_challenge<'a>(
    app: &mut App,
    game: &'a challenge::Game,
    scene: &'a Scene,
) -> Vec<Choice<Offer<'a>>> {
    let count = challenges::all(app).len();
    let number = scene.challenge.number;
    let mut offers = Vec::new();
    if let Some(number) = number.filter(|&number| number < count) {
        offers.push(choice(
            "N",
            Item::NextChallenge,
            Offer::Challenge(number + 1),
        ));
    }
    let again = choice("R", Item::TryAgain, Offer::TryAgain(&scene.challenge));
    if !scene.is_solved() {
        offers.insert(0, again);
        return offers;
    }
    if number == Some(LAST_BEFORE_TWO_BOTS) {
        offers.push(choice(
            "D",
            Item::TwoBots,
            Offer::Challenge(FIRST_WITH_TWO_BOTS),
        ));
    }
    offers.push(again);
    offers.push(choice("Z", Item::UndoTheWin, Offer::UndoTheWin(game)));
    offers
}

/// The natural next step comes first.
pub fn after_game<'a>(app: &App, ending: &'a Ending) -> Vec<Choice<Offer<'a>>> {
    let game = &ending.game;
    let next = match &game.report.score {
        Score::Maze(score) if score.deal.occasion.source == Source::Chosen => {
            choice("N", Item::NextMap, Offer::MapAfter(score.deal.fingerprint))
        }
        Score::Maze(_) => choice("N", Item::Another, Offer::RandomMaze),
        Score::HotCold(_) => choice("N", Item::Another, Offer::HotCold),
    };
    let rematch = choice("R", Item::Rematch, Offer::Rematch(game));
    let replay = choice("V", Item::ShortReplay, Offer::Replay(game));
    let review = choice("P", Item::Review, Offer::Review(ending));
    let PlayedGame::Maze(played) = &game.played else {
        return vec![next, rematch, replay, review];
    };
    let board = played.board();
    if board.is_defeat() {
        let mut offers = vec![review];
        if let Some(slip) = ending.slip() {
            let name = Item::GoBack { turn: slip.turn };
            offers.push(choice("T", name, Offer::GoBack(slip)));
        }
        offers.extend([rematch, next, replay]);
        return offers;
    }
    let mut offers = vec![next, rematch, replay];
    if board.outcome() == Some(Outcome::Won) {
        if board.deal().bot == BotKind::Classic {
            offers.insert(
                1,
                choice("C", Item::Hunter, Offer::Hunter(played.opening())),
            );
        }
        if let Some(pair) = Pair::after(board.deal(), &app.store.read_progress()) {
            offers.insert(0, of_pair(pair, Offer::Pair(pair)));
        }
        let gains = &ending.gains;
        if gains.stars.is_some() && gains.stars_before.count() == 0 {
            offers.insert(1, choice("D", Item::TryChallenges, Offer::Challenges));
        }
    }
    offers
}

pub fn take(app: &mut App, offer: Offer) -> Result<(), Closed> {
    match offer {
        Offer::MapAfter(fingerprint) => app.play_map(&map_after(app, fingerprint))?,
        Offer::Pair(pair) => app.play_pair(pair)?,
        Offer::Challenge(number) => challenges::play_numbered(app, number)?,
        Offer::TryAgain(challenge) => challenges::play_board(app, challenge.clone())?,
        Offer::UndoTheWin(game) => app.play_on_at_challenge(game.before_the_win())?,
        Offer::Challenges => challenges::choose(app)?,
        Offer::RandomMaze => app.play_random()?,
        Offer::HotCold => app.play_hotcold(None)?,
        Offer::Rematch(game) => app.play_again(game.played.opening(), Some(game.report.clone()))?,
        Offer::Replay(game) => app.show_records(RecordsOutput::Replay(game)),
        Offer::Review(ending) => show_review(app, ending),
        Offer::GoBack(slip) => app.play_from(slip)?,
        Offer::Hunter(opening) => play_the_hunter(app, opening)?,
    }
    Ok(())
}

fn show_review(app: &mut App, Ending { game, review, .. }: &Ending) {
    let review = match review {
        Some(known) => known,
        None => &game.review(),
    };
    let id = game.report.id.as_deref();
    app.show_records(RecordsOutput::Review { id, review });
}

/// A new deal of the same map. A map that is not in the collection can only be played as it was dealt.
fn play_the_hunter(app: &mut App, opening: &maze::Opening) -> Result<(), Closed> {
    if opening.deal.occasion.source != Source::Chosen {
        return app.play_random_against(BotKind::Hunter);
    }
    let maps = app.store.collection().maps;
    match maps
        .iter()
        .find(|entry| entry.map.fingerprint() == opening.deal.fingerprint)
    {
        Some(entry) => app.play_map_against(&entry.map, BotKind::Hunter),
        None => {
            let mut opening = opening.clone();
            opening.deal.bot = BotKind::Hunter;
            app.play_again(Opening::Maze(opening), None)
        }
    }
}

/// The next map in the list. The first map follows the last, and also any map that is not listed.
fn map_after(app: &App, fingerprint: u64) -> Map {
    let mut maps = app.store.collection().maps;
    let next = match maps
        .iter()
        .position(|entry| entry.map.fingerprint() == fingerprint)
    {
        Some(index) => (index + 1) % maps.len(),
        None => 0,
    };
    maps.swap_remove(next).map
}
