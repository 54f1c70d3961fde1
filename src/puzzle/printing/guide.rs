//! What to do at a rung: for the pupil, without the letters, and for the teacher to read out, with them.

use std::cmp::Ordering;

use fluent_bundle::types::{FluentNumber, FluentNumberType};

use super::labels::Translator;
use crate::error::Result;
use crate::index::Index;
use crate::puzzle::moves::Move;
use crate::puzzle::options::PuzzleOptions;
use crate::puzzle::phonics::alphabet::Alphabet;
use crate::rule::{Rule, Tile, tiles};
use crate::word::Normalizer;

/// Splits words as the pupil does, and describes the moves between them.
pub(super) struct Guide<'a> {
    index: &'a Index,
    alphabet: Option<Alphabet>,
    may_be_rearranged: bool,
    /// Whether some parts of words, such as `sh`, must not be called letters.
    pub is_by_sounds: bool,
}

impl<'a> Guide<'a> {
    pub fn new(index: &'a Index, options: &PuzzleOptions) -> Result<Self> {
        let alphabet = Alphabet::new(index, &options.using)?;
        let is_by_sounds = alphabet.as_ref().is_some_and(|alphabet| alphabet.has_groups(index))
            || index.is_english() && !index.normalizer().multigraphs.is_empty();
        Ok(Self {
            index,
            alphabet,
            may_be_rearranged: index.rule().anagrams || options.any_moves,
            is_by_sounds,
        })
    }

    fn normalizer(&self) -> &Normalizer {
        self.alphabet.as_ref().map_or(self.index.normalizer(), Alphabet::normalizer)
    }

    /// A word's letters or sounds.
    fn parts(&self, word: &str) -> Vec<String> {
        let parts = match &self.alphabet {
            Some(alphabet) => alphabet.split(word),
            None => self.normalizer().letters(word).collect(),
        };
        parts.into_iter().map(String::from).collect()
    }

    /// The same, with all the forms of a letter made alike.
    fn comparable_parts(&self, word: &str) -> Vec<String> {
        self.parts(&self.normalizer().with_ordinary_forms(word))
    }

    /// A box for each letter or group, marked if it is new since the rung before.
    pub fn tiles<'w>(&self, before: Option<&str>, word: &'w str) -> Vec<Tile<'w>> {
        let normalizer = self.normalizer();
        let mut tiles = tiles(normalizer, before, word);
        let [old, new] = [before.unwrap_or(word), word].map(|word| normalizer.with_ordinary_forms(word));
        let [old, new] = [&old, &new].map(|word| Vec::from_iter(normalizer.letters(word)));
        // No rule has such a move, so the tiles were compared place by place.
        if old.len() != new.len() && !Rule::EDIT2.edits(&old, &new) {
            tiles.iter_mut().zip(kept(&old, &new)).for_each(|(tile, is_kept)| tile.changed = !is_kept);
        }
        tiles
    }

    /// Says how to make `word` from the rung before it.
    pub fn hint(&self, before: &str, word: &str, translator: &Translator) -> String {
        let [old, new] = [before, word].map(|word| self.comparable_parts(word));
        let [old, new] = [&old, &new].map(|parts| Vec::from_iter(parts.iter().map(String::as_str)));
        let unit = if self.is_by_sounds { "sounds" } else { "letters" };
        let units = |count: usize| translator.text(unit, &[("count", count.into())]).into();
        let resizing = |id, count: usize, shorter: &[&str], longer: &[&str]| {
            let side = match (longer.starts_with(shorter), longer.ends_with(shorter)) {
                (true, _) => "end",
                (false, true) => "start",
                (false, false) => "inside",
            };
            translator.text(id, &[("units", units(count)), ("side", side.into())])
        };
        let places = Vec::from_iter((0..new.len()).filter(|&at| old.get(at) != new.get(at)));
        let place = |nth: usize| place_name(places[nth], new.len(), translator).into();
        match Move::between(&old, &new, self.may_be_rearranged) {
            Move::Rearrange => translator.text("guide-rearrange", &[("unit", unit.into())]),
            Move::Add(count) => resizing("guide-add", count, &old, &new),
            Move::Remove(count) => resizing("guide-remove", count, &new, &old),
            Move::Change(1) if self.is_by_sounds => {
                let number =
                    if is_last(places[0], new.len()) { "last".into() } else { (places[0] + 1).into() };
                translator.text("guide-change-sound", &[("first", place(0)), ("place", number)])
            }
            Move::Change(1) => translator.text("guide-change", &[("first", place(0))]),
            Move::Change(_) if !self.is_by_sounds => {
                translator.text("guide-change-two", &[("first", place(0)), ("second", place(1))])
            }
            Move::Mixed if !self.is_by_sounds && Rule::EDIT2.edits(&old, &new) => {
                let id = match old.len().cmp(&new.len()) {
                    Ordering::Less => "guide-add-and-change",
                    Ordering::Equal => "guide-remove-and-add",
                    Ordering::Greater => "guide-remove-and-change",
                };
                translator.text(id, &[])
            }
            kind => {
                let kept = kept(&old, &new).into_iter().filter(|&is_kept| is_kept).count();
                let (removed, added) = (old.len() - kept, new.len() - kept);
                if kept == 0 {
                    translator.text("guide-new-word", &[])
                } else if old.len() == new.len() && (kind != Move::Mixed || places.len() == added) {
                    translator.text("guide-change-several", &[("units", units(places.len()))])
                } else {
                    translator.text("guide-replace", &[("removed", units(removed)), ("added", units(added))])
                }
            }
        }
    }

    /// The same move for dictation: "Change i to a: pat."
    pub fn script(&self, before: &str, word: &str, translator: &Translator) -> String {
        let [old, new] = [before, word].map(|word| self.parts(word));
        let [old, new] = [&old, &new].map(|parts| Vec::from_iter(parts.iter().map(String::as_str)));
        let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(old, new)| old == new).count();
        let [removed, added] = [&old, &new].map(|parts| &parts[start..parts.len() - end]);
        // `a_e` and `k` would be misread as `a_ek`.
        let spelt = |parts: &[&str]| parts.join(if parts.concat().contains('_') { "-" } else { "" });
        let action = match Move::between(&old, &new, self.may_be_rearranged) {
            Move::Rearrange => "rearrange",
            _ if removed.is_empty() => "add",
            _ if added.is_empty() => "remove",
            _ if start + end == 0 => "write",
            _ => "change",
        };
        let values = [
            ("action", action.into()),
            ("old", spelt(removed).into()),
            ("new", spelt(added).into()),
            ("word", word.into()),
        ];
        translator.text("script", &values)
    }
}

/// For each part of the new word, whether it is among the most that can be kept from the old one, in order.
fn kept(old: &[&str], new: &[&str]) -> Vec<bool> {
    // A whole word at the end of another is kept there, though its letters may also come earlier.
    if new.ends_with(old) && !new.starts_with(old) {
        return (0..new.len()).map(|at| at >= new.len() - old.len()).collect();
    }
    // `most[i][j]` is the number for `old[i..]` and `new[j..]`.
    let mut most = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            most[i][j] =
                if old[i] == new[j] { most[i + 1][j + 1] + 1 } else { most[i + 1][j].max(most[i][j + 1]) };
        }
    }
    let (mut kept, mut i, mut j) = (vec![false; new.len()], 0, 0);
    while i < old.len() && j < new.len() {
        if old[i] == new[j] {
            (kept[j], i, j) = (true, i + 1, j + 1);
        } else if most[i + 1][j] >= most[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    kept
}

fn is_last(at: usize, letters: usize) -> bool {
    at > 0 && at + 1 == letters
}

/// "first", "second" or "last", for a place from 0 in a word of so many letters.
fn place_name(at: usize, letters: usize, translator: &Translator) -> String {
    if is_last(at, letters) {
        return translator.text("place", &[("place", "last".into())]);
    }
    let mut ordinal = FluentNumber::from(at + 1);
    ordinal.options.r#type = FluentNumberType::Ordinal;
    translator.text("place", &[("place", (at + 1).into()), ("ordinal", ordinal.into())])
}
