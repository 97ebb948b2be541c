//! The two answers to a question: against the point asked before, and on the scale.

use std::cmp::Ordering;

use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Warmer,
    Same,
    Colder,
}

impl Trend {
    /// What a program is told, in every language. It must never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Warmer => "caliente",
            Self::Same => "igual",
            Self::Colder => "frio",
        }
    }
    pub fn of(point: Pos, before: Pos, object: Pos) -> Self {
        match point
            .squared_distance(object)
            .cmp(&before.squared_distance(object))
        {
            Ordering::Less => Self::Warmer,
            Ordering::Equal => Self::Same,
            Ordering::Greater => Self::Colder,
        }
    }
}

/// The distance to the object as a share of the room's diagonal, warmest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Band {
    Winner,
    Hot,
    Warm,
    Mild,
    Cold,
    Icy,
    Frozen,
}

impl Band {
    pub const ALL: [Self; 7] = [
        Self::Winner,
        Self::Hot,
        Self::Warm,
        Self::Mild,
        Self::Cold,
        Self::Icy,
        Self::Frozen,
    ];

    /// What a program is told, in every language. It must never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Winner => "ganador",
            Self::Hot => "caliente",
            Self::Warm => "tibio",
            Self::Mild => "normal",
            Self::Cold => "frio",
            Self::Icy => "helado",
            Self::Frozen => "congelado",
        }
    }

    /// The share, in per cent, at which the band ends.
    pub const fn percent(self) -> i32 {
        match self {
            Self::Winner => 0,
            Self::Hot => 5,
            Self::Warm => 20,
            Self::Mild => 25,
            Self::Cold => 50,
            Self::Icy => 90,
            Self::Frozen => 100,
        }
    }

    /// The greatest squared distance in the band. The square of the diagonal is 20,000, so the
    /// square of `p` per cent of it is 2 × `p` × `p`.
    pub const fn limit(self) -> i32 {
        2 * self.percent() * self.percent()
    }

    /// The most whole steps, in a straight line, that the object can be away in this band.
    pub fn steps(self) -> i32 {
        self.limit().isqrt()
    }

    /// The next band towards the object.
    pub fn warmer(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&band| band < self)
    }

    pub fn of(squared_distance: i32) -> Self {
        Self::ALL
            .into_iter()
            .find(|band| squared_distance <= band.limit())
            .unwrap_or(Self::Frozen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boundary_belongs_to_the_warmer_band() {
        use Band::*;
        for (limit, inside, outside) in [
            (0, Winner, Hot),
            (50, Hot, Warm),
            (800, Warm, Mild),
            (1250, Mild, Cold),
            (5000, Cold, Icy),
            (16200, Icy, Frozen),
        ] {
            assert_eq!((Band::of(limit), Band::of(limit + 1)), (inside, outside));
        }
        assert_eq!(Band::of(20_000), Frozen);
    }

    #[test]
    fn the_trend_compares_exact_distances() {
        let trend = |x, y| Trend::of(Pos::new(x, y), Pos::new(5, 0), Pos::new(0, 0));
        assert_eq!(
            [trend(4, 2), trend(3, 4), trend(5, 1)],
            [Trend::Warmer, Trend::Same, Trend::Colder]
        );
    }
}
