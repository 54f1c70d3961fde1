//! The clues and the words to avoid that a site's owner gives for all its games.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::format::mark;
use crate::index::{Annotations, Index};
use crate::puzzle::PuzzleOptions;
use crate::puzzle::clues::Clues;
use crate::puzzle::files::ClueLine;

/// Clues by their words.
pub(crate) type ClueTable = BTreeMap<String, String>;

/// These are not saved with a game, since they may be long, and the owner may edit them.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct SiteWords {
    pub(crate) clues: ClueTable,
    pub(crate) avoid: Vec<String>,
    /// The result of [`Self::filtered`] for each rule, since making it reads the whole index.
    #[serde(skip)]
    filtered: Mutex<Vec<Index>>,
}

impl SiteWords {
    /// Options with a game's own clues, which come first, and the site's.
    pub(super) fn clue_options(&self, own: &ClueTable) -> PuzzleOptions {
        let line =
            |(word, clue): (&String, &String)| ClueLine { number: 0, word: word.clone(), clue: clue.clone() };
        PuzzleOptions {
            own_clues: own.iter().chain(&self.clues).map(line).collect(),
            ..PuzzleOptions::default()
        }
    }

    pub(crate) fn clues(&self, index: &Index, own: &ClueTable) -> Clues {
        Clues::new(index, &self.clue_options(own))
    }

    /// The annotated index, in which the site's words to avoid are never offered.
    pub(super) fn filtered(&self, index: &Index) -> Result<Index> {
        let mut known = self.filtered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(filtered) = known.iter().find(|filtered| filtered.rule() == index.rule()) {
            return Ok(filtered.clone());
        }
        let filtered = avoiding(index, &self.avoid)?;
        known.extend((!self.avoid.is_empty()).then(|| filtered.clone()));
        Ok(filtered)
    }
}

/// The annotated index with more words flagged as offensive: a player may type them, but no hint or answer has them.
pub(super) fn avoiding(index: &Index, words: &[String]) -> Result<Index> {
    let index = index.annotated()?;
    if words.is_empty() {
        return Ok(index.clone());
    }
    let mut facts = index.tables().facts.to_vec();
    for id in words.iter().filter_map(|word| index.id(&index.normalize(word))) {
        facts[id as usize].marks |= mark::OFFENSIVE;
    }
    index.with_annotations(Annotations {
        facts,
        language: None,
        has_borrowed_vocabulary: index.annotations().is_some_and(|known| known.has_borrowed_vocabulary),
    })
}
