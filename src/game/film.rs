//! A finished game, moment by moment.

use super::{Opening, Play, Playback, Report, Review};
use crate::hotcold;
use crate::maze::explorer::review::Slip;
use crate::maze::{self, Action, Turn};

/// A finished game whose plays have been checked against the rules.
pub struct Film {
    pub opening: Opening,
    pub plays: Vec<Play>,
    pub report: Report,
}

impl Film {
    /// Hints, and walks between two questions, make no step of their own.
    fn steps(&self) -> Vec<&[Play]> {
        let ends_a_step = |play: &Play| {
            !matches!(
                play,
                Play::Maze(maze::Play::Hint)
                    | Play::HotCold(hotcold::Play::Hint | hotcold::Play::Go(_))
            )
        };
        self.plays.split_inclusive(ends_a_step).collect()
    }

    pub fn review(&self) -> Review {
        let mut end = self.first_moment();
        end.advance(&self.plays);
        Review::of(&self.opening, &self.plays, &end.playback)
    }

    /// Of a lost maze. Other games are not worth reviewing for a replay.
    pub fn slip(&self) -> Option<Slip> {
        let Opening::Maze(_) = self.opening else { return None };
        self.review().slip().cloned()
    }

    pub fn first_moment(&self) -> Moment {
        Moment {
            playback: Playback::new(self.opening.clone()).expect("a film's opening was checked"),
            play: None,
        }
    }

    /// Shows `visit` the start and every step, for as long as it returns true.
    pub fn each_moment(&self, mut visit: impl FnMut(&Moment) -> bool) {
        let (mut moment, mut steps) = (self.first_moment(), self.steps().into_iter());
        while visit(&moment)
            && let Some(step) = steps.next()
        {
            moment.advance(step);
        }
    }
}

/// A film that can be wound to any step in about the same time.
pub struct Reel<'a> {
    steps: Vec<&'a [Play]>,
    /// The game at every so many steps.
    marks: Vec<Moment>,
    spacing: usize,
}

impl<'a> Reel<'a> {
    const MOST_MARKS: usize = 64;

    pub fn new(film: &'a Film) -> Self {
        let (steps, mut marks) = (film.steps(), vec![film.first_moment()]);
        let spacing = steps.len().div_ceil(Self::MOST_MARKS).max(1);
        for stretch in steps.chunks_exact(spacing) {
            let mut moment = marks[marks.len() - 1].clone();
            stretch.iter().for_each(|step| moment.advance(step));
            marks.push(moment);
        }
        Self { steps, marks, spacing }
    }

    pub fn last_step(&self) -> usize {
        self.steps.len()
    }

    pub fn moment(&self, step: usize) -> Moment {
        let mut moment = self.marks[step / self.spacing].clone();
        self.steps[step - step % self.spacing..step].iter().for_each(|step| moment.advance(step));
        moment
    }
}

/// A game as `play` left it; with no play, as it started.
#[derive(Clone)]
pub struct Moment {
    pub playback: Playback,
    pub play: Option<Play>,
}

impl Moment {
    fn advance(&mut self, step: &[Play]) {
        for &play in step {
            self.playback.play(play).expect("a film's plays were checked");
            self.play = Some(play);
        }
    }

    pub fn turn(&self) -> Option<Turn> {
        self.play?.turn()
    }

    /// Whether the turn just played is the one that `slip` is about.
    pub fn is_at(&self, slip: &Slip) -> bool {
        matches!(&self.playback, Playback::Maze(board) if board.status().turns == slip.turn)
    }

    /// Whether the bot has just seen the player.
    pub fn is_sighting(&self) -> bool {
        let Playback::Maze(board) = &self.playback else { return false };
        self.turn().is_some_and(|turn| turn.bot == Some(Action::Look))
            && board.bot_sight().is_some_and(|sight| sight.other.is_some())
    }
}
