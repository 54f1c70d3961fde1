//! An index that shares another's words and moves, and has its own facts about each word. `crate::language::annotate` makes
//! the facts.

use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, OnceLock};

use super::Index;
use super::storage::{Annotations, Storage};
use crate::error::Result;

/// What `crate::language::annotate` has worked out about an index so far.
#[derive(Default)]
pub(crate) struct Cache {
    pub annotated: OnceLock<Index>,
    pub is_english: OnceLock<bool>,
    /// The code of the language that the words show, if it is not English.
    pub language: OnceLock<Option<&'static str>>,
    #[cfg(feature = "puzzles")]
    pub grammar: OnceLock<Grammar>,
    /// The link of each related pair, by the ids of its words.
    #[cfg(feature = "puzzles")]
    pub links: OnceLock<foldhash::HashMap<[u32; 2], &'static str>>,
    pub offensive_ids: OnceLock<Vec<u64>>,
    /// How many words have been looked up in the blocklist one at a time.
    pub lookups: AtomicUsize,
}

/// A language's grammar, for the words of one index.
#[cfg(feature = "puzzles")]
#[derive(Default)]
pub(crate) struct Grammar {
    /// Whether there is data for the language.
    pub is_known: bool,
    /// A bit for each.
    pub function_words: Vec<u64>,
    /// For each word that has other forms, one word that stands for them all.
    pub bases: foldhash::HashMap<u32, u32>,
}

impl Index {
    pub(crate) fn with_annotations(&self, annotations: Annotations) -> Result<Self> {
        self.checked()?;
        let mut header = self.header().clone();
        if let Some(code) = annotations.language {
            header.normalizer.language.get_or_insert_with(|| code.into());
        }
        let storage = Storage::Annotated(Arc::clone(&self.0.contents), annotations);
        let annotated = Self::new(storage, header, self.0.path.clone())?;
        annotated.checked()?;
        Ok(annotated)
    }

    /// Whether the facts hold all that Changeling knows: they are annotations, or those of its own English.
    #[inline]
    pub(crate) fn is_annotated(&self) -> bool {
        self.header().edition != 0 || self.annotations().is_some()
    }

    #[inline]
    pub(crate) fn annotations(&self) -> Option<&Annotations> {
        if let Storage::Annotated(_, annotations) = self.storage() { Some(annotations) } else { None }
    }

    pub(crate) fn cache(&self) -> &Cache {
        &self.0.cache
    }
}
