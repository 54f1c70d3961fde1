//! Which words of a build are flagged as offensive, and which are unfit for a puzzle.

use std::borrow::Cow;

use foldhash::HashSet;
use rayon::prelude::*;

use super::words::Words;
use crate::language::offensive::Blocklist;
use crate::word::PackedWords;
use crate::wordlist::WordList;

/// The ids of the words that get each mark. An id may come twice.
pub(super) struct Flags {
    pub offensive: Vec<usize>,
    pub sensitive: Vec<usize>,
}

impl Flags {
    /// The flags of `list`, whose distinct words are `words`. `named` is the user's list of offensive words.
    pub fn of(words: &Words, list: &WordList, named: Option<&WordList>) -> Self {
        let (normalizer, named) = (&list.normalizer, named.map(WordList::entries));
        let (mut offensive, mut sensitive) = (Vec::new(), Vec::new());
        for entries in named.into_iter().chain([&list.flagged]) {
            let id_of = |at| words.id_of(entries.get(at), normalizer);
            offensive.par_extend((0..entries.len()).into_par_iter().filter_map(id_of));
        }
        if list.stems.is_empty() {
            return Self { offensive, sensitive };
        }

        let mut named_stems = HashSet::default();
        for entry in named.into_iter().flat_map(PackedWords::iter) {
            let word = normalizer.normalize(entry);
            if words.find(&word, normalizer).is_none() {
                named_stems.extend(normalizer.alternatives(&word).into_iter().map(Cow::from));
            }
            named_stems.insert(word);
        }
        let is_english = looks_english(words, list);
        let known_stems: HashSet<&str> =
            Blocklist::new(normalizer.language.as_deref(), normalizer, || is_english).words().collect();
        let mut never_suggested = HashSet::default();
        let stems = list.stems.iter().scan(0, |end, stem| {
            let start = std::mem::replace(end, *end + stem.forms as usize);
            Some((stem, (start..*end).map(|at| list.words.get(at))))
        });
        for (stem, forms) in stems.clone() {
            let ids = || forms.clone().filter_map(|form| words.find(form, normalizer));
            if named_stems.contains(&*stem.text) {
                offensive.extend(ids());
            }
            if known_stems.contains(&*stem.text) {
                sensitive.extend(ids());
            } else if stem.is_never_suggested {
                never_suggested.extend(forms);
            }
        }
        if !never_suggested.is_empty() {
            // As in Hunspell, another entry can still suggest the word: German `warte` is a rare noun and a common verb.
            for form in stems.filter(|(stem, _)| !stem.is_never_suggested).flat_map(|(_, forms)| forms) {
                never_suggested.remove(form);
            }
            sensitive.extend(never_suggested.into_iter().filter_map(|word| words.find(word, normalizer)));
        }
        Self { offensive, sensitive }
    }
}

/// Whether a spelling dictionary is English. Unlike other lists, one always has its language's function words.
fn looks_english(words: &Words, list: &WordList) -> bool {
    ["the", "and", "of", "was", "who", "she"].iter().all(|word| words.find(word, &list.normalizer).is_some())
}
