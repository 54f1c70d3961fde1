//! Dates as a spreadsheet saves them.

use jiff::civil::Date;

/// A file has one of these forms throughout.
const FORMS: [&str; 13] = [
    "%m/%d/%Y",
    "%d/%m/%Y",
    "%m/%d/%y",
    "%d/%m/%y",
    "%Y/%m/%d",
    "%d.%m.%Y",
    "%d.%m.%y",
    "%d-%m-%Y",
    "%d-%b-%y",
    "%d-%b-%Y",
    "%d %B %Y",
    "%B %d, %Y",
    "%b %d, %Y",
];

/// Rewrites a file's dates as `YYYY-MM-DD`. Those that cannot be read, or can be read in two ways, stay as they are.
pub(super) fn standardize<'a>(dates: impl Iterator<Item = &'a mut String>) {
    let mut others = Vec::new();
    for text in dates {
        match text.parse::<Date>() {
            Ok(date) => *text = date.to_string(),
            Err(_) => others.push(text),
        }
    }
    let read = |form, text: &str| Date::strptime(form, text).ok().filter(|date| date.year() >= 1900);
    let read_all = |form| others.iter().map(|text| read(form, text)).collect::<Option<Vec<Date>>>();
    let mut readings: Vec<Vec<Date>> = FORMS.into_iter().filter_map(read_all).collect();
    readings.dedup();
    // The program writes consecutive days, which shows whether 3/1, 3/2 and 3/3 are in March.
    if readings.len() > 1 {
        readings.retain(|days| {
            days.len() > 1 && days.is_sorted_by(|day, next| day.tomorrow().ok() == Some(*next))
        });
    }
    if let [days] = readings.as_slice() {
        others.into_iter().zip(days).for_each(|(text, date)| *text = date.to_string());
    }
}
