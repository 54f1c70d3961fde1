//! The first 256 bytes of an index.

use bytemuck::{Pod, Zeroable};

use super::damaged;
use crate::word::{MAX_KEPT_BYTES, Spelling};
use crate::{Error, Result, Rule};

pub(crate) const HEADER_BYTES: usize = size_of::<RawHeader>();
/// The high first byte and the line ends show up a transfer in text mode.
pub(crate) const MAGIC: [u8; 8] = *b"\x89LADDR\r\n";
/// The format that this release writes.
pub(crate) const VERSION: u32 = 1;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RawHeader {
    magic: [u8; 8],
    version: u32,
    /// Of all the header's bytes after this field.
    header_checksum: u32,
    file_bytes: u64,
    body_checksum: u32,
    edition: u32,
    edits: u8,
    resizes: u8,
    anagrams: u8,
    keep_punctuation: u8,
    fold_accents: u8,
    has_offensive: u8,
    unused: u8,
    kept_bytes: u8,
    kept: [[u8; 8]; MAX_KEPT_BYTES / 8],
}

impl RawHeader {
    fn checksum(&self) -> u32 {
        crc32fast::hash(&bytemuck::bytes_of(self)[std::mem::offset_of!(Self, file_bytes)..])
    }
}

/// How an index was made.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub rule: Rule,
    pub spelling: Spelling,
    /// Whether any word is flagged as offensive.
    pub has_offensive: bool,
    /// Whether the words are those of built-in English.
    pub is_built_in: bool,
    /// Which edition of built-in English the index holds, if it was built for the cache; otherwise 0.
    #[cfg_attr(not(feature = "build"), expect(dead_code, reason = "only the cache and the writer read it"))]
    pub edition: u32,
}

impl Header {
    /// Reads the header of a whole file.
    pub fn read(file: &[u8]) -> Result<Self> {
        let cut_short =
            || Error::bad_index("the index is cut short; copy it again, or rebuild it with build-index");
        if file.is_empty() {
            return Err(Error::bad_index("the file is empty; make an index with build-index"));
        }
        if !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
            return Err(Error::bad_index(
                "this is not a Changeling index; give a word list to --words, or index it with build-index",
            ));
        }
        let raw: RawHeader = bytemuck::pod_read_unaligned(file.get(..HEADER_BYTES).ok_or_else(cut_short)?);
        if raw.version > VERSION {
            return Err(Error::bad_index(format!(
                "the index has format {}, newer than this release's {VERSION}; upgrade Changeling, or rebuild it with build-index",
                raw.version
            )));
        }
        if raw.version != VERSION || raw.header_checksum != raw.checksum() {
            return Err(damaged("its header fails its checksum"));
        }
        match (file.len() as u64).cmp(&raw.file_bytes) {
            std::cmp::Ordering::Less => return Err(cut_short()),
            std::cmp::Ordering::Greater => return Err(damaged("it has bytes past its end")),
            std::cmp::Ordering::Equal => {}
        }
        let flags = [raw.resizes, raw.anagrams, raw.keep_punctuation, raw.fold_accents, raw.has_offensive];
        if !(1..=2).contains(&raw.edits) || flags.iter().any(|&flag| flag > 1) || raw.unused != 0 {
            return Err(damaged("its header holds a value that has no meaning"));
        }
        let kept =
            raw.kept.as_flattened().get(..raw.kept_bytes.into()).and_then(|kept| str::from_utf8(kept).ok());
        let kept = kept.ok_or_else(|| damaged("its header holds bad text"))?;
        Ok(Self {
            rule: Rule { twice: raw.edits == 2, resizes: raw.resizes == 1, anagrams: raw.anagrams == 1 },
            spelling: Spelling {
                keep_punctuation: raw.keep_punctuation == 1,
                fold_accents: (raw.fold_accents == 1).then(|| kept.to_owned()),
                language: None,
            },
            has_offensive: raw.has_offensive == 1,
            is_built_in: raw.edition != 0,
            edition: raw.edition,
        })
    }

    /// Whether the rest of a file, whose header has been read, matches the checksum in that.
    pub fn matches_body(file: &[u8]) -> bool {
        let (header, body) = file.split_at(HEADER_BYTES);
        bytemuck::pod_read_unaligned::<RawHeader>(header).body_checksum == crc32fast::hash(body)
    }

    #[cfg(feature = "build")]
    pub fn to_bytes(&self, file_bytes: u64, body_checksum: u32) -> Vec<u8> {
        let kept = self.spelling.fold_accents.as_deref().unwrap_or_default();
        let mut raw = RawHeader {
            magic: MAGIC,
            version: VERSION,
            file_bytes,
            body_checksum,
            edition: self.edition,
            edits: self.rule.most_edits() as u8,
            resizes: self.rule.resizes.into(),
            anagrams: self.rule.anagrams.into(),
            keep_punctuation: self.spelling.keep_punctuation.into(),
            fold_accents: self.spelling.fold_accents.is_some().into(),
            has_offensive: self.has_offensive.into(),
            kept_bytes: kept.len() as u8,
            ..Zeroable::zeroed()
        };
        raw.kept.as_flattened_mut()[..kept.len()].copy_from_slice(kept.as_bytes());
        raw.header_checksum = raw.checksum();
        bytemuck::bytes_of(&raw).to_vec()
    }
}
