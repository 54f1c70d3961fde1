//! A date is the seed `YYYYMMDD`.

use jiff::civil::Date;

use crate::error::message::message;
use crate::error::{Error, Result};

/// Dates have eight digits, so that a small seed is never taken for one.
pub(crate) const FIRST_YEAR: i16 = 1000;

/// Reads `YYYY-MM-DD`. The parsers of `jiff`, with their messages, would add 35 KB to a static site's first download.
pub(crate) fn parse_date(text: &str) -> Result<Date> {
    let text = text.trim();
    let date = || {
        let [year, month, day] = Vec::from_iter(text.split('-'))[..] else { return None };
        let has_only_digits = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
        (has_only_digits && date.year() >= FIRST_YEAR).then_some(date)
    };
    date().ok_or_else(|| {
        Error::BadOption(message!("not-a-date", "\"{text}\" is not a date of the form YYYY-MM-DD", text))
    })
}

pub(crate) fn seed_of(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}

pub(crate) fn date_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= FIRST_YEAR)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// `None` past the year 9999. Adding one day at a time takes milliseconds at most, and keeps the date library's
/// span arithmetic out of the WebAssembly build.
pub(crate) fn days_after(date: Date, days: usize) -> Option<Date> {
    (0..days).try_fold(date, |date, _| date.tomorrow().ok())
}

/// The days since the Monday on which the calendars begin. Earlier dates have negative numbers.
pub(crate) fn day_number(date: Date) -> i64 {
    date.duration_since(jiff::civil::date(2026, 12, 28)).as_hours() / 24
}
