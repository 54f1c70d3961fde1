//! An open index, and what callers may ask of its words.
//!
//! Opening checks where the tables lie, and not what they hold. `integrity` and `read` check that as it is read.

mod annotations;
mod check;
mod integrity;
mod read;
mod storage;
mod word;

use std::borrow::Cow;
use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::Serialize;

use crate::error::Result;
use crate::format::{Header, Layout, Tables};
use crate::options::vocabulary::Vocabulary;
use crate::rule::{Rule, Tile, check_typed_length, tiles};
use crate::word::{MAX_WORD_BYTES, Normalizer};
use annotations::Cache;
#[cfg(feature = "puzzles")]
pub(crate) use annotations::Grammar;
use integrity::Integrity;
pub(crate) use storage::Annotations;
use storage::{Bytes, Contents, Storage};
pub use word::Word;

/// A word list with every move between its words, ready to be searched.
///
/// An index never changes. It is `Send + Sync`, and a clone is a second handle to the same bytes.
///
/// A file's checksums are checked as its blocks are read, so a call that returns a [`Result`] gives either the
/// sound answer or [`BadIndex`](crate::Error::BadIndex). The few that cannot fail say what they do about damage.
/// Once any call has met damage, every later one that reads the index fails.
#[derive(Clone)]
pub struct Index(Arc<Shared>);

struct Shared {
    contents: Arc<Contents>,
    header: Header,
    path: Option<PathBuf>,
    /// What the check of the whole structure found, once something has needed it.
    fault: OnceLock<Option<&'static str>>,
    integrity: Integrity,
    cache: Cache,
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
    /// Reads an index file into memory, and checks its checksums. The file may then change or be deleted.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let index = Self::load(path.as_ref(), storage::read)?;
        index.checked()?;
        Ok(index)
    }

    /// Maps an index file. This takes constant time: nothing is parsed, copied or scanned. Only a file of format 1
    /// is read whole, since it has one checksum for all its bytes.
    ///
    /// The caller promises that the file is not overwritten in place while it is mapped, as `cp` would do: that can
    /// kill the process with SIGBUS. Replacing it by a rename, as `mv`, `build-index` and `save` do, is safe.
    pub fn map(path: impl AsRef<Path>) -> Result<Self> {
        Self::load(path.as_ref(), storage::map)
    }

    fn load(path: &Path, bytes_of: fn(&Path) -> Result<Bytes>) -> Result<Self> {
        let index = bytes_of(path).and_then(|bytes| Self::over(bytes, Some(path.to_owned())));
        index.map_err(|error| error.in_file(path))
    }

    /// Opens the bytes of an index file, such as a `Vec<u8>` or the result of `include_bytes!`.
    ///
    /// They are used in place if they start at a multiple of four, and copied once if not.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self> {
        Self::over(storage::aligned(Box::new(bytes)), None)
    }

    /// A copy of this index in memory, with all its checksums checked, so that no change to its file can affect it.
    pub fn in_memory(&self) -> Result<Self> {
        let Some(file) = self.storage().file() else { return Ok(self.clone()) };
        let copy =
            Self::over(storage::copy(file), self.0.path.clone()).map_err(|error| self.located(error))?;
        copy.checked()?;
        Ok(copy)
    }

    fn over(bytes: Bytes, path: Option<PathBuf>) -> Result<Self> {
        let header = Header::read((*bytes).as_ref())?;
        Self::new(Storage::File(bytes), header, path)
    }

    #[cfg(feature = "build")]
    pub(crate) fn from_tables(tables: crate::format::OwnedTables, header: Header) -> Result<Self> {
        Self::new(Storage::Built(Box::new(tables)), header, None)
    }

    fn new(storage: Storage, header: Header, path: Option<PathBuf>) -> Result<Self> {
        let contents = Arc::new(Contents::try_new(storage, Storage::view)?);
        let index = Self(Arc::new(Shared {
            contents,
            header,
            path,
            fault: OnceLock::new(),
            integrity: Integrity::default(),
            cache: Cache::default(),
        }));
        if let Some(layout) = index.layout() {
            index.check_part(layout.root())?;
        }
        Ok(index)
    }

    /// Writes the bytes of an index file, which [`Self::from_bytes`] can open.
    pub fn write_to(&self, mut writer: impl Write) -> Result<()> {
        self.checked()?;
        Ok(self.storage().write_file(self.header(), &mut writer)?)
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
            groups: self.layout().and_then(|layout| layout.groups).unwrap_or_else(|| self.count_groups()),
            bytes: self.storage().file_size(),
        }
    }

    /// Spells text as this index's words are spelt: trimmed, in lower case and NFC, and with accents folded
    /// if the list's were. Every question does this for itself.
    ///
    /// Text of more than [`MAX_WORD_BYTES`] is given back as it is. Where the language lets one typed word stand
    /// for several listed ones, damage may hide those.
    pub fn normalize<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text.len() > MAX_WORD_BYTES {
            return text.into();
        }
        let normalizer = self.normalizer();
        let word = normalizer.normalize(text);
        let alternatives = normalizer.alternatives(&word);
        if alternatives.is_empty() || self.id(&word).is_some() {
            return word;
        }
        alternatives.into_iter().find(|other| self.id(other).is_some()).map_or(word, Cow::from)
    }

    /// The words of a typed line, whatever separates them. A listed word stays whole, since a list may have words
    /// with separators in them.
    #[doc(hidden)]
    pub fn split_line<'a>(&self, line: &'a str) -> smallvec::SmallVec<[&'a str; 2]> {
        let mut words = smallvec::SmallVec::new();
        for field in line.split_whitespace() {
            if field.bytes().all(|byte| byte.is_ascii_alphabetic()) || self.word(field).is_some() {
                words.push(field);
            } else {
                words.extend(crate::word::split_words(field));
            }
        }
        words
    }

    /// The tag of the words' language, such as `"tr"`, if the index has one.
    pub fn language(&self) -> Option<&str> {
        self.normalizer().language.as_deref()
    }

    /// Whether two words, in any letter case, are one move apart in this index's rule and language. They need
    /// not be listed.
    pub fn is_move(&self, a: &str, b: &str) -> bool {
        a.len().max(b.len()) <= MAX_WORD_BYTES && self.joins(&self.normalize(a), &self.normalize(b))
    }

    /// As [`Self::is_move`], for words that are normalised already.
    #[inline]
    pub(crate) fn joins(&self, a: &str, b: &str) -> bool {
        let normalizer = self.normalizer();
        self.rule().joins(&normalizer.comparable(a), &normalizer.comparable(b))
    }

    /// Splits a word into letters, and marks those that are new since the rung before, if there is one. Forms that
    /// this index's language takes for one letter are no change.
    pub fn tiles<'a>(&self, previous: Option<&str>, word: &'a str) -> Vec<Tile<'a>> {
        tiles(self.normalizer(), previous, word)
    }

    /// Looks up a word, in any letter case. Damage gives `None` here, and an error from [`Self::try_word`].
    pub fn word(&self, text: &str) -> Option<Word<'_>> {
        self.try_word(text).ok()?
    }

    /// Whether a word is listed and lies outside the `common` vocabulary, so that front ends mark it as rare.
    #[doc(hidden)]
    pub fn is_rare(&self, text: &str) -> bool {
        self.word(text).is_some_and(|word| word.vocabulary() > Vocabulary::Common)
    }

    /// As [`Self::word`], but it fails where the index is damaged or the text is longer than [`MAX_WORD_BYTES`].
    pub fn try_word(&self, text: &str) -> Result<Option<Word<'_>>> {
        let Some(id) = self.try_id(&self.normalize_typed(text)?)? else { return Ok(None) };
        Word::checked(self, id).map(Some)
    }

    /// As [`Self::normalize`], but it refuses text that is too long.
    pub(crate) fn normalize_typed<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        check_typed_length(text)?;
        let word = self.normalize(text);
        self.report_damage()?;
        Ok(word)
    }

    /// Every word, in order of [id](Word::id).
    ///
    /// This checks the whole file's checksums. If they fail, so does each word's [`text`](Word::text), and its
    /// other facts are not to be trusted.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word<'_>> {
        let _ = self.checked();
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

    /// The file that it was opened from.
    #[cfg(feature = "api")]
    pub(crate) fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    fn storage(&self) -> &Storage {
        self.0.contents.borrow_owner()
    }

    pub(crate) fn header(&self) -> &Header {
        &self.0.header
    }

    /// How this index's words are spelt and compared.
    #[inline]
    pub(crate) fn normalizer(&self) -> &Normalizer {
        &self.0.header.normalizer
    }

    /// The tables, with no checksum checked. Read them after [`Self::checked`], or through [`Self::check_part`].
    #[inline]
    pub(crate) fn tables(&self) -> &Tables<'_> {
        &self.0.contents.borrow_dependent().tables
    }

    /// `None` for an index that was built in this process.
    #[inline]
    fn layout(&self) -> Option<&Layout<'_>> {
        self.0.contents.borrow_dependent().layout.as_ref()
    }

    fn count_groups(&self) -> usize {
        self.tables().group_runs.iter().fold(0, |groups, run| groups.saturating_add(run.group_count()))
    }

    pub(crate) fn len(&self) -> usize {
        self.tables().facts.len()
    }

    pub(crate) fn ids(&self) -> Range<u32> {
        0..self.len() as u32
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Index").field(&self.summary()).finish()
    }
}
