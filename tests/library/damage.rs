//! Damaged index files.

use changeling::{Index, Rule};
use proptest::prelude::*;
use proptest::sample::Index as Choice;

use crate::exercise;
use crate::random::{bytes_of, config, index_of};

const WORDS: &str = "cat cot cog dot dog hat hot hog bat bag bog big dig elf elk ugh bär bar coat boat";

fn sound(rule: Rule) -> Vec<u8> {
    bytes_of(&index_of(WORDS.split(' '), rule))
}

proptest! {
    #![proptest_config(config(3000))]

    /// Small numbers are the likeliest to pass for ids and offsets.
    #[test]
    fn no_damage_makes_a_question_panic(
        edits in prop::collection::vec((any::<Choice>(), prop_oneof![0..24_u32, 0..130_u32, any::<u32>()]), 1..4),
        resizes: bool,
    ) {
        let mut file = sound(if resizes { Rule::EDIT1 } else { Rule::CHANGE1 });
        for (place, value) in edits {
            let at = 256 + 4 * place.index((file.len() - 256) / 4);
            file[at..at + 4].copy_from_slice(&value.to_le_bytes());
        }
        exercise::reseal(&mut file);
        exercise::index(file);
    }
}

#[test]
fn the_check_finds_any_changed_byte() {
    let file = sound(Rule::CHANGE1);
    for (at, bit) in (0..file.len()).flat_map(|at| [(at, 0x01), (at, 0x80)]) {
        let mut changed = file.clone();
        changed[at] ^= bit;
        assert!(Index::from_bytes(changed).and_then(|index| index.check()).is_err(), "byte {at}");
    }
}

#[test]
fn a_file_that_cannot_open_names_the_cause() {
    let file = sound(Rule::CHANGE1);
    let mut newer = file.clone();
    newer[8] = 2;
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (file[..5].to_vec(), "cut short"),
        (file[..file.len() - 1].to_vec(), "cut short"),
        ([&file[..], b"\n"].concat(), "past its end"),
        (WORDS.into(), "not a Changeling index"),
        (newer, "upgrade"),
    ] {
        let error = Index::from_bytes(bytes).unwrap_err();
        assert!(error.reason() == "bad-index" && error.to_string().contains(cause), "{error}");
    }
    assert!(Index::open(env!("CARGO_MANIFEST_DIR")).unwrap_err().to_string().contains("a directory"));
}

#[test]
fn a_changed_word_is_never_returned() {
    for replacement in [b"xyz", b"c\x1bt"] {
        let mut file = bytes_of(&index_of(["cat", "cot", "dot"], Rule::CHANGE1));
        let at = file.windows(3).position(|bytes| bytes == b"cot").unwrap();
        file[at..at + 3].copy_from_slice(replacement);
        assert_eq!(Index::from_bytes(file).unwrap().ladder("cat", "dot").unwrap_err().reason(), "bad-index");
    }
}

#[test]
fn bytes_open_at_any_alignment() {
    struct Shifted(Vec<u8>, usize);
    impl AsRef<[u8]> for Shifted {
        fn as_ref(&self) -> &[u8] {
            &self.0[self.1..]
        }
    }
    for shift in 0..4 {
        let index =
            Index::from_bytes(Shifted([vec![0; shift], sound(Rule::CHANGE1)].concat(), shift)).unwrap();
        assert_eq!(index.ladder("cat", "dog").unwrap().as_str(), "cat cot cog dog");
    }
}

#[test]
fn a_header_value_with_no_meaning_is_refused() {
    for (at, value) in [(32, 0), (32, 3), (33, 2), (37, 2), (38, 1)] {
        let mut file = sound(Rule::CHANGE1);
        file[at] = value;
        exercise::reseal(&mut file);
        assert!(Index::from_bytes(file).unwrap_err().to_string().contains("no meaning"), "byte {at}");
    }
}
