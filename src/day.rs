//! The days that daily games belong to. A day's seed is its date as a number, such as 20261225.

use jiff::civil::Date;

pub fn seed(date: Date) -> u64 {
    let year = i32::from(date.year());
    let month = i32::from(date.month());
    let day = i32::from(date.day());
    u64::from((year * 10_000 + month * 100 + day).unsigned_abs())
}

pub fn of_seed(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    let month = (seed / 100 % 100) as i8;
    let day = (seed % 100) as i8;
    Date::new(year, month, day).ok()
}
