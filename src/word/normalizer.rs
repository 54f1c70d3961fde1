//! Bringing what people type to one spelling.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::language::{Language, without_final_forms};
use super::normal_forms::{nfc, nfd};
use super::{
    GEMINATE_L, MAX_LETTERS, MAX_WORD_BYTES, PLAIN_CHARACTERS, is_plain, is_showable, letter_count, letters,
    letters_with, typed,
};
use crate::util::printable::is_unprintable;

/// In a comparable word, each multigraph is one private-use character from here on.
const FIRST_MULTIGRAPH: char = '\u{100000}';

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
    /// Whether the language's [lookalikes](Language::lookalikes) were replaced. An index from before release 2.0
    /// may have them in its words.
    pub replaces_lookalikes: bool,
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
        (1..=MAX_LETTERS).contains(&text.len())
            && text.chars().all(is_normal)
            && !(self.replaces_lookalikes && self.has_lookalike(text))
    }

    fn has_lookalike(&self, text: &str) -> bool {
        let lookalikes = self.special_language().map_or(&[][..], Language::lookalikes);
        lookalikes.iter().any(|&(lookalike, _)| text.contains(lookalike))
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
        let mut composed = nfc(lower);
        if let Some(language) = language.filter(|_| self.replaces_lookalikes) {
            composed = language.without_lookalikes(&composed);
        }
        match &self.fold_accents {
            Some(kept) => fold(&composed, kept, language).into(),
            None => composed.into(),
        }
    }

    /// A normalised word as it is compared with others: one cluster for each of its letters, and the same cluster
    /// for all the forms of a letter. Moves are found between these. It is not for showing.
    #[inline]
    pub fn comparable<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if self.multigraphs.is_empty() { self.with_ordinary_forms(word) } else { self.packed(word).into() }
    }

    fn packed(&self, word: &str) -> String {
        let mut packed = String::with_capacity(2 * word.len());
        for letter in self.letters(word) {
            match self
                .multigraphs
                .iter()
                .zip(FIRST_MULTIGRAPH..)
                .find(|(multigraph, _)| *multigraph == letter)
            {
                Some((_, character)) => packed.push(character),
                None => packed += &self.with_ordinary_forms(letter),
            }
        }
        packed
    }

    /// A word with the ordinary form for each final form, such as σ for ς, in a language that has those.
    #[inline]
    pub fn with_ordinary_forms<'a>(&self, word: &'a str) -> Cow<'a, str> {
        if self.has_final_forms() { without_final_forms(word) } else { word.into() }
    }

    /// The letters of a normalised word.
    pub fn letters<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> {
        letters_with(word, &self.multigraphs)
    }

    #[inline]
    pub fn letter_count(&self, word: &str) -> usize {
        if self.multigraphs.is_empty() { letter_count(word) } else { self.letters(word).count() }
    }

    /// Whether [`Self::comparable`] can change a word.
    #[inline]
    pub fn has_letter_variants(&self) -> bool {
        self.has_final_forms() || !self.multigraphs.is_empty()
    }

    #[inline]
    fn has_final_forms(&self) -> bool {
        self.special_language().is_some_and(Language::has_final_forms)
    }

    /// Other ways that a list might spell a normalised word that it lacks, the likeliest first.
    #[inline]
    pub fn alternatives(&self, word: &str) -> Vec<String> {
        if word.len() > MAX_WORD_BYTES {
            return Vec::new();
        }
        let is_plain = self.special_language().is_none() && word.is_ascii();
        let mut spellings = if is_plain { Vec::new() } else { self.other_spellings(word) };
        spellings.extend(typed::with_ligatures(word));
        spellings
    }

    fn other_spellings(&self, word: &str) -> Vec<String> {
        let language = self.special_language();
        let in_language = |word: &str| language.map_or_else(Vec::new, |language| language.alternatives(word));
        type Step<'a> = &'a dyn Fn(&str) -> Option<String>;
        let steps: [Step<'_>; 3] = [
            &|word| Some(self.normalize(&typed::without_compatibility_forms(word)?).into_owned()),
            &|word| language.filter(|_| self.has_lookalike(word)).map(|it| it.without_lookalikes(word)),
            &typed::without_optional_marks,
        ];
        let (mut spellings, mut simplest) = (in_language(word), Cow::from(word));
        for step in steps {
            if let Some(simpler) = step(&simplest) {
                spellings.push(simpler.clone());
                spellings.extend(in_language(&simpler));
                simplest = simpler.into();
            }
        }
        spellings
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
            let is_allowed = self.keep_punctuation
                || word.bytes().all(|byte| byte.is_ascii_alphabetic())
                || self.may_have_punctuation() && self.has_only_letters(word);
            (!is_allowed).then_some(Flaw::Punctuation)
        } else if word.contains(char::is_whitespace) {
            Some(Flaw::Phrase)
        } else if !is_showable(word) {
            Some(Flaw::Unprintable)
        } else if !self.keep_punctuation && !self.has_only_letters(word) {
            Some(Flaw::Punctuation)
        } else if word.len() > MAX_WORD_BYTES || self.letter_count(word) > MAX_LETTERS {
            Some(Flaw::TooLong)
        } else {
            None
        }
    }

    /// Whether some punctuation may stand in a word.
    pub fn may_have_punctuation(&self) -> bool {
        self.keep_punctuation || self.allows_apostrophes() || !self.multigraphs.is_empty()
    }

    /// Whether an apostrophe may stand between two letters of a word.
    fn allows_apostrophes(&self) -> bool {
        self.special_language() == Some(Language::Ukrainian)
    }

    fn has_only_letters(&self, word: &str) -> bool {
        // A multigraph that the user named may hold punctuation, as Breton's c'h does.
        let is_letter =
            |letter| self.is_letter(letter) || self.multigraphs.iter().any(|named| named == letter);
        if self.allows_apostrophes() {
            word.split('\'').all(|part| !part.is_empty() && self.letters(part).all(is_letter))
        } else {
            self.letters(word).all(is_letter)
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
            folded += &nfc(nfd(letter).filter(|c| !is_accent(c)).collect());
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
            assert_eq!(nfc(word.to_lowercase()), word);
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
