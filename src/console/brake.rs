//! Stops a key that is being held down, until it is released.
//!
//! A terminal does not tell when a key is released. A held key arrives once, and after a pause it
//! arrives again and again. So a key is held if it follows itself quickly, or is quickly followed.

use std::time::{Duration, Instant};

use super::Key;

/// Longer than the time between the repeats of a held key, and shorter than a finger taps.
const REPEAT: Duration = Duration::from_millis(110);

#[derive(Default)]
pub struct Brake {
    last: Option<(Key, Instant)>,
    is_on: bool,
}

impl Brake {
    /// Stops the key that was pressed last.
    pub fn apply(&mut self) {
        self.is_on = true;
    }

    /// Notes a key, which is absent if it is part of a typed line. Returns whether to ignore it.
    pub fn holds_back(
        &mut self,
        key: Option<Key>,
        now: Instant,
        has_more_within: impl FnOnce(Duration) -> bool,
    ) -> bool {
        if self.is_on {
            self.is_on = match self.last {
                Some((last_key, then)) if key == Some(last_key) => {
                    now - then < REPEAT || has_more_within(REPEAT)
                }
                _ => false,
            };
        }
        self.last = key.map(|key| (key, now));
        self.is_on
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of Space's presses, at these milliseconds, are ignored if the first is stopped.
    fn ignored<const N: usize>(times: [u64; N]) -> [bool; N] {
        let mut brake = Brake::default();
        let start = Instant::now();
        std::array::from_fn(|index| {
            let at = |index: usize| Some(start + Duration::from_millis(*times.get(index)?));
            let now = at(index).unwrap();
            let is_ignored = brake.holds_back(Some(Key::Space), now, |time| {
                at(index + 1).is_some_and(|next| next < now + time)
            });
            if index == 0 {
                brake.apply();
            }
            is_ignored
        })
    }

    #[test]
    fn a_held_key_is_stopped_until_it_is_released_and_taps_are_not() {
        assert_eq!(
            ignored([0, 500, 533, 566, 900, 1400, 1433]),
            [false, true, true, true, false, false, false]
        );
        assert_eq!(ignored([0, 160, 320]), [false; 3]);
    }
}
