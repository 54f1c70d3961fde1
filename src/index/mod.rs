//! Opening an index, and reading words and neighbours from it.
//!
//! Opening checks structure and not values, so every read here is bounds-checked and reports damage.

mod check;
mod similar;
mod storage;
mod word;

use std::borrow::Cow;
use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::Serialize;

use crate::format::{self, Facts, Header, Tables};
use crate::rule::{Tile, tiles_in};
use crate::word::is_showable;
use crate::{Error, Result, Rule};
use storage::{Bytes, Storage};
pub use word::Word;

/// A word list with every move between its words, ready to be searched.
///
/// An index never changes. It is `Send + Sync`, and a clone is a second handle to the same bytes.
#[derive(Clone)]
pub struct Index(Arc<Shared>);

struct Shared {
    contents: Contents,
    header: Header,
    path: Option<PathBuf>,
    /// What the check of the whole structure found, once something has needed it.
    fault: OnceLock<Option<&'static str>>,
    is_intact: OnceLock<bool>,
}

self_cell::self_cell! {
    struct Contents {
        owner: Storage,
        #[covariant]
        dependent: Tables,
    }
}

/// What an index holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct IndexSummary {
    /// What counts as a move.
    pub rule: Rule,
    /// The number of words.
    pub words: usize,
    /// The number of pairs of words that are one move apart.
    pub edges: usize,
    /// The number of connected components.
    pub groups: usize,
    /// The size of the file.
    pub bytes: usize,
}

impl Index {
    /// Maps an index file. This takes constant time: nothing is parsed, copied or scanned.
    ///
    /// The file must not be overwritten in place while it is open. Replacing it by a rename, as
    /// `build-index` does, is safe.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let index = storage::map(path).and_then(|bytes| Self::over(bytes, Some(path.to_owned())));
        index.map_err(|error| error.in_file(path))
    }

    /// Opens the bytes of an index file, such as a `Vec<u8>` or the result of `include_bytes!`.
    ///
    /// They are used in place if they start at a multiple of four, and copied once if not.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::over(storage::aligned(Box::new(bytes)), None)
    }

    /// This index held in memory, with all its checksums checked, so that no change to its file can touch it.
    ///
    /// A program that keeps an index open for long should use this, unless it knows that the file will only
    /// ever be replaced by a rename.
    pub fn in_memory(&self) -> Result<Self> {
        let copy = match (&self.0.path, self.storage().file()) {
            (Some(path), Some(file)) => {
                Self::over(storage::copy(file), Some(path.clone())).map_err(|error| error.in_file(path))?
            }
            _ => self.clone(),
        };
        copy.checked()?;
        Ok(copy)
    }

    fn over(bytes: Bytes, path: Option<PathBuf>) -> Result<Self> {
        let header = Header::read((*bytes).as_ref())?;
        Self::new(Storage::File(bytes), header, path)
    }

    #[cfg(feature = "build")]
    pub(crate) fn from_tables(tables: format::OwnedTables, header: Header) -> Result<Self> {
        Self::new(Storage::Built(tables), header, None)
    }

    fn new(storage: Storage, header: Header, path: Option<PathBuf>) -> Result<Self> {
        let contents = Contents::try_new(storage, Storage::tables)?;
        Ok(Self(Arc::new(Shared {
            contents,
            header,
            path,
            fault: OnceLock::new(),
            is_intact: OnceLock::new(),
        })))
    }

    /// Writes the bytes of an index file, which [`Self::from_bytes`] can open.
    pub fn write_to(&self, mut writer: impl Write) -> Result<()> {
        match self.storage() {
            Storage::File(bytes) => writer.write_all((**bytes).as_ref())?,
            #[cfg(feature = "build")]
            Storage::Built(tables) => tables.write_file(self.header(), &mut writer)?,
        }
        Ok(())
    }

    /// What counts as a move in this index.
    pub fn rule(&self) -> Rule {
        self.header().rule
    }

    /// The numbers of words, edges and groups.
    pub fn summary(&self) -> IndexSummary {
        let tables = self.tables();
        IndexSummary {
            rule: self.rule(),
            words: self.len(),
            edges: tables.neighbors.len() / 2,
            groups: tables.group_runs.iter().map(|run| run.group_count()).sum(),
            bytes: self.storage().file_size(),
        }
    }

    /// Whether any word is flagged as offensive.
    pub fn has_offensive_words(&self) -> bool {
        self.header().has_offensive
    }

    /// Spells text as this index's words are spelt: trimmed, in lower case and NFC, and with accents folded
    /// if the list's were. Every question does this for itself.
    pub fn normalize<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let spelling = &self.header().spelling;
        let word = spelling.normalize(text);
        let alternatives = spelling.alternatives(&word);
        if alternatives.is_empty() || self.id(&word).is_some() {
            return word;
        }
        alternatives.into_iter().find(|other| self.id(other).is_some()).map_or(word, Cow::from)
    }

    /// The tag of the words' language, such as `"tr"`, if the index has one.
    pub fn language(&self) -> Option<&str> {
        self.header().spelling.language.as_deref()
    }

    /// Whether two words, in any letter case, are one move apart in this index's rule and language. They need
    /// not be listed.
    pub fn is_move(&self, a: &str, b: &str) -> bool {
        self.joins(&self.normalize(a), &self.normalize(b))
    }

    /// As [`Self::is_move`], for words that are normalised already.
    #[inline]
    pub(crate) fn joins(&self, a: &str, b: &str) -> bool {
        let spelling = &self.header().spelling;
        self.rule().joins(&spelling.comparable(a), &spelling.comparable(b))
    }

    /// As [`tiles`](crate::tiles), where the forms that this index's language takes for one letter are no change.
    pub fn tiles<'a>(&self, previous: Option<&str>, word: &'a str) -> Vec<Tile<'a>> {
        tiles_in(&self.header().spelling, previous, word)
    }

    /// Looks up a word, in any letter case.
    pub fn word(&self, text: &str) -> Option<Word<'_>> {
        self.id(&self.normalize(text)).map(|id| Word::new(self, id))
    }

    /// Every word, in order of [id](Word::id).
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> {
        self.ids().map(|id| Word::new(self, id))
    }

    /// The graph as compressed sparse rows, `(offsets, neighbors)`, without a copy.
    ///
    /// The neighbours of the word with [id](Word::id) `i` are `neighbors[offsets[i]..offsets[i + 1]]`, in
    /// rising order. Every value is below 2³¹. The first call reads the whole index to make sure of that.
    pub fn csr(&self) -> Result<(&[u32], &[u32])> {
        let tables = self.sound_tables()?;
        Ok((tables.edge_offsets, tables.neighbors))
    }

    fn storage(&self) -> &Storage {
        self.0.contents.borrow_owner()
    }

    pub(crate) fn header(&self) -> &Header {
        &self.0.header
    }

    #[inline]
    pub(crate) fn tables(&self) -> &Tables<'_> {
        self.0.contents.borrow_dependent()
    }

    pub(crate) fn len(&self) -> usize {
        self.tables().facts.len()
    }

    pub(crate) fn ids(&self) -> Range<u32> {
        0..self.len() as u32
    }

    /// The id of a normalised word.
    pub(crate) fn id(&self, word: &str) -> Option<u32> {
        let mut candidates = format::lookup::candidates(self.tables().lookup, word.as_bytes());
        candidates.find(|&id| self.raw_text(id) == Some(word.as_bytes())).filter(|_| is_showable(word))
    }

    /// A word's bytes, unchecked: good for comparing, but not for showing.
    #[inline]
    pub(crate) fn raw_text(&self, id: u32) -> Option<&[u8]> {
        let tables = self.tables();
        tables.text.get(row(tables.text_offsets, id)?)
    }

    pub(crate) fn text(&self, id: u32) -> Result<&str> {
        let text = self.raw_text(id).and_then(|bytes| str::from_utf8(bytes).ok());
        text.filter(|text| is_showable(text)).ok_or_else(|| self.damaged("a word is not text"))
    }

    /// The ids next to a word, which are themselves unchecked.
    #[inline]
    pub(crate) fn neighbor_ids(&self, id: u32) -> Result<&[u32]> {
        let tables = self.tables();
        row(tables.edge_offsets, id).and_then(|row| tables.neighbors.get(row)).ok_or_else(|| self.bad_edge())
    }

    #[inline]
    pub(crate) fn facts(&self, id: u32) -> Result<Facts> {
        self.tables().facts.get(id as usize).copied().ok_or_else(|| self.bad_edge())
    }

    pub(crate) fn group_of(&self, id: u32) -> Result<Range<u32>> {
        let group = format::groups::group_of(self.tables().group_runs, id);
        group
            .filter(|group| group.end as usize <= self.len())
            .ok_or_else(|| self.damaged("a word has no group"))
    }

    #[cold]
    pub(crate) fn bad_edge(&self) -> Error {
        self.damaged("an edge leads astray")
    }

    #[cold]
    pub(crate) fn damaged(&self, what: &str) -> Error {
        let error = format::damaged(what);
        match &self.0.path {
            Some(path) => error.in_file(path),
            None => error,
        }
    }
}

#[inline]
fn row(offsets: &[u32], id: u32) -> Option<Range<usize>> {
    let &[start, end] = offsets.get(id as usize..)?.first_chunk()?;
    Some(start as usize..end as usize)
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Index").field(&self.summary()).finish()
    }
}
