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
    /// Whether this deal had been played before, or may have been.
    pub is_repeat: bool,
}

impl Occasion {
    pub const DAILY_ATTEMPT: Self = Self {
        source: Source::Daily,
        is_repeat: false,
    };
}

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Repeat,
    /// A daily game that is not the first attempt, or not on its day.
    DailyRepeat,
    NoBot,
    WrittenBot,
    Hints,
}

/// What the player is up against.
#[derive(Clone, Copy)]
pub enum Opponent {
    /// One of the game's bots, or the hidden object.
    Own,
    Nobody,
    Written,
}

/// The one rule for what counts. A game counts if it is the first of its deal, against one of the
/// game's own opponents, with no hints. Any other game is practice, and this gives the reason.
pub fn why_practice(occasion: Occasion, opponent: Opponent, hints: usize) -> Option<Practice> {
    if occasion.is_repeat {
        return match occasion.source {
            Source::Daily => Some(Practice::DailyRepeat),
            Source::Chosen | Source::Random => Some(Practice::Repeat),
        };
    }
    match opponent {
        Opponent::Nobody => Some(Practice::NoBot),
        Opponent::Written => Some(Practice::WrittenBot),
        Opponent::Own if hints > 0 => Some(Practice::Hints),
        Opponent::Own => None,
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
