//! What Changeling knows about a user's words beyond what their index stores: which are offensive and, in a list
//! that is mostly English, which are common, inflected or regional.
//!
//! It is worked out when it is needed and not when an index is built, so it also covers indexes from earlier
//! releases. Puzzles and games use the [annotated](Index::annotated) index. Direct questions use the plain one, and
//! ask [`Index::is_known_offensive`] only to break ties and to choose suggestions.

use std::sync::atomic::Ordering::Relaxed;

use super::offensive::Blocklist;
use crate::error::Result;
use crate::format::{Facts, mark};
use crate::index::{Annotations, Index};
use crate::util::bits::{bits, has_bit};

/// Looking up the whole blocklist in an index takes about as long as looking up this many words in the blocklist.
const LOOKUPS_BEFORE_LISTING: usize = 2000;

impl Index {
    /// The same words and moves, with offensive words flagged and English ones graded. The first call reads the
    /// whole index.
    pub(crate) fn annotated(&self) -> Result<&Self> {
        self.checked()?;
        if self.is_annotated() {
            return Ok(self);
        }
        if let Some(annotated) = self.cache().annotated.get() {
            return Ok(annotated);
        }
        let mut annotations = Annotations {
            facts: self.tables().facts.to_vec(),
            is_english: self.is_english(),
            has_borrowed_vocabulary: false,
        };
        for (facts, id) in annotations.facts.iter_mut().zip(0..) {
            if self.is_marked_unsuitable(facts.marks) || has_bit(self.known_offensive_ids(), id) {
                facts.marks |= mark::OFFENSIVE;
            }
        }
        #[cfg(feature = "english")]
        if annotations.is_english && !self.header().is_built_in {
            crate::language::english::annotate(self, &mut annotations)?;
        }
        let annotated = self.with_annotations(annotations)?;
        Ok(self.cache().annotated.get_or_init(|| annotated))
    }

    /// The annotations as bytes, for a program that does not embed built-in English and so cannot work them out.
    #[doc(hidden)]
    pub fn annotation_bytes(&self) -> Result<Vec<u8>> {
        let index = self.annotated()?;
        let is_borrowed = index.annotations().is_some_and(|known| known.has_borrowed_vocabulary);
        let facts = index.tables().facts.iter().flat_map(|facts| [facts.rarity, facts.marks]);
        Ok([index.is_english().into(), is_borrowed.into()].into_iter().chain(facts).collect())
    }

    /// This index, annotated with the result of [`Self::annotation_bytes`].
    #[doc(hidden)]
    pub fn with_annotation_bytes(&self, bytes: &[u8]) -> Result<Self> {
        let Some((&[is_english, is_borrowed], pairs)) =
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
            is_english: is_english != 0,
            has_borrowed_vocabulary: is_borrowed != 0,
        })
    }

    /// Whether the words are English: by the index's language or, if it has none, by a sample of them.
    pub(crate) fn is_english(&self) -> bool {
        match self.language() {
            Some(tag) => tag == "en" || tag.starts_with("en-"),
            #[cfg(feature = "english")]
            None => {
                *self.cache().is_english.get_or_init(|| crate::language::english::is_mostly_english(self))
            }
            #[cfg(not(feature = "english"))]
            None => false,
        }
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
            Ok(has_bit(self.known_offensive_ids(), id))
        }
    }

    /// A bit for each word of the blocklist. Damage may hide some, and the next read reports it.
    fn known_offensive_ids(&self) -> &[u64] {
        self.cache().offensive_ids.get_or_init(|| {
            let blocklist = self.blocklist();
            if self.len() < LOOKUPS_BEFORE_LISTING {
                bits(self.ids().filter(|&id| self.text(id).is_ok_and(|word| blocklist.contains(word))))
            } else {
                bits(blocklist.words().filter_map(|word| self.id(word)))
            }
        })
    }

    fn blocklist(&self) -> Blocklist<'_, impl Fn() -> bool> {
        Blocklist::new(self.normalizer(), || self.is_english())
    }

    /// In a user's list this mark is on a Hunspell dictionary's `NOSUGGEST` words, and on forms of offensive stems.
    fn is_marked_unsuitable(&self, marks: u8) -> bool {
        marks & mark::SENSITIVE != 0 && !self.header().is_built_in
    }
}
