//! A date is the seed `YYYYMMDD`.

use jiff::civil::Date;

/// Dates have eight digits, so that a small seed is never taken for one.
pub(crate) const FIRST_YEAR: i16 = 1000;

pub(crate) fn seed_of(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

pub(crate) fn date_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= FIRST_YEAR)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// `None` past the year 9999.
pub(crate) fn days_after(date: Date, days: usize) -> Option<Date> {
    date.checked_add(jiff::Span::new().try_days(i64::try_from(days).ok()?).ok()?).ok()
}

/// The days since the Monday on which the calendars begin. Earlier dates have negative numbers.
pub(crate) fn day_number(date: Date) -> i64 {
    date.duration_since(jiff::civil::date(2026, 12, 28)).as_hours() / 24
}
