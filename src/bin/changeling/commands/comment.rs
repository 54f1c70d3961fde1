//! What a person is told beside the best ladder: its rare words, the ladder without them, and the work it took.

use std::io::Write;

use changeling::api::Query;
use changeling::{Explanation, Index, Ladder, Minimize, Searcher, Vocabulary};

use crate::output::{FAINT, Outcome, Output, counted, grouped, remark};

const RARE_MARK: &str = "*";

pub fn show(ladder: &Ladder, query: &Query, index: &Index, out: &mut Output) -> Outcome<()> {
    let words: Vec<&str> = ladder.words().collect();
    // The ends were typed, so they need no mark.
    let is_rare = |place: usize| {
        (1..words.len() - 1).contains(&place)
            && index.word(words[place]).is_some_and(|word| word.vocabulary() > Vocabulary::Common)
    };
    let has_rare_words = (0..words.len()).any(is_rare);
    let everyday = if has_rare_words { within(Vocabulary::Common, ladder, query, index)? } else { None };

    let mut comment = counted(ladder.steps(), "step");
    if let Some(cost) = ladder.cost() {
        comment += &format!(", at a cost of {cost}");
    }
    if has_rare_words {
        comment += &format!("; {RARE_MARK} marks a less common word");
    }
    if ladder.vocabulary() == Vocabulary::All {
        if query.search.vocabulary.is_none() {
            comment += "; the standard vocabulary has no ladder";
        }
    } else if query.search.steps.is_none()
        && query.search.minimize == Minimize::Steps
        && let Some(shorter) = within(Vocabulary::All, ladder, query, index)?
        && shorter.steps() < ladder.steps()
    {
        comment += &format!("; --vocabulary all has a ladder of {}", shorter.steps());
    }

    for (place, word) in words.iter().enumerate() {
        out.styling.word(&mut out.writer, place.checked_sub(1).map(|before| words[before]), word)?;
        let (mark, gap) =
            (if is_rare(place) { RARE_MARK } else { "" }, if place + 1 < words.len() { " " } else { "\n" });
        write!(out.writer, "{mark}{gap}")?;
    }
    remark(format_args!("{FAINT}{comment}{FAINT:#}"));
    if let Some(everyday) = everyday {
        remark(format_args!("\n{FAINT}In everyday words, {}:{FAINT:#}", counted(everyday.steps(), "step")));
        out.styling.ladder(&mut out.writer, everyday.as_str())?;
    }
    Ok(())
}

/// The same query's ladder in another vocabulary, if that has one and it is found in time.
fn within(vocabulary: Vocabulary, ladder: &Ladder, query: &Query, index: &Index) -> Outcome<Option<Ladder>> {
    let mut options = query.search.clone();
    options.vocabulary = Some(vocabulary);
    let (from, to) =
        (ladder.words().next().unwrap_or_default(), ladder.words().next_back().unwrap_or_default());
    match Searcher::new(index, &options)?.ladder(from, to) {
        Err(error) if error.is_about_question() => Ok(None),
        found => Ok(Some(found?)),
    }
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
