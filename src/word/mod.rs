//! What a word and a letter are.

#[cfg(feature = "build")]
mod bounds;
mod language;
pub(crate) mod normal_forms;
mod normalizer;
#[cfg(any(feature = "build", feature = "puzzles"))]
mod packed;
#[cfg(feature = "build")]
mod rules;
mod separators;
#[cfg(feature = "build")]
mod tag;
mod typed;

use unicode_segmentation::UnicodeSegmentation;

use crate::util::printable::is_unprintable;
#[cfg(feature = "build")]
pub(crate) use bounds::LetterBounds;
#[cfg(feature = "build")]
pub(crate) use normalizer::Flaw;
pub(crate) use normalizer::Normalizer;
#[cfg(any(feature = "build", feature = "puzzles"))]
pub(crate) use normalizer::trim;
#[cfg(any(feature = "build", feature = "puzzles"))]
pub(crate) use packed::PackedWords;
#[cfg(feature = "build")]
pub(crate) use tag::{language_in_name, language_tag};

#[cfg(any(feature = "build", feature = "puzzles"))]
pub(crate) use separators::is_separator;
pub(crate) use separators::split_words;

/// The longest word, in letters.
pub(crate) const MAX_LETTERS: usize = 64;
/// The most bytes of UTF-8 in a word, which limits the combining marks on its letters. Longer text is refused
/// before any work is done on it.
pub const MAX_WORD_BYTES: usize = 2048;
/// The room in an index for the letters that keep their accents and the letters of several characters, in bytes.
pub(crate) const MAX_KEPT_BYTES: usize = 216;

/// No [plain](is_plain) character has this code point or a higher one.
pub(crate) const PLAIN_CHARACTERS: usize = 0x480;

/// The first half of Catalan's `l·l`, which is one letter.
const GEMINATE_L: &str = "l·";

/// Whether each character is a letter by itself: true of ASCII, U+00C0 to U+02FF, and basic Greek and Cyrillic.
pub(crate) fn is_plain(word: &str) -> bool {
    is_plain_utf8(word.as_bytes())
}

pub(crate) fn is_plain_utf8(text: &[u8]) -> bool {
    text.iter().fold(true, |plain, &byte| plain & is_plain_byte(byte))
}

fn is_plain_byte(byte: u8) -> bool {
    (byte < 0xC2) | (0xC3..0xCC).contains(&byte) | (0xCE..=0xD1).contains(&byte)
}

/// The grapheme clusters of a word, but that the dot of `l·l` belongs to the first `l`.
///
/// These are the letters of a [comparable](Normalizer::comparable) word. Split any other with [`Normalizer::letters`].
pub(crate) fn letters(word: &str) -> impl Iterator<Item = &str> {
    letters_with(word, &[])
}

/// As [`letters`], where the first of the `multigraphs` that fits at each place is one letter.
fn letters_with<'a>(word: &'a str, multigraphs: &[String]) -> impl Iterator<Item = &'a str> {
    let plain = is_plain(word);
    let mut rest = word;
    std::iter::from_fn(move || {
        let first = *rest.as_bytes().first()?;
        let fits = |multigraph: &&String| {
            multigraph.as_bytes()[0] == first
                && rest.starts_with(multigraph.as_str())
                && (plain || ends_cluster(rest, multigraph.len()))
        };
        let size = match multigraphs.iter().find(fits) {
            Some(multigraph) => multigraph.len(),
            None if plain => rest.chars().next()?.len_utf8(),
            None => cluster_size(rest),
        };
        let letter;
        (letter, rest) = rest.split_at(size);
        Some(letter)
    })
}

/// The bytes of the first cluster.
fn cluster_size(text: &str) -> usize {
    if text.starts_with("l·l") || text.starts_with("L·L") {
        GEMINATE_L.len()
    } else {
        text.graphemes(true).next().map_or(0, str::len)
    }
}

/// Whether a cluster ends after so many bytes. A multigraph must not part a character from its marks.
fn ends_cluster(text: &str, bytes: usize) -> bool {
    let mut end = 0;
    while end < bytes {
        end += cluster_size(&text[end..]);
    }
    end == bytes
}

pub(crate) fn letter_count(word: &str) -> usize {
    // One pass with no branch, since a list may ask this of every word.
    let step = |(plain, characters), byte| {
        (plain & is_plain_byte(byte), characters + usize::from(byte & 0xC0 != 0x80))
    };
    match word.bytes().fold((true, 0), step) {
        (true, characters) => characters,
        (false, _) => letters(word).count(),
    }
}

/// The vowel of a split digraph, which teachers write as `a_e` or `a-e`.
#[cfg(any(feature = "build", feature = "puzzles"))]
pub(crate) fn split_vowel(text: &str) -> Option<&str> {
    let vowel = text.strip_suffix('e')?.strip_suffix(['_', '-'])?;
    ["a", "e", "i", "o", "u", "y"].contains(&vowel).then_some(vowel)
}

/// Whether text can be shown as one word, whatever the list's options were.
pub(crate) fn is_showable(word: &str) -> bool {
    let is_ascii_word = word.bytes().all(|byte| byte.is_ascii_graphic());
    !word.is_empty() && (is_ascii_word || !word.chars().any(|c| c.is_whitespace() || is_unprintable(c)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_characters_never_join_into_one_letter() {
        for c in ('!'..='\u{600}').filter(|c| is_plain(&c.to_string())) {
            let text = format!("a{c}{c}a");
            assert_eq!(text.graphemes(true).count(), 4, "{c:?}");
        }
    }

    #[test]
    fn marks_stay_with_their_letter() {
        assert_eq!(letters("q\u{303}uक\u{93f}").collect::<Vec<_>>(), ["q\u{303}", "u", "क\u{93f}"]);
    }
}
