//! The graph as a whole: its groups, distances, statistics and exports; and pictures of ladders.

mod all_pairs;
mod batches;
mod benchmark;
mod clustering;
mod component;
mod distances;
mod export;
mod layout;
mod longest;
mod meter;
mod multi_source;
mod options;
mod picture;
mod stats;

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use serde::Serialize;

use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::format::Tables;
use crate::index::Index;
use crate::search::filter::Filter;
pub use all_pairs::{CentralWord, Centrality, DistanceCount, DistanceStats};
pub use benchmark::{Timing, TimingBySteps};
pub use clustering::Clustering;
use component::Component;
pub use distances::Distances;
pub use export::ExportFormat;
#[cfg(feature = "schema")]
pub(crate) use export::ExportedGraph;
pub use options::GraphOptions;
pub use picture::Picture;
pub use stats::{DegreeCount, GroupSizeCount, Hub, LengthStats, Stats, StatsOptions};

/// How many hubs, and how many central words, the statistics name.
const TOP_WORDS: usize = 10;

/// An index, or the subgraph that some of its words make, for questions about the whole.
///
/// ```
/// use changeling::{Graph, GraphOptions, Index, Rule};
///
/// let mut options = GraphOptions::default();
/// options.length = Some(4.into());
/// let graph = Graph::new(&Index::english(Rule::CHANGE1)?, &options)?;
/// assert_eq!(graph.group_of("lead")?.size, graph.stats().largest_group);
/// # Ok::<(), changeling::Error>(())
/// ```
pub struct Graph {
    /// Fully validated, so its values are used without further checks.
    index: Index,
    options: GraphOptions,
    /// For each id, whether the options leave that word in.
    kept: Vec<bool>,
    /// The ids of the kept words, group by group.
    members: Vec<u32>,
    /// Places in `members`, the largest group first.
    groups: Vec<Range<u32>>,
    /// For each id, the word's place in its own group.
    places: Vec<u32>,
}

/// A connected component.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Group<'a> {
    /// The number of words.
    pub size: usize,
    /// The words, in code-point order.
    pub members: Vec<&'a str>,
}

impl Graph {
    /// Reads the whole index and finds the groups.
    pub fn new(index: &Index, options: &GraphOptions) -> Result<Self> {
        options.validate()?;
        let tables = index.sound_tables()?;
        let kept: Vec<bool> = index.ids().map(|id| options.keeps(index, id)).collect::<Result<_>>()?;
        let mut unseen = kept.clone();
        let (mut members, mut groups) = (Vec::new(), Vec::new());
        let mut places = vec![0; kept.len()];
        for first in index.ids() {
            if !std::mem::take(&mut unseen[first as usize]) {
                continue;
            }
            let start = members.len();
            members.push(first);
            let mut next = start;
            while let Some(&id) = members.get(next) {
                places[id as usize] = (next - start) as u32;
                for &other in row(tables, id) {
                    if std::mem::take(&mut unseen[other as usize]) {
                        members.push(other);
                    }
                }
                next += 1;
            }
            groups.push(start as u32..next as u32);
        }
        groups.sort_by_key(|group| Reverse(group.len()));
        Ok(Self { index: index.clone(), options: options.clone(), kept, members, groups, places })
    }

    /// Every group, the largest first, and those of one size in the order of their first words.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.groups.chunk_by(|a, b| a.len() == b.len()).flat_map(|alike| {
            let mut groups: Vec<_> = alike.iter().map(|group| self.spell(group)).collect();
            groups.sort_unstable_by_key(|group| group.members[0]);
            groups
        })
    }

    /// The group that holds a word.
    pub fn group_of(&self, word: &str) -> Result<Group<'_>> {
        let id = self.index.listed_id(&self.index.normalize(word))?;
        let group = self.groups.iter().find(|group| self.members_of(group).contains(&id));
        group.map(|group| self.spell(group)).ok_or_else(|| self.left_out(id))
    }

    /// The error for a listed word that is not kept, which names the first option to leave it out.
    fn left_out(&self, id: u32) -> Error {
        let Filter { vocabulary, spelling, length, .. } = self.options.filter();
        let by_each_option = [
            ("vocabulary", Filter { vocabulary, ..Filter::EVERY_WORD }),
            ("spelling", Filter { spelling, ..Filter::EVERY_WORD }),
            ("length", Filter { length, ..Filter::EVERY_WORD }),
        ];
        let facts = self.index.tables().facts[id as usize];
        let to_blame = by_each_option.into_iter().find(|(_, filter)| !filter.admits(id, facts));
        let word = self.text(id);
        Error::BadOption(match to_blame {
            None if facts.is_offensive() => {
                message!(
                    "flagged-word",
                    "\"{word}\" is flagged as offensive; {--allow-offensive} keeps such words",
                    word
                )
            }
            _ => {
                let name = option(to_blame.map_or("skip-offensive", |(name, _)| name));
                message!("word-left-out", "\"{word}\" is not among the words that {name} leaves", word, name)
            }
        })
    }

    fn spell(&self, group: &Range<u32>) -> Group<'_> {
        let mut members: Vec<&str> = self.members_of(group).iter().map(|&id| self.text(id)).collect();
        members.sort_unstable();
        Group { size: members.len(), members }
    }

    /// The groups that hold more than one word.
    fn linked_groups(&self) -> &[Range<u32>] {
        &self.groups[..self.groups.partition_point(|group| group.len() > 1)]
    }

    fn component(&self, group: &Range<u32>) -> Component {
        Component::new(self.members_of(group), |id| {
            self.neighbors(id).map(|other| self.places[other as usize])
        })
    }

    /// The words with the lowest scores, the lowest first, and those with one score in code-point order.
    fn top_words<S: PartialOrd>(&self, scores: impl Iterator<Item = (S, u32)>) -> Vec<(S, &str)> {
        let mut top: Vec<(S, &str)> = Vec::new();
        for (score, id) in scores {
            if top.get(TOP_WORDS - 1).is_none_or(|(worst, _)| score <= *worst) {
                let entry = (score, self.text(id));
                top.insert(top.partition_point(|other| *other < entry), entry);
                top.truncate(TOP_WORDS);
            }
        }
        top
    }

    fn members_of(&self, group: &Range<u32>) -> &[u32] {
        &self.members[group.start as usize..group.end as usize]
    }

    fn text(&self, id: u32) -> &str {
        self.index.text(id).expect("the index is sound")
    }

    fn neighbors(&self, id: u32) -> impl Iterator<Item = u32> {
        row(self.index.tables(), id).iter().copied().filter(|&other| self.kept[other as usize])
    }
}

/// Every neighbour of a word, kept or not.
fn row<'a>(tables: &Tables<'a>, id: u32) -> &'a [u32] {
    let offsets = tables.edge_offsets;
    &tables.neighbors[offsets[id as usize] as usize..offsets[id as usize + 1] as usize]
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph").field("words", &self.members.len()).finish_non_exhaustive()
    }
}
