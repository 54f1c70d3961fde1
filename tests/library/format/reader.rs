//! A reader that follows `docs/format.md`, with none of the library's code, to show that the page is enough.

use std::collections::BTreeSet;

use changeling::{Index, Rule};
use proptest::prelude::*;

use super::fixture;
use crate::exercise::reseal;
use crate::plain::letters;
use crate::random::{bytes_of, config, index_of, list, rules, word};

const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

fn crc32(start: u32, bytes: &[u8]) -> u32 {
    let halve = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xEDB8_8320 } else { 0 };
    !bytes.iter().fold(!start, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), halve))
}

struct Reader<'a> {
    file: &'a [u8],
    root: usize,
}

impl<'a> Reader<'a> {
    fn open(file: &'a [u8]) -> Self {
        let reader = Self { file, root: 0 };
        assert_eq!((&file[..8], reader.number(16)), (&b"\x89LADDR\r\n"[..], file.len()));
        let header_checksum = reader.number(12) as u32;
        if reader.number(8) == 1 {
            assert_eq!(header_checksum, crc32(0, &file[16..256]));
            assert_eq!(reader.number(24) as u32, crc32(0, &file[256..]));
            return Self { file, root: file.len() - 56 };
        }
        assert_eq!((reader.number(8), header_checksum), (2, crc32(0, &file[16..320])));
        let end = reader.number(24);
        let sums =
            file[..end].chunks(1 << file[261]).flat_map(|block| crc32(header_checksum, block).to_le_bytes());
        assert_eq!(Vec::from_iter(sums), file[end..]);
        Self { file, root: end - 8 * usize::from(file[260]) }
    }

    fn number(&self, at: usize) -> usize {
        u32::from_le_bytes(self.file[at..at + 4].try_into().unwrap()) as usize
    }

    /// Where a table starts, and its number of elements.
    fn table(&self, table: usize) -> (usize, usize) {
        let at = self.root + 8 * table;
        (at.wrapping_add_signed(self.number(at) as i32 as isize), self.number(at + 4))
    }

    fn entry(&self, table: usize, place: usize) -> usize {
        self.number(self.table(table).0 + 4 * place)
    }

    fn bytes(&self, table: usize) -> &'a [u8] {
        let (start, length) = self.table(table);
        &self.file[start..start + length]
    }

    fn text(&self, id: usize) -> &'a [u8] {
        &self.bytes(5)[self.entry(4, id)..self.entry(4, id + 1)]
    }

    fn id(&self, word: &str) -> Option<usize> {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        let hash = word.bytes().fold(0xCBF2_9CE4_8422_2325, step).wrapping_mul(MIXER) >> 32;
        let count = self.table(3).1;
        let home = ((hash * count as u64) >> 32) as usize;
        let slots =
            (0..count).map(|probe| self.entry(3, (home + probe) % count)).take_while(|&slot| slot != 0);
        let mut ids =
            slots.filter(|slot| slot >> 27 == hash as usize & 31).map(|slot| (slot & 0x7FF_FFFF) - 1);
        ids.find(|&id| self.text(id) == word.as_bytes())
    }

    /// The table of grams that these words should have.
    fn grams_of(&self, words: &[&str]) -> Vec<u8> {
        let mut table = vec![0; self.table(8).1];
        for word in words {
            let mut gram = 0_u64;
            for byte in word.bytes().chain([0]).map(u64::from) {
                gram = if (0x80..=0xBF).contains(&byte) {
                    gram ^ (byte * 4)
                } else {
                    (gram % (1 << 50)) * 1024 + byte
                };
                let hash = gram.wrapping_mul(MIXER) >> 32;
                let place = (hash * table.len() as u64) >> 32;
                table[place as usize] |= 1 << (hash % 8);
            }
        }
        table
    }
}

/// The byte of marks of each of these words.
pub fn marks_of(file: &[u8], words: &[impl AsRef<str>]) -> Vec<u8> {
    let reader = Reader::open(file);
    words.iter().map(|word| reader.bytes(6)[3 * reader.id(word.as_ref()).unwrap() + 2]).collect()
}

fn assert_reads_as_the_library_does(file: &[u8]) {
    let (reader, index) = (Reader::open(file), Index::from_bytes(file.to_vec()).unwrap());
    for word in index.words() {
        let id = reader.id(word.text().unwrap()).unwrap();
        let neighbors = (reader.entry(1, id)..reader.entry(1, id + 1)).map(|place| reader.entry(2, place));
        assert!(neighbors.eq(word.neighbors().unwrap().map(|other| other.id())));
        let &[length, rarity, marks] = &reader.bytes(6)[3 * id..][..3] else { unreachable!() };
        let vocabulary = match (marks & 3, marks & 8) {
            (0, 0) => "basic",
            (0, _) => "common",
            (1, _) => "standard",
            _ => "all",
        };
        assert_eq!(
            (id, length.into(), rarity.into(), vocabulary.into(), marks & 4 != 0),
            (word.id(), word.length(), word.rarity(), word.vocabulary().to_string(), word.is_offensive())
        );
    }
    assert_eq!(reader.id("absent"), None);
    let groups_in = |run| (reader.entry(0, run + 1) - reader.entry(0, run)) / reader.entry(0, run + 2);
    let groups: usize = (0..reader.table(0).1).step_by(3).map(groups_in).sum();
    assert_eq!((groups, file.len()), (index.summary().groups, index.summary().bytes));
    if reader.number(8) == 2 {
        let words: Vec<&str> = index.words().map(|word| word.text().unwrap()).collect();
        let alphabet: BTreeSet<&str> = words.iter().flat_map(|word| letters(word)).collect();
        assert!(str::from_utf8(reader.bytes(7)).unwrap().split_whitespace().eq(alphabet));
        assert_eq!(reader.bytes(8), reader.grams_of(&words));
        assert_eq!(reader.number(256), groups);
        let language = str::from_utf8(&file[272..320]).unwrap().trim_end_matches('\0');
        assert_eq!(language, index.language().unwrap_or_default());
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_manual_describes_what_is_written(
        list in prop_oneof![list(rules(), word(3, 1..=6), 150), list(rules(), word(6, 1..=5), 150)],
    ) {
        let index = list.build();
        let file = bytes_of(&index);
        prop_assert_eq!(file.len(), index.summary().bytes);
        assert_reads_as_the_library_does(&file);
    }
}

#[test]
fn the_manual_describes_what_was_released() {
    for (format, name) in [(1, "counted"), (1, "folded"), (2, "counted"), (2, "marked"), (2, "turkish")] {
        assert_reads_as_the_library_does(&fixture(format, name));
    }
}

#[test]
fn a_table_that_a_later_release_adds_is_passed_over() {
    let old = bytes_of(&index_of(["cat", "cot", "dot"], Rule::CHANGE1));
    let reader = Reader::open(&old);
    let mut file = [&old[..reader.root], b"news"].concat();
    let tables = (0..usize::from(old[260])).map(|table| reader.table(table));
    for (start, length) in tables.chain([(reader.root, 4)]) {
        let offset = start as i32 - file.len() as i32;
        file.extend([offset, length as i32].map(i32::to_le_bytes).as_flattened());
    }
    let end = file.len() as u32;
    file[24..28].copy_from_slice(&end.to_le_bytes());
    // One more table, smaller blocks, and a use for a spare byte.
    (file[260], file[261], file[266]) = (old[260] + 1, 6, 1);
    reseal(&mut file);
    assert_reads_as_the_library_does(&file);
    let index = Index::from_bytes(file).unwrap();
    index.check().unwrap();
    assert_eq!(index.ladder("cat", "dot").unwrap().as_str(), "cat cot dot");
}
