//! What the page can offer with these words.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::api::indexes::Indexes;
use crate::error::Result;
use crate::format::mark;
use crate::game::{BoardSize, Mode};
use crate::index::Index;
use crate::puzzle::built_in::clues;
use crate::rule::Rule;
use crate::vocabulary::Vocabulary;
use crate::word::letter_count;

/// More characters than this make no keyboard that fits a phone.
const MOST_KEYS: usize = 40;

#[derive(Serialize)]
pub(super) struct About {
    /// Tells one list from another, so that each keeps its own saved games.
    id: String,
    english: bool,
    language: Option<String>,
    /// Any word of the list, from which the page learns the direction of its script.
    sample: String,
    rule: Rule,
    rules: Vec<RuleOnOffer>,
    modes: Vec<Mode>,
    /// Empty if the words do not link up.
    sizes: Vec<BoardSize>,
    /// Empty if the list tells no easy words from the others.
    easy_sizes: Vec<BoardSize>,
    /// The lengths of word that have clues.
    clued_letters: BTreeSet<usize>,
    /// The letters and rungs to offer first.
    usual_size: Option<(usize, usize)>,
    /// Those that differ from each other, the narrowest first.
    vocabularies: Vec<Vocabulary>,
    has_spellings: bool,
    /// Each character of the list with its capital, or none if they are too many for a keyboard.
    keys: Vec<(char, String)>,
}

#[derive(Serialize)]
struct RuleOnOffer {
    name: Rule,
    #[serde(rename = "move")]
    description: String,
}

pub(super) fn about(indexes: &Indexes) -> Result<About> {
    let index = indexes.main().annotated()?;
    let mut sizes = BoardSize::all(index, Vocabulary::Common)?;
    if sizes.is_empty() {
        sizes = BoardSize::all(index, Vocabulary::All)?;
    }
    let marks = index.tables().facts.iter().fold(0, |marks, facts| marks | facts.marks);
    let (english, summary) = (index.header().is_built_in, index.summary());
    let words = if english { "english".to_owned() } else { format!("{}-{}", summary.words, summary.edges) };
    Ok(About {
        id: format!("{words}-{}", index.rule()),
        english,
        language: index.language().or(english.then_some("en")).map(String::from),
        sample: if index.len() == 0 { "" } else { index.text(index.len() as u32 / 2)? }.to_owned(),
        rule: index.rule(),
        rules: indexes.rules().map(|name| RuleOnOffer { name, description: name.describe() }).collect(),
        modes: modes(indexes, &sizes),
        easy_sizes: if marks & mark::NOT_BASIC == 0 {
            Vec::new()
        } else {
            BoardSize::all(index, Vocabulary::Basic)?
        },
        clued_letters: clues().filter(|_| index.is_english()).map(|(word, _)| letter_count(word)).collect(),
        usual_size: BoardSize::usual(&sizes),
        sizes,
        vocabularies: vocabularies(marks),
        has_spellings: marks & (mark::AMERICAN | mark::BRITISH) != 0,
        keys: keys(index)?,
    })
}

fn modes(indexes: &Indexes, sizes: &[BoardSize]) -> Vec<Mode> {
    let can_play = |mode: &Mode| {
        let has_rule = *mode == Mode::Classic || indexes.rules().any(|rule| rule == mode.rule());
        has_rule && sizes.iter().any(|size| mode.takes_ends_of(size.letters))
    };
    [Mode::Classic, Mode::Double, Mode::Wild].into_iter().filter(can_play).collect()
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

fn keys(index: &Index) -> Result<Vec<(char, String)>> {
    let text = str::from_utf8(index.tables().text).map_err(|_| index.damaged("a word is not text"))?;
    // A look-up in this is several times as fast as one in the set, for each of millions of characters.
    let mut is_used = vec![false; char::MAX as usize + 1];
    let mut characters = BTreeSet::new();
    for character in text.chars() {
        if !std::mem::replace(&mut is_used[character as usize], true) {
            characters.insert(character);
        }
        if characters.len() > MOST_KEYS {
            return Ok(Vec::new());
        }
    }
    let spelling = index.normalizer();
    Ok(characters.into_iter().map(|key| (key, spelling.capitals(&key.to_string()))).collect())
}
