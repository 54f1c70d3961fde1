//! Turning a builder's tables into a file, in one pass.

use std::io::{self, Write};

use rkyv::rancor::Failure;

use super::archive::{OwnedTables, Tables};
use super::facts::Facts;
use super::groups::Run;
use super::header::{HEADER_BYTES, Header, Sizes};
use super::{lookup, spellings};

/// rkyv's relative pointers are 32 bits with a sign, so a file stays under 2 GiB.
pub(crate) const MAX_FILE_BYTES: u64 = (1 << 31) - 1;

/// Larger blocks make a query check bytes that it has no use for. Smaller ones spread their checksums over
/// more pages.
const BLOCK_BYTES: usize = 1 << 10;

/// The archive's root. A new table goes at the end, where older readers pass over it.
#[derive(rkyv::Archive, rkyv::Serialize)]
struct Root<'a> {
    #[rkyv(with = rkyv::with::Inline)]
    tables: &'a OwnedTables,
    alphabet: Vec<u8>,
    grams: Vec<u8>,
}

const ROOT_BYTES: usize = size_of::<ArchivedRoot<'_>>();
const TABLES: usize = ROOT_BYTES / size_of::<rkyv::Archived<Vec<u8>>>();

/// The size of a file with so many words, bytes of text, edges and runs of groups.
pub(crate) fn file_size(words: usize, text_bytes: usize, edges: usize, runs: usize) -> u64 {
    with_checksums(archive_end(words, text_bytes, edges, runs))
}

fn archive_end(words: usize, text_bytes: usize, edges: usize, runs: usize) -> u64 {
    let numbers = 2 * (words + 1) + 2 * edges + lookup::slot_count(words);
    let bytes = text_bytes + words * size_of::<Facts>() + spellings::sizes(text_bytes).iter().sum::<usize>();
    let fixed = HEADER_BYTES + ROOT_BYTES + runs * size_of::<Run>();
    4 * numbers as u64 + bytes.next_multiple_of(4) as u64 + fixed as u64
}

fn with_checksums(archive_end: u64) -> u64 {
    archive_end + 4 * archive_end.div_ceil(BLOCK_BYTES as u64)
}

impl OwnedTables {
    pub fn view(&self) -> Tables<'_> {
        Tables {
            group_runs: bytemuck::cast_slice(&self.group_runs),
            edge_offsets: &self.edge_offsets,
            neighbors: &self.neighbors,
            lookup: &self.lookup,
            text_offsets: &self.text_offsets,
            text: &self.text,
            facts: bytemuck::cast_slice(&self.facts),
            alphabet: &[],
            grams: &[],
        }
    }

    pub fn file_size(&self) -> u64 {
        with_checksums(self.archive_end())
    }

    fn archive_end(&self) -> u64 {
        let tables = self.view();
        archive_end(
            tables.facts.len(),
            tables.text.len(),
            tables.neighbors.len() / 2,
            tables.group_runs.len(),
        )
    }

    /// Writes a whole file, straight from the tables. It must be under the limit on size.
    pub fn write_file(&self, header: &Header, out: &mut dyn Write) -> io::Result<()> {
        let (header, seed) = header.to_bytes(Sizes {
            file_bytes: self.file_size(),
            archive_end: self.archive_end() as u32,
            groups: self.view().group_runs.iter().map(|run| run.group_count() as u32).sum(),
            tables: TABLES as u8,
            block_bits: BLOCK_BYTES.ilog2() as u8,
        })?;
        let [alphabet, grams] = spellings::build(self);
        let mut sink = Sink { out, written: Ok(()), position: 0, seed, checksums: Vec::new() };
        sink.take(&header);
        rkyv::api::high::to_bytes_in::<_, Failure>(&Root { tables: self, alphabet, grams }, &mut sink)
            .expect("a sink cannot fail");
        sink.written?;
        sink.out.write_all(bytemuck::cast_slice(&sink.checksums))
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
            let mut hasher = crc32fast::Hasher::new_with_initial(self.checksums[block]);
            hasher.update(piece);
            self.checksums[block] = hasher.finalize();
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

impl rkyv::ser::Writer<Failure> for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.take(bytes);
        Ok(())
    }
}
