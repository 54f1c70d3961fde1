//! What Changeling knows about a user's words beyond what their index stores: which are offensive and, in a
//! language that it has data for, which are common, inflected, regional or sensitive.
//!
//! It is worked out when it is needed and not when an index is built, so it also covers indexes from earlier
//! releases. Puzzles and games use the [annotated](Index::annotated) index. Direct questions use the plain one, and
//! ask [`Index::is_known_offensive`] only to break ties and to choose suggestions.

use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;

use super::offensive::Blocklist;
use super::table::Language;
use super::{grades, late_file};
use crate::error::Result;
use crate::format::{Facts, mark};
use crate::index::{Annotations, Index};
use crate::util::bits::{bits, has_bit};

/// Looking up the whole blocklist in an index takes about as long as looking up this many words in the blocklist.
const LOOKUPS_BEFORE_LISTING: usize = 2000;

impl Index {
    /// The same words and moves, with offensive words flagged and those of a known language graded. The first call
    /// reads the whole index.
    pub(crate) fn annotated(&self) -> Result<&Self> {
        self.checked()?;
        if self.is_annotated() {
            return Ok(self);
        }
        if let Some(annotated) = self.cache().annotated.get() {
            return Ok(annotated);
        }
        let language = self.known_language();
        let mut annotations = Annotations {
            facts: self.tables().facts.to_vec(),
            language: language.map(|language| language.code),
            has_borrowed_vocabulary: false,
        };
        // An English list with no tag may hold the slurs of other languages, so it keeps all the lists.
        let tag = self.language().or(annotations.language.filter(|_| !self.is_english()));
        let offensive = self.ids_in(&Blocklist::new(tag, self.normalizer(), || self.is_english()));
        for (facts, id) in annotations.facts.iter_mut().zip(0..) {
            if self.is_marked_unsuitable(facts.marks) || has_bit(&offensive, id) {
                facts.marks |= mark::OFFENSIVE;
            }
        }
        if let Some(language) =
            language.filter(|language| !language.words.is_empty() && !self.header().is_built_in)
        {
            grades::apply(self, language, &mut annotations)?;
        }
        let annotated = self.with_annotations(annotations)?;
        Ok(self.cache().annotated.get_or_init(|| annotated))
    }

    /// The annotations as bytes, for a program that embeds no data and so cannot work them out.
    #[doc(hidden)]
    pub fn annotation_bytes(&self) -> Result<Vec<u8>> {
        let index = self.annotated()?;
        let is_borrowed = index.annotations().is_some_and(|known| known.has_borrowed_vocabulary);
        let facts = index.tables().facts.iter().flat_map(|facts| [facts.rarity, facts.marks]);
        Ok([index.known_language().is_some().into(), is_borrowed.into()].into_iter().chain(facts).collect())
    }

    /// The files of the words' language that such a program needs too, with their names. They are empty if there is none.
    #[doc(hidden)]
    pub fn language_files(&self) -> [(&'static str, String); 3] {
        Language::files(self.known_language())
    }

    /// Gives such a program one of [`Self::language_files`]. The first must come before any index is made.
    #[doc(hidden)]
    pub fn supply_language_file(name: &str, text: String) {
        Language::supply(name, text);
    }

    /// The result of some work in such a program, or else the name of a file that it needs and has not been given.
    #[doc(hidden)]
    pub fn with_language_files<T>(work: impl FnOnce() -> T) -> Result<T, &'static str> {
        late_file::take_missed();
        let result = work();
        late_file::take_missed().map_or(Ok(result), Err)
    }

    /// This index, annotated with the result of [`Self::annotation_bytes`]. Supply its language first.
    #[doc(hidden)]
    pub fn with_annotation_bytes(&self, bytes: &[u8]) -> Result<Self> {
        let Some((&[is_known, is_borrowed], pairs)) =
            bytes.as_chunks().0.split_first().filter(|(_, pairs)| pairs.len() == self.len())
        else {
            return Err(self.damaged("its annotations are for another index"));
        };
        let facts = self.tables().facts.iter().zip(pairs).map(|(&facts, &[rarity, marks])| Facts {
            rarity,
            marks,
            ..facts
        });
        self.with_annotations(Annotations {
            facts: facts.collect(),
            language: Language::supplied().filter(|_| is_known != 0).map(|language| language.code),
            has_borrowed_vocabulary: is_borrowed != 0,
        })
    }

    /// A word of a language's data, without the accents that this index folds.
    pub(crate) fn as_spelt_here<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if self.normalizer().fold_accents.is_some() { self.normalizer().normalize(word) } else { word.into() }
    }

    /// The id of a word of a language's data.
    pub(crate) fn id_of_known(&self, word: &str) -> Option<u32> {
        self.id(&self.as_spelt_here(word))
    }

    /// Whether a word that the index does not flag is one that the program should not volunteer.
    #[inline]
    pub(crate) fn is_known_offensive(&self, id: u32) -> Result<bool> {
        if self.is_annotated() {
            return Ok(false);
        }
        let cache = self.cache();
        if self.is_marked_unsuitable(self.facts(id)?.marks) {
            Ok(true)
        } else if cache.offensive_ids.get().is_none()
            && cache.lookups.fetch_add(1, Relaxed) < LOOKUPS_BEFORE_LISTING
        {
            Ok(self.blocklist().contains(self.text(id)?))
        } else {
            Ok(has_bit(cache.offensive_ids.get_or_init(|| self.ids_in(&self.blocklist())), id))
        }
    }

    /// A bit for each word of a blocklist. Damage may hide some, and the next read reports it.
    fn ids_in(&self, blocklist: &Blocklist<'_, impl Fn() -> bool>) -> Vec<u64> {
        if self.len() < LOOKUPS_BEFORE_LISTING {
            bits(self.ids().filter(|&id| self.text(id).is_ok_and(|word| blocklist.contains(word))))
        } else {
            bits(blocklist.words().filter_map(|word| self.id(word)))
        }
    }

    /// The one for direct questions, which cannot wait to find the language of an index that has no tag.
    fn blocklist(&self) -> Blocklist<'_, impl Fn() -> bool> {
        Blocklist::new(self.language(), self.normalizer(), || self.is_english())
    }

    /// In a user's list this mark is on a Hunspell dictionary's `NOSUGGEST` words, and on forms of offensive stems.
    fn is_marked_unsuitable(&self, marks: u8) -> bool {
        marks & mark::SENSITIVE != 0 && !self.header().is_built_in
    }
}
