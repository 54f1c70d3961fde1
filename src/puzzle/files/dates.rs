//! Dates as people type them and as spreadsheets save them.

use jiff::civil::Date;

use crate::error::message::{Message, message, phrase};
use crate::table::numbers::is_date_in_figures;
use crate::util::printable::excerpt;

/// Forms for `strptime`, of a date's three parts with spaces between them. These have only one reading.
const CLEAR_FORMS: [&str; 7] =
    ["%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%b %d %y"];
/// The same for each [`Order`].
const ORDERED_FORMS: [[&str; 2]; 2] = [["%d %m %Y", "%d %m %y"], ["%m %d %Y", "%m %d %y"]];
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
/// An earlier year in two digits is more likely the day of a date that starts with its year, as in 27/03/01.
const FIRST_SHORT_YEAR: i16 = 2020;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    DayFirst,
    MonthFirst,
}

/// Whether a cell is meant as a date, even if it is an impossible one.
pub(super) fn is_date(text: &str) -> bool {
    is_date_in_figures(text) || text.contains(char::is_numeric) && readings(text) != [None; 2]
}

/// Reads the dates of a file, each given with its line. It adds a note if only the `language` shows their order.
///
/// The order of day and month comes from the dates that have just one reading, or else from the language. The gaps
/// between rows are no evidence, since puzzles may be daily or monthly.
pub(crate) fn dates_of(
    texts: &[(usize, &str)],
    language: Option<&str>,
    notes: &mut Vec<Message>,
) -> Result<Vec<Date>, Message> {
    let all = Vec::from_iter(texts.iter().map(|(_, text)| readings(text)));
    let find = |test: &dyn Fn(&[Option<Date>; 2]) -> bool| {
        all.iter()
            .position(test)
            .map(|place| (phrase!("line {line}", line = texts[place].0), excerpt(texts[place].1)))
    };
    if let Some((line, text)) = find(&|both| *both == [None; 2]) {
        return Err(message!("bad-date", "\"{text}\" is not a date; write it as YYYY-MM-DD", text).at(line));
    }
    let misfits = |order: Order| all.iter().filter(|both| both[order as usize].is_none()).count();
    let order = match (
        misfits(Order::DayFirst),
        misfits(Order::MonthFirst),
        find(&|[one, other]| one != other),
    ) {
        (.., None) => Order::DayFirst,
        // No country writes the month first with full stops.
        (0, 0, Some((_, text))) if text.matches('.').count() > 1 => Order::DayFirst,
        (0, 0, Some((line, text))) => {
            let Some((language, order)) = language.and_then(|tag| Some((tag, usual_order(tag)?))) else {
                let problem = message!(
                    "ambiguous-date",
                    "\"{text}\" could have its day or its month first, and no other date shows which; write the dates as YYYY-MM-DD",
                    text
                );
                return Err(problem.at(line));
            };
            let first = if order == Order::DayFirst { phrase!("day") } else { phrase!("month") };
            notes.push(message!(
                "date-order",
                "dates such as \"{text}\" were read with the {first} first, as is usual in {language}; if that is wrong, write them as YYYY-MM-DD",
                text,
                first,
                language
            ));
            order
        }
        (day_first, month_first, _) if day_first <= month_first => Order::DayFirst,
        _ => Order::MonthFirst,
    };
    if let Some((line, text)) = find(&|both| both[order as usize].is_none()) {
        let problem = message!(
            "mixed-dates",
            "\"{text}\" has its day and its month in another order than the other dates; write it as YYYY-MM-DD",
            text
        );
        return Err(problem.at(line));
    }
    Ok(all.into_iter().filter_map(|both| both[order as usize]).collect())
}

/// The date with its day first, and with its month first. A weekday before it and a time after it are passed over.
fn readings(text: &str) -> [Option<Date>; 2] {
    if let Ok(date) = text.parse() {
        return [Some(date); 2];
    }
    let lower = text.to_lowercase();
    let is_weekday = |part: &&str| WEEKDAYS.iter().any(|day| part.starts_with(day));
    let parts =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).skip_while(is_weekday);
    // This takes the ending from "1st", and the hour from "01T09".
    let digits_only = |part| match str::split(part, char::is_alphabetic).next() {
        Some("") | None => part,
        Some(digits) => digits,
    };
    let parts = Vec::from_iter(parts.map(digits_only));
    if parts.len() < 3 || parts.len() > 3 && !text.contains(':') {
        return [None; 2];
    }
    let date = parts[..3].join(" ");
    let read = |form: &&str| {
        let first_year = if form.contains("%y") { FIRST_SHORT_YEAR } else { 1900 };
        Date::strptime(form, &date).ok().filter(|date| date.year() >= first_year)
    };
    ORDERED_FORMS.map(|forms| CLEAR_FORMS.iter().chain(&forms).find_map(read))
}

/// `None` where both orders are common: in English with no region, and in Canada.
fn usual_order(tag: &str) -> Option<Order> {
    let mut subtags = tag.split('-');
    match (subtags.next()?, subtags.find(|subtag| subtag.len() != 4)) {
        ("en", None | Some("CA" | "u")) | ("und", _) => None,
        ("en", Some("US" | "PH" | "PR")) | ("es", Some("PR" | "PA")) => Some(Order::MonthFirst),
        ("fil" | "tl" | "zh" | "ja" | "ko" | "hu" | "lt" | "mn", _) => Some(Order::MonthFirst),
        _ => Some(Order::DayFirst),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(texts: &str, language: Option<&str>) -> String {
        match dates_of(&Vec::from_iter((1..).zip(texts.split('|'))), language, &mut Vec::new()) {
            Ok(dates) => Vec::from_iter(dates.iter().map(|date| date.to_string())).join(" "),
            Err(message) => format!("{} {}", message.code(), message.cause().split(':').next().unwrap()),
        }
    }

    #[test]
    fn a_date_with_one_reading_is_read_in_any_form() {
        let forms = "2027-03-01|2027-3-1|2027.03.01|2027/03/01|20270301|1 Mar 2027|01-Mar-27|1st March 2027|March 1, 2027|\
                     Mon, 1 MAR 2027|01.03.2027|1.3.27|2027-03-01 00:00:00|2027-03-01T09:30:00Z";
        for text in forms.split('|') {
            assert_eq!(read(text, None), "2027-03-01", "{text}");
        }
    }

    #[test]
    fn the_order_comes_from_a_date_or_the_language_and_never_from_the_gaps() {
        for (texts, language, expected) in [
            ("3/14/2027 0:00|3/1/2027 12:00 AM", Some("en-GB"), "2027-03-14 2027-03-01"),
            ("01/03/27|14/03/27", Some("en-US"), "2027-03-01 2027-03-14"),
            ("01/01/2027|01/02/2027", Some("en-GB"), "2027-01-01 2027-02-01"),
            ("01/01/2027|01/02/2027", Some("es"), "2027-01-01 2027-02-01"),
            ("01/01/2027|01/02/2027", Some("en-US"), "2027-01-01 2027-01-02"),
            ("01/01/2027|01/02/2027|01/03/2027", Some("en"), "ambiguous-date line 2"),
            ("01/01/2027|02/02/2027", None, "2027-01-01 2027-02-02"),
            ("13/01/2027|14/01/2027|31/02/2027", None, "bad-date line 3"),
            ("13/01/2027|01/14/2027|15/01/2027", None, "mixed-dates line 2"),
            ("27/03/01", None, "bad-date line 1"),
        ] {
            assert_eq!(read(texts, language), expected, "{texts}");
        }
    }
}
