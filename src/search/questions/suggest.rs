//! What someone may have meant by a word that is not listed.
//!
//! First come the words that differ from it only in accents. Then come those with one slip: a letter added, lost
//! or replaced, or two letters swapped. Only if there are none of either do words with two edits count.

use unicode_normalization::char::canonical_combining_class;

use crate::error::message::Message;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::rule::{Rule, check_typed_length};
use crate::search::clock::Clock;
use crate::search::filter::Filter;
use crate::search::kernels::near::{Finder, Target};
use crate::word::normal_forms::nfd;
use crate::word::{Normalizer, letters};

const MOST_SUGGESTIONS: usize = 4;
/// Two edits leave too little of a shorter word to say what was meant.
const LEAST_LETTERS_FOR_TWO_EDITS: usize = 5;

/// Why a word is suggested, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    OtherAccents,
    OneSlip,
    TwoEdits,
}

impl Index {
    /// The id of a normalised word, or the error that suggests close spellings from the standard vocabulary.
    pub(crate) fn listed_id(&self, word: &str) -> Result<u32> {
        let filter =
            Filter { vocabulary: Vocabulary::Standard, allow_offensive: false, ..Filter::EVERY_WORD };
        self.try_id(word)?.ok_or_else(|| self.unknown_word(&mut Clock::default(), word, &filter))
    }

    /// What to tell someone who typed this normalised word, if it is not listed.
    pub(crate) fn why_unlisted(&self, word: &str) -> Result<Option<Message>> {
        match self.listed_id(word) {
            Err(unknown @ Error::UnknownWord { .. }) => Ok(Some(unknown.message())),
            other => other.map(|_| None),
        }
    }

    /// The most letters that a suggestion for this normalised word can have.
    #[cfg(feature = "puzzles")]
    pub(crate) fn longest_suggestion(&self, word: &str) -> usize {
        let typed = letters(&self.normalizer().comparable(word)).count();
        typed + if typed < LEAST_LETTERS_FOR_TWO_EDITS { 1 } else { 2 }
    }

    /// A note with suggestions on each word of a file that is not listed, up to a limit. A line of 0 is unknown.
    #[cfg(feature = "puzzles")]
    pub(crate) fn notes_on_unlisted<'a>(
        &self,
        words: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Vec<Message>> {
        use crate::error::message::{message, phrase};
        const MOST_NOTES: usize = 20;

        let mut unlisted = words.filter(|(_, word)| self.word(word).is_none());
        let mut notes = Vec::new();
        for (line, word) in unlisted.by_ref().take(MOST_NOTES) {
            let word = crate::util::printable::excerpt(&self.normalize(word));
            let note = self.why_unlisted(&word)?;
            notes.extend(
                note.map(|note| if line == 0 { note } else { note.at(phrase!("line {line}", line)) }),
            );
        }
        let more = unlisted.count();
        notes.extend((more > 0).then(|| message!("more-unlisted", "and so on, for {more:word} more", more)));
        Ok(notes)
    }

    /// The error for a normalised word that is not listed. It has no suggestions if the time runs out.
    pub(crate) fn unknown_word(&self, clock: &mut Clock, word: &str, filter: &Filter<'_>) -> Error {
        let suggestions = match self.suggestions(clock, word, filter) {
            Ok(suggestions) => suggestions,
            Err(Error::OutOfTime { .. }) => Vec::new(),
            Err(error) => return error,
        };
        Error::UnknownWord { word: word.to_owned(), suggestions, can_be_free: false, can_be_pattern: false }
    }

    fn suggestions(&self, clock: &mut Clock, word: &str, filter: &Filter<'_>) -> Result<Vec<String>> {
        check_typed_length(word)?;
        // The caller's look-up may have missed only because of damage.
        self.report_damage()?;
        let typed = self.normalizer().comparable(word);
        let target = Target::new(self, &typed, Rule::EDIT2);
        let Some(closest) = self.look_up_closest(word, &target.letters, clock)? else {
            let ordinary = self.normalizer().with_ordinary_forms(word);
            let is_close = |id| Ok(target.is_joined_to(id)? || self.has_other_accents(id, &ordinary)?);
            let close = self.scan(target.letters.len(), Rule::EDIT2.most_resizing(), clock, is_close)?;
            return self.likeliest(word, &close, Likeness::TwoEdits, filter);
        };
        let suggestions = self.likeliest(word, &closest, Likeness::OneSlip, filter)?;
        if suggestions.is_empty() && target.letters.len() >= LEAST_LETTERS_FOR_TWO_EDITS {
            let close = self.moves_from(word, Rule::EDIT2, clock)?;
            return self.likeliest(word, &close, Likeness::TwoEdits, filter);
        }
        Ok(suggestions)
    }

    /// The best few of some words that are close to a typed one, with no weaker reason than `weakest`.
    fn likeliest(
        &self,
        word: &str,
        ids: &[u32],
        weakest: Likeness,
        filter: &Filter<'_>,
    ) -> Result<Vec<String>> {
        let normalizer = self.normalizer();
        let (typed, ordinary) = (normalizer.comparable(word), normalizer.with_ordinary_forms(word));
        let typed_letters = Vec::from_iter(letters(&typed));
        let mut ranked = Vec::new();
        for &id in ids {
            let (facts, text) = (self.facts(id)?, self.text(id)?);
            let other = normalizer.comparable(text);
            let slips = strsim::generic_damerau_levenshtein(&typed_letters, &Vec::from_iter(letters(&other)));
            let (likeness, vocabulary) = match slips {
                // Someone who left off the accents meant that very word, however rare it is.
                _ if differ_only_in_accents(&ordinary, &normalizer.with_ordinary_forms(text)) => {
                    (Likeness::OtherAccents, Vocabulary::All)
                }
                1 => (Likeness::OneSlip, filter.vocabulary),
                2 if weakest == Likeness::TwoEdits && typed_letters.len() >= LEAST_LETTERS_FOR_TWO_EDITS => {
                    (Likeness::TwoEdits, filter.vocabulary)
                }
                _ => continue,
            };
            if facts.is_within(vocabulary, filter.allow_offensive) && !filter.demotes(self, id)? {
                ranked.push((likeness, slips, facts.rarity, text));
            }
        }
        if ranked.iter().any(|&(likeness, ..)| likeness < Likeness::TwoEdits) {
            ranked.retain(|&(likeness, ..)| likeness < Likeness::TwoEdits);
        }
        ranked.sort_unstable();
        Ok(ranked.into_iter().take(MOST_SUGGESTIONS).map(|(.., text)| text.to_owned()).collect())
    }

    /// The words with other accents or one slip, if look-ups can find them.
    fn look_up_closest(&self, word: &str, typed: &[&str], clock: &mut Clock) -> Result<Option<Vec<u32>>> {
        let Some(mut finder) = Finder::new(self, clock)? else { return Ok(None) };
        let normalizer = self.normalizer();
        let without_accents =
            |letter: &str| String::from_iter(unaccented(&normalizer.with_ordinary_forms(letter)));
        finder.find(&finder.choices(&Vec::from_iter(normalizer.letters(word)), without_accents), None)?;
        if normalizer.multigraphs.iter().any(|letter| !letter.is_ascii()) {
            // Croatian `dž` is typed as `dz`, which would otherwise be two letters.
            let multigraphs = normalizer.multigraphs.iter().map(|letter| without_accents(letter));
            let multigraphs = multigraphs.filter(|letter| !letter.is_empty()).collect();
            let as_typed = Normalizer { multigraphs, ..Normalizer::default() };
            finder.find(&finder.choices(&Vec::from_iter(as_typed.letters(word)), without_accents), None)?;
        }
        let mut places = finder.same_letters(typed);
        finder.find(&places, Some(Rule::EDIT1))?;
        for second in 1..places.len() {
            places.swap(second - 1, second);
            finder.find(&places, None)?;
            places.swap(second - 1, second);
        }
        Ok(finder.finish())
    }

    fn has_other_accents(&self, id: u32, typed: &str) -> Result<bool> {
        // Most words differ from it at an ASCII letter, which is much quicker to check.
        let first_difference = typed.bytes().zip(self.bytes(id)?).find(|(a, b)| a != *b);
        if first_difference.is_some_and(|(a, b)| a.is_ascii() && b.is_ascii()) {
            return Ok(false);
        }
        Ok(differ_only_in_accents(typed, &self.normalizer().with_ordinary_forms(self.text(id)?)))
    }
}

fn differ_only_in_accents(a: &str, b: &str) -> bool {
    unaccented(a).eq(unaccented(b))
}

/// Text as it is typed on a keyboard with no accents, strokes or vowel points.
fn unaccented(text: &str) -> impl Iterator<Item = char> {
    // Unicode does not take these apart.
    let unstruck = |c| match c {
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'ŧ' => 't',
        _ => c,
    };
    nfd(text).filter(|&c| canonical_combining_class(c) == 0).map(unstruck)
}
