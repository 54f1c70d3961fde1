//! The start of an index: 256 bytes that every format has, and 64 more from format 2 on.

use std::cmp::Ordering;
use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use super::checksums::Checksums;
use super::damaged;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::rule::Rule;
use crate::word::{MAX_KEPT_BYTES, Normalizer, is_showable};

/// The high first byte and the line ends reveal a file that was transferred in text mode.
pub(crate) const MAGIC: [u8; 8] = *b"\x89LADDR\r\n";
/// The format that this release writes, unless a letter has several characters.
pub(crate) const VERSION: u32 = 2;
/// The format of an index with such letters. Older releases would split its words wrongly, so they must refuse it.
const VERSION_WITH_MULTIGRAPHS: u32 = VERSION + 1;
pub(super) const HEADER_BYTES: usize = size_of::<RawHeader>();
const MAX_LANGUAGE_BYTES: usize = 48;

const FORMAT_1_HEADER_BYTES: usize = offset_of!(RawHeader, groups);
const FORMAT_1_TABLES: usize = 7;
/// Format 1 has one checksum block, as large as a file can be.
const FORMAT_1_BLOCK_BITS: u8 = 31;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RawHeader {
    magic: [u8; 8],
    version: u32,
    /// Of all the header's bytes after this field.
    header_checksum: u32,
    file_bytes: u64,
    /// Where the checksums begin. Format 1 has its one checksum here.
    archive_end: u32,
    edition: u32,
    edits: u8,
    resizes: u8,
    anagrams: u8,
    keep_punctuation: u8,
    fold_accents: u8,
    has_offensive: u8,
    /// 0 before format 3.
    multigraph_bytes: u8,
    kept_bytes: u8,
    /// The letters that keep their accents, and then the multigraphs with a space between each two.
    letters: [[u8; 8]; MAX_KEPT_BYTES / 8],
    // The header of format 1 ends here.
    groups: u32,
    tables: u8,
    block_bits: u8,
    is_built_in: u8,
    unicode_version: [u8; 3],
    replaces_lookalikes: u8,
    spare: [u8; 5],
    language: [u8; MAX_LANGUAGE_BYTES],
}

/// How an index was made.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub rule: Rule,
    pub normalizer: Normalizer,
    /// Whether any word is flagged as offensive.
    pub has_offensive: bool,
    /// Whether the words are those of built-in English.
    pub is_built_in: bool,
    /// Which edition of built-in English the index holds, if it was built for the cache; otherwise 0.
    pub edition: u32,
}

/// What a header says of the rest of its file.
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub(super) archive: &'a [u8],
    pub(super) tables: usize,
    pub checksums: Checksums<'a>,
    /// The number of groups, which format 1 does not state.
    pub groups: Option<usize>,
    /// Whether its words are known to have been split into letters by this build's version of Unicode.
    pub has_same_letters: bool,
}

impl RawHeader {
    /// The header of a whole file, with its checksum and the file's length checked.
    fn read(file: &[u8]) -> Result<Self> {
        let cut_short = || {
            Error::bad_index(message!(
                "index-cut-short",
                "the index is cut short; copy it again, or rebuild it with build-index"
            ))
        };
        if file.is_empty() {
            return Err(Error::bad_index(message!(
                "index-empty",
                "the file is empty; make an index with build-index"
            )));
        }
        if !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
            return Err(Error::bad_index(message!(
                "not-an-index",
                "this is not a Changeling index; give a word list to {--words}, or index it with build-index"
            )));
        }
        let mut raw = Self::zeroed();
        raw.fill(file.get(..FORMAT_1_HEADER_BYTES).ok_or_else(cut_short)?);
        if raw.version > VERSION_WITH_MULTIGRAPHS {
            return Err(Error::bad_index(message!(
                "index-too-new",
                "the index has format {format}, newer than this release's {newest}; upgrade Changeling, or rebuild it with build-index",
                format = raw.version,
                newest = VERSION_WITH_MULTIGRAPHS
            )));
        }
        raw.fill(file.get(..raw.size()).ok_or_else(cut_short)?);
        if raw.version == 0 || raw.header_checksum != raw.checksum() {
            return Err(damaged("its header fails its checksum"));
        }
        match (file.len() as u64).cmp(&raw.file_bytes) {
            Ordering::Less => Err(cut_short()),
            Ordering::Greater => Err(damaged("it has bytes past its end")),
            Ordering::Equal => Ok(raw),
        }
    }

    fn fill(&mut self, start: &[u8]) {
        bytemuck::bytes_of_mut(self)[..start.len()].copy_from_slice(start);
    }

    fn size(&self) -> usize {
        if self.version == 1 { FORMAT_1_HEADER_BYTES } else { HEADER_BYTES }
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(&bytemuck::bytes_of(self)[offset_of!(Self, file_bytes)..self.size()])
    }

    fn header(&self) -> Option<Header> {
        let flag = |byte: u8| (byte <= 1).then_some(byte == 1);
        let has_multigraphs = self.version == VERSION_WITH_MULTIGRAPHS;
        if !(1..=2).contains(&self.edits) || has_multigraphs != (self.multigraph_bytes != 0) {
            return None;
        }
        let (kept, rest) = self.letters.as_flattened().split_at_checked(self.kept_bytes.into())?;
        let kept = str::from_utf8(kept).ok()?;
        let multigraphs =
            str::from_utf8(rest.get(..self.multigraph_bytes.into())?).ok()?.split_terminator(' ');
        if !multigraphs.clone().all(is_showable) {
            return None;
        }
        let language = str::from_utf8(&self.language).ok()?.trim_end_matches('\0');
        if !language.bytes().all(|byte| byte.is_ascii_graphic()) {
            return None;
        }
        Some(Header {
            rule: Rule {
                twice: self.edits == 2,
                resizes: flag(self.resizes)?,
                anagrams: flag(self.anagrams)?,
            },
            normalizer: Normalizer {
                keep_punctuation: flag(self.keep_punctuation)?,
                fold_accents: flag(self.fold_accents)?.then(|| kept.to_owned()),
                language: (!language.is_empty()).then(|| language.to_owned()),
                multigraphs: multigraphs.map(String::from).collect(),
                replaces_lookalikes: self.replaces_lookalikes == 1,
            },
            has_offensive: flag(self.has_offensive)?,
            // Format 1 has only the edition to go by.
            is_built_in: flag(self.is_built_in)? || self.edition != 0,
            edition: self.edition,
        })
    }

    fn layout<'a>(&self, file: &'a [u8]) -> Option<Layout<'a>> {
        if self.version == 1 {
            let archive = &file[FORMAT_1_HEADER_BYTES..];
            let sum = &file[offset_of!(Self, archive_end)..][..size_of::<u32>()];
            let checksums = Checksums::new(archive, sum, FORMAT_1_BLOCK_BITS, 0)?;
            return Some(Layout {
                archive,
                tables: FORMAT_1_TABLES,
                checksums,
                groups: None,
                has_same_letters: false,
            });
        }
        let (covered, sums) = file.split_at_checked(self.archive_end as usize)?;
        Some(Layout {
            archive: covered.get(HEADER_BYTES..)?,
            tables: self.tables.into(),
            checksums: Checksums::new(covered, sums, self.block_bits, self.header_checksum)?,
            groups: Some(self.groups as usize),
            has_same_letters: self.unicode_version == unicode_version(),
        })
    }
}

/// The version of the rules that split a word into letters.
fn unicode_version() -> [u8; 3] {
    <[u64; 3]>::from(unicode_segmentation::UNICODE_VERSION).map(|number| number as u8)
}

impl Header {
    /// Reads the header of a whole file.
    pub fn read(file: &[u8]) -> Result<Self> {
        RawHeader::read(file)?.header().ok_or_else(|| damaged("its header holds a value that has no meaning"))
    }
}

impl<'a> Layout<'a> {
    /// Finds the parts of a whole file, which must start at a multiple of four.
    pub fn read(file: &'a [u8]) -> Result<Self> {
        RawHeader::read(file)?.layout(file).ok_or_else(|| damaged("its checksums do not fit its length"))
    }
}

/// The numbers in a header that come from the rest of the file.
#[cfg(feature = "build")]
pub(super) struct Sizes {
    pub file_bytes: u64,
    pub archive_end: u32,
    pub groups: u32,
    pub tables: u8,
    pub block_bits: u8,
}

#[cfg(feature = "build")]
impl Header {
    /// The header's bytes, and its checksum, from which those of the blocks start.
    pub(super) fn to_bytes(&self, sizes: Sizes) -> std::io::Result<([u8; HEADER_BYTES], u32)> {
        let Sizes { file_bytes, archive_end, groups, tables, block_bits } = sizes;
        let kept = self.normalizer.fold_accents.as_deref().unwrap_or_default();
        let multigraphs = self.normalizer.multigraphs.join(" ");
        let language = self.normalizer.language.as_deref().unwrap_or_default();
        if language.len() > MAX_LANGUAGE_BYTES {
            return Err(std::io::Error::other(format!(
                "a language's tag may have {MAX_LANGUAGE_BYTES} bytes at most"
            )));
        }
        let mut raw = RawHeader {
            magic: MAGIC,
            version: if multigraphs.is_empty() { VERSION } else { VERSION_WITH_MULTIGRAPHS },
            file_bytes,
            archive_end,
            edition: self.edition,
            edits: self.rule.most_edits() as u8,
            resizes: self.rule.resizes.into(),
            anagrams: self.rule.anagrams.into(),
            keep_punctuation: self.normalizer.keep_punctuation.into(),
            fold_accents: self.normalizer.fold_accents.is_some().into(),
            has_offensive: self.has_offensive.into(),
            multigraph_bytes: multigraphs.len() as u8,
            kept_bytes: kept.len() as u8,
            groups,
            tables,
            block_bits,
            is_built_in: self.is_built_in.into(),
            unicode_version: unicode_version(),
            replaces_lookalikes: self.normalizer.replaces_lookalikes.into(),
            ..Zeroable::zeroed()
        };
        let letters = [kept, &multigraphs].concat();
        raw.letters.as_flattened_mut()[..letters.len()].copy_from_slice(letters.as_bytes());
        raw.language[..language.len()].copy_from_slice(language.as_bytes());
        raw.header_checksum = raw.checksum();
        Ok((bytemuck::bytes_of(&raw).try_into().expect("this is its size"), raw.header_checksum))
    }
}
