//! The slurs and obscenities that Changeling knows, in each language. `tools/english/regenerate.py` makes the files.

use super::table::IS_EMBEDDED;
use crate::util::sorted_lines;
use crate::word::Normalizer;

static ENGLISH: &str = include_str!("../../data/offensive.txt");
/// The first line is a tab and the codes of all the languages. Each other line is a word, a tab, and tags between
/// spaces: its languages, each after a `~` if the word is only an offensive one with its accents removed, and
/// [`ORDINARY_ENGLISH`]. The English words here are those that built-in English lacks.
const OTHERS: &str = if IS_EMBEDDED { include_str!("../../data/offensive-languages.tsv") } else { "" };
const ORDINARY_ENGLISH: &str = "ordinary-en";

/// The code under which a language's words are listed, if they are.
pub(super) fn listed_language(tag: &str) -> Option<&str> {
    let code = match tag.split('-').next()? {
        "nb" | "nn" => "no",
        "tl" => "fil",
        code => code,
    };
    sorted_lines::rows(OTHERS).next()?.1.split(' ').any(|listed| listed == code).then_some(code)
}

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
    pub fn new(tag: Option<&'a str>, normalizer: &Normalizer, is_mostly_english: F) -> Self {
        let language = tag.and_then(listed_language);
        Self { language, folds_accents: normalizer.fold_accents.is_some(), is_mostly_english }
    }

    /// Whether a normalised word is offensive.
    pub fn contains(&self, word: &str) -> bool {
        self.includes_english() && sorted_lines::find(ENGLISH, word).is_some()
            || sorted_lines::find(OTHERS, word).is_some_and(|tags| self.applies(tags))
    }

    /// Every word that it [contains](Self::contains).
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        let others =
            sorted_lines::rows(OTHERS).skip(1).filter(|(_, tags)| self.applies(tags)).map(|(word, _)| word);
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
    use super::*;

    #[test]
    fn a_word_offends_in_its_own_language_or_in_an_unknown_one() {
        let offends = |word, language: Option<&str>, folds: bool, is_english| {
            let normalizer = Normalizer { fold_accents: folds.then(String::new), ..Normalizer::default() };
            let blocklist = Blocklist::new(language, &normalizer, || is_english);
            assert_eq!(blocklist.contains(word), blocklist.words().any(|listed| listed == word), "{word}");
            blocklist.contains(word)
        };
        assert!(offends("puta", Some("es-MX"), false, false) && !offends("puta", Some("de"), false, false));
        assert!(offends("puta", None, false, true) && offends("puta", Some("lv"), false, false));
        assert!(offends("dick", None, false, false) && !offends("dick", Some("de"), false, false));
        for (word, language) in [("κώλος", "el"), ("ciul", "pl"), ("piçli", "tr"), ("spik", "en-US")] {
            assert!(
                offends(word, Some(language), false, false) && offends(word, None, false, true),
                "{word}"
            );
        }
        assert!(offends("bite", None, false, false) && !offends("bite", None, false, true));
        assert!(offends("cabron", Some("es"), true, false) && !offends("cono", Some("es"), false, false));
    }
}
