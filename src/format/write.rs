//! Turning a builder's tables into a file.

use std::io::{self, Write};

use rkyv::rancor::Failure;

use super::archive::{ArchivedOwnedTables, OwnedTables, Tables};
use super::groups::Run;
use super::{Facts, HEADER_BYTES};

/// rkyv's relative pointers are 32 bits with a sign, so a file stays under 2 GiB.
pub(crate) const MAX_FILE_BYTES: u64 = (1 << 31) - 1;

/// The size of a file with so many words, bytes of text, edges and runs of groups.
pub(crate) fn file_size(words: usize, text_bytes: usize, edges: usize, runs: usize) -> u64 {
    let numbers = 2 * (words + 1) + 2 * edges + super::lookup::slot_count(words);
    let bytes = (text_bytes + words * size_of::<Facts>()).next_multiple_of(4);
    let fixed = HEADER_BYTES + size_of::<ArchivedOwnedTables>() + runs * size_of::<Run>();
    4 * numbers as u64 + bytes as u64 + fixed as u64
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
        }
    }

    pub fn file_size(&self) -> u64 {
        let tables = self.view();
        file_size(tables.facts.len(), tables.text.len(), tables.neighbors.len() / 2, tables.group_runs.len())
    }

    /// Writes a whole file, straight from the tables. It must be under the limit on size.
    pub fn write_file(&self, header: &super::Header, out: &mut dyn Write) -> io::Result<()> {
        // The header comes first and holds the checksum, so the archive is made twice, the first time for that.
        let mut checksum = crc32fast::Hasher::new();
        self.archive(|bytes| checksum.update(bytes));
        let mut written = out.write_all(&header.to_bytes(self.file_size(), checksum.finalize()));
        self.archive(|bytes| {
            if written.is_ok() {
                written = out.write_all(bytes);
            }
        });
        written
    }

    fn archive(&self, take: impl FnMut(&[u8])) {
        rkyv::api::high::to_bytes_in::<_, Failure>(self, Sink { take, position: 0 })
            .expect("a sink cannot fail");
    }
}

/// Hands on what rkyv writes. Its own writer would drop the cause of an I/O error.
struct Sink<F> {
    take: F,
    position: usize,
}

impl<F> rkyv::ser::Positional for Sink<F> {
    fn pos(&self) -> usize {
        self.position
    }
}

impl<F: FnMut(&[u8])> rkyv::ser::Writer<Failure> for Sink<F> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        (self.take)(bytes);
        self.position += bytes.len();
        Ok(())
    }
}
