//! The two ends of a search, and the reasons that need no search.
//!
//! Every search runs between two sets, the neighbours of each end. So no algorithm has to know that an end
//! may be rare, offensive, avoided or not in the list at all.

use std::borrow::Cow;
use std::ops::Range;

use super::clock::Clock;
use crate::word::letter_count;
use crate::{Error, Index, Result};

pub(super) struct End<'a> {
    pub text: Cow<'a, str>,
    /// `None` for a free end that is not in the list.
    pub id: Option<u32>,
    /// In rising order.
    pub neighbors: Cow<'a, [u32]>,
}

impl<'a> End<'a> {
    /// Finds a typed word, or else gives it back normalised.
    pub fn find(
        index: &'a Index,
        typed: &'a str,
        may_be_free: bool,
        clock: &mut Clock,
    ) -> Result<Result<Self, Cow<'a, str>>> {
        let text = index.normalize_typed(typed)?;
        let id = index.try_id(&text)?;
        let neighbors = match id {
            Some(id) => index.neighbor_ids(id)?.into(),
            None if may_be_free && index.header().spelling.flaw(&text).is_none() => {
                index.moves_from(&text, index.rule(), clock)?.into()
            }
            None => return Ok(Err(text)),
        };
        Ok(Ok(Self { text, id, neighbors }))
    }

    /// The groups that this end touches: one, unless it is free.
    fn groups(&self, index: &Index) -> Result<smallvec::SmallVec<[Range<u32>; 1]>> {
        let ids = if self.id.is_some() { self.id.as_slice() } else { &self.neighbors };
        let mut groups =
            ids.iter().map(|&id| index.group_of(id)).collect::<Result<smallvec::SmallVec<_>>>()?;
        groups.dedup();
        Ok(groups)
    }
}

pub(super) struct Trip<'a> {
    pub index: &'a Index,
    pub from: &'a End<'a>,
    pub to: &'a End<'a>,
    /// 0 or 1 steps, if the shortest ladder has no word between the ends.
    pub direct: Option<usize>,
    /// Every id that the search can meet is below this.
    pub scope: usize,
}

impl<'a> Trip<'a> {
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
        if direct.is_some() || from_groups.iter().any(|group| to_groups.contains(group)) {
            let scope =
                from_groups.iter().chain(&to_groups).map(|group| group.end as usize).max().unwrap_or(0);
            return Ok(Self { index, from, to, direct, scope });
        }
        let owned = |end: &End<'_>| end.text.to_string();
        let size = |groups: &[Range<u32>]| groups.iter().map(ExactSizeIterator::len).sum();
        Err(if !index.rule().resizes && letter_count(&from.text) != letter_count(&to.text) {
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
