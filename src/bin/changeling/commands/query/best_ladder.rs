//! What a person is told beside the best ladder: its rare words, the ladder without them, and the work it took.

use std::io::Write;

use changeling::api::{Alternatives, QueryRequest};
use changeling::{Explanation, Index, Ladder, Vocabulary};

use crate::output::{FAINT, Outcome, Output, counted, grouped, remark};

const RARE_MARK: &str = "*";

pub fn show(ladder: &Ladder, query: &QueryRequest, index: &Index, out: &mut Output) -> Outcome<()> {
    let words: Vec<&str> = ladder.words().collect();
    // An end that was typed needs no mark.
    let is_typed_end =
        |place: usize| (place == 0 || place + 1 == words.len()) && query.has_stop(index, words[place]);
    let is_rare = |place: usize| !is_typed_end(place) && index.is_rare(words[place]);
    let Alternatives { everyday, shorter, inoffensive } = query.alternatives(index, ladder)?;

    let mut comment = counted(ladder.steps(), "step");
    if let Some(cost) = ladder.cost() {
        comment += &format!(", at a cost of {cost}");
    }
    if ladder.has_related_ends() {
        comment += "; the ends are a related pair";
    }
    if (0..words.len()).any(is_rare) {
        comment += &format!("; {RARE_MARK} marks a less common word");
    }
    if ladder.vocabulary() == Vocabulary::All && query.search.vocabulary.is_none() {
        comment += "; the standard vocabulary has no ladder";
    }
    if let Some(shorter) = shorter {
        comment += &format!("; --vocabulary all has a ladder of {}", shorter.steps());
    }

    for (place, word) in words.iter().enumerate() {
        out.styling.word(&mut out.writer, index, place.checked_sub(1).map(|before| words[before]), word)?;
        let (mark, gap) =
            (if is_rare(place) { RARE_MARK } else { "" }, if place + 1 < words.len() { " " } else { "\n" });
        write!(out.writer, "{mark}{gap}")?;
    }
    remark(format_args!("{FAINT}{comment}{FAINT:#}"));
    for (heading, other) in [("In everyday words", everyday), ("Without offensive words", inoffensive)] {
        if let Some(other) = other {
            remark(format_args!("\n{FAINT}{heading}, {}:{FAINT:#}", counted(other.steps(), "step")));
            out.styling.ladder(&mut out.writer, index, other.as_str())?;
        }
    }
    Ok(())
}

/// The work of a search, and on a terminal the size of each of its levels.
pub fn explain(search: &Explanation, shows_levels: bool) {
    let Explanation { algorithm, words, edges, forward_levels, backward_levels, .. } = search;
    let [words, edges] =
        [(*words, "word"), (*edges, "edge")].map(|(count, noun)| counted(count as usize, noun));
    remark(format_args!("the {algorithm} search marked {words} and read {edges}"));
    if !shows_levels {
        return;
    }
    remark(format_args!("{FAINT}steps   from the first word   from the last word{FAINT:#}"));
    for level in 0..forward_levels.len().max(backward_levels.len()) {
        let [forward, backward] = [forward_levels, backward_levels]
            .map(|sizes| sizes.get(level).copied().map(grouped).unwrap_or_default());
        remark(format!("{level:>5} {forward:>21} {backward:>20}").trim_end());
    }
}
