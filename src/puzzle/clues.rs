//! The clue of a word: the user's own, or else the built-in one.

use foldhash::HashMap;

use super::clue_style::ClueStyle;
use super::options::PuzzleOptions;
use crate::index::Index;
use crate::language::table::Language;

/// The most that [`Clues::hardness`] gives.
pub(crate) const HARDEST_CLUE: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Clues {
    own: HashMap<String, String>,
    language: Option<&'static Language>,
    pub style: ClueStyle,
}

impl Clues {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Self {
        let mut own = HashMap::default();
        for line in &options.own_clues {
            own.entry(index.normalize(&line.word).into_owned()).or_insert_with(|| line.clue.clone());
        }
        let language = index.known_language();
        if let Some(language) = language.filter(|_| index.normalizer().fold_accents.is_some()) {
            for (word, clue) in language.clues() {
                // Spanish `papa` keeps its own clue, and does not take that of `papá`.
                let folded = index.as_spelt_here(word);
                if language.clue(&folded).is_none() {
                    own.entry(folded.into_owned()).or_insert_with(|| clue.to_owned());
                }
            }
        }
        Self { own, language, style: options.clue_style }
    }

    /// The built-in clues of the index's language, if it has any.
    pub fn built_in(index: &Index) -> Self {
        Self::new(index, &PuzzleOptions::default())
    }

    pub fn in_style(self, style: ClueStyle) -> Self {
        Self { style, ..self }
    }

    /// Puts one puzzle's clues before all others.
    pub fn prefer<'a>(&mut self, clues: impl Iterator<Item = (&'a String, &'a String)>) {
        self.own.extend(clues.map(|(word, clue)| (word.clone(), clue.clone())));
    }

    /// The clue of a normalised word.
    pub fn get(&self, word: &str) -> Option<&str> {
        self.crossword(word).or_else(|| self.meaning(word))
    }

    /// Its clue in the plain style, which serves to explain the word.
    pub fn meaning(&self, word: &str) -> Option<&str> {
        self.own.get(word).map(String::as_str).or_else(|| self.language?.clue(word))
    }

    /// How much harder a word's clue is than a plain one, going by its form: a question mark signals wordplay, and a
    /// word or two may have many synonyms. A phrase with a blank is as easy as a definition.
    pub fn hardness(&self, word: &str) -> usize {
        match self.crossword(word) {
            Some(clue) if clue.ends_with('?') => HARDEST_CLUE,
            Some(clue) => usize::from(!clue.contains('_') && clue.split(' ').count() <= 2),
            None => 0,
        }
    }

    fn crossword(&self, word: &str) -> Option<&str> {
        let is_wanted = self.style == ClueStyle::Crossword && !self.own.contains_key(word);
        self.language.filter(|_| is_wanted)?.crossword_clue(word)
    }

    /// Every word that has a clue, in no order.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let built_in = self.language.into_iter().flat_map(Language::clues).map(|(word, _)| word as &str);
        self.own.keys().map(String::as_str).chain(built_in)
    }
}
