//! The slurs and obscenities that Changeling knows, in each language. `tools/english/regenerate.py` makes the files.

use crate::util::sorted_lines;
use crate::word::Normalizer;

static ENGLISH: &str = include_str!("../../data/offensive.txt");
/// A word, a tab, and tags between spaces: its languages, each after a `~` if the word is only an offensive one with
/// its accents removed, and [`ORDINARY_ENGLISH`].
static OTHERS: &str = include_str!("../../data/offensive-languages.tsv");
const ORDINARY_ENGLISH: &str = "ordinary-en";
/// The languages of [`OTHERS`].
const LANGUAGES: [&str; 26] = [
    "ar", "cs", "da", "de", "eo", "es", "fa", "fi", "fil", "fr", "hi", "hu", "it", "ja", "kab", "ko", "nl",
    "no", "pl", "pt", "ru", "sv", "th", "tlh", "tr", "zh",
];

/// The offensive words of built-in English.
pub(crate) fn english() -> impl Iterator<Item = &'static str> {
    ENGLISH.lines()
}

/// The offensive words that apply to one word list: those of its language, or of every language if there is no list
/// for it.
pub(crate) struct Blocklist<'a, F> {
    language: Option<&'a str>,
    folds_accents: bool,
    /// Whether a list with no language is English, where `pot` and `fan` offend nobody. It is seldom called.
    is_mostly_english: F,
}

impl<'a, F: Fn() -> bool> Blocklist<'a, F> {
    pub fn new(normalizer: &'a Normalizer, is_mostly_english: F) -> Self {
        let language = normalizer.language.as_deref().and_then(|tag| match tag.split('-').next()? {
            "nb" | "nn" => Some("no"),
            "tl" => Some("fil"),
            code => (code == "en" || LANGUAGES.contains(&code)).then_some(code),
        });
        Self { language, folds_accents: normalizer.fold_accents.is_some(), is_mostly_english }
    }

    /// Whether a normalised word is offensive.
    pub fn contains(&self, word: &str) -> bool {
        self.includes_english() && sorted_lines::find(ENGLISH, word).is_some()
            || self.language != Some("en")
                && sorted_lines::find(OTHERS, word).is_some_and(|tags| self.applies(tags))
    }

    /// Every word that it [contains](Self::contains).
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        let others = sorted_lines::rows(OTHERS).filter(|(_, tags)| self.applies(tags)).map(|(word, _)| word);
        english().take_while(|_| self.includes_english()).chain(others)
    }

    fn includes_english(&self) -> bool {
        self.language.is_none_or(|language| language == "en")
    }

    fn applies(&self, tags: &str) -> bool {
        let mut languages = tags.split(' ').filter_map(|tag| match tag.strip_prefix('~') {
            Some(language) => self.folds_accents.then_some(language),
            None => (tag != ORDINARY_ENGLISH).then_some(tag),
        });
        match self.language {
            Some(wanted) => languages.any(|language| language == wanted),
            None => {
                languages.next().is_some()
                    && !(tags.ends_with(ORDINARY_ENGLISH) && (self.is_mostly_english)())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_languages_are_those_of_the_file() {
        let tags = sorted_lines::rows(OTHERS).flat_map(|(_, tags)| tags.split(' '));
        let languages = tags.filter(|&tag| tag != ORDINARY_ENGLISH).map(|tag| tag.trim_start_matches('~'));
        assert_eq!(BTreeSet::from_iter(languages), BTreeSet::from(LANGUAGES));
    }

    #[test]
    fn a_word_offends_in_its_own_language_or_in_an_unknown_one() {
        let offends = |word, language: Option<&str>, folds: bool, is_english| {
            let (language, fold_accents) = (language.map(String::from), folds.then(String::new));
            let normalizer = Normalizer { language, fold_accents, ..Normalizer::default() };
            let blocklist = Blocklist::new(&normalizer, || is_english);
            assert_eq!(blocklist.contains(word), blocklist.words().any(|listed| listed == word), "{word}");
            blocklist.contains(word)
        };
        assert!(offends("puta", Some("es-MX"), false, false) && !offends("puta", Some("de"), false, false));
        assert!(offends("puta", None, false, true) && offends("puta", Some("cy"), false, false));
        assert!(offends("dick", None, false, false) && !offends("dick", Some("de"), false, false));
        assert!(offends("bite", None, false, false) && !offends("bite", None, false, true));
        assert!(offends("cabron", Some("es"), true, false) && !offends("cono", Some("es"), false, false));
    }
}
