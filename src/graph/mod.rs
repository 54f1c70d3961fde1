//! The graph as a whole: its groups, statistics and exports; and pictures of ladders.

mod export;
mod layout;
mod longest;
mod picture;
mod stats;

use std::cmp::Reverse;
use std::ops::Range;

use serde::Serialize;

use crate::format::Tables;
use crate::search::filter::Filter;
use crate::{Error, Index, Result, Span, Vocabulary, Watcher};
pub use export::ExportFormat;
pub use picture::Picture;
pub use stats::{DegreeCount, GroupSizeCount, LengthStats, Stats};

/// Which part of an index a [`Graph`] describes. The default is all of it. Offensive words always stay in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GraphOptions {
    /// Only the words of this vocabulary.
    pub vocabulary: Option<Vocabulary>,
    /// Only words of so many letters.
    pub length: Option<Span>,
    /// Hears of the progress of [`Graph::stats_with_longest`].
    pub watcher: Watcher,
}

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
    /// Known to be sound, so its values are used unchecked.
    index: Index,
    watcher: Watcher,
    kept: Vec<bool>,
    /// The kept words, group by group.
    members: Vec<u32>,
    /// Places in `members`, the largest group first.
    groups: Vec<Range<u32>>,
}

/// A connected component.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Group<'a> {
    /// The number of words.
    pub size: usize,
    /// The words, in code-point order.
    pub members: Vec<&'a str>,
}

impl GraphOptions {
    #[cfg(feature = "ask")]
    pub(crate) const SETTINGS: &[crate::setting::Setting<Self>] = &[
        crate::setting::setting!("vocabulary" "NAME", vocabulary = |text| Some(text.parse()?),
            "Only the words of this vocabulary: basic, common, standard or all [default: all]"),
        crate::setting::setting!("length" "N|A..B", length = |text| Some(text.parse()?), "Only words of so many letters"),
    ];
}

impl Graph {
    /// Reads the whole index and finds the groups.
    pub fn new(index: &Index, options: &GraphOptions) -> Result<Self> {
        let filter = Filter {
            vocabulary: options.vocabulary.unwrap_or(Vocabulary::All),
            length: options.length.unwrap_or(Span::ANY),
            ..Filter::EVERY_WORD
        };
        let kept: Vec<bool> = index
            .sound_tables()?
            .facts
            .iter()
            .zip(0..)
            .map(|(&facts, id)| filter.admits(id, facts))
            .collect();
        let mut graph = Self {
            index: index.clone(),
            watcher: options.watcher.clone(),
            kept,
            members: Vec::new(),
            groups: Vec::new(),
        };
        let mut unseen = graph.kept.clone();
        let mut members = Vec::new();
        for first in index.ids() {
            let start = members.len();
            members.extend(std::mem::take(&mut unseen[first as usize]).then_some(first));
            let mut next = start;
            while let Some(&id) = members.get(next) {
                members.extend(
                    graph.row(id).iter().filter(|&&other| std::mem::take(&mut unseen[other as usize])),
                );
                next += 1;
            }
            graph.groups.extend((next > start).then_some(start as u32..next as u32));
        }
        graph.members = members;
        graph.groups.sort_by_key(|group| Reverse(group.len()));
        Ok(graph)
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
        let word = self.index.normalize(word);
        let id = self
            .index
            .id(&word)
            .ok_or_else(|| self.index.unknown_word(&word, Vocabulary::Standard, false))?;
        let group = self.groups.iter().find(|group| self.members_of(group).contains(&id));
        let left_out = || {
            Error::bad_option(format!(
                "\"{word}\" is not among the words that --vocabulary and --length leave"
            ))
        };
        group.map(|group| self.spell(group)).ok_or_else(left_out)
    }

    fn spell(&self, group: &Range<u32>) -> Group<'_> {
        let mut members: Vec<&str> = self.members_of(group).iter().map(|&id| self.text(id)).collect();
        members.sort_unstable();
        Group { size: members.len(), members }
    }

    fn members_of(&self, group: &Range<u32>) -> &[u32] {
        &self.members[group.start as usize..group.end as usize]
    }

    fn text(&self, id: u32) -> &str {
        self.index.text(id).expect("the index is sound")
    }

    fn row(&self, id: u32) -> &[u32] {
        let Tables { edge_offsets, neighbors, .. } = self.index.tables();
        &neighbors[edge_offsets[id as usize] as usize..edge_offsets[id as usize + 1] as usize]
    }

    fn neighbors(&self, id: u32) -> impl Iterator<Item = u32> {
        self.row(id).iter().copied().filter(|&other| self.kept[other as usize])
    }
}

impl std::fmt::Debug for Graph {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Graph").field("words", &self.members.len()).finish_non_exhaustive()
    }
}
