//! The promise that an index written by a release opens in every later one.
//!
//! The files in `tests/format-1` are never regenerated. If a test here fails, the reader is what must change.

use changeling::{Index, Rule, SearchOptions, Searcher, Vocabulary};

use crate::edges::graph_of;
use crate::plain::Plain;

fn path(name: &str) -> String {
    format!("{}/tests/format-1/{name}.idx", env!("CARGO_MANIFEST_DIR"))
}

fn open(name: &str, checksum: u32) -> Index {
    assert_eq!(
        crc32fast::hash(&std::fs::read(path(name)).unwrap()),
        checksum,
        "{name}.idx must never change"
    );
    let index = Index::open(path(name)).unwrap();
    index.check().unwrap();
    let graph = graph_of(&index);
    assert_eq!(graph, Plain::new(index.rule(), graph.0.keys()));
    index
}

#[test]
fn counts_and_flags_of_format_1_keep_their_meaning() {
    let index = open("counted", 0x1AB8_79AA);
    let summary = index.summary();
    assert_eq!((summary.rule, summary.words, summary.edges, summary.groups), (Rule::CHANGE1, 12, 15, 3));
    assert_eq!(index.ladder("cat", "dog").unwrap().as_str(), "cat cot dot dog");
    assert_eq!(index.ladder("cat", "elf").unwrap_err().reason(), "separate-groups");
    let facts =
        |word| index.word(word).map(|word| (word.rarity(), word.vocabulary(), word.is_offensive())).unwrap();
    assert_eq!(
        ["cat", "cog", "hog"].map(facts),
        [(1, Vocabulary::Common, false), (20, Vocabulary::Standard, false), (18, Vocabulary::Standard, true)]
    );
    assert!(index.has_offensive_words());
}

#[test]
fn rules_and_spellings_of_format_1_keep_their_meaning() {
    let index = open("folded", 0xF12F_8CC7);
    assert_eq!(index.rule(), Rule::EDIT2.with_anagrams());
    assert_eq!(index.normalize("Mère NIÑO"), "mere niño");
    assert_eq!(index.ladder("listen", "silent").unwrap().steps(), 1);
    assert_eq!(index.ladder("КІТ", "кити").unwrap().steps(), 1);
    let mut options = SearchOptions::default();
    options.free_ends = true;
    assert_eq!(Searcher::new(&index, &options).unwrap().neighbors("lo-fi").unwrap().neighbors, ["hi-fi"]);
}

/// Follows `docs/format.md`, with none of the library's code.
#[test]
fn the_manual_is_enough_to_write_a_reader() {
    let file = std::fs::read(path("counted")).unwrap();
    let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
    let table = |field: usize| {
        let at = file.len() - 56 + 8 * field;
        (at.wrapping_add_signed(number(at) as i32 as isize), number(at + 4))
    };
    let entry = |field, place: usize| number(table(field).0 + 4 * place);
    let text = |id| &file[table(5).0..][entry(4, id)..entry(4, id + 1)];

    let fnv = b"dog".iter().fold(0xCBF2_9CE4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    let hash = (fnv.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize;
    let slots = (0..table(3).1).map(|probe| entry(3, (((hash * table(3).1) >> 32) + probe) % table(3).1));
    let ids = slots
        .take_while(|&slot| slot != 0)
        .filter(|slot| slot >> 27 == hash & 31)
        .map(|slot| (slot & 0x7FF_FFFF) - 1);
    let dog = ids.into_iter().find(|&id| text(id) == b"dog").unwrap();
    let mut neighbors: Vec<&[u8]> =
        (entry(1, dog)..entry(1, dog + 1)).map(|place| text(entry(2, place))).collect();
    neighbors.sort_unstable();
    assert_eq!(neighbors, [b"cog", b"dot", b"hog"]);
    assert_eq!([0, 1, 2].map(|place| entry(0, place)), [0, 9, 9]);
}
