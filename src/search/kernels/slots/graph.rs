//! The words that could fill the slots, copied out as a small graph of their own.
//!
//! A breadth-first search starts from the words that were written. A rung is no further from one of those than there
//! are unknown rungs, and an end is one move further. So a puzzle with one unknown rung reads a few hundred words.

use foldhash::HashMap;

use super::order::{FIRST, Order, Slots};
use crate::error::Result;
use crate::index::Index;
use crate::search::clock::Clock;
use crate::util::sort::sort_by_key;

/// In place of a word's place: it has not been met, or it fits no slot. Zero lets the table be allocated lazily.
const UNSEEN: u32 = 0;
const UNFIT: u32 = u32::MAX;

pub(crate) struct Node {
    /// `None` for a free end that is not in the list.
    pub id: Option<u32>,
    pub(super) fits: Slots,
    pub(super) rarity: u32,
    /// Its place among all the nodes in code-point order.
    pub(super) rank: u32,
    /// The places of the words that may follow it.
    pub(super) onward: Vec<u32>,
    /// Its moves from the nearest seed.
    depth: usize,
}

/// Where the search for words starts, and how far it goes.
pub(crate) struct Seeds<'a> {
    /// Every ladder has one of these words, or a free end.
    pub ids: Vec<u32>,
    /// The slot and the neighbours of each end that is not in the list.
    pub free_ends: Vec<(Slots, &'a [u32])>,
    /// No rung is more moves than this from a seed.
    pub radius: usize,
}

pub(crate) struct SlotGraph {
    pub order: Order,
    pub nodes: Vec<Node>,
    /// For each id, its place in `nodes` plus one.
    places: Vec<u32>,
    /// The places of each related pair, in both directions, and whether that direction is the one that reads best.
    related: HashMap<[u32; 2], bool>,
}

impl SlotGraph {
    /// `describe` gives the slots that a word fits and, if there are any, its rarity.
    pub fn new(
        index: &Index,
        order: Order,
        seeds: &Seeds<'_>,
        describe: impl Fn(u32) -> Result<(Slots, u32)>,
        clock: &mut Clock,
    ) -> Result<Self> {
        let (rungs, last) = (order.rungs(), order.last());
        let node = |id, (fits, rarity), depth| Node { id, fits, rarity, rank: 0, onward: Vec::new(), depth };
        let mut nodes = Vec::from_iter(seeds.free_ends.iter().map(|&(slot, _)| node(None, (slot, 0), 0)));
        let mut places = vec![UNSEEN; index.len()];
        let mut place_of = |nodes: &mut Vec<Node>, id: u32, depth| -> Result<Option<u32>> {
            let known = places.get_mut(id as usize).ok_or_else(|| index.bad_edge())?;
            if *known == UNSEEN {
                let (fits, rarity) = describe(id)?;
                let fits = if depth > seeds.radius { fits & !rungs } else { fits };
                nodes.extend((fits != 0).then(|| node(Some(id), (fits, rarity), depth)));
                *known = if fits == 0 { UNFIT } else { nodes.len() as u32 };
            }
            Ok((*known != UNFIT).then(|| *known - 1))
        };
        for &id in &seeds.ids {
            place_of(&mut nodes, id, 0)?;
        }

        // Most words can only be ends. Their rows are not read, since the rungs' rows have the same moves.
        let has_row_read = |node: &Node| node.depth == 0 || node.fits & rungs != 0;
        let mut into_free_end = Vec::new();
        let mut place = 0;
        while let Some(current) = nodes.get(place) {
            if has_row_read(current) {
                let Node { id, fits, depth, .. } = *current;
                let row = id.map_or_else(|| Ok(seeds.free_ends[place].1), |id| index.neighbor_ids(id))?;
                clock.spend(row.len())?;
                for &neighbor in row {
                    let Some(next) = place_of(&mut nodes, neighbor, depth + 1)? else { continue };
                    nodes[place].onward.push(next);
                    let other = &mut nodes[next as usize];
                    if id.is_none() && fits == last {
                        into_free_end.push((next, place as u32));
                    } else if other.fits & FIRST != 0 && !has_row_read(other) {
                        other.onward.push(place as u32);
                    }
                }
            }
            place += 1;
        }
        for (before, end) in into_free_end {
            nodes[before as usize].onward.push(end);
        }

        let mut by_text = Vec::from_iter(0..nodes.len());
        sort_by_key(&mut by_text, |&place| nodes[place].id.and_then(|id| index.raw_text(id)));
        for (place, rank) in by_text.into_iter().zip(0..) {
            nodes[place].rank = rank;
        }
        Ok(Self { order, nodes, places, related: HashMap::default() })
    }

    /// Marks two words, by their ids, as a related pair that reads best in this direction.
    pub fn relate(&mut self, ids: [u32; 2]) {
        let place_of =
            |id: u32| self.places.get(id as usize).filter(|&&known| known != UNFIT)?.checked_sub(1);
        if let [Some(first), Some(last)] = ids.map(place_of) {
            self.related.entry([first, last]).or_insert(true);
            self.related.entry([last, first]).or_insert(false);
        }
    }

    #[inline]
    pub(super) fn node(&self, place: u32) -> &Node {
        &self.nodes[place as usize]
    }

    pub fn has_related_ends(&self, path: &[u32]) -> bool {
        self.related.contains_key(&ends_of(path))
    }

    /// For each first word, the related words with which a ladder from it may end, in rising order.
    pub(super) fn partners(&self) -> HashMap<u32, Vec<u32>> {
        let mut partners: HashMap<u32, Vec<u32>> = HashMap::default();
        for (&[first, last], &reads_best) in &self.related {
            let is_always_reversed =
                !reads_best && self.order.is_symmetric && self.may_be_ends([last, first]);
            if self.may_be_ends([first, last]) && !is_always_reversed {
                partners.entry(first).or_default().push(last);
            }
        }
        partners.values_mut().for_each(|places| places.sort_unstable());
        partners
    }

    /// Whether a ladder that fits is left out, because its reverse fits too and stands for both.
    pub(super) fn yields_to_reverse(&self, path: &[u32]) -> bool {
        let ends @ [first, last] = ends_of(path);
        let fits_reversed = || {
            let mut slots = path.iter().rev().zip(0..);
            self.order.is_any_order || slots.all(|(&place, slot)| self.node(place).fits >> slot & 1 == 1)
        };
        let is_preferred = || {
            self.related.get(&ends).copied().unwrap_or_else(|| self.node(first).rank < self.node(last).rank)
        };
        self.may_be_ends([last, first]) && !is_preferred() && fits_reversed()
    }

    fn may_be_ends(&self, [first, last]: [u32; 2]) -> bool {
        self.node(first).fits & FIRST != 0 && self.node(last).fits & self.order.last() != 0
    }
}

fn ends_of(path: &[u32]) -> [u32; 2] {
    [path[0], path[path.len() - 1]]
}
