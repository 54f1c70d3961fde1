//! What one search touched. It is read off the search's state afterwards, so other searches count nothing.

use serde::Serialize;

use super::blocked::blocked;
use crate::error::Result;
use crate::search::Searcher;
use crate::search::ends::Ends;
use crate::search::kernels::side::Side;
use crate::search::options::Algorithm;

/// The work of finding how far apart two words are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// How the search went about it.
    pub algorithm: Algorithm,
    /// The words that it marked: the ends, the levels, part of one more level, and words that it left out.
    pub words: u64,
    /// The neighbours that it read.
    pub edges: u64,
    /// How many words lie 0, 1, 2 and more steps from the first word, as far as the search went.
    #[serde(skip)]
    pub forward_levels: Vec<usize>,
    /// The same from the last word.
    #[serde(skip)]
    pub backward_levels: Vec<usize>,
}

impl Searcher {
    /// Searches for a shortest ladder, and says what that took. It fails where there is none.
    ///
    /// `via`, `minimize` and `steps` play no part. Where the search falls back on every word, `words` and `edges`
    /// count both tries, and the levels are those of the second.
    ///
    /// ```
    /// # use changeling::{Index, Rule, SearchOptions, Searcher};
    /// # let mut searcher = Searcher::new(&Index::english(Rule::CHANGE1)?, &SearchOptions::default())?;
    /// let search = searcher.explain("stone", "money")?;
    /// assert_eq!(search.forward_levels[0], 1);
    /// assert!(search.edges > search.words);
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn explain(&mut self, from: &str, to: &str) -> Result<Explanation> {
        let Self { config, shortest, clock, .. } = self;
        clock.restart();
        let (from, to) = config.ends(from, to, clock)?;
        let ends = Ends::new(&config.index, &from, &to)?;
        let mut explanation = Explanation {
            algorithm: config.options.algorithm,
            words: if from.text == to.text { 1 } else { 2 },
            edges: 0,
            forward_levels: vec![1],
            backward_levels: vec![1],
        };
        if ends.direct.is_some() {
            return Ok(explanation);
        }
        for filter in config.filters() {
            let steps = shortest.steps(&ends, &filter)?;
            let sides = &shortest.bfs.sides;
            let marked = sides.iter().flat_map(Side::touched).map(|ids| count_between(&ends, ids) as u64);
            explanation.words += marked.sum::<u64>();
            explanation.edges += (from.neighbors.len() + to.neighbors.len()) as u64;
            explanation.edges += shortest.bfs.edges_read();
            if steps.is_some() {
                [explanation.forward_levels, explanation.backward_levels] =
                    sides.each_ref().map(|side| level_sizes(&ends, side));
                return Ok(explanation);
            }
        }
        Err(blocked(config, &[ends], shortest, clock)?)
    }
}

fn level_sizes(ends: &Ends<'_>, side: &Side) -> Vec<usize> {
    let sizes = (0..side.levels.len()).map(|level| count_between(ends, side.words(level)));
    std::iter::once(1).chain(sizes).collect()
}

/// A search starts from the neighbours of an end, so it meets that end again as if it were any word.
fn count_between(ends: &Ends<'_>, ids: &[u32]) -> usize {
    ids.iter().filter(|&&id| !ends.is_end(id)).count()
}
