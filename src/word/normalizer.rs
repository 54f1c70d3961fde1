//! Bringing what people type to one spelling.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::language::{Language, without_final_forms};
use super::{
    GEMINATE_L, MAX_LETTERS, MAX_WORD_BYTES, PLAIN_CHARACTERS, is_plain, is_showable, is_unprintable,
    letter_count, letters,
};

/// How a list's words were normalised. Questions get the same treatment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Normalizer {
    pub keep_punctuation: bool,
    /// If accents are folded, the letters that keep theirs.
    pub fold_accents: Option<String>,
    /// The tag of the list's language, such as `tr`, if it has one.
    pub language: Option<String>,
    /// Sequences of characters that count as one letter, such as Welsh `ll`, the longest first.
    pub multigraphs: Vec<String>,
}

/// Why some text is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Phrase,
    Unprintable,
    Punctuation,
    TooLong,
}

/// Text without the spaces and invisible characters around it.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || (!c.is_control() && is_unprintable(c)))
}

impl Normalizer {
    #[inline]
    fn special_language(&self) -> Option<Language> {
        Language::of(self.language.as_deref()?)
    }

    /// Whether text is a word that [`Self::normalize`] would leave alone. Most entries of most lists are.
    pub fn is_normal_word(&self, text: &str) -> bool {
        // Unicode's own tables are slow to ask about each letter of a large list.
        static IS_SMALL: LazyLock<[bool; PLAIN_CHARACTERS]> = LazyLock::new(|| {
            let is_small = |c: char| is_plain(c.encode_utf8(&mut [0; 4])) && c.is_lowercase() && c != 'ŀ';
            std::array::from_fn(|point| char::from_u32(point as u32).is_some_and(is_small))
        });
        let is_normal = |c: char| {
            c.is_ascii_lowercase()
                || !c.is_ascii() && self.fold_accents.is_none() && IS_SMALL.get(c as usize) == Some(&true)
        };
        (1..=MAX_LETTERS).contains(&text.len()) && text.chars().all(is_normal)
    }

    pub fn normalize<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_normal_word(text) {
            return text.into();
        }
        let text = trim(text);
        let language = self.special_language();
        if text.is_ascii() && language != Some(Language::Turkic) {
            let has_capital = text.bytes().any(|byte| byte.is_ascii_uppercase());
            return if has_capital { text.to_ascii_lowercase().into() } else { text.into() };
        }
        // Word processors slip in soft hyphens, and curl apostrophes.
        let text = text.replace('\u{AD}', "").replace('’', "'");
        let lower = language.map_or_else(|| text.to_lowercase(), |language| language.lowercase(&text));
        let composed = if is_nfc(&lower) { lower } else { lower.nfc().collect() };
        match &self.fold_accents {
            Some(kept) => fold(&composed, kept, language).into(),
            None => composed.into(),
        }
    }

    /// A normalised word as it is compared with others, with as many letters. Moves are found between these.
    #[inline]
    pub fn comparable<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if self.has_letter_variants() { without_final_forms(word) } else { word.into() }
    }

    /// The letters of a normalised word.
    pub fn letters<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> {
        letters(word)
    }

    pub fn letter_count(&self, word: &str) -> usize {
        letter_count(word)
    }

    /// Whether [`Self::comparable`] can change a word.
    #[inline]
    pub fn has_letter_variants(&self) -> bool {
        self.special_language().is_some_and(Language::has_final_forms)
    }

    /// Other ways that a list might spell a normalised word that it lacks, the likeliest first.
    pub fn alternatives(&self, word: &str) -> Vec<String> {
        match self.special_language() {
            Some(language) if word.len() <= MAX_WORD_BYTES => language.alternatives(word),
            _ => Vec::new(),
        }
    }

    /// Text in capitals, letter for letter.
    #[cfg(feature = "puzzles")]
    pub fn capitals(&self, text: &str) -> String {
        let language = self.special_language();
        let mut capitals = String::with_capacity(text.len());
        for small in text.chars() {
            if let Some(capital) = language.and_then(|language| language.capital(small)) {
                capitals.push(capital);
            } else if small.to_uppercase().skip(1).all(is_combining_mark) {
                capitals.extend(small.to_uppercase());
            } else {
                // Its capital would be two letters, as SS is for ß.
                capitals.push(small);
            }
        }
        capitals
    }

    /// What keeps normalised text from being a word, if anything.
    pub fn flaw(&self, word: &str) -> Option<Flaw> {
        if (1..=MAX_LETTERS).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_graphic()) {
            let is_allowed = self.keep_punctuation || word.bytes().all(|byte| byte.is_ascii_alphabetic());
            (!is_allowed).then_some(Flaw::Punctuation)
        } else if word.contains(char::is_whitespace) {
            Some(Flaw::Phrase)
        } else if !is_showable(word) {
            Some(Flaw::Unprintable)
        } else if !self.keep_punctuation && !letters(word).all(|cluster| self.is_letter(cluster)) {
            Some(Flaw::Punctuation)
        } else if word.len() > MAX_WORD_BYTES || letter_count(word) > MAX_LETTERS {
            Some(Flaw::TooLong)
        } else {
            None
        }
    }

    fn is_letter(&self, cluster: &str) -> bool {
        if cluster == GEMINATE_L {
            return self.special_language() == Some(Language::Catalan);
        }
        let mut characters = cluster.chars();
        let is_joiner = |c| matches!(c, '\u{200C}' | '\u{200D}');
        characters
            .next()
            .is_some_and(|base| base.is_alphabetic() && (base.is_ascii() || !is_combining_mark(base)))
            && characters.all(|c| c.is_alphabetic() || is_combining_mark(c) || is_joiner(c))
    }
}

fn fold(word: &str, kept: &str, language: Option<Language>) -> String {
    // Most marks outside this block are vowels and the like, without which a word is another word.
    let is_accent = |&c: &char| {
        matches!(c, '\u{300}'..='\u{36F}') || language.is_some_and(|language| language.is_point(c))
    };
    let mut folded = String::with_capacity(word.len());
    for letter in letters(word) {
        if letter.is_ascii() || letters(kept).any(|other| other == letter) {
            folded.push_str(letter);
        } else {
            folded.extend(letter.nfd().filter(|c| !is_accent(c)).nfc());
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_agrees_with_the_unicode_tables() {
        let spelling = Normalizer::default();
        let words = ('\0'..='\u{600}').map(|c| format!("a{c}")).filter(|word| spelling.is_normal_word(word));
        for word in words {
            assert_eq!(word.to_lowercase().nfc().collect::<String>(), word);
            assert_eq!(spelling.flaw(&word), None, "{word}");
        }
    }

    #[test]
    fn folding_keeps_the_letters_named_and_other_scripts() {
        let spelling = Normalizer { fold_accents: Some("ñ".into()), ..Normalizer::default() };
        assert_eq!(spelling.normalize(" AN\u{303}O "), "año");
        assert_eq!(spelling.normalize("Mère"), "mere");
        assert_eq!(spelling.normalize("किताब"), "किताब");
        assert_eq!(spelling.normalize("한글"), "한글");
    }
}
