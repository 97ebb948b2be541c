//! A game as far as it has been played, and its replay. Neither needs the solver or chance.

use super::{Opening, Play, Room};
use crate::rules::Impossible;

const CHECKED: &str = "a played game holds only what the rules allowed";

/// How the game began, every play since, and the room that those plays lead to.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    opening: Opening,
    plays: Vec<Play>,
    room: Room,
}

impl PlayedGame {
    pub fn new(opening: Opening) -> Result<Self, Impossible> {
        Ok(Self {
            opening,
            plays: Vec::new(),
            room: Room::new(opening)?,
        })
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Adds a play, if the rules allow it.
    pub fn play(&mut self, play: Play) -> Result<(), Impossible> {
        self.room.play(play)?;
        self.plays.push(play);
        Ok(())
    }

    /// The same game as practice.
    pub fn as_practice(&self) -> Self {
        let mut game = self.clone();
        game.opening.occasion.is_repeat = true;
        game.room.occasion.is_repeat = true;
        game
    }

    pub fn replay(&self) -> Replay<'_> {
        let room = Room::new(self.opening).expect(CHECKED);
        Replay {
            room,
            is_at_start: true,
            stops_at_repeats: false,
            plays_left: &self.plays,
        }
    }
}

/// A played game, paused after one of its questions.
#[derive(Clone)]
pub struct Replay<'a> {
    pub room: Room,
    pub is_at_start: bool,
    /// Whether going back to a point that was asked is a step too.
    pub stops_at_repeats: bool,
    plays_left: &'a [Play],
}

impl Replay<'_> {
    /// Plays on to the next answer, or to the end. Returns false if there is nothing left.
    pub fn advance(&mut self) -> bool {
        while let Some((&play, rest)) = self.plays_left.split_first() {
            self.plays_left = rest;
            self.is_at_start = false;
            self.room.play(play).expect(CHECKED);
            match play {
                Play::Start(_) | Play::Ask | Play::GiveUp => return true,
                Play::Go(_) if self.stops_at_repeats && rest.first() != Some(&Play::Ask) => {
                    return true;
                }
                Play::Go(_) | Play::Hint => {}
            }
        }
        false
    }
}
