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
    /// Whether the player may have seen this deal before, which makes it practice.
    pub is_repeat: bool,
}

impl Occasion {
    /// Whether a game with so many hints counts. If not, it is practice.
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

/// What a line asks for: something of the game, or to save it, which is not the game's business.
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

/// Something that no game played by the rules could do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// `Ok` if `condition` holds.
pub fn possible(condition: bool) -> Result<(), Impossible> {
    if condition { Ok(()) } else { Err(Impossible) }
}
