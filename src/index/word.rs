//! A handle on one word, for walking the graph.

use std::fmt;

use super::Index;
use crate::error::Result;
use crate::format::Facts;
use crate::options::vocabulary::Vocabulary;

/// One word of an [`Index`]. Its methods fail only where the index is damaged.
///
/// ```
/// # use changeling::{Index, Rule, Vocabulary};
/// # let index = Index::english(Rule::CHANGE1)?;
/// let word = index.word("Zebra").expect("a listed word");
/// assert_eq!((word.text()?, word.vocabulary()), ("zebra", Vocabulary::Basic));
/// for neighbor in word.neighbors()? {
///     println!("{}", neighbor.text()?);
/// }
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Word<'a> {
    index: &'a Index,
    id: u32,
}

impl<'a> Word<'a> {
    /// A word whose facts have been checked, since the methods that give those cannot fail.
    pub(super) fn checked(index: &'a Index, id: u32) -> Result<Self> {
        index.facts(id)?;
        Ok(Self { index, id })
    }

    /// `id` must be below the number of words.
    pub(super) fn new(index: &'a Index, id: u32) -> Self {
        Self { index, id }
    }

    /// A number below the number of words, for use as an array index. Another index numbers its words
    /// another way.
    pub fn id(self) -> usize {
        self.id as usize
    }

    /// The word itself.
    pub fn text(self) -> Result<&'a str> {
        self.index.text(self.id)
    }

    /// Every word one move away, rare and offensive ones too, in order of id.
    pub fn neighbors(self) -> Result<impl ExactSizeIterator<Item = Word<'a>>> {
        let ids = self.index.neighbor_ids(self.id)?;
        for &id in ids {
            Self::checked(self.index, id)?;
        }
        Ok(ids.iter().map(move |&id| Self { id, ..self }))
    }

    /// The number of letters.
    pub fn length(self) -> usize {
        self.facts().letters.into()
    }

    /// A small number, from 1, that is higher for a more obscure word.
    pub fn rarity(self) -> u32 {
        self.facts().rarity.into()
    }

    /// The narrowest vocabulary that holds the word.
    pub fn vocabulary(self) -> Vocabulary {
        if self.facts().is_within(Vocabulary::Basic, true) {
            Vocabulary::Basic
        } else {
            self.facts().vocabulary()
        }
    }

    /// Whether the word is flagged as offensive.
    pub fn is_offensive(self) -> bool {
        self.facts().is_offensive()
    }

    fn facts(self) -> Facts {
        self.index.tables().facts[self.id()]
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Word").field("id", &self.id).field("text", &self.text().ok()).finish()
    }
}
