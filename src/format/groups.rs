//! The table of groups.
//!
//! Words are numbered group by group, largest first, so all the groups of one size make one run of ids. The
//! table has a row for each run. Even for millions of words it fits in a page or two.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

/// The words `start..end`, which form groups of `size` words each.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Run {
    pub start: u32,
    pub end: u32,
    pub size: u32,
}

impl Run {
    pub fn group_count(self) -> usize {
        self.end.saturating_sub(self.start).checked_div(self.size).unwrap_or(0) as usize
    }
}

/// The ids of the group that holds a word, unless the table is damaged.
pub(crate) fn group_of(runs: &[Run], word: u32) -> Option<Range<u32>> {
    let run = runs.get(runs.partition_point(|run| run.end <= word))?;
    let start = word - word.checked_sub(run.start)?.checked_rem(run.size)?;
    Some(start..start.checked_add(run.size)?)
}
