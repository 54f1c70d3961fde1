//! The letters and groups of letters that a class has been taught, and how they split a word.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::shape::is_vowel;
use crate::error::message::{Message, message, option};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::rule::check_typed_length;
use crate::util::printable::excerpt;
use crate::util::sort::sort_by_key;
use crate::word::{Normalizer, letter_count, split_vowel};

/// Every word of a list is tried against every group. English is taught with about a hundred.
const MOST_ENTRIES: usize = 250;

#[derive(Clone)]
pub(crate) struct Alphabet {
    taught: BTreeSet<String>,
    /// The list's, with each group as a letter. The two halves of `a_e` stay apart.
    normalizer: Normalizer,
}

impl Alphabet {
    /// `None` if nothing is named.
    pub fn new(index: &Index, named: &[String]) -> Result<Option<Self>> {
        let refuse = |why: Message| Err(Error::BadOption(why.at(option("using"))));
        if named.len() > MOST_ENTRIES {
            return refuse(message!(
                "too-many-sounds",
                "it takes at most {limit} entries",
                limit = MOST_ENTRIES
            ));
        }
        let mut alphabet = Self { taught: BTreeSet::new(), normalizer: index.normalizer().clone() };
        for text in named {
            check_typed_length(text)?;
            let part = index.normalizer().normalize(text);
            match split_vowel(&part) {
                Some(vowel) => alphabet.add(&format!("{vowel}_e")),
                None if index.normalizer().flaw(&part).is_none() => alphabet.add(&part),
                None => {
                    return refuse(message!(
                        "bad-sound",
                        "\"{text}\" is no letter or group of letters; write them as in {--using s,a,t,sh,a_e}",
                        text = excerpt(text)
                    ));
                }
            }
        }
        Ok((!named.is_empty()).then_some(alphabet))
    }

    /// The same with one more letter or group.
    pub fn with(&self, part: &str) -> Self {
        let mut wider = self.clone();
        wider.add(part);
        wider
    }

    fn add(&mut self, part: &str) {
        let groups = &mut self.normalizer.multigraphs;
        if letter_count(part) > 1 && split_vowel(part).is_none() && !groups.iter().any(|group| group == part)
        {
            groups.push(part.to_owned());
            sort_by_key(groups, |group| Reverse(group.len()));
        }
        self.taught.insert(part.to_owned());
    }

    pub fn has(&self, part: &str) -> bool {
        self.taught.contains(part)
    }

    pub fn normalizer(&self) -> &Normalizer {
        &self.normalizer
    }

    /// The groups whose letters stand side by side.
    pub fn groups(&self) -> impl Iterator<Item = &str> {
        self.taught
            .iter()
            .map(String::as_str)
            .filter(|part| letter_count(part) > 1 && split_vowel(part).is_none())
    }

    /// Whether some part, such as `sh` or `a_e`, is more than the list's language calls a letter.
    pub fn has_groups(&self, index: &Index) -> bool {
        self.taught.iter().any(|part| index.normalizer().letter_count(part) > 1)
    }

    /// A word's parts, taking the longest group at each place: `sh`, `a_e` and `p` for shape. They need not be taught.
    pub fn split<'a>(&'a self, word: &'a str) -> Vec<&'a str> {
        let mut parts = Vec::from_iter(self.normalizer.letters(word));
        let stem = parts.strip_suffix(&["s"]).unwrap_or(&parts);
        if let [ref before @ .., vowel, consonant, "e"] = *stem
            && !is_vowel(consonant)
            && let Some(both) = self.taught.get(&format!("{vowel}_e"))
        {
            let place = before.len();
            parts[place] = both;
            parts.remove(place + 2);
        }
        parts
    }
}
