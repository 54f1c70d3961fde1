//! Bringing what people type to one spelling.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{MAX_LETTERS, is_plain, is_showable, is_unprintable, letter_count, letters};

/// No real word comes near this many bytes; it bounds the marks that one letter can pile up.
const MAX_BYTES: usize = 2048;

/// How a list's words were normalised. Questions get the same treatment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling {
    pub keep_punctuation: bool,
    /// If accents are folded, the letters that keep theirs.
    pub fold_accents: Option<String>,
    /// The tag of the list's language, such as `tr`, if it has one.
    pub language: Option<String>,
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

impl Spelling {
    /// Whether text is a word that [`Self::normalize`] would leave alone. Most entries of most lists are.
    pub fn is_normal_word(&self, text: &str) -> bool {
        let is_normal = |c: char| {
            c.is_ascii_lowercase()
                || self.fold_accents.is_none() && is_plain(c.encode_utf8(&mut [0; 4])) && c.is_lowercase()
        };
        (1..=MAX_LETTERS).contains(&text.len()) && text.chars().all(is_normal)
    }

    pub fn normalize<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.is_normal_word(text) {
            return text.into();
        }
        let text = trim(text);
        if text.is_ascii() {
            let has_capital = text.bytes().any(|byte| byte.is_ascii_uppercase());
            return if has_capital { text.to_ascii_lowercase().into() } else { text.into() };
        }
        // Word processors slip in soft hyphens, and curl apostrophes.
        let lower = text.to_lowercase().replace('\u{AD}', "").replace('’', "'");
        let composed: String = lower.nfc().collect();
        match &self.fold_accents {
            Some(kept) => fold(&composed, kept).into(),
            None => composed.into(),
        }
    }

    /// A normalised word as it is compared with others, with as many letters. Moves are found between these.
    #[inline]
    pub fn comparable<'a>(&self, word: &'a str) -> Cow<'a, str> {
        word.into()
    }

    /// Whether [`Self::comparable`] can change a word.
    pub fn has_letter_variants(&self) -> bool {
        false
    }

    /// Other ways that a list might spell a normalised word that it lacks, the likeliest first.
    pub fn alternatives(&self, _word: &str) -> Vec<String> {
        Vec::new()
    }

    /// Text in capitals, letter for letter.
    pub fn capitals(&self, text: &str) -> String {
        let capital =
            |c: char| if c.to_uppercase().len() == 1 { c.to_uppercase().next().unwrap_or(c) } else { c };
        text.chars().map(capital).collect()
    }

    /// What keeps normalised text from being a word, if anything.
    pub fn flaw(&self, word: &str) -> Option<Flaw> {
        if word.contains(char::is_whitespace) {
            Some(Flaw::Phrase)
        } else if !is_showable(word) {
            Some(Flaw::Unprintable)
        } else if !self.keep_punctuation && !letters(word).all(is_letter) {
            Some(Flaw::Punctuation)
        } else if word.len() > MAX_BYTES || letter_count(word) > MAX_LETTERS {
            Some(Flaw::TooLong)
        } else {
            None
        }
    }
}

fn is_letter(cluster: &str) -> bool {
    let mut characters = cluster.chars();
    let is_joiner = |c| matches!(c, '\u{200C}' | '\u{200D}');
    characters
        .next()
        .is_some_and(|base| base.is_alphabetic() && (base.is_ascii() || !is_combining_mark(base)))
        && characters.all(|c| c.is_alphabetic() || is_combining_mark(c) || is_joiner(c))
}

fn fold(word: &str, kept: &str) -> String {
    // Marks outside this block are vowels and the like, without which a word is another word.
    let is_accent = |c: &char| ('\u{300}'..='\u{36F}').contains(c);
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
        let spelling = Spelling::default();
        let words = ('\0'..='\u{600}').map(|c| format!("a{c}")).filter(|word| spelling.is_normal_word(word));
        for word in words {
            assert_eq!(word.to_lowercase().nfc().collect::<String>(), word);
            assert_eq!(spelling.flaw(&word), None, "{word}");
        }
    }

    #[test]
    fn folding_keeps_the_letters_named_and_other_scripts() {
        let spelling = Spelling { fold_accents: Some("ñ".into()), ..Spelling::default() };
        assert_eq!(spelling.normalize(" AN\u{303}O "), "año");
        assert_eq!(spelling.normalize("Mère"), "mere");
        assert_eq!(spelling.normalize("किताब"), "किताब");
        assert_eq!(spelling.normalize("한글"), "한글");
    }
}
