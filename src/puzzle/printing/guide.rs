//! What to do at a rung.

use fluent_bundle::types::{FluentNumber, FluentNumberType};

use super::labels::Translator;
use crate::index::Index;
use crate::puzzle::quality::Difference;

/// Says how to make `word` from the rung before it.
pub(super) fn guide(index: &Index, before: &str, word: &str, translator: &Translator) -> String {
    let [old, new] = [before, word].map(|word| index.normalizer().comparable(word));
    let [old, new] = [&old, &new].map(|word| index.normalizer().letters(word).collect::<Vec<_>>());
    let edits = Difference::between(index, before, word).edits;
    if edits > index.rule().most_edits() {
        return translator.text("guide-rearrange", &[]);
    }
    if old.len() == new.len() {
        let place = |at| place_name(at, new.len(), translator).into();
        return match Vec::from_iter((0..new.len()).filter(|&at| old[at] != new[at]))[..] {
            [only] => translator.text("guide-change", &[("first", place(only))]),
            [first, second] => {
                translator.text("guide-change-two", &[("first", place(first)), ("second", place(second))])
            }
            _ => translator.text("guide-remove-and-add", &[]),
        };
    }
    let grows = old.len() < new.len();
    let (shorter, longer) = if grows { (&old, &new) } else { (&new, &old) };
    let (adding, removing) = match (longer.len() - shorter.len(), edits) {
        (1, 1) if longer.starts_with(shorter) => ("guide-add-at-end", "guide-remove-from-end"),
        (1, 1) if longer.ends_with(shorter) => ("guide-add-at-start", "guide-remove-from-start"),
        (1, 1) => ("guide-add", "guide-remove"),
        (1, _) => ("guide-add-and-change", "guide-remove-and-change"),
        _ => ("guide-add-two", "guide-remove-two"),
    };
    translator.text(if grows { adding } else { removing }, &[])
}

/// "first", "second" or "last", for a place from 0 in a word of so many letters.
fn place_name(at: usize, letters: usize, translator: &Translator) -> String {
    if at > 0 && at + 1 == letters {
        return translator.text("place", &[("place", "last".into())]);
    }
    let mut ordinal = FluentNumber::from(at + 1);
    ordinal.options.r#type = FluentNumberType::Ordinal;
    translator.text("place", &[("place", (at + 1).into()), ("ordinal", ordinal.into())])
}
