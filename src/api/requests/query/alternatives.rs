//! The other ladders that a person may prefer to the best one.

use super::QueryRequest;
use crate::error::Result;
use crate::index::Index;
use crate::options::vocabulary::Vocabulary;
use crate::search::{Ladder, Minimize, SearchOptions, Searcher};

/// Answers to the same query with other words. Each is `None` where there is none, or none was found in time.
pub struct Alternatives {
    /// In common words, if the best ladder has a rarer one.
    pub everyday: Option<Ladder>,
    /// With fewer steps, in all the words.
    pub shorter: Option<Ladder>,
    /// Without offensive words, if the best ladder needs one that the user's list does not flag.
    pub inoffensive: Option<Ladder>,
}

impl QueryRequest {
    /// The alternatives to this query's best ladder.
    pub fn alternatives(&self, index: &Index, best: &Ladder) -> Result<Alternatives> {
        let [from, to] = self.ends()?;
        let search_with = |options: &SearchOptions| match Searcher::new(index, options)?.ladder(from, to) {
            Err(error) if error.is_about_question() => Ok(None),
            found => found.map(Some),
        };
        let in_vocabulary =
            |name| search_with(&SearchOptions { vocabulary: Some(name), ..self.search.clone() });

        let (mut has_rare_word, mut has_offensive_word) = (false, false);
        let is_typed = |word| self.has_stop(index, word);
        for word in best.words().filter(|&word| !is_typed(word)).filter_map(|word| index.word(word)) {
            has_rare_word |= word.vocabulary() > Vocabulary::Common;
            has_offensive_word |=
                !self.search.allow_offensive && index.is_known_offensive(word.id() as u32)?;
        }
        let may_be_shorter = best.vocabulary() < Vocabulary::All
            && self.search.exact_steps().is_none()
            && self.search.minimize == Minimize::Steps;
        let mut alternatives = Alternatives {
            everyday: if has_rare_word { in_vocabulary(Vocabulary::Common)? } else { None },
            shorter: if may_be_shorter { in_vocabulary(Vocabulary::All)? } else { None },
            inoffensive: None,
        };
        alternatives.shorter.take_if(|other| other.steps() >= best.steps());
        if has_offensive_word {
            let mut options = self.search.clone();
            for word in index.annotated()?.words().filter(|word| word.is_offensive()) {
                options.avoid.extend(Some(word.text()?).filter(|&text| !is_typed(text)).map(String::from));
            }
            alternatives.inoffensive = search_with(&options)?;
        }
        Ok(alternatives)
    }
}
