//! Turning a builder's tables into a file, in one pass.
//!
//! Only the calling thread writes, straight from the tables. Meanwhile the pool sums their blocks and makes the
//! grams, which come last and which only a file needs.

use std::io::{self, IoSlice, Write};

use bytemuck::cast_slice;
use rkyv::rancor::{Failure, Fallible};
use rkyv::ser::writer::IoWriter;
use rkyv::vec::{ArchivedVec, VecResolver};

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

/// Each write but the last has this size. Where the file system allows, Linux then caches the file in huge pages,
/// and a query maps one with a single fault.
const WRITE_BYTES: usize = 2 << 20;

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

/// The archive's root, in the order of [`Tables`]. A new table goes at the end, where older readers pass over it.
type Root = [Placed; TABLES];

const TABLES: usize = 9;
const ROOT_BYTES: usize = size_of::<rkyv::Archived<Root>>();

/// A vector whose items are in the archive already.
struct Placed {
    position: usize,
    length: usize,
}

impl rkyv::Archive for Placed {
    type Archived = ArchivedVec<u8>;
    type Resolver = ();

    fn resolve(&self, (): (), out: rkyv::Place<ArchivedVec<u8>>) {
        ArchivedVec::resolve_from_len(self.length, VecResolver::from_pos(self.position), out);
    }
}

impl<S: Fallible + ?Sized> rkyv::Serialize<S> for Placed {
    fn serialize(&self, _: &mut S) -> Result<(), S::Error> {
        Ok(())
    }
}

/// The root of tables that lie end to end, with any padding before it. Each has its length in items and in bytes.
fn root_of(tables: [(usize, usize); TABLES]) -> Vec<u8> {
    let mut end = 0;
    let root: Root = tables.map(|(length, bytes)| {
        end += bytes;
        Placed { position: end - bytes, length }
    });
    let writer = rkyv::api::high::to_bytes_in::<_, Failure>(&root, IoWriter::with_pos(Vec::new(), end));
    writer.expect("writing to memory cannot fail").into_inner()
}

// The sizes of the alphabet and the grams follow from that of the text, so a file's size is known early.
fn alphabet_bytes(text_bytes: usize) -> usize {
    (2 * text_bytes).min(MAX_ALPHABET_BYTES)
}

fn gram_bytes(text_bytes: usize) -> usize {
    text_bytes.div_ceil(8).min(MAX_GRAM_BYTES)
}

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
        let (alphabet, gram_bytes) = (self.alphabet(), gram_bytes(self.text.len()));
        let numbers: [&[u32]; _] = [
            cast_slice(&self.group_runs),
            &self.edge_offsets,
            &self.neighbors,
            &self.lookup,
            &self.text_offsets,
        ];
        let bytes: [&[u8]; _] = [&self.text, cast_slice(&self.facts), &alphabet];
        let sizes = (numbers.iter().map(|table| (table.len(), size_of_val(*table))))
            .chain(bytes.iter().map(|table| table.len()).chain([gram_bytes]).map(|size| (size, size)));
        let root = root_of(Vec::from_iter(sizes).try_into().expect("these are all the tables"));

        let ready: Vec<&[u8]> =
            [&header[..]].into_iter().chain(numbers.map(cast_slice)).chain(bytes).collect();
        let (mut unwritten, mut filter) = (ready.clone(), Vec::new());
        let mut sums = BlockSums { seed, position: 0, sums: Vec::new() };
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| ready.iter().for_each(|part| sums.add(part)));
            scope.spawn(|_| filter = grams::build(&self.text, &self.text_offsets, gram_bytes));
            write_whole_pieces(out, &mut unwritten)
        })?;
        sums.add(&filter);
        sums.add(&root);
        unwritten.extend([&filter, &root, cast_slice(&sums.sums)]);
        write_whole_pieces(out, &mut unwritten)?;
        write_together(out, &unwritten)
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

/// Writes pieces of [`WRITE_BYTES`] from the front of some parts, and leaves what is too little for another.
fn write_whole_pieces(out: &mut dyn Write, parts: &mut [&[u8]]) -> io::Result<()> {
    while parts.iter().map(|part| part.len()).sum::<usize>() >= WRITE_BYTES {
        let (mut piece, mut room) = (Vec::new(), WRITE_BYTES);
        for part in &mut *parts {
            let front;
            (front, *part) = part.split_at(room.min(part.len()));
            piece.push(front);
            room -= front.len();
        }
        write_together(out, &piece)?;
    }
    Ok(())
}

/// Writes all of some parts, in one call if the writer takes that much. `write_all_vectored` is not yet stable.
fn write_together(out: &mut dyn Write, parts: &[&[u8]]) -> io::Result<()> {
    let mut slices =
        Vec::from_iter(parts.iter().filter(|part| !part.is_empty()).map(|part| IoSlice::new(part)));
    let mut left = &mut slices[..];
    while !left.is_empty() {
        match out.write_vectored(left) {
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(written) => IoSlice::advance_slices(&mut left, written),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// The checksums of the blocks of a file, which is given part by part.
struct BlockSums {
    seed: u32,
    position: usize,
    /// The last is of a block that may not be full yet.
    sums: Vec<u32>,
}

impl BlockSums {
    fn add(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let (block, filled) = (self.position / BLOCK_BYTES, self.position % BLOCK_BYTES);
            let (piece, rest) = bytes.split_at(bytes.len().min(BLOCK_BYTES - filled));
            self.sums.resize(block + 1, self.seed);
            self.sums[block] = extend_checksum(self.sums[block], piece);
            self.position += piece.len();
            bytes = rest;
        }
    }
}
