//! Numbers as spreadsheets write them: `1234`, `1,234`, `1.234,5`, `1 234` or `1.2E+3`.

/// Which character is the decimal mark. The other may stand between thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Point,
    Comma,
}

impl Notation {
    pub const ALL: [Self; 2] = [Self::Point, Self::Comma];

    pub fn parse(self, cell: &str) -> Option<f64> {
        let cell = cell.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).unwrap_or(cell);
        if !cell.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '+')) {
            return None;
        }
        if cell.bytes().all(|byte| byte.is_ascii_digit()) {
            return cell.parse().ok().filter(|count: &f64| count.is_finite());
        }
        let (mark, between) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let cell = cell.trim_start_matches('+').trim_end_matches(['%', ' ']);
        let (whole, fraction) =
            cell.split_once(mark).map_or((cell, None), |(whole, fraction)| (whole, Some(fraction)));
        let groups: Vec<&str> =
            whole.split(|c: char| c == between || c.is_whitespace() || "'’_".contains(c)).collect();
        let is_grouped_well = match groups.as_slice() {
            [first, middle @ .., last] => {
                // India groups by twos above the first thousand.
                let fits = |group: &&str| matches!(group.len(), 2 | 3);
                (1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && middle.iter().all(fits)
                    && last.len() == 3
            }
            _ => true,
        };
        let plain = groups.concat() + &fraction.map_or_else(String::new, |fraction| format!(".{fraction}"));
        plain.parse().ok().filter(|count: &f64| is_grouped_well && count.is_finite() && *count >= 0.0)
    }
}

/// Whether a cell is a number in either notation, with or without a minus sign.
pub(crate) fn is_number(cell: &str) -> bool {
    let cell = cell.strip_prefix('-').unwrap_or(cell);
    Notation::ALL.iter().any(|notation| notation.parse(cell).is_some())
}

/// Whether a cell starts with three numbers that are joined as in `2027-03-01` or `3/1/27`. It need not be a real day.
pub(crate) fn is_date_in_figures(cell: &str) -> bool {
    let parts = cell.split([' ', 'T']).next().unwrap_or_default().split(['-', '/', '.']);
    let is_part =
        |part: &str| matches!(part.len(), 1 | 2 | 4) && part.bytes().all(|byte| byte.is_ascii_digit());
    parts.clone().all(is_part) && parts.count() == 3
}

pub(crate) fn is_figure(cell: &str) -> bool {
    is_number(cell) || is_date_in_figures(cell)
}

/// Whether a cell could be the last three digits of a number that a comma cut in two.
pub(crate) fn is_thousands(cell: &str) -> bool {
    cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a cell says that there is no value.
pub(crate) fn is_missing(cell: &str) -> bool {
    ["", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"]
        .iter()
        .any(|mark| mark.eq_ignore_ascii_case(cell))
}
