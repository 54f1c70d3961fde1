//! What a word and a letter are.

mod language;
mod normalizer;
#[cfg(feature = "build")]
mod packed;
mod separators;

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

#[cfg(feature = "build")]
pub(crate) use language::{language_tag, own_letters};
#[cfg(feature = "build")]
pub(crate) use normalizer::Flaw;
pub(crate) use normalizer::Normalizer;
#[cfg(any(feature = "build", feature = "puzzles"))]
pub(crate) use normalizer::trim;
#[cfg(feature = "build")]
pub(crate) use packed::PackedWords;

pub(crate) use separators::split_words;

/// The longest word, in letters.
pub(crate) const MAX_LETTERS: usize = 64;
/// The most bytes of UTF-8 in a word, which bounds the marks that its letters can pile up. Longer text is refused
/// before any work is done on it.
pub const MAX_WORD_BYTES: usize = 2048;
/// The most bytes of letters that keep their accents when others are folded.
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
pub(crate) fn letters(word: &str) -> impl Iterator<Item = &str> {
    let plain = is_plain(word);
    let mut rest = word;
    std::iter::from_fn(move || {
        let size = if plain {
            rest.chars().next()?.len_utf8()
        } else if rest.starts_with("l·l") || rest.starts_with("L·L") {
            GEMINATE_L.len()
        } else {
            rest.graphemes(true).next()?.len()
        };
        let letter;
        (letter, rest) = rest.split_at(size);
        Some(letter)
    })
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

/// Whether a character could drive a terminal, reorder a line or break an XML file.
fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
        || matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Whether text can be shown as one word, whatever the list's options were.
pub(crate) fn is_showable(word: &str) -> bool {
    let is_ascii_word = word.bytes().all(|byte| byte.is_ascii_graphic());
    !word.is_empty() && (is_ascii_word || !word.chars().any(|c| c.is_whitespace() || is_unprintable(c)))
}

/// Text with its control characters written as escapes, so that it is safe on a terminal.
///
/// Words that come from an index, and error messages, are safe already.
///
/// ```
/// assert_eq!(changeling::printable("a\x1b[2J"), r"a\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if is_unprintable(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped.into()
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
