//! What the games can offer with a word list, and how a front end recognises the list again.

use std::collections::BTreeSet;

use serde::Serialize;

use super::mode::Mode;
use super::site_words::{ClueTable, SiteWords};
use super::sizes::BoardSize;
use crate::error::Result;
use crate::format::mark;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::rule::Rule;
use crate::util::sort::sort_by_key;

/// More keys than this do not fit a phone.
const MOST_KEYS: usize = 40;
/// With so many hashes, the estimate of how much two lists share has a standard error of 0.05 at most.
const FINGERPRINT_HASHES: usize = 128;

/// What the games can offer with a word list.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Offer {
    /// The name under which release 1.1 saved this list's games.
    legacy_id: String,
    /// The smallest hashes of a user's words, in rising order. Lists that share most words share most of these.
    fingerprint: Vec<u32>,
    /// Whether the words are built-in English.
    english: bool,
    /// The language of the words, if it is known.
    language: Option<String>,
    /// Any word of the list, which shows the direction of its script.
    sample: String,
    /// What counts as a move.
    rule: Rule,
    /// The modes of golf that can be played.
    modes: Vec<Mode>,
    /// Empty if the words do not link up.
    sizes: Vec<BoardSize>,
    /// Empty if the list does not say which words are easy.
    easy_sizes: Vec<BoardSize>,
    /// Whether the words are in a language that has built-in clues.
    has_built_in_clues: bool,
    /// Empty if no ladder has a clue for every rung.
    clued_sizes: Vec<BoardSize>,
    /// Whether the words have a second style of clue.
    has_crossword_clues: bool,
    /// The letters and rungs to offer first.
    usual_size: Option<(usize, usize)>,
    /// Those that differ from each other, the narrowest first.
    vocabularies: Vec<Vocabulary>,
    /// Whether some words are only American or only British.
    has_spellings: bool,
    /// The text and the capital of each key of a keyboard, or none if they would be too many.
    keys: Vec<(String, String)>,
    /// Sequences of characters that count as one letter, the longest first.
    multigraphs: Vec<String>,
}

impl Offer {
    /// `rules` are those under which the front end has the same words.
    pub fn new(index: &Index, rules: &[Rule], site: &SiteWords) -> Result<Self> {
        let index = index.annotated()?;
        let (english, summary) = (index.header().is_built_in, index.summary());
        let marks = index.tables().facts.iter().fold(0, |marks, facts| marks | facts.marks);
        let sizes = commonest(|vocabulary| BoardSize::all(index, vocabulary))?;
        let can_play = |mode: &Mode| {
            mode.required_rule().is_none_or(|rule| rules.contains(&rule))
                && sizes.iter().any(|size| mode.end_length().is_none_or(|ends| ends.contains(size.letters)))
        };
        let clues = site.clues(index, &ClueTable::new());
        let words =
            if english { "english".to_owned() } else { format!("{}-{}", summary.words, summary.edges) };
        Ok(Self {
            legacy_id: format!("{words}-{}", index.rule()),
            fingerprint: if english { Vec::new() } else { fingerprint(index)? },
            english,
            language: index.language().map(String::from),
            sample: if index.len() == 0 { "" } else { index.text(index.len() as u32 / 2)? }.to_owned(),
            rule: index.rule(),
            modes: Mode::all().filter(can_play).collect(),
            easy_sizes: if marks & mark::NOT_BASIC == 0 {
                Vec::new()
            } else {
                BoardSize::all(index, Vocabulary::Basic)?
            },
            has_built_in_clues: index.known_language().is_some(),
            clued_sizes: commonest(|vocabulary| BoardSize::with_clues(index, vocabulary, &clues))?,
            has_crossword_clues: index.known_language().is_some_and(|known| known.has_crossword_clues()),
            usual_size: BoardSize::pairs(&sizes).min_by_key(|&size| BoardSize::distance(size, None)),
            sizes,
            vocabularies: vocabularies(marks),
            has_spellings: marks & (mark::AMERICAN | mark::BRITISH) != 0,
            keys: keys(index),
            multigraphs: index.normalizer().multigraphs.clone(),
        })
    }
}

/// The sizes in everyday words, or in all words if those have none.
fn commonest(sizes_in: impl Fn(Vocabulary) -> Result<Vec<BoardSize>>) -> Result<Vec<BoardSize>> {
    let everyday = sizes_in(Vocabulary::Common)?;
    if everyday.is_empty() { sizes_in(Vocabulary::All) } else { Ok(everyday) }
}

/// A bottom-k MinHash sketch. Browsers store it to find a list's saved games, so the hash must never change.
fn fingerprint(index: &Index) -> Result<Vec<u32>> {
    let mut smallest = BTreeSet::new();
    let mut limit = u32::MAX;
    for id in index.ids() {
        // A CRC is linear, and the multiplication keeps similar words from having similar ranks.
        let hash = crc32fast::hash(index.bytes(id)?).wrapping_mul(0x9E37_79B1);
        if hash <= limit && smallest.insert(hash) && smallest.len() > FINGERPRINT_HASHES {
            limit = smallest.pop_last().unwrap_or(limit);
        }
    }
    Ok(Vec::from_iter(smallest))
}

/// The vocabularies that leave out some word that the next one has, and then `all`.
fn vocabularies(marks: u8) -> Vec<Vocabulary> {
    let narrower = [
        (Vocabulary::Basic, mark::NOT_BASIC),
        (Vocabulary::Common, mark::STANDARD),
        (Vocabulary::Standard, mark::RARE),
    ];
    let distinct =
        narrower.into_iter().filter(|(_, next)| marks & next != 0).map(|(vocabulary, _)| vocabulary);
    distinct.chain([Vocabulary::All]).collect()
}

/// A key for each character and, if there is room, for each letter of several characters. A large dictionary has
/// foreign words with many more accents, and then gets the keys of its everyday words.
fn keys(index: &Index) -> Vec<(String, String)> {
    let text = String::from_utf8_lossy(index.tables().text);
    let everyday = index.words().filter(|word| word.vocabulary() <= Vocabulary::Common);
    let everyday = everyday.flat_map(|word| word.text().unwrap_or_default().chars());
    let Some(mut keys) = distinct(text.chars()).or_else(|| distinct(everyday)) else { return Vec::new() };
    let normalizer = index.normalizer();
    let multigraphs = Vec::from_iter(normalizer.multigraphs.iter().filter(|letter| text.contains(*letter)));
    if keys.len() + multigraphs.len() <= MOST_KEYS {
        keys.extend(multigraphs.into_iter().cloned());
    }
    sort_by_key(&mut keys, String::clone);
    keys.into_iter().map(|key| (key.clone(), normalizer.capitals(&key))).collect()
}

/// Each of some characters once, unless they are too many for a keyboard.
fn distinct(characters: impl Iterator<Item = char>) -> Option<Vec<String>> {
    // A look-up in this is several times as fast as one in a set, for each of millions of characters.
    let mut is_used = vec![false; char::MAX as usize + 1];
    let new = characters.filter(|&character| !std::mem::replace(&mut is_used[character as usize], true));
    let keys = Vec::from_iter(new.take(MOST_KEYS + 1).map(String::from));
    (keys.len() <= MOST_KEYS).then_some(keys)
}
