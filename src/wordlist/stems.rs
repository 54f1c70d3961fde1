//! Which words of a Hunspell dictionary come from which stem, so that a flag on a stem can cover its forms.

use std::ops::Range;

use crate::word::PackedWords;

/// The stems that gave a list any words, in order. Other kinds of list have none.
#[derive(Clone, Default)]
pub(crate) struct Stems {
    text: PackedWords,
    /// How many words each stem gave, and whether it has the `NOSUGGEST` flag.
    details: Vec<(u32, bool)>,
}

pub(crate) struct Stem<'a> {
    /// Normalised. It need not be a word itself.
    pub text: &'a str,
    /// The positions of its forms among the list's words.
    pub forms: Range<usize>,
    pub is_never_suggested: bool,
}

impl Stems {
    pub fn is_empty(&self) -> bool {
        self.details.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Stem<'_>> {
        let mut end = 0;
        self.text.iter().zip(&self.details).map(move |(text, &(forms, is_never_suggested))| {
            let start = end;
            end += forms as usize;
            Stem { text, forms: start..end, is_never_suggested }
        })
    }

    pub(super) fn push(&mut self, text: &str, forms: usize, is_never_suggested: bool) {
        self.text.push(text);
        self.details.push((forms as u32, is_never_suggested));
    }

    pub(super) fn append(&mut self, later: &Self) {
        self.text.append(&later.text);
        self.details.extend(&later.details);
    }
}
