//! The days that daily games belong to. A day's seed is its date as a number, such as 20261225.

use jiff::civil::Date;

pub fn seed(day: Date) -> u64 {
    let number =
        i32::from(day.year()) * 10_000 + i32::from(day.month()) * 100 + i32::from(day.day());
    number.unsigned_abs().into()
}

pub fn of_seed(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
