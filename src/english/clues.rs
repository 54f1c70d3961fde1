//! The embedded clues and related pairs. Both are read in place, so a run that needs neither pays nothing.

/// A word, a tab and its clue on each line, in code-point order.
static CLUES: &str = include_str!("../../data/clues.tsv");
/// Two words and a tab between them on each line.
static PAIRS: &str = include_str!("../../data/pairs.tsv");

/// Every word that has a clue, with the clue, in code-point order.
pub(crate) fn clues() -> impl Iterator<Item = (&'static str, &'static str)> {
    CLUES.lines().filter_map(|line| line.split_once('\t'))
}

/// The clue of a normalised word, by bisection over the lines.
pub(crate) fn clue(word: &str) -> Option<&'static str> {
    let mut lines = CLUES;
    while !lines.is_empty() {
        let middle = lines.floor_char_boundary(lines.len() / 2);
        let (before, rest) = lines.split_at(lines[..middle].rfind('\n').map_or(0, |end| end + 1));
        let (line, after) = rest.split_once('\n')?;
        let (listed, clue) = line.split_once('\t')?;
        match word.cmp(listed) {
            std::cmp::Ordering::Less => lines = before,
            std::cmp::Ordering::Greater => lines = after,
            std::cmp::Ordering::Equal => return Some(clue),
        }
    }
    None
}

/// Ends that are related in meaning, each a fair puzzle under `change1`, in the direction that reads best.
pub(crate) fn related_pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    PAIRS.lines().filter_map(|line| line.split_once('\t'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bisection_finds_what_a_scan_does() {
        assert!(clues().count() > 4000 && clues().all(|(word, text)| clue(word) == Some(text)));
        assert_eq!(["", "aa", "catq", "zzzzz"].map(clue), [None; 4]);
    }
}
