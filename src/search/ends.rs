//! The two ends of a search, and the kinds of "no" that are known without searching.
//!
//! Every search runs between two sets, the neighbours of each end. So no algorithm has to know that an end
//! may be rare, offensive, avoided or not in the list at all.

use std::borrow::Cow;
use std::ops::Range;

use smallvec::SmallVec;

use super::clock::Clock;
use crate::error::{Error, Result};
use crate::index::Index;

pub(crate) struct End<'a> {
    pub text: Cow<'a, str>,
    /// `None` for a free end that is not in the list.
    pub id: Option<u32>,
    /// In rising order.
    pub neighbors: Cow<'a, [u32]>,
}

impl<'a> End<'a> {
    pub fn listed(index: &'a Index, text: Cow<'a, str>, id: u32) -> Result<Self> {
        Ok(Self { text, id: Some(id), neighbors: index.neighbor_ids(id)?.into() })
    }

    /// A normalised word that is not in the list.
    pub fn free(index: &Index, text: Cow<'a, str>, clock: &mut Clock) -> Result<Self> {
        let neighbors = index.moves_from(&text, index.rule(), clock)?.into();
        Ok(Self { text, id: None, neighbors })
    }

    /// The ids of the groups that this end touches, in rising order: one group, unless it is free.
    pub fn groups(&self, index: &Index) -> Result<SmallVec<[Range<u32>; 1]>> {
        let ids = if self.id.is_some() { self.id.as_slice() } else { &self.neighbors };
        let mut groups = ids.iter().map(|&id| index.group_of(id)).collect::<Result<SmallVec<_>>>()?;
        groups.dedup();
        Ok(groups)
    }

    /// The length of all the rows in its groups. It is read unchecked, so it may only guide a choice of method.
    pub fn edges_in_reach(&self, index: &Index) -> Result<u64> {
        let offset = |id: u32| u64::from(index.tables().edge_offsets[id as usize]);
        Ok(self
            .groups(index)?
            .iter()
            .map(|group| offset(group.end).saturating_sub(offset(group.start)))
            .sum())
    }
}

/// Two ends that the whole list joins.
pub(crate) struct Ends<'a> {
    pub index: &'a Index,
    pub from: &'a End<'a>,
    pub to: &'a End<'a>,
    /// 0 or 1 steps, if the shortest ladder has no word between the ends.
    pub direct: Option<usize>,
    /// Every id that the search can meet is at least `first_id`, and below `id_limit`.
    pub first_id: u32,
    pub id_limit: usize,
}

impl<'a> Ends<'a> {
    /// Fails where the whole list has no ladder between these ends.
    pub fn new(index: &'a Index, from: &'a End<'a>, to: &'a End<'a>) -> Result<Self> {
        // An index from another version of Unicode may have an edge that the rule would not give now.
        let has_edge = to.id.is_some_and(|id| from.neighbors.binary_search(&id).is_ok());
        let direct = if from.text == to.text {
            Some(0)
        } else {
            (has_edge || index.joins(&from.text, &to.text)).then_some(1)
        };
        let (from_groups, to_groups) = (from.groups(index)?, to.groups(index)?);
        let is_shared =
            |group: &Range<u32>| to_groups.binary_search_by_key(&group.start, |other| other.start).is_ok();
        if direct.is_some() || from_groups.iter().any(is_shared) {
            let groups = || from_groups.iter().chain(&to_groups);
            let first_id = groups().map(|group| group.start).min().unwrap_or(0);
            let id_limit = groups().map(|group| group.end as usize).max().unwrap_or(0);
            return Ok(Self { index, from, to, direct, first_id, id_limit });
        }
        let owned = |end: &End<'_>| end.text.to_string();
        let letters = |end: &End<'_>| index.normalizer().letter_count(&end.text);
        let size = |groups: &[Range<u32>]| groups.iter().map(ExactSizeIterator::len).sum();
        Err(if !index.rule().resizes && letters(from) != letters(to) {
            Error::DifferentLengths { from: owned(from), to: owned(to) }
        } else if let Some(end) = [from, to].into_iter().find(|end| end.neighbors.is_empty()) {
            Error::Aloof { word: owned(end) }
        } else {
            Error::SeparateGroups {
                from: owned(from),
                from_size: size(&from_groups),
                to: owned(to),
                to_size: size(&to_groups),
            }
        })
    }

    pub fn is_end(&self, id: u32) -> bool {
        self.from.id == Some(id) || self.to.id == Some(id)
    }
}
