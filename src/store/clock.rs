//! Times that a wrong clock has left in files.

use jiff::{SignedDuration, Timestamp};

/// The clocks of two computers that share a folder may differ by this much.
const SLACK: SignedDuration = SignedDuration::from_mins(2);

/// Whether `time` has not come yet, so that it cannot be true.
pub fn is_ahead(time: Timestamp, now: Timestamp) -> bool {
    time.duration_since(now) > SLACK
}

/// For sorting by age. A time that cannot be true counts as the oldest.
pub fn believed(time: Timestamp) -> Timestamp {
    if is_ahead(time, Timestamp::now()) {
        Timestamp::MIN
    } else {
        time
    }
}
