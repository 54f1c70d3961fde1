//! Turning a builder's tables into a file, in one pass.
//!
//! Only the calling thread writes. Meanwhile the pool makes the grams, which come last and which only a file needs.

use std::io::{self, Write};

use bytemuck::cast_slice;
use rkyv::rancor::{Failure, Fallible};
use rkyv::ser::{Allocator, Writer};
use rkyv::vec::{ArchivedVec, VecResolver};
use rkyv::with::{ArchiveWith, AsVec};

use super::archive::Tables;
use super::checksums::extend_checksum;
use super::facts::Facts;
use super::groups::Run;
use super::header::{HEADER_BYTES, Header, Sizes};
use super::{grams, lookup};
use crate::util::buffer::Buffer;

/// rkyv's relative pointers are 32 bits with a sign, so a file stays under 2 GiB.
pub(crate) const MAX_FILE_BYTES: u64 = (1 << 31) - 1;

/// Larger blocks make a query check bytes that it has no use for. Smaller ones spread their checksums over
/// more pages.
const BLOCK_BYTES: usize = 1 << 10;

/// Trying each letter of a longer alphabet would be no quicker than reading every word.
const MAX_ALPHABET_BYTES: usize = 1 << 10;
/// Four million Polish words set a quarter of these bits.
const MAX_GRAM_BYTES: usize = 1 << 19;

/// The tables, as they are built.
pub(crate) struct OwnedTables {
    pub group_runs: Vec<Run>,
    pub edge_offsets: Buffer<u32>,
    pub neighbors: Buffer<u32>,
    pub lookup: Buffer<u32>,
    pub text_offsets: Buffer<u32>,
    pub text: Buffer<u8>,
    pub facts: Buffer<Facts>,
    /// Every letter of every word, in code-point order.
    pub letters: Vec<String>,
}

/// The archive's root. A new table goes at the end, where older readers pass over it.
#[derive(rkyv::Archive)]
struct Root<'a> {
    ready: ReadyTables<'a>,
    #[rkyv(with = GramsOf)]
    grams: &'a OwnedTables,
}

#[derive(rkyv::Archive, rkyv::Serialize)]
struct ReadyTables<'a> {
    #[rkyv(with = AsVec)]
    group_runs: &'a [u32],
    #[rkyv(with = AsVec)]
    edge_offsets: &'a [u32],
    #[rkyv(with = AsVec)]
    neighbors: &'a [u32],
    #[rkyv(with = AsVec)]
    lookup: &'a [u32],
    #[rkyv(with = AsVec)]
    text_offsets: &'a [u32],
    #[rkyv(with = AsVec)]
    text: &'a [u8],
    #[rkyv(with = AsVec)]
    facts: &'a [u8],
    alphabet: Vec<u8>,
}

/// Archives the grams of some tables, as a vector of bytes.
struct GramsOf;

impl ArchiveWith<&OwnedTables> for GramsOf {
    type Archived = ArchivedVec<u8>;
    type Resolver = VecResolver;

    fn resolve_with(tables: &&OwnedTables, resolver: VecResolver, out: rkyv::Place<ArchivedVec<u8>>) {
        ArchivedVec::resolve_from_len(gram_bytes(tables.text.len()), resolver, out);
    }
}

impl<S: Fallible + Allocator + Writer + ?Sized> rkyv::Serialize<S> for Root<'_> {
    fn serialize(&self, serializer: &mut S) -> Result<Self::Resolver, S::Error> {
        let (OwnedTables { text, text_offsets, .. }, mut filter) = (self.grams, Vec::new());
        let ready = rayon::in_place_scope(|scope| {
            scope.spawn(|_| filter = grams::build(text, text_offsets, gram_bytes(text.len())));
            self.ready.serialize(serializer)
        })?;
        Ok(RootResolver { ready, grams: ArchivedVec::<u8>::serialize_from_slice(&filter, serializer)? })
    }
}

// The sizes of the alphabet and the grams follow from that of the text, so a file's size is known early.
fn alphabet_bytes(text_bytes: usize) -> usize {
    (2 * text_bytes).min(MAX_ALPHABET_BYTES)
}

fn gram_bytes(text_bytes: usize) -> usize {
    text_bytes.div_ceil(8).min(MAX_GRAM_BYTES)
}

const ROOT_BYTES: usize = size_of::<ArchivedRoot<'_>>();
const TABLES: usize = ROOT_BYTES / size_of::<rkyv::Archived<Vec<u8>>>();

/// The size of a file with so many words, bytes of text, edges and runs of groups.
pub(crate) fn file_size(words: usize, text_bytes: usize, edges: usize, runs: usize) -> u64 {
    with_checksums(archive_end(words, text_bytes, edges, runs))
}

fn archive_end(words: usize, text_bytes: usize, edges: usize, runs: usize) -> u64 {
    let numbers = 2 * (words + 1) + 2 * edges + lookup::slot_count(words);
    let bytes = text_bytes + words * size_of::<Facts>() + alphabet_bytes(text_bytes) + gram_bytes(text_bytes);
    let fixed = HEADER_BYTES + ROOT_BYTES + runs * size_of::<Run>();
    4 * numbers as u64 + bytes.next_multiple_of(4) as u64 + fixed as u64
}

fn with_checksums(archive_end: u64) -> u64 {
    archive_end + 4 * archive_end.div_ceil(BLOCK_BYTES as u64)
}

impl OwnedTables {
    pub fn view(&self) -> Tables<'_> {
        Tables {
            group_runs: &self.group_runs,
            edge_offsets: &self.edge_offsets,
            neighbors: &self.neighbors,
            lookup: &self.lookup,
            text_offsets: &self.text_offsets,
            text: &self.text,
            facts: &self.facts,
            alphabet: &[],
            grams: &[],
        }
    }

    pub fn file_size(&self) -> u64 {
        with_checksums(self.archive_end())
    }

    fn archive_end(&self) -> u64 {
        archive_end(self.facts.len(), self.text.len(), self.neighbors.len() / 2, self.group_runs.len())
    }

    /// Writes a whole file, straight from the tables. It must be under the limit on size.
    pub fn write_file(&self, header: &Header, out: &mut dyn Write) -> io::Result<()> {
        let (header, seed) = header.to_bytes(Sizes {
            file_bytes: self.file_size(),
            archive_end: self.archive_end() as u32,
            groups: self.group_runs.iter().map(|run| run.group_count() as u32).sum(),
            tables: TABLES as u8,
            block_bits: BLOCK_BYTES.ilog2() as u8,
        })?;
        let ready = ReadyTables {
            group_runs: cast_slice(&self.group_runs),
            edge_offsets: &self.edge_offsets,
            neighbors: &self.neighbors,
            lookup: &self.lookup,
            text_offsets: &self.text_offsets,
            text: &self.text,
            facts: cast_slice(&self.facts),
            alphabet: self.alphabet(),
        };
        let mut sink = Sink { out, written: Ok(()), position: 0, seed, checksums: Vec::new() };
        sink.take(&header);
        rkyv::api::high::to_bytes_in::<_, Failure>(&Root { ready, grams: self }, &mut sink)
            .expect("a sink cannot fail");
        sink.written?;
        sink.out.write_all(cast_slice(&sink.checksums))
    }

    fn alphabet(&self) -> Vec<u8> {
        let (mut alphabet, size) = (self.letters.join(" ").into_bytes(), alphabet_bytes(self.text.len()));
        if alphabet.len() > size {
            alphabet.clear();
        }
        alphabet.resize(size, b' ');
        alphabet
    }
}

/// Writes what rkyv gives it, and sums each block. rkyv's own writer would drop the cause of an I/O error.
struct Sink<'a> {
    out: &'a mut dyn Write,
    written: io::Result<()>,
    position: usize,
    seed: u32,
    /// The last is of a block that may not be full yet.
    checksums: Vec<u32>,
}

impl Sink<'_> {
    fn take(&mut self, mut bytes: &[u8]) {
        if self.written.is_ok() {
            self.written = self.out.write_all(bytes);
        }
        while !bytes.is_empty() {
            let (block, filled) = (self.position / BLOCK_BYTES, self.position % BLOCK_BYTES);
            let (piece, rest) = bytes.split_at(bytes.len().min(BLOCK_BYTES - filled));
            self.checksums.resize(block + 1, self.seed);
            self.checksums[block] = extend_checksum(self.checksums[block], piece);
            self.position += piece.len();
            bytes = rest;
        }
    }
}

impl rkyv::ser::Positional for Sink<'_> {
    fn pos(&self) -> usize {
        self.position - HEADER_BYTES
    }
}

impl Writer<Failure> for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.take(bytes);
        Ok(())
    }
}
