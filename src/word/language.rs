//! The spelling rules that only some languages have.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use unicode_normalization::char::is_combining_mark;

use super::GEMINATE_L;
use crate::util::sort::sort_by_key;

/// Each final form, and its ordinary form.
const FINAL_FORMS: [(char, char); 6] =
    [('ς', 'σ'), ('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];
/// So many places in a word are tried as `ß`, which makes at most 31 spellings.
const MOST_DOUBLE_S: usize = 5;

/// The two Japanese syllabaries, which Unicode has in the same order.
const HIRAGANA: RangeInclusive<char> = 'ぁ'..='ゖ';
const KATAKANA: RangeInclusive<char> = 'ァ'..='ヶ';

/// A language whose rules differ from Unicode's default ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Arabic,
    Catalan,
    Dutch,
    German,
    Greek,
    Hebrew,
    Japanese,
    Persian,
    Romanian,
    /// Turkish or Azerbaijani.
    Turkic,
    Ukrainian,
}

impl Language {
    #[inline]
    pub fn of(tag: &str) -> Option<Self> {
        match tag.as_bytes() {
            [first, second] | [first, second, b'-', ..] => match &[*first, *second] {
                b"ar" => Some(Self::Arabic),
                b"ca" => Some(Self::Catalan),
                b"de" => Some(Self::German),
                b"el" => Some(Self::Greek),
                b"he" => Some(Self::Hebrew),
                b"fa" => Some(Self::Persian),
                b"ja" => Some(Self::Japanese),
                b"nl" => Some(Self::Dutch),
                b"ro" => Some(Self::Romanian),
                b"uk" => Some(Self::Ukrainian),
                b"tr" | b"az" => Some(Self::Turkic),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn lowercase(self, text: &str) -> String {
        match self {
            Self::Turkic => {
                let mut lower = String::with_capacity(text.len());
                for c in text.replace("I\u{307}", "i").replace('I', "ı").to_lowercase().chars() {
                    // Unicode's default turns İ into an i with a second dot, and lists are made with that too.
                    if c != '\u{307}' || !lower.ends_with('i') {
                        lower.push(c);
                    }
                }
                lower
            }
            Self::Catalan => text.to_lowercase().replace('ŀ', GEMINATE_L),
            Self::Persian => text.to_lowercase().replace('\u{200C}', ""),
            _ => text.to_lowercase(),
        }
    }

    /// Each character that some keyboards give in place of one of the language's own, and the one that is meant.
    pub fn lookalikes(self) -> &'static [(char, char)] {
        match self {
            Self::Persian => &[('ك', 'ک'), ('ي', 'ی')],
            Self::Romanian => &[('ş', 'ș'), ('ţ', 'ț')],
            Self::Ukrainian => &[('ʼ', '\'')],
            _ => &[],
        }
    }

    pub fn without_lookalikes(self, word: &str) -> String {
        let meant = |c| self.lookalikes().iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
        word.chars().map(meant).collect()
    }

    /// The capital of a small letter, where it is not Unicode's.
    #[cfg(feature = "puzzles")]
    pub fn capital(self, small: char) -> Option<char> {
        match (self, small) {
            (Self::Turkic, 'i') => Some('İ'),
            (Self::German, 'ß') => Some('ẞ'),
            _ => None,
        }
    }

    pub fn has_final_forms(self) -> bool {
        matches!(self, Self::Greek | Self::Hebrew)
    }

    /// Whether a character is a vowel point, or another mark that everyday writing leaves out.
    pub fn is_point(self, c: char) -> bool {
        match self {
            Self::Hebrew => matches!(c, '\u{591}'..='\u{5C7}') && is_combining_mark(c),
            // U+0653 to U+0655 are madda and hamza, which make other letters.
            Self::Arabic => matches!(c, '\u{64B}'..='\u{652}' | '\u{656}'..='\u{65F}' | '\u{670}'),
            _ => false,
        }
    }

    /// Other ways that a list might spell a word, the likeliest first.
    pub fn alternatives(self, word: &str) -> Vec<String> {
        let mut spellings = match self {
            Self::German => with_sharp_s(word),
            Self::Catalan => vec![word.replace("l.l", "l·l").replace("l•l", "l·l")],
            Self::Greek | Self::Hebrew => {
                let ordinary = without_final_forms(word).into_owned();
                vec![with_final_form(&ordinary), ordinary]
            }
            Self::Dutch if word.contains("ij") => vec![word.replace("ij", "ĳ")],
            Self::Japanese => vec![shifted(word, HIRAGANA, KATAKANA), shifted(word, KATAKANA, HIRAGANA)],
            _ => Vec::new(),
        };
        spellings.retain(|spelling| spelling != word);
        spellings
    }
}

/// The accented letters that a language's alphabet counts as its own.
#[cfg(feature = "build")]
pub(super) fn own_letters(tag: &str) -> &'static str {
    match tag.split('-').next() {
        Some("es") => "ñ",
        Some("sv" | "fi") => "åäö",
        Some("da" | "nb" | "nn" | "no") => "å",
        Some("ru") => "й",
        Some("uk") => "йї",
        Some("tr" | "az") => "çğöşü",
        _ => "",
    }
}

/// The sequences that a language's word games count as one letter.
#[cfg(feature = "build")]
pub(super) fn own_multigraphs(tag: &str) -> &'static [&'static str] {
    match tag.split('-').next() {
        Some("cy") => &["ch", "dd", "ff", "ng", "ll", "ph", "rh", "th"],
        Some("hr") => &["dž", "lj", "nj"],
        Some("hu") => &["cs", "dz", "dzs", "gy", "ly", "ny", "sz", "ty", "zs"],
        _ => &[],
    }
}

pub(super) fn without_final_forms(word: &str) -> Cow<'_, str> {
    let ordinary = |c: char| FINAL_FORMS.iter().find(|forms| forms.0 == c).map_or(c, |forms| forms.1);
    if word.chars().all(|c| ordinary(c) == c) { word.into() } else { word.chars().map(ordinary).collect() }
}

fn with_final_form(word: &str) -> String {
    let mut spelling = word.to_owned();
    if let Some((place, last)) = word.char_indices().rfind(|&(_, c)| !is_combining_mark(c))
        && let Some((final_form, _)) = FINAL_FORMS.iter().find(|forms| forms.1 == last)
    {
        spelling.replace_range(place..place + last.len_utf8(), final_form.encode_utf8(&mut [0; 4]));
    }
    spelling
}

/// The word with each character of one range replaced by the one at the same place in another.
fn shifted(word: &str, from: RangeInclusive<char>, to: RangeInclusive<char>) -> String {
    let shift = |c: char| to.clone().nth(c as usize - *from.start() as usize);
    word.chars().map(|c| if from.contains(&c) { shift(c).unwrap_or(c) } else { c }).collect()
}

/// The word with `ß` for each choice of its `ss`, fewest first.
fn with_sharp_s(word: &str) -> Vec<String> {
    // Both spellings have two bytes, so a change moves no later place.
    let places = (0..word.len()).filter(|&place| word.as_bytes()[place..].starts_with(b"ss"));
    let mut spellings = Vec::new();
    for place in places.take(MOST_DOUBLE_S) {
        let earlier = std::iter::once(word).chain(spellings.iter().map(String::as_str));
        let changed: Vec<String> = earlier
            .filter(|spelling| spelling.as_bytes()[place] == b's')
            .map(|spelling| [&spelling[..place], "ß", &spelling[place + 2..]].concat())
            .collect();
        spellings.extend(changed);
    }
    sort_by_key(&mut spellings, |spelling| spelling.matches('ß').count());
    spellings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sharp_s_is_tried_in_each_place_and_within_bounds() {
        assert_eq!(with_sharp_s("massstab"), ["maßstab", "masßtab"]);
        assert_eq!(with_sharp_s("grossfuss"), ["großfuss", "grossfuß", "großfuß"]);
        assert_eq!(with_sharp_s(&"ass".repeat(20)).len(), 31);
    }
}
