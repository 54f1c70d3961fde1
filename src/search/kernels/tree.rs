//! The most ordinary shortest ladder from one end to every word at once, as a breadth-first tree.
//!
//! Each word's parent is the neighbour one level nearer the root whose path there has the least total rarity.
//! Ties go to the ladder that is first by code points, read from its first word. If the root is the last word, that
//! is the parent that is itself first. If the root is the first word, it depends on the whole path from there, so
//! each level is ranked by its parents' ranks and then by text.

use std::cmp::Ordering;

use bytemuck::Zeroable;

use crate::error::Result;
use crate::index::Index;
use crate::search::clock::Clock;
use crate::search::ends::End;
use crate::search::filter::Filter;

/// Which end of its ladders a tree grows from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Root {
    First,
    Last,
}

const UNSEEN: u32 = 0;
const LEFT_OUT: u32 = u32::MAX;
/// The parent of the root's neighbours. The root itself may have no id.
const ROOT: u32 = u32::MAX;

#[derive(Clone, Copy, Zeroable)]
struct Node {
    parent: u32,
    /// The total rarity of this word and those between it and the root.
    cost: u32,
    /// Its place in its level, if the root is the first word.
    rank: u32,
}

pub(crate) struct Tree {
    root: Root,
    /// Each word's steps from the root. They are kept apart from the nodes, since every edge reads one.
    levels: Vec<u32>,
    nodes: Vec<Node>,
}

impl Tree {
    pub fn grow(
        index: &Index,
        end: &End<'_>,
        root: Root,
        filter: &Filter<'_>,
        clock: &mut Clock,
    ) -> Result<Self> {
        let id_limit = end.groups(index)?.last().map_or(0, |group| group.end as usize);
        let mut tree = Self { root, levels: vec![UNSEEN; id_limit], nodes: bytemuck::zeroed_vec(id_limit) };
        let (mut parents, mut level) = (vec![ROOT], 0);
        while !parents.is_empty() {
            level += 1;
            let mut children = Vec::new();
            for parent in parents {
                let row = if parent == ROOT { &end.neighbors } else { index.neighbor_ids(parent)? };
                clock.spend(row.len())?;
                for &id in row {
                    let known = *tree.levels.get(id as usize).ok_or_else(|| index.bad_edge())?;
                    if known == UNSEEN {
                        let is_admitted = filter.admits(id, index.facts(id)?);
                        tree.levels[id as usize] = if is_admitted { level } else { LEFT_OUT };
                        if is_admitted {
                            tree.nodes[id as usize].parent = parent;
                            children.push(id);
                        }
                    } else if known == level
                        && parent != ROOT
                        && tree.compare(index, parent, tree.node(id).parent).is_lt()
                    {
                        tree.nodes[id as usize].parent = parent;
                    }
                }
            }
            tree.close_level(index, &mut children)?;
            parents = children;
        }
        Ok(tree)
    }

    /// Appends the words between the root and another end, in the ladder's order, and says whether it is reached.
    /// The two must be at least two steps apart.
    pub fn path_to(&self, index: &Index, end: &End<'_>, ids: &mut Vec<u32>) -> bool {
        let level = |id: u32| {
            self.levels.get(id as usize).copied().filter(|level| ![UNSEEN, LEFT_OUT].contains(level))
        };
        let reached = end.neighbors.iter().copied().filter(|&id| level(id).is_some());
        let nearest =
            reached.min_by(|&a, &b| level(a).cmp(&level(b)).then_with(|| self.compare(index, a, b)));
        let start = ids.len();
        ids.extend(std::iter::successors(nearest, |&id| Some(self.node(id).parent).filter(|&id| id != ROOT)));
        if self.root == Root::First {
            ids[start..].reverse();
        }
        nearest.is_some()
    }

    fn node(&self, id: u32) -> Node {
        if id == ROOT { Node::zeroed() } else { self.nodes[id as usize] }
    }

    /// Works out the costs and ranks of a level whose parents are settled.
    fn close_level(&mut self, index: &Index, ids: &mut [u32]) -> Result<()> {
        if self.root == Root::First {
            let parent_rank = |id| self.node(self.node(id).parent).rank;
            ids.sort_by(|&a, &b| {
                parent_rank(a).cmp(&parent_rank(b)).then_with(|| index.raw_text(a).cmp(&index.raw_text(b)))
            });
        }
        for (&id, rank) in ids.iter().zip(0..) {
            let parent = self.node(id).parent;
            let cost = self.node(parent).cost.saturating_add(index.facts(id)?.rarity.into());
            self.nodes[id as usize] = Node { parent, cost, rank };
        }
        Ok(())
    }

    /// The order of two words of one level as parents, the better first.
    #[inline]
    fn compare(&self, index: &Index, a: u32, b: u32) -> Ordering {
        self.node(a).cost.cmp(&self.node(b).cost).then_with(|| match self.root {
            Root::First => self.node(a).rank.cmp(&self.node(b).rank),
            Root::Last => index.raw_text(a).cmp(&index.raw_text(b)),
        })
    }
}
