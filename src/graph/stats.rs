//! Counting words, edges and groups.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Graph, longest};
use crate::{Result, Rule};

/// The shape of a graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// From [`Graph::stats_with_longest`]: the steps of the longest shortest ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diameter: Option<usize>,
    /// From [`Graph::stats_with_longest`]: every pair of ends that far apart, in code-point order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest: Option<Vec<[String; 2]>>,
}

/// The words of one length. An edge or a group that spans lengths counts under its shortest word.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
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
#[non_exhaustive]
pub struct DegreeCount {
    /// The number of neighbours.
    pub degree: usize,
    /// The number of words.
    pub words: usize,
}

/// How many groups have one size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GroupSizeCount {
    /// The number of words in each.
    pub size: usize,
    /// The number of groups.
    pub groups: usize,
}

impl Graph {
    /// Counts words, edges and groups.
    pub fn stats(&self) -> Stats {
        let length_of = |id: u32| usize::from(self.index.tables().facts[id as usize].letters);
        let mut by_length: Vec<_> = (0..=crate::word::MAX_LETTERS)
            .map(|length| LengthStats { length, ..Default::default() })
            .collect();
        let mut degrees = BTreeMap::new();
        for &id in &self.members {
            let mut degree = 0;
            for other in self.neighbors(id) {
                degree += 1;
                by_length[length_of(id).min(length_of(other))].edges += usize::from(id < other);
            }
            *degrees.entry(degree).or_default() += 1;
            by_length[length_of(id)].words += 1;
            by_length[length_of(id)].aloof += usize::from(degree == 0);
        }
        for group in &self.groups {
            let row =
                &mut by_length[self.members_of(group).iter().map(|&id| length_of(id)).min().unwrap_or(0)];
            row.groups += 1;
            row.largest_group = row.largest_group.max(group.len());
        }
        by_length.retain(|row| row.words > 0);
        let sizes = self.groups.chunk_by(|a, b| a.len() == b.len()).rev();
        Stats {
            rule: self.index.rule(),
            words: self.members.len(),
            edges: by_length.iter().map(|row| row.edges).sum(),
            groups: self.groups.len(),
            aloof: by_length.iter().map(|row| row.aloof).sum(),
            largest_group: self.groups.first().map_or(0, ExactSizeIterator::len),
            by_length,
            degrees: degrees.into_iter().map(|(degree, words)| DegreeCount { degree, words }).collect(),
            group_sizes: sizes
                .map(|alike| GroupSizeCount { size: alike[0].len(), groups: alike.len() })
                .collect(),
            diameter: None,
            longest: None,
        }
    }

    /// As [`Self::stats`], with the exact diameter and its pairs, found on rayon's current thread pool.
    pub fn stats_with_longest(&self) -> Result<Stats> {
        let (diameter, pairs) = longest::find(self)?;
        let spell = |pair: [u32; 2]| {
            let mut pair = pair.map(|id| self.text(id).to_owned());
            pair.sort_unstable();
            pair
        };
        let mut longest: Vec<_> = pairs.into_iter().map(spell).collect();
        longest.sort_unstable();
        Ok(Stats { diameter: Some(diameter), longest: Some(longest), ..self.stats() })
    }
}
