//! The promise that an index written by a release opens in every later one.
//!
//! The files in `tests/format-*` are never regenerated. If a test here fails, the reader is
//! what must change.

pub mod reader;

use changeling::{Dialect, Index, Rule, SearchOptions, Searcher, Vocabulary};

use crate::edges::graph_of;
use crate::plain::Plain;

fn path(format: u32, name: &str) -> String {
    format!("{}/tests/format-{format}/{name}.idx", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(format: u32, name: &str) -> Vec<u8> {
    std::fs::read(path(format, name)).unwrap()
}

fn open(format: u32, name: &str, checksum: u32) -> Index {
    assert_eq!(crc32fast::hash(&fixture(format, name)), checksum, "{name}.idx must never change");
    let index = Index::open(path(format, name)).unwrap();
    index.check().unwrap();
    let graph = graph_of(&index);
    assert_eq!(graph, Plain::new(index.rule(), graph.0.keys()));
    index
}

fn facts(index: &Index, word: &str) -> (u32, Vocabulary, bool) {
    let word = index.word(word).unwrap();
    (word.rarity(), word.vocabulary(), word.is_offensive())
}

#[test]
fn counts_and_flags_of_format_1_keep_their_meaning() {
    let index = open(1, "counted", 0x1AB8_79AA);
    let summary = index.summary();
    assert_eq!((summary.rule, summary.words, summary.edges, summary.groups), (Rule::CHANGE1, 12, 15, 3));
    assert_eq!(index.ladder("cat", "dog").unwrap().as_str(), "cat cot dot dog");
    assert_eq!(index.ladder("cat", "elf").unwrap_err().reason(), "separate-groups");
    assert_eq!(
        ["cat", "cog", "hog"].map(|word| facts(&index, word)),
        [(1, Vocabulary::Basic, false), (20, Vocabulary::Standard, false), (18, Vocabulary::Standard, true)]
    );
}

#[test]
fn rules_and_spellings_of_format_1_keep_their_meaning() {
    let index = open(1, "folded", 0xF12F_8CC7);
    assert_eq!(index.rule(), Rule::EDIT2.with_anagrams());
    assert_eq!(index.normalize("Mère NIÑO"), "mere niño");
    assert_eq!(index.ladder("listen", "silent").unwrap().steps(), 1);
    assert_eq!(index.ladder("КІТ", "кити").unwrap().steps(), 1);
    let mut options = SearchOptions::default();
    options.free_ends = true;
    assert_eq!(Searcher::new(&index, &options).unwrap().neighbors("lo-fi").unwrap().neighbors, ["hi-fi"]);
}

#[test]
fn counts_and_flags_of_format_2_keep_their_meaning() {
    let index = open(2, "counted", 0x154C_9968);
    let summary = index.summary();
    assert_eq!((summary.rule, summary.words, summary.edges, summary.groups), (Rule::CHANGE1, 12, 15, 3));
    assert_eq!(index.ladder("cat", "dog").unwrap().as_str(), "cat cot dot dog");
    assert_eq!(index.ladder("cat", "emu").unwrap_err().reason(), "separate-groups");
    assert_eq!(
        ["cat", "cog", "hog"].map(|word| facts(&index, word)),
        [(1, Vocabulary::Basic, false), (22, Vocabulary::Standard, false), (21, Vocabulary::Standard, true)]
    );
}

#[test]
fn languages_of_format_2_keep_their_meaning() {
    let index = open(2, "turkish", 0xF188_84E6);
    assert_eq!((index.rule(), index.language()), (Rule::EDIT2.with_anagrams(), Some("tr")));
    assert_eq!(index.normalize("KIR KİL Kâr ÇAY"), "kır kil kar çay");
    assert_eq!(index.ladder("KIR", "IRK").unwrap().as_str(), "kır ırk");
}

#[test]
fn marks_of_format_2_keep_their_meaning() {
    let index = open(2, "marked", 0x03AC_9D37);
    assert_eq!(
        reader::marks_of(&fixture(2, "marked"), &["grow", "trey", "kiln", "grew", "gray", "grey", "lewd"]),
        [0, 0b1, 0b1000, 0b1_0000, 0b10_0000, 0b100_0000, 0b1000_1000]
    );
    let basic_neighbors = |spelling| {
        let mut options = SearchOptions::default();
        (options.vocabulary, options.spelling) = (Some(Vocabulary::Basic), Some(spelling));
        Searcher::new(&index, &options).unwrap().neighbors("grew").unwrap().neighbors
    };
    assert_eq!(basic_neighbors(Dialect::American), ["grow"]);
    assert_eq!(basic_neighbors(Dialect::British), ["grey", "grow"]);
}

#[test]
fn an_index_of_release_1_1_keeps_the_letters_that_it_was_built_with() {
    let hungarian = open(2, "hungarian", 0xB3EB_3C4D);
    assert_eq!(hungarian.ladder("szép", "szín").unwrap().as_str(), "szép szén szín");
    assert_eq!(hungarian.ladder("szép", "kép").unwrap_err().reason(), "different-lengths");
    let romanian = open(2, "romanian", 0x6911_BFA2);
    assert_eq!(romanian.ladder("ţară", "țară").unwrap().as_str(), "ţară țară");
    assert_eq!(romanian.word("şa").unwrap().text().unwrap(), "șa");
}

#[test]
fn letters_of_format_3_keep_their_meaning() {
    assert_eq!(crc32fast::hash(&fixture(3, "welsh")), 0x5E4E_711D, "welsh.idx must never change");
    let index = Index::open(path(3, "welsh")).unwrap();
    index.check().unwrap();
    assert_eq!(index.ladder("LLAN", "dall").unwrap().as_str(), "llan tan tal dal dall");
    assert_eq!(["rhodd", "tŵr"].map(|word| index.word(word).unwrap().length()), [3, 3]);
    assert_eq!(index.normalize("TŴR"), "tŵr");
}

#[test]
fn a_file_is_written_in_whole_huge_pages_or_in_whatever_the_writer_takes() {
    /// Takes at most so many bytes in a call, and records how many.
    struct Recorder {
        most: usize,
        bytes: Vec<u8>,
        sizes: Vec<usize>,
    }

    impl std::io::Write for Recorder {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.write_vectored(&[std::io::IoSlice::new(bytes)])
        }

        fn write_vectored(&mut self, parts: &[std::io::IoSlice<'_>]) -> std::io::Result<usize> {
            let before = self.bytes.len();
            for part in parts {
                let room = self.most - (self.bytes.len() - before);
                self.bytes.extend_from_slice(&part[..part.len().min(room)]);
            }
            self.sizes.push(self.bytes.len() - before);
            Ok(self.bytes.len() - before)
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    let index = crate::random::index_of(crate::random::cube(16), Rule::CHANGE1);
    let write = |most| {
        let mut recorder = Recorder { most, bytes: Vec::new(), sizes: Vec::new() };
        index.write_to(&mut recorder).map(|()| recorder)
    };
    let whole = write(usize::MAX).unwrap();
    assert_eq!(whole.sizes, [2 << 20, 2 << 20, 2 << 20, index.summary().bytes - (6 << 20)]);
    assert!(write(1001).unwrap().bytes == whole.bytes);
    assert!(write(0).is_err());
    Index::from_bytes(whole.bytes).unwrap().check().unwrap();
}
