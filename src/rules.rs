//! What the rules of both games share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Caught,
    Strikes,
    Quit,
}

/// Why a game was played. The seed of a daily game is its date, such as 20261225.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occasion {
    pub source: Source,
    /// Whether the player may have seen this deal before. A repeat is only practice.
    pub is_repeat: bool,
}

impl Occasion {
    /// Whether the game counts. A game that does not count is practice.
    pub fn is_ranked(self, hints: usize) -> bool {
        hints == 0 && !self.is_repeat
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Chosen,
    Random,
    Daily,
}

/// What a typed line asks for. The game handles `Play`, and the session handles `Save`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<T> {
    Play(T),
    Save,
}

impl<T> Request<T> {
    pub fn map<U>(self, play: impl FnOnce(T) -> U) -> Request<U> {
        match self {
            Self::Play(command) => Request::Play(play(command)),
            Self::Save => Request::Save,
        }
    }
}

/// The error for a play or a position that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// Fails with `Impossible` unless `condition` holds.
pub fn require(condition: bool) -> Result<(), Impossible> {
    if condition { Ok(()) } else { Err(Impossible) }
}
