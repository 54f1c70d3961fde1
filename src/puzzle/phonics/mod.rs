//! The words that a beginner can read: those made of the letters and sounds taught so far, in the shapes wanted.
//!
//! A group such as `sh` changes which words are one move apart, so those words get a small index of their own, in
//! which each group is a letter. Puzzles are then made from it as from any other.

pub(crate) mod alphabet;
mod shape;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use foldhash::HashMap;

use self::alphabet::Alphabet;
use self::shape::Shapes;
use super::options::PuzzleOptions;
use crate::error::message::{Message, Phrase, message, option, phrase};
use crate::error::{Error, Result};
use crate::format::Facts;
use crate::index::Index;
use crate::language::table::Language;

pub(crate) struct Phonics {
    /// The whole list, annotated.
    pub list: Index,
    /// `None` if any letters will do.
    alphabet: Option<Alphabet>,
    shapes: Shapes,
    /// As in [`Language::sounds`]. It is empty where only the spelling counts.
    sounds: HashMap<&'static str, &'static str>,
}

impl Phonics {
    /// `None` if the options do not limit the letters or the shapes.
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Option<Self>> {
        if !options.is_phonics() {
            return Ok(None);
        }
        let list = index.annotated()?.clone();
        let alphabet = Alphabet::new(&list, &options.using)?;
        let language = list.known_language().filter(|_| alphabet.is_some());
        let sounds = language.into_iter().flat_map(Language::sounds).collect();
        Ok(Some(Self { shapes: Shapes::new(&options.shape)?, list, alphabet, sounds }))
    }

    /// The index for a game between two words: the whole one, unless the options limit the letters or the shapes.
    pub fn index_for(list: &Index, ends: [&str; 2], options: &PuzzleOptions) -> Result<Index> {
        let Some(phonics) = Self::new(list, options)? else { return Ok(list.clone()) };
        let index = phonics.index(options)?;
        let mut missing =
            ends.into_iter().map(|end| list.normalize(end)).filter(|end| index.id(end).is_none());
        missing.find_map(|end| phonics.refusal(&end)).map_or(Ok(index), Err)
    }

    /// The index of the words that qualify, each with the facts that it has in the whole list.
    #[cfg(feature = "build")]
    pub fn index(&self, options: &PuzzleOptions) -> Result<Index> {
        use crate::build::BuildOptions;
        use crate::index::Annotations;
        use crate::wordlist::WordList;

        let list = &self.list;
        let mut normalizer = self.alphabet.as_ref().map_or(list.normalizer(), Alphabet::normalizer).clone();
        // A few short words must not be taken for another language than the whole list's.
        normalizer.language.get_or_insert_with(|| "und".into());
        let words =
            self.candidates()?.into_iter().filter(|&(word, _)| self.admits(self.alphabet.as_ref(), word));
        let words = HashMap::from_iter(words);
        let build =
            BuildOptions { rule: list.rule(), watcher: options.watcher.clone(), ..BuildOptions::default() };
        let index = Index::build(WordList::of_normal_words(words.keys().copied(), normalizer), &build)?;
        let facts = |id| Ok(Facts { letters: index.facts(id)?.letters, ..words[index.text(id)?] });
        index.with_annotations(Annotations {
            facts: index.ids().map(facts).collect::<Result<_>>()?,
            language: None,
            has_borrowed_vocabulary: list.annotations().is_some_and(|known| known.has_borrowed_vocabulary),
        })
    }

    #[cfg(not(feature = "build"))]
    pub fn index(&self, _options: &PuzzleOptions) -> Result<Index> {
        Err(Error::BadOption(message!(
            "phonics-needs-build",
            "{--using} and {--shape} need the crate's feature \"build\""
        )))
    }

    /// Says which words of [`Self::index`] were chosen by their spelling alone, and which groups no word has.
    pub fn notes(&self, index: &Index) -> Result<Vec<Message>> {
        let Some(alphabet) = &self.alphabet else { return Ok(Vec::new()) };
        let mut notes = Vec::new();
        let words: Vec<&str> = index.ids().map(|id| index.text(id)).collect::<Result<_>>()?;
        let unheard = Vec::from_iter(words.iter().filter(|word| !self.sounds.contains_key(**word)));
        if self.sounds.is_empty() {
            notes.push(message!(
                "by-spelling",
                "the sounds of these words are not known, so they were chosen by their spelling alone"
            ));
        } else if let Some(word) = unheard.iter().min() {
            notes.push(message!(
                "some-by-spelling",
                "the sounds of {count:word}, such as \"{word}\", are not known, so spelling alone decided",
                count = unheard.len(),
                word
            ));
        }
        let all = self.candidates()?;
        for group in alphabet.groups().filter(|group| !all.iter().any(|(word, _)| word.contains(group))) {
            notes.push(message!(
                "unused-group",
                "no word has \"{group}\"; if those are separate letters, put commas between them",
                group
            ));
        }
        Ok(notes.into_iter().map(|note| note.at(option("using"))).collect())
    }

    /// Whether the class has been taught groups such as `sh`, and a word gives no practice in any.
    pub fn lacks_group(&self, word: &str) -> bool {
        self.alphabet.as_ref().is_some_and(|alphabet| {
            let is_group = |part: &&str| self.list.normalizer().letter_count(part) > 1;
            alphabet.has_groups(&self.list) && !alphabet.split(word).iter().any(is_group)
        })
    }

    /// The [objection](Self::objection) as an error.
    pub fn refusal(&self, word: &str) -> Option<Error> {
        let why = self.objection(word)?;
        Some(Error::NoSuchPuzzle(message!("word-ruled-out", "\"{word}\" {why}", word, why)))
    }

    /// Why a listed word is not in [`Self::index`], as the end of a sentence.
    pub fn objection(&self, word: &str) -> Option<Phrase> {
        self.list.id(word)?;
        let is_heard = self.sounds.contains_key(word) || !self.needs_known_sounds();
        let parts = self.alphabet.as_ref().map(|alphabet| self.parts(alphabet, word).filter(|_| is_heard));
        Some(match (parts, self.sounds.get(word)) {
            (None | Some(Some(_)), _) => phrase!("has a pattern that {--shape} leaves out"),
            _ if !is_heard => {
                phrase!("is not among the words whose sounds are known, so {--using} leaves it out")
            }
            (_, Some(&"")) => phrase!("does not sound as it is spelt, so {--using} leaves it out"),
            (_, Some(parts)) => {
                phrase!("needs {using}", using = option("using").set_to(parts.replace(' ', ",")))
            }
            (_, None) => phrase!("has letters that {--using} leaves out"),
        })
    }

    /// How many words qualify among those that `is_wanted`, and the further letter or group that would add the most.
    pub fn advice(&self, is_wanted: impl Fn(Facts) -> bool) -> Result<(usize, Option<(String, usize)>)> {
        let (mut count, mut gains) = (0, BTreeMap::new());
        for (word, _) in self.candidates()?.into_iter().filter(|&(_, facts)| is_wanted(facts)) {
            if self.admits(self.alphabet.as_ref(), word) {
                count += 1;
            } else if let Some(alphabet) = &self.alphabet {
                let mut missing = match self.sounds.get(word) {
                    Some(parts) => Vec::from_iter(parts.split_whitespace()),
                    None => alphabet.normalizer().letters(word).collect(),
                };
                missing.retain(|part| !alphabet.has(part));
                missing.dedup();
                if let [further] = missing[..] {
                    let (wider, gain) = gains.entry(further).or_insert_with(|| (alphabet.with(further), 0));
                    *gain += usize::from(self.admits(Some(wider), word));
                }
            }
        }
        let best =
            gains.into_iter().map(|(further, (_, gain))| (further, gain)).filter(|&(_, gain)| gain > 0);
        let best = best.min_by_key(|&(further, gain)| (Reverse(gain), further.len()));
        Ok((count, best.map(|(further, gain)| (further.to_owned(), gain))))
    }

    /// Built-in English has too many rare words to let them in by their spelling. A user's own were listed on purpose.
    fn needs_known_sounds(&self) -> bool {
        self.list.header().is_built_in && !self.sounds.is_empty()
    }

    fn candidates(&self) -> Result<Vec<(&str, Facts)>> {
        let list = &self.list;
        let ids: Vec<u32> = match self.needs_known_sounds() {
            true => self.sounds.keys().filter_map(|word| list.id(word)).collect(),
            false => list.ids().collect(),
        };
        ids.into_iter().map(|id| Ok((list.text(id)?, list.facts(id)?))).collect()
    }

    fn admits(&self, alphabet: Option<&Alphabet>, word: &str) -> bool {
        match alphabet {
            Some(alphabet) => self.parts(alphabet, word).is_some_and(|parts| self.shapes.admit(&parts)),
            None => self.shapes.admit(&Vec::from_iter(self.list.normalizer().letters(word))),
        }
    }

    /// The word's parts, if all have been taught and, where its sounds are known, each has its usual sound.
    fn parts<'a>(&self, alphabet: &'a Alphabet, word: &'a str) -> Option<Vec<&'a str>> {
        let parts = alphabet.split(word);
        let is_regular = || self.sounds.get(word).is_none_or(|sounds| are_whole_sounds(&parts, sounds));
        (parts.iter().all(|part| alphabet.has(part)) && is_regular()).then_some(parts)
    }
}

/// Whether each part is one of a word's sounds, or several in a row, as the blend `st` is.
fn are_whole_sounds(parts: &[&str], sounds: &str) -> bool {
    let mut sounds = sounds.split_whitespace();
    parts.iter().all(|&part| {
        let mut rest = Some(part);
        while let Some(letters) = rest.filter(|letters| !letters.is_empty()) {
            rest = sounds.next().and_then(|sound| letters.strip_prefix(sound));
        }
        rest.is_some()
    })
}
