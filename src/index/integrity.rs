//! Checking a file's checksums as it is read, so that no answer rests on a damaged byte.
//!
//! Whatever reads part of a table first passes that part to [`Index::check_part`], which checks each block once.
//! Each call costs a little even if the block was checked before, so after many calls an index checks all its
//! blocks, and from then on a read costs one test of a flag.
//!
//! Damage, once found, is remembered, and every later read fails. So a caller that has no way to report an
//! error may drop it: the next call that can fail will.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use bytemuck::Pod;

use super::Index;
use crate::error::Result;
use crate::format::Checksums;

/// One request to check a part takes about as long as checking this many bytes of the whole file.
const BYTES_PER_REQUEST: usize = 64;
/// Words whose ids are this close on average fill most blocks between them, so those are checked all at once.
const DENSE_SPACING: usize = 64;
const FAILS_CHECKSUM: &str = "it fails its checksum";

/// What is known of a file's checksums. Threads that race only repeat a check.
#[derive(Default)]
pub(super) struct Integrity {
    all_match: AtomicBool,
    found_damage: AtomicBool,
    /// A bit for each block that is known to match.
    matching: OnceLock<Box<[AtomicU64]>>,
    /// Roughly how many parts have been checked.
    requests: AtomicUsize,
    /// Makes other threads wait while one checks the whole file.
    whole_check: OnceLock<()>,
}

impl Index {
    /// Checks the checksums of the whole file, once. Work that reads the tables directly starts with this.
    pub(crate) fn checked(&self) -> Result<()> {
        let integrity = &self.0.integrity;
        integrity.whole_check.get_or_init(|| {
            let all_match =
                self.checksums().is_none_or(|sums| sums.blocks().all(|block| sums.matches(block)));
            let finding = if all_match { &integrity.all_match } else { &integrity.found_damage };
            finding.store(true, Relaxed);
        });
        self.report_damage()
    }

    /// Whether the whole file has been checked, so that no part of it need be.
    #[inline]
    pub(crate) fn is_checked(&self) -> bool {
        self.0.integrity.all_match.load(Relaxed)
    }

    /// Gives back a slice of one of the tables, once the blocks that hold it have been checked.
    #[inline]
    pub(crate) fn check_part<'a, T: Pod>(&self, part: &'a [T]) -> Result<&'a [T]> {
        if self.is_checked() || self.has_sound_blocks(bytemuck::cast_slice(part)) {
            Ok(part)
        } else {
            Err(self.damaged(FAILS_CHECKSUM))
        }
    }

    /// Checks the facts and the edge offsets of some words, whose ids must be in bounds.
    pub(crate) fn check_entries(&self, ids: &[u32]) -> Result<()> {
        let check_from_to = |first: u32, last: u32| {
            self.check_part(&self.tables().facts[first as usize..=last as usize])?;
            self.check_part(&self.tables().edge_offsets[first as usize..=last as usize + 1]).map(drop)
        };
        match ids.iter().min().zip(ids.iter().max()) {
            Some((&first, &last)) if (last - first) as usize / DENSE_SPACING < ids.len() => {
                check_from_to(first, last)
            }
            _ => ids.iter().try_for_each(|&id| check_from_to(id, id)),
        }
    }

    /// Fails if any read has met damage.
    pub(crate) fn report_damage(&self) -> Result<()> {
        if self.0.integrity.found_damage.load(Relaxed) { Err(self.damaged(FAILS_CHECKSUM)) } else { Ok(()) }
    }

    fn has_sound_blocks(&self, part: &[u8]) -> bool {
        let integrity = &self.0.integrity;
        let requests = integrity.requests.load(Relaxed) + 1;
        integrity.requests.store(requests, Relaxed);
        let Some(sums) = self.checksums().filter(|sums| requests < sums.covered_bytes() / BYTES_PER_REQUEST)
        else {
            return self.checked().is_ok();
        };
        if !sums.blocks_of(part).all(|block| integrity.matches(sums, block)) {
            integrity.found_damage.store(true, Relaxed);
        }
        !integrity.found_damage.load(Relaxed)
    }

    /// `None` for an index that was built in this process, or that annotates one that has been checked.
    fn checksums(&self) -> Option<&Checksums<'_>> {
        self.layout().filter(|_| self.annotations().is_none()).map(|layout| &layout.checksums)
    }
}

impl Integrity {
    #[inline]
    fn matches(&self, sums: &Checksums<'_>, block: usize) -> bool {
        let none_yet = || sums.blocks().step_by(64).map(|_| AtomicU64::new(0)).collect();
        let (known, bit) = (&self.matching.get_or_init(none_yet)[block / 64], 1 << (block % 64));
        if known.load(Relaxed) & bit == 0 {
            if !sums.matches(block) {
                return false;
            }
            known.fetch_or(bit, Relaxed);
        }
        true
    }
}
