//! Looking up a word in an embedded table, in place, so that a run that needs no table pays nothing for it.

use std::cmp::Ordering;

/// The rest of the line that starts with `word` and a tab, by bisection. The lines must be in code-point order.
pub(crate) fn find<'a>(mut lines: &'a str, word: &str) -> Option<&'a str> {
    while !lines.is_empty() {
        let middle = lines.floor_char_boundary(lines.len() / 2);
        let (before, rest) = lines.split_at(lines[..middle].rfind('\n').map_or(0, |end| end + 1));
        let (line, after) = rest.split_once('\n')?;
        let (listed, value) = split(line);
        match word.cmp(listed) {
            Ordering::Less => lines = before,
            Ordering::Greater => lines = after,
            Ordering::Equal => return Some(value),
        }
    }
    None
}

/// Each line's word, and the rest of the line.
pub(crate) fn rows(lines: &str) -> impl Iterator<Item = (&str, &str)> {
    lines.lines().map(split)
}

fn split(line: &str) -> (&str, &str) {
    line.split_once('\t').unwrap_or((line, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bisection_finds_what_a_scan_does() {
        let tables = [
            include_str!("../../data/languages/es/clues.tsv"),
            include_str!("../../data/offensive.txt"),
            include_str!("../../data/offensive-languages.tsv"),
        ];
        for table in tables {
            assert!(
                rows(table).count() > 1000 && rows(table).all(|(word, rest)| find(table, word) == Some(rest))
            );
            assert_eq!(["!", "aa", "catq", "\u{10FFFF}"].map(|word| find(table, word)), [None; 4]);
        }
    }
}
