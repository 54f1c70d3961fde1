//! The distances between all words: how many pairs lie how far apart, and how central each word is.

use std::ops::Range;

use rayon::prelude::*;
use serde::Serialize;

use super::meter::Meter;
use super::{Graph, batches};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::util::random::Random;

/// Most groups are tiny, so a thread takes this many at a time.
const GROUPS_PER_TASK: usize = 256;

/// How far apart the words of a graph are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DistanceStats {
    /// The number of pairs of words that a ladder joins. It is exact even for a sample.
    pub pairs: u64,
    /// The mean of their distances, if there are any.
    pub mean_distance: Option<f64>,
    /// How many pairs are 1, 2 and more steps apart. JSON calls it `distances`.
    #[serde(rename = "distances")]
    pub by_steps: Vec<DistanceCount>,
    /// The ten words of the largest group with the least mean distance to the rest of it. Ties go by code points.
    pub central: Vec<CentralWord>,
    /// If the figures are estimates, the number of words that they were measured from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<usize>,
}

/// How many pairs of words are one distance apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DistanceCount {
    /// The steps of a shortest ladder.
    pub steps: usize,
    /// The number of pairs.
    pub pairs: u64,
}

/// A word that is close to the rest of its group.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CentralWord {
    /// The word.
    pub word: String,
    /// Its mean distance to the others.
    pub mean_distance: f64,
}

/// How far each word is from the rest of its group, by [id](crate::Word::id).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Centrality {
    /// The mean distance. An aloof word has none, and nor has one that the options left out.
    pub mean_distances: Vec<Option<f64>>,
    /// The greatest distance. It is 0 for an aloof word, and a word that was left out has none.
    pub eccentricities: Vec<Option<u32>>,
}

/// What the searches from some sources found, in one group or in several.
#[derive(Default)]
struct Findings {
    /// How many pairs of a source and a word are 1, 2 and more steps apart.
    pairs_by_steps: Vec<u64>,
    /// Each word that a source other than itself reached.
    words: Vec<WordFindings>,
}

struct WordFindings {
    id: u32,
    farthest: u32,
    mean_distance: f64,
}

impl Graph {
    /// Each word's mean distance and eccentricity, exactly, found on rayon's current thread pool.
    ///
    /// ```
    /// # use changeling::{Graph, GraphOptions, Index, Rule};
    /// # let index = Index::english(Rule::CHANGE1)?;
    /// # let mut options = GraphOptions::default();
    /// # options.length = Some(3.into());
    /// let means = Graph::new(&index, &options)?.centrality()?.mean_distances;
    /// let mean_of = |word| means[index.word(word).unwrap().id()].unwrap();
    /// assert!(mean_of("cat") < mean_of("ivy"));
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn centrality(&self) -> Result<Centrality> {
        let findings = self.search_from(&self.kept, &mut Meter::new(&self.options))?;
        let mut mean_distances = vec![None; self.kept.len()];
        let mut eccentricities: Vec<_> = self.kept.iter().map(|is_kept| is_kept.then_some(0)).collect();
        for word in findings.words {
            mean_distances[word.id as usize] = Some(word.mean_distance);
            eccentricities[word.id as usize] = Some(word.farthest);
        }
        Ok(Centrality { mean_distances, eccentricities })
    }

    pub(super) fn distance_stats(
        &self,
        sample: Option<usize>,
        seed: u64,
        meter: &mut Meter<'_>,
    ) -> Result<DistanceStats> {
        if sample == Some(0) {
            return Err(Error::BadOption(message!("empty-sample", "a sample needs at least one word")));
        }
        let sizes = self.linked_groups().iter().map(ExactSizeIterator::len);
        let pairs: u64 = sizes.clone().map(|size| size as u64 * (size as u64 - 1) / 2).sum();
        let sample = sample.filter(|&sample| sample < sizes.sum());
        let findings = match sample {
            Some(size) => self.search_from(&self.draw_sources(size, seed), meter)?,
            None => self.search_from(&self.kept, meter)?,
        };

        // Scaling the counts to `pairs` extends a sample, and halves a full search, which meets each pair twice.
        let counts = || (1..).zip(findings.pairs_by_steps.iter().map(|&count| u128::from(count)));
        let counted: u128 = counts().map(|(_, count)| count).sum();
        let scaled = |count| ((count * u128::from(pairs) + counted / 2) / counted) as u64;
        let total_steps: u128 = counts().map(|(steps, count)| steps as u128 * count).sum();
        Ok(DistanceStats {
            pairs,
            mean_distance: (counted > 0).then(|| total_steps as f64 / counted as f64),
            by_steps: counts().map(|(steps, count)| DistanceCount { steps, pairs: scaled(count) }).collect(),
            central: self.central_words(&findings),
            sample,
        })
    }

    /// For each id, whether it is among `size` random words that have a neighbour.
    fn draw_sources(&self, size: usize, seed: u64) -> Vec<bool> {
        let linked = self.linked_groups().iter().flat_map(|group| self.members_of(group));
        let mut is_source = vec![false; self.kept.len()];
        for &id in Random::new(seed).shuffled(linked.collect()).take(size) {
            is_source[id as usize] = true;
        }
        is_source
    }

    fn central_words(&self, findings: &Findings) -> Vec<CentralWord> {
        // Of several largest groups, this is the one that `groups` gives first.
        let Some(largest) = self.linked_groups().chunk_by(|a, b| a.len() == b.len()).next() else {
            return Vec::new();
        };
        let first_word = |group: &&Range<u32>| self.members_of(group).iter().map(|&id| self.text(id)).min();
        let group = largest.iter().min_by_key(first_word).map_or(&[][..], |group| self.members_of(group));
        let is_member = |id: u32| group.get(self.places[id as usize] as usize) == Some(&id);
        let members = findings.words.iter().filter(|word| is_member(word.id));
        let top = self.top_words(members.map(|word| (word.mean_distance, word.id)));
        top.into_iter()
            .map(|(mean_distance, word)| CentralWord { word: word.into(), mean_distance })
            .collect()
    }

    fn search_from(&self, is_source: &[bool], meter: &mut Meter<'_>) -> Result<Findings> {
        let sources_in = |group| self.members_of(group).iter().filter(|&&id| is_source[id as usize]).count();
        let groups: Vec<_> = self.linked_groups().iter().filter(|group| sources_in(group) > 0).collect();
        let work = groups.iter().map(|group| batches::work(sources_in(group), group.len())).sum();
        meter.begin("measuring distances", work);
        let search_groups = |groups: &[&Range<u32>]| {
            meter.check()?;
            let mut findings = Findings::default();
            for group in groups {
                self.search_group(group, is_source, meter, &mut findings)?;
            }
            Ok(findings)
        };
        groups.par_chunks(GROUPS_PER_TASK).map(search_groups).try_reduce(
            Findings::default,
            |mut all, more| {
                all.add_pairs(&more.pairs_by_steps);
                all.words.extend(more.words);
                Ok(all)
            },
        )
    }

    fn search_group(
        &self,
        group: &Range<u32>,
        is_source: &[bool],
        meter: &Meter<'_>,
        findings: &mut Findings,
    ) -> Result<()> {
        let component = self.component(group);
        let mut sources = component.in_given_order.clone();
        sources.retain(|&node| is_source[component.ids[node as usize] as usize]);
        let searches = batches::search(&component, &mut sources, meter, |_, _| {})?;
        for search in &searches {
            findings.add_pairs(&search.pairs_by_steps);
        }
        for (node, &id) in component.ids.iter().enumerate() {
            let totals = || searches.iter().map(|search| search.totals[node]);
            let other_sources = sources.len() - usize::from(is_source[id as usize]);
            if other_sources > 0 {
                let mean_distance =
                    totals().map(|totals| totals.sum).sum::<u64>() as f64 / other_sources as f64;
                let farthest = totals().map(|totals| totals.farthest).max().unwrap_or(0);
                findings.words.push(WordFindings { id, farthest, mean_distance });
            }
        }
        Ok(())
    }
}

impl Findings {
    fn add_pairs(&mut self, pairs_by_steps: &[u64]) {
        self.pairs_by_steps.resize(self.pairs_by_steps.len().max(pairs_by_steps.len()), 0);
        for (total, pairs) in self.pairs_by_steps.iter_mut().zip(pairs_by_steps) {
            *total += pairs;
        }
    }
}
