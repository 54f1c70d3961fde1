//! Patterns of consonants and vowels, such as `cvc`.

use std::collections::BTreeSet;

use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::util::printable::excerpt;
use crate::word::normal_forms::nfd;

/// Those of the Latin, Greek and Cyrillic alphabets, without their accents.
const VOWELS: &str = "aeiouæøœıəαεηιουωаеиоуыэюяіє";

/// With none, every word fits.
pub(super) struct Shapes(BTreeSet<String>);

impl Shapes {
    pub fn new(named: &[String]) -> Result<Self> {
        let shape = |text: &String| {
            let shape = text.to_ascii_lowercase();
            if shape.is_empty() || !shape.chars().all(|letter| "cv".contains(letter)) {
                let why = message!(
                    "bad-shape",
                    "\"{text}\" is no pattern; write c for a consonant and v for a vowel, as in {--shape cvc,ccvc}",
                    text = excerpt(text)
                );
                return Err(Error::BadOption(why.at(option("shape"))));
            }
            Ok(shape)
        };
        named.iter().map(shape).collect::<Result<_>>().map(Self)
    }

    pub fn admit(&self, parts: &[&str]) -> bool {
        // The y of "yes" is a consonant, and that of "gym" or "my" a vowel.
        let class = |(place, &part): (usize, &&str)| {
            let is_vocal_y = part == "y" && !parts.get(place + 1).is_some_and(|next| is_vowel(next));
            if is_vowel(part) || is_vocal_y || part == "y_e" { 'v' } else { 'c' }
        };
        self.0.is_empty() || self.0.contains(&String::from_iter(parts.iter().enumerate().map(class)))
    }
}

/// A group goes by its first letter, so `ar` and `igh` are vowels and `qu` is not.
pub(super) fn is_vowel(part: &str) -> bool {
    // Cyrillic й is и with a mark, and is a consonant.
    !part.starts_with('й') && nfd(part).next().is_some_and(|letter| VOWELS.contains(letter))
}
