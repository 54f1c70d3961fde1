//! Damaged index files.

use std::cell::Cell;
use std::fmt::Debug;
use std::sync::{Arc, LazyLock};

use changeling::{
    Error, Golf, Graph, GraphOptions, Index, PuzzleOptions, Puzzles, Rule, SearchOptions, Searcher, Word,
};
use proptest::prelude::*;
use proptest::sample::Index as Choice;
use proptest::test_runner::TestRunner;

use crate::exercise;
use crate::format::fixture;
use crate::random::{List, bytes_of, config, index_of};

const WORDS: &str = "cat cot cog dot dog hat hot hog bat bag bog big dig elf elk ugh bär bar coat boat";
const BLOCK_BYTES: usize = 1024;

fn sound(rule: Rule) -> Vec<u8> {
    bytes_of(&index_of(WORDS.split(' '), rule))
}

#[test]
fn no_file_with_matching_checksums_makes_a_question_panic() {
    const CASES: u32 = 800;
    let files = [sound(Rule::CHANGE1), sound(Rule::EDIT1), fixture(1, "counted")];
    // Small numbers are the likeliest to pass for ids and offsets.
    let edit = (any::<Choice>(), prop_oneof![0..24_u32, 0..130_u32, any::<u32>()]);
    let opened = Cell::new(0);
    let outcome = TestRunner::new(config(CASES)).run(
        &(0..files.len(), prop::collection::vec(edit, 1..4)),
        |(file, edits)| {
            let mut file = files[file].clone();
            for (place, value) in edits {
                let at = 256 + 4 * place.index((file.len() - 256) / 4);
                file[at..at + 4].copy_from_slice(&value.to_le_bytes());
            }
            exercise::reseal(&mut file);
            opened.set(opened.get() + u32::from(exercise::index(file)));
            Ok(())
        },
    );
    outcome.unwrap();
    assert!(opened.get() > CASES / 2, "only {} opened, so the questions were hardly asked", opened.get());
}

/// A file of some hundreds of blocks, so that one question checks only a few.
static LARGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let letters = ['a', 'b', 'c', 'd', 'e', 'é', 'f', 'g'];
    let spell = |number: usize| (0..5).map(|place| letters[number >> (3 * place) & 7]).collect::<String>();
    let scramble = |number: usize| crc32fast::hash(&number.to_le_bytes()[..2]).wrapping_mul(0x9E37_79B9) >> 8;
    let kept = (0..1 << 15).filter(|&number| scramble(number) % 7 == 0);
    let words =
        kept.map(|number| (spell(number), (1 + (scramble(number) % 11) as u8, scramble(number) % 13 == 0)));
    bytes_of(&List { rule: Rule::CHANGE1, words: words.collect() }.build())
});

type Call = Box<dyn Fn(&Index) -> Result<String, Error>>;

fn call<T: Debug>(call: impl Fn(&Index) -> Result<T, Error> + 'static) -> Call {
    Box::new(move |index| call(index).map(|answer| format!("{answer:?}")))
}

fn facts(word: Word<'_>) -> impl Debug + use<> {
    (word.id(), word.length(), word.rarity(), word.vocabulary(), word.is_offensive())
}

/// Every kind of public call, on words of a sound index.
fn calls(sound: &Index) -> Vec<Call> {
    let word = |id: usize| -> &'static str {
        sound.words().nth(id * sound.words().len() / 100).unwrap().text().unwrap().to_owned().leak()
    };
    let (from, to, other, aloof) = (word(20), word(70), word(0), word(99));
    let ladder: Vec<String> = sound.ladder(from, to).unwrap().words().map(String::from).collect();
    let steps = (ladder.len() + 1).to_string().leak();
    let (one_slip, two_slips) = (&*format!("{from}a").leak(), &*format!("b{to}a").leak());
    let mut calls = vec![
        call(|index| Ok(index.summary())),
        call(move |index| Ok(index.try_word(from)?.map(facts))),
        // What `word` cannot report, the next call does.
        call(move |index| Ok((index.word(to).map(facts), index.try_word(other)?.is_some()))),
        call(move |index| Ok(Vec::from_iter(index.try_word(to)?.unwrap().neighbors()?.map(facts)))),
        call(|index| {
            index
                .words()
                .step_by(99)
                .map(|word| Ok(format!("{}{:?}", word.text()?, facts(word))))
                .collect::<Result<String, _>>()
        }),
        call(|index| {
            index.csr().map(|(offsets, ids)| {
                [offsets, ids].map(|table| crc32fast::hash(bytemuck::cast_slice(table)))
            })
        }),
        call(move |index| index.verify(&ladder)),
        call(move |index| index.verify_moves(&[from, one_slip])),
        call(move |index| index.ladder(from, aloof)),
        call(move |index| index.ladder(one_slip, to)),
        call(move |index| index.ladder(from, two_slips)),
        call(move |index| index.in_memory()?.ladder(from, to)),
        call(|index| {
            let mut bytes = Vec::new();
            index.write_to(&mut bytes).map(|()| crc32fast::hash(&bytes))
        }),
        call(|index| Ok(Graph::new(index, &GraphOptions::default())?.groups().count())),
        call(move |index| {
            Golf::new(index, from, to, &SearchOptions::default())?.apply(&changeling::GolfAction::Hint)
        }),
        call(|index| {
            let mut options = PuzzleOptions::default();
            options.seed = Some(1);
            Puzzles::new(index, &options)?.next().transpose()
        }),
    ];
    for (name, value) in [
        ("algorithm", "bidirectional"),
        ("algorithm", "bfs"),
        ("vocabulary", "common"),
        ("minimize", "rarity"),
        ("avoid", other),
        ("via", other),
        ("steps", steps),
        ("free-ends", "true"),
    ] {
        let searcher = move |index: &Index| {
            let mut options = SearchOptions::default();
            options.set(name, value)?;
            Searcher::new(index, &options)
        };
        let from = if name == "free-ends" {
            &*format!("z{}", &from[from.ceil_char_boundary(1)..]).leak()
        } else {
            from
        };
        calls.extend([
            call(move |index| searcher(index)?.ladder(from, to)),
            call(move |index| searcher(index)?.count(from, to)),
            call(move |index| searcher(index)?.disjoint(from, to)),
            call(move |index| searcher(index)?.explain(from, to)),
            call(move |index| searcher(index)?.neighbors(from)),
            call(move |index| searcher(index)?.ladders(from, to)?.take(3).collect::<Result<Vec<_>, _>>()),
        ]);
    }
    calls
}

/// Compares each call on damaged copies of a file with the same call on the file itself.
struct Trial {
    calls: Vec<(Call, Result<String, String>)>,
    answered: Cell<usize>,
    refused: Cell<usize>,
}

impl Trial {
    fn new(file: &[u8]) -> Self {
        let sound = Index::from_bytes(file.to_vec()).unwrap();
        let with_answer = |call: Call| {
            let answer = call(&sound).map_err(|error| error.to_string());
            (call, answer)
        };
        Self {
            calls: calls(&sound).into_iter().map(with_answer).collect(),
            answered: 0.into(),
            refused: 0.into(),
        }
    }

    fn run(&self, damaged: Vec<u8>) {
        let damaged: Arc<[u8]> = damaged.into();
        for (number, (call, expected)) in self.calls.iter().enumerate() {
            // A fresh index each time, since one that has met damage refuses everything.
            match Index::from_bytes(damaged.clone()).and_then(|index| call(&index)) {
                Err(Error::BadIndex { .. }) => self.refused.update(|count| count + 1),
                answer => {
                    assert_eq!(&answer.map_err(|error| error.to_string()), expected, "call {number}");
                    self.answered.update(|count| count + 1);
                }
            }
        }
    }
}

#[test]
fn whichever_block_is_lost_each_call_is_sound_or_says_so() {
    let trial = Trial::new(&LARGE);
    for start in (0..LARGE.len()).step_by(BLOCK_BYTES) {
        let mut file = LARGE.clone();
        file[start..LARGE.len().min(start + BLOCK_BYTES)].fill(0);
        trial.run(file);
    }
    let (answered, refused) = (trial.answered.get(), trial.refused.get());
    assert!(
        answered > refused / 10,
        "calls should check what they read, not everything: {answered} to {refused}"
    );
}

#[test]
fn under_any_damage_each_call_is_sound_or_says_so() {
    for sound in [LARGE.clone(), fixture(1, "counted")] {
        let trial = Trial::new(&sound);
        let harm = (any::<[Choice; 2]>(), prop_oneof![Just(1), 1..300_usize], 0..12_u8);
        let outcome = TestRunner::new(config(150)).run(&prop::collection::vec(harm, 1..4), |harms| {
            let mut file = sound.clone();
            for (places, length, kind) in harms {
                let [at, source] = places.map(|place| place.index(file.len() - length + 1));
                match kind {
                    0..8 => file[at..at + length].iter_mut().for_each(|byte| *byte ^= 1 << kind),
                    8 => file[at..at + length].fill(0xFF),
                    _ => file.copy_within(source..source + length, at),
                }
            }
            trial.run(file);
            Ok(())
        });
        outcome.unwrap();
    }
}

#[test]
fn many_questions_lead_to_a_check_of_the_whole_file() {
    let sound = Index::from_bytes(LARGE.clone()).unwrap();
    let [from, to] = [0, 1].map(|id| sound.words().nth(id).unwrap().text().unwrap());
    let mut file = LARGE.clone();
    // This is among the grams, which only an unknown word needs.
    let unread = file.len() - 4 * BLOCK_BYTES;
    file[unread] ^= 1;
    let index = Index::from_bytes(file).unwrap();
    assert!(index.ladder(from, to).is_ok());
    assert_eq!((0..10_000).find_map(|_| index.ladder(from, to).err()).unwrap().reason(), "bad-index");
}

#[test]
fn an_index_in_memory_outlives_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("live.idx");
    std::fs::write(&path, sound(Rule::CHANGE1)).unwrap();
    let index = Index::open(&path).unwrap().in_memory().unwrap();
    std::fs::write(&path, "").unwrap();
    assert_eq!(index.ladder("cat", "dog").unwrap().steps(), 3);
}

/// A file whose words differ in one letter as its writer split them, and in two as this build does.
fn with_other_letters(unicode_version: Option<u8>) -> Index {
    let mut file = bytes_of(&index_of(["कगत", "कगन"], Rule::CHANGE1));
    let at = file.windows(9).position(|bytes| bytes == "कगन".as_bytes()).unwrap();
    file[at..at + 9].copy_from_slice("कखन".as_bytes());
    file[263] = unicode_version.unwrap_or(file[263]);
    exercise::reseal(&mut file);
    Index::from_bytes(file).unwrap()
}

#[test]
fn another_version_of_unicode_is_not_damage() {
    let neighbors = |index| Searcher::new(&index, &SearchOptions::default()).unwrap().neighbors("कगत");
    assert_eq!(neighbors(with_other_letters(Some(15))).unwrap().neighbors, ["कखन"]);
    assert_eq!(neighbors(with_other_letters(None)).unwrap_err().reason(), "bad-index");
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
    newer[8] = 4;
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (file[..5].to_vec(), "cut short"),
        (file[..300].to_vec(), "cut short"),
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
        exercise::reseal(&mut file);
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
    for (at, value) in [(32, 0), (32, 3), (33, 2), (37, 2), (38, 1), (262, 2), (272, 0x1B)] {
        let mut file = sound(Rule::CHANGE1);
        file[at] = value;
        exercise::reseal(&mut file);
        assert!(Index::from_bytes(file).unwrap_err().to_string().contains("no meaning"), "byte {at}");
    }
}
