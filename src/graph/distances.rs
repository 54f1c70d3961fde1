//! The distances from one word, by a plain breadth-first search that reads no other group.

use serde::{Serialize, Serializer};

use super::options::GraphOptions;
use crate::error::Result;
use crate::index::Index;
use crate::util::breadth_first::BreadthFirst;

/// The words that ladders join to one word, and the fewest steps to each.
///
/// As JSON, it is `{"word":"chaos","distances":{"chaos":0,"chaps":1,…}}`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "DistancesObject"))]
pub struct Distances<'a> {
    /// Nearest first, so the word itself leads.
    reached: Vec<Reached<'a>>,
    words_in_index: usize,
}

#[derive(Clone, Copy, Debug)]
struct Reached<'a> {
    word: &'a str,
    id: u32,
    steps: u32,
}

impl Index {
    /// The distance from a word to every word that it reaches, or to those `within` so many steps.
    ///
    /// Ladders use only the words that the options leave, but may start from any listed word.
    ///
    /// ```
    /// # use changeling::{GraphOptions, Index, Rule};
    /// # let index = Index::english(Rule::CHANGE1)?;
    /// let distances = index.distances("gold", None, &GraphOptions::default())?;
    /// assert!(distances.iter().any(|found| found == ("lead", 3)));
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn distances(
        &self,
        word: &str,
        within: Option<usize>,
        options: &GraphOptions,
    ) -> Result<Distances<'_>> {
        options.validate()?;
        let source = self.listed_id(&self.normalize(word))?;
        let group = self.group_of(source)?;
        let mut search = BreadthFirst::new(group.clone());
        search.follow(&[source], 0).ok_or_else(|| self.bad_edge())?;
        let mut reached: Vec<Reached<'_>> = Vec::new();
        while let Some((id, steps)) = search.pop() {
            if id != source && !options.keeps(self, id)? {
                continue;
            }
            if reached.last().is_none_or(|last| last.steps < steps) {
                options.watcher.report("measuring distances", reached.len(), group.len())?;
            }
            reached.push(Reached { word: self.text(id)?, id, steps });
            if within.is_none_or(|most| (steps as usize) < most) {
                search.follow(self.neighbor_ids(id)?, steps + 1).ok_or_else(|| self.bad_edge())?;
            }
        }
        for level in reached.chunk_by_mut(|a, b| a.steps == b.steps) {
            level.sort_unstable_by_key(|reached| reached.word);
        }
        Ok(Distances { reached, words_in_index: self.len() })
    }
}

impl<'a> Distances<'a> {
    /// The word that they are measured from, as it is listed.
    pub fn word(&self) -> &'a str {
        self.reached[0].word
    }

    /// Each word and its steps: the nearest first, and then in code-point order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'a str, usize)> {
        self.reached.iter().map(|reached| (reached.word, reached.steps as usize))
    }

    /// The steps to every word of the index, by [id](crate::Word::id). A word that was not reached has `None`.
    pub fn by_id(&self) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.words_in_index];
        for reached in &self.reached {
            steps[reached.id as usize] = Some(reached.steps);
        }
        steps
    }
}

/// The words that ladders join to one word.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Distances"))]
struct DistancesObject<'a> {
    word: &'a str,
    /// The fewest steps to each word, the nearest first.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "schema", schemars(with = "std::collections::BTreeMap<String, usize>"))]
    distances: &'a Distances<'a>,
}

fn as_map<S: Serializer>(distances: &Distances<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(distances.iter())
}

impl Serialize for Distances<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        DistancesObject { word: self.word(), distances: self }.serialize(serializer)
    }
}
