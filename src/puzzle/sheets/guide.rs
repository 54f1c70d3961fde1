//! What to do at a rung, in a child's words.

use crate::index::Index;
use crate::puzzle::quality::Difference;
use crate::word::letters;

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// How to make `word` from the rung before it.
pub(super) fn instruction(index: &Index, before: &str, word: &str) -> String {
    let [old, new] = [before, word].map(|word| index.normalizer().comparable(word));
    let [old, new] = [&old, &new].map(|word| letters(word).collect::<Vec<_>>());
    let edits = Difference::between(index, before, word).edits;
    if edits > index.rule().most_edits() {
        return "rearrange the letters".into();
    }
    if old.len() == new.len() {
        let places: Vec<usize> = (0..new.len()).filter(|&place| old[place] != new[place]).collect();
        let name = |place| ordinal(place, new.len());
        return match places[..] {
            [only] => format!("change the {} letter", name(only)),
            [first, second] => format!("change the {} and {} letters", name(first), name(second)),
            _ => "take away a letter and add another".into(),
        };
    }
    let (verb, preposition, shorter, longer) =
        if old.len() < new.len() { ("add", "at", &old, &new) } else { ("take away", "from", &new, &old) };
    match (longer.len() - shorter.len(), edits) {
        (1, 1) if longer.starts_with(shorter) => format!("{verb} a letter {preposition} the end"),
        (1, 1) if longer.ends_with(shorter) => format!("{verb} a letter {preposition} the start"),
        (1, 1) => format!("{verb} a letter"),
        (1, _) => format!("{verb} a letter and change another"),
        _ => format!("{verb} two letters"),
    }
}

fn ordinal(place: usize, length: usize) -> String {
    let number = place + 1;
    match ORDINALS.get(place) {
        _ if number == length && length > 1 => "last".into(),
        Some(&name) => name.into(),
        None => match number % 10 {
            1 if number > 20 => format!("{number}st"),
            2 if number > 20 => format!("{number}nd"),
            3 if number > 20 => format!("{number}rd"),
            _ => format!("{number}th"),
        },
    }
}
