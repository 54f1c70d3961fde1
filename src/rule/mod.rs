//! Whether two words are one move apart.

pub(crate) mod align;
mod tiles;

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use crate::error::Error;
use crate::error::message::message;
use crate::options::named::choice;
use crate::word::{MAX_LETTERS, MAX_WORD_BYTES, Normalizer, letters};
use align::{Cut, align};
pub use tiles::Tile;
pub(crate) use tiles::tiles;

/// Refuses a word of more than [`MAX_WORD_BYTES`]. It comes before normalising, whose time grows with the text.
pub(crate) fn check_typed_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_WORD_BYTES {
        return Err(Error::TooLarge(message!(
            "word-too-long",
            "a word of {bytes} bytes is past the limit of {limit}",
            bytes = text.len(),
            limit = MAX_WORD_BYTES
        )));
    }
    Ok(())
}

/// What counts as one move. The default is [`Rule::CHANGE1`].
///
/// ```
/// use changeling::Rule;
///
/// assert!(Rule::CHANGE1.is_move("lead", "load"));
/// assert!("edit2".parse::<Rule>()?.is_move("infer", "miner"));
/// assert!(Rule::CHANGE1.with_anagrams().is_move("listen", "silent"));
/// # Ok::<(), changeling::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rule {
    /// A move may make two edits, not just one.
    pub(crate) twice: bool,
    /// An edit may add or remove a letter, not just replace one.
    pub(crate) resizes: bool,
    pub(crate) anagrams: bool,
}

impl Rule {
    /// A move replaces one letter.
    pub const CHANGE1: Self = Self { twice: false, resizes: false, anagrams: false };
    /// A move replaces one or two letters.
    pub const CHANGE2: Self = Self { twice: true, ..Self::CHANGE1 };
    /// A move adds, removes or replaces one letter.
    pub const EDIT1: Self = Self { resizes: true, ..Self::CHANGE1 };
    /// A move makes one or two such edits.
    pub const EDIT2: Self = Self { twice: true, ..Self::EDIT1 };

    pub(crate) const NAMES: [&str; 8] = [
        "change1",
        "change2",
        "edit1",
        "edit2",
        "change1+anagram",
        "change2+anagram",
        "edit1+anagram",
        "edit2+anagram",
    ];

    /// Every rule, in the order of [`Self::NAMES`].
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let plain = [Self::CHANGE1, Self::CHANGE2, Self::EDIT1, Self::EDIT2];
        plain.into_iter().chain(plain.map(Self::with_anagrams))
    }

    /// This rule, with rearranging the letters as a further kind of move.
    pub const fn with_anagrams(self) -> Self {
        Self { anagrams: true, ..self }
    }

    /// Whether two words, in any letter case, are one move apart. They need not be in any list.
    pub fn is_move(self, a: &str, b: &str) -> bool {
        let normalizer = Normalizer::default();
        a.len().max(b.len()) <= MAX_WORD_BYTES
            && self.joins(&normalizer.normalize(a), &normalizer.normalize(b))
    }

    /// As [`Self::is_move`], for words that are normalised and [comparable](Normalizer::comparable) already.
    pub(crate) fn joins(self, a: &str, b: &str) -> bool {
        if a.is_ascii() && b.is_ascii() {
            return self.joins_letters(a.as_bytes(), b.as_bytes());
        }
        let [a, b] = [a, b].map(|word| letters(word).collect::<SmallVec<[&str; MAX_LETTERS]>>());
        self.joins_letters(&a, &b)
    }

    /// As [`Self::joins`], for words that are split into letters.
    pub(crate) fn joins_letters<T: Ord + Copy>(self, a: &[T], b: &[T]) -> bool {
        self.edits(a, b) || self.anagrams && a.len() == b.len() && a != b && sorted(a) == sorted(b)
    }

    /// Whether edits alone, with no rearranging, make this a move.
    pub(crate) fn edits<T: PartialEq>(self, a: &[T], b: &[T]) -> bool {
        let cuts = if a.len() >= b.len() { align(a, b) } else { align(b, a) };
        cuts.is_some_and(|(longer, shorter)| self.allows(longer, shorter))
    }

    /// Whether these cuts, as [`align`] gives them, are a move.
    pub(crate) fn allows(self, longer: Cut, shorter: Cut) -> bool {
        let only_replaces = longer == shorter;
        let is_one_edit = matches!(longer, Cut::One(_)) && (only_replaces || shorter == Cut::None);
        (only_replaces || self.resizes) && (is_one_edit || self.twice)
    }

    /// The most edits that one move makes.
    pub(crate) fn most_edits(self) -> usize {
        1 + usize::from(self.twice)
    }

    /// The most that one move changes a word's length.
    pub(crate) fn most_resizing(self) -> usize {
        if self.resizes { self.most_edits() } else { 0 }
    }

    /// What a move does, as the end of a sentence: "a move replaces one letter".
    pub fn describe(self) -> String {
        let edits = match (self.resizes, self.twice) {
            (false, false) => "replaces one letter",
            (false, true) => "replaces one or two letters",
            (true, false) => "adds, removes or replaces one letter",
            (true, true) => "adds, removes or replaces one or two letters",
        };
        format!("a move {edits}{}", if self.anagrams { ", or rearranges the letters" } else { "" })
    }
}

pub(crate) fn sorted<T: Ord + Copy>(letters: &[T]) -> SmallVec<[T; MAX_LETTERS]> {
    let mut letters = SmallVec::from_slice(letters);
    letters.sort_unstable();
    letters
}

choice!(Rule, Rule::NAMES);

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.resizes { "edit" } else { "change" };
        write!(f, "{kind}{}{}", self.most_edits(), if self.anagrams { "+anagram" } else { "" })
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::all().zip(Self::NAMES).find(|(_, known)| *known == name);
        found.map(|(rule, _)| rule).ok_or_else(|| {
            Error::BadOption(message!(
                "unknown-rule",
                "\"{name}\" is no rule; choose from change1, change2, edit1 and edit2, each with or without +anagram",
                name
            ))
        })
    }
}
