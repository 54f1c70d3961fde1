//! Counting words, edges and groups.

use std::cmp::Reverse;

use serde::Serialize;

use super::all_pairs::DistanceStats;
use super::clustering::Clustering;
use super::meter::Meter;
use super::{Graph, longest};
use crate::error::Result;
use crate::rule::Rule;
use crate::word::MAX_LETTERS;

/// The costly figures that [`Graph::stats_with`] adds. The default is none of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StatsOptions {
    /// Find the diameter, and every pair of words that far apart.
    pub longest: bool,
    /// Find the distances between all words.
    pub distances: bool,
    /// Estimate those distances from so many random words. It implies `distances`.
    pub sample: Option<usize>,
    /// Chooses the sample.
    pub seed: u64,
    /// Find the clustering coefficients and the assortativity.
    pub clustering: bool,
}

/// The shape of a graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Stats {
    /// What counts as a move.
    pub rule: Rule,
    /// The number of words.
    pub words: usize,
    /// The number of pairs of words that are one move apart.
    pub edges: usize,
    /// The number of connected components.
    pub groups: usize,
    /// The number of words with no neighbour.
    pub aloof: usize,
    /// The size of the largest group.
    pub largest_group: usize,
    /// The same figures for each word length, the shortest first.
    pub by_length: Vec<LengthStats>,
    /// How many words have each number of neighbours, the lowest first. Degrees with no word are left out.
    pub degrees: Vec<DegreeCount>,
    /// How many groups have each size, the smallest first.
    pub group_sizes: Vec<GroupSizeCount>,
    /// The ten words with the most neighbours. Ties go by code points.
    pub hubs: Vec<Hub>,
    /// With the option `longest`: the steps of the longest shortest ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diameter: Option<usize>,
    /// With the option `longest`: every pair of ends that far apart, in code-point order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest: Option<Vec<[String; 2]>>,
    /// With [`StatsOptions::distances`]: how far apart the words are. In JSON, its fields stand beside these.
    #[serde(flatten)]
    pub distances: Option<DistanceStats>,
    /// With [`StatsOptions::clustering`]. In JSON, its fields stand beside these.
    #[serde(flatten)]
    pub clustering: Option<Clustering>,
}

/// The words of one length. An edge or a group that spans lengths counts under its shortest word.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LengthStats {
    /// The number of letters.
    pub length: usize,
    /// The number of words.
    pub words: usize,
    /// The number of edges.
    pub edges: usize,
    /// The number of groups.
    pub groups: usize,
    /// The number of words with no neighbour.
    pub aloof: usize,
    /// The size of the largest of those groups.
    pub largest_group: usize,
}

/// How many words have one number of neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DegreeCount {
    /// The number of neighbours.
    pub degree: usize,
    /// The number of words.
    pub words: usize,
}

/// How many groups have one size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GroupSizeCount {
    /// The number of words in each.
    pub size: usize,
    /// The number of groups.
    pub groups: usize,
}

/// A word with many neighbours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hub {
    /// The word.
    pub word: String,
    /// The number of its neighbours.
    pub degree: usize,
}

impl Graph {
    /// Counts words, edges and groups.
    pub fn stats(&self) -> Stats {
        let by_length = self.by_length();
        let degrees: Vec<usize> = self.members.iter().map(|&id| self.neighbors(id).count()).collect();
        let hubs = self.top_words(degrees.iter().map(Reverse).zip(self.members.iter().copied()));
        let sizes = self.groups.chunk_by(|a, b| a.len() == b.len()).rev();
        Stats {
            rule: self.index.rule(),
            words: self.members.len(),
            edges: by_length.iter().map(|row| row.edges).sum(),
            groups: self.groups.len(),
            aloof: by_length.iter().map(|row| row.aloof).sum(),
            largest_group: self.groups.first().map_or(0, ExactSizeIterator::len),
            by_length,
            degrees: count_degrees(&degrees),
            group_sizes: sizes
                .map(|alike| GroupSizeCount { size: alike[0].len(), groups: alike.len() })
                .collect(),
            hubs: hubs
                .into_iter()
                .map(|(Reverse(&degree), word)| Hub { word: word.into(), degree })
                .collect(),
            diameter: None,
            longest: None,
            distances: None,
            clustering: None,
        }
    }

    /// As [`Self::stats`], with more figures, found on rayon's current thread pool.
    ///
    /// ```
    /// # use changeling::{Graph, GraphOptions, Index, Rule, StatsOptions};
    /// # let mut words = GraphOptions::default();
    /// # words.length = Some(3.into());
    /// # let graph = Graph::new(&Index::english(Rule::CHANGE1)?, &words)?;
    /// let mut options = StatsOptions::default();
    /// options.distances = true;
    /// let stats = graph.stats_with(&options)?;
    /// assert_eq!(stats.distances.unwrap().by_steps[0].pairs, stats.edges as u64);
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn stats_with(&self, options: &StatsOptions) -> Result<Stats> {
        let mut meter = Meter::new(&self.options);
        let mut stats = self.stats();
        if options.longest {
            let (diameter, pairs) = longest::find(self, &mut meter)?;
            let mut longest: Vec<_> = pairs.into_iter().map(|pair| self.spell_pair(pair)).collect();
            longest.sort_unstable();
            (stats.diameter, stats.longest) = (Some(diameter), Some(longest));
        }
        if options.distances || options.sample.is_some() {
            stats.distances = Some(self.distance_stats(options.sample, options.seed, &mut meter)?);
        }
        if options.clustering {
            stats.clustering = Some(self.clustering(&mut meter)?);
        }
        Ok(stats)
    }

    fn spell_pair(&self, ids: [u32; 2]) -> [String; 2] {
        let mut pair = ids.map(|id| self.text(id).to_owned());
        pair.sort_unstable();
        pair
    }

    fn by_length(&self) -> Vec<LengthStats> {
        let facts = self.index.tables().facts;
        let length_of = |id: u32| usize::from(facts[id as usize].letters);
        let mut rows: Vec<_> =
            (0..=MAX_LETTERS).map(|length| LengthStats { length, ..Default::default() }).collect();
        for &id in &self.members {
            rows[length_of(id)].words += 1;
            for other in self.neighbors(id) {
                rows[length_of(id).min(length_of(other))].edges += usize::from(id < other);
            }
        }
        for group in &self.groups {
            let row = &mut rows[self.members_of(group).iter().map(|&id| length_of(id)).min().unwrap_or(0)];
            row.groups += 1;
            row.aloof += usize::from(group.len() == 1);
            row.largest_group = row.largest_group.max(group.len());
        }
        rows.retain(|row| row.words > 0);
        rows
    }
}

fn count_degrees(degrees: &[usize]) -> Vec<DegreeCount> {
    let highest = degrees.iter().copied().max().unwrap_or(0);
    let mut counts: Vec<_> = (0..=highest).map(|degree| DegreeCount { degree, words: 0 }).collect();
    for &degree in degrees {
        counts[degree].words += 1;
    }
    counts.retain(|count| count.words > 0);
    counts
}
