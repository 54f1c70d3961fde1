//! Which language an index is in: that of its tag, or else that of its words.

use super::table::Language;
use crate::index::Index;
use crate::util::sorted_lines;

/// This many words of an index are looked up in a language's whole list.
const SAMPLED_WORDS: usize = 64;
/// A list is in a language that has this share of its words. Short French words come nearest to English, at a third.
const KNOWN_PERCENT: usize = 60;
/// A dictionary is in a language if it has this share of the familiar base forms. Galician has 83% of the
/// Spanish ones.
const COVERED_PERCENT: usize = 85;
/// Spanish and Portuguese share many short words, so fewer than this do not show which of them a list is in.
const FEWEST_SHORT_WORDS: usize = 40;
/// A list of more words is a dictionary, most of whose short words are not familiar.
const MOST_CHOSEN_WORDS: usize = 20_000;

impl Index {
    /// The language of the words, if Changeling has data for it.
    pub(crate) fn known_language(&self) -> Option<&'static Language> {
        match self.language() {
            Some(tag) => Language::of(tag),
            None if self.is_english() => Language::of("en"),
            None => Language::of((*self.cache().language.get_or_init(|| by_familiar_words(self)))?),
        }
    }

    /// This reads only a few words, so it is quick enough for one query.
    pub(crate) fn is_english(&self) -> bool {
        match self.language() {
            Some(tag) => tag == "en" || tag.starts_with("en-"),
            None => *self
                .cache()
                .is_english
                .get_or_init(|| Language::of("en").is_some_and(|english| is_within(self, english))),
        }
    }
}

/// Whether a language's whole list has most words of a sample.
fn is_within(index: &Index, language: &Language) -> bool {
    let sample = index.ids().step_by(index.len().div_ceil(SAMPLED_WORDS).max(1));
    percent(sample.map(|id| has_word(index, id, language))) >= KNOWN_PERCENT
}

/// The code of the language whose familiar words match the index best, if that is a good match.
fn by_familiar_words(index: &Index) -> Option<&'static str> {
    let is_short = |&id: &u32| {
        index.facts(id).is_ok_and(|facts| (3..=5).contains(&facts.letters))
            && index.neighbor_ids(id).is_ok_and(|neighbors| !neighbors.is_empty())
    };
    let short = Vec::from_iter(index.ids().take_while(|_| index.len() <= MOST_CHOSEN_WORDS).filter(is_short));
    let fit = |language: &Language| {
        let base_forms = sorted_lines::rows(language.words).filter(|(_, grade)| !grade.contains(['i', 's']));
        let covered = percent(base_forms.step_by(4).map(|(word, _)| index.id_of_known(word).is_some()));
        let known = percent(short.iter().map(|&id| has_word(index, id, language)));
        let is_chosen_list = short.len() >= FEWEST_SHORT_WORDS && known >= KNOWN_PERCENT;
        (covered >= COVERED_PERCENT || is_chosen_list).then_some(covered + known)
    };
    let languages = Language::all().iter().filter(|language| !language.has_whole_list);
    languages.filter_map(|language| Some((fit(language)?, language.code))).max().map(|(_, code)| code)
}

fn has_word(index: &Index, id: u32, language: &Language) -> bool {
    index.text(id).is_ok_and(|word| sorted_lines::find(language.words, word).is_some())
}

fn percent(answers: impl Iterator<Item = bool>) -> usize {
    let (yes, all) = answers.fold((0, 0), |(yes, all), answer| (yes + usize::from(answer), all + 1));
    100 * yes / all.max(1)
}
