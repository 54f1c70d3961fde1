//! Reading one word's entries from the tables.
//!
//! Each read checks the blocks that it touches. A file can have valid checksums and invalid content, so each is
//! also bounds-checked.

use std::ops::Range;
use std::slice;

use bytemuck::Pod;

use super::Index;
use crate::error::{Error, Result};
use crate::format::lookup::{self, LONGEST_CLUSTER};
use crate::format::{self, Facts};
use crate::word::{is_plain, is_showable};

impl Index {
    /// The id of a normalised word. Damage gives `None`, and the next read reports it.
    pub(crate) fn id(&self, word: &str) -> Option<u32> {
        self.try_id(word).ok()?
    }

    /// The id of a normalised word.
    pub(crate) fn try_id(&self, word: &str) -> Result<Option<u32>> {
        let key = lookup::Key::of(word.as_bytes());
        for (probes, slot) in key.slots(self.tables().lookup).enumerate() {
            if self.check_part(slice::from_ref(slot))? == [lookup::EMPTY] {
                break;
            }
            if probes == LONGEST_CLUSTER {
                return Err(self.damaged("its look-up table is clogged"));
            }
            if let Some(id) = key.candidate(*slot)
                && self.bytes(id)? == word.as_bytes()
            {
                return Ok(is_showable(word).then_some(id));
            }
        }
        Ok(None)
    }

    /// A word's bytes, for putting words in order. They are given even if they are damaged, so that a sort
    /// stays consistent, and the next read reports it.
    #[inline]
    pub(crate) fn raw_text(&self, id: u32) -> Option<&[u8]> {
        if !self.is_checked() {
            let _ = self.bytes(id);
        }
        let tables = self.tables();
        unchecked_row(tables.text_offsets, tables.text, id)
    }

    /// A word's bytes. They are not validated as text, so compare them but do not print them.
    #[inline]
    pub(crate) fn bytes(&self, id: u32) -> Result<&[u8]> {
        let tables = self.tables();
        self.row(tables.text_offsets, tables.text, id)?.ok_or_else(|| self.damaged("a word is not text"))
    }

    pub(crate) fn text(&self, id: u32) -> Result<&str> {
        let text = str::from_utf8(self.bytes(id)?).ok();
        text.filter(|text| is_showable(text)).ok_or_else(|| self.damaged("a word is not text"))
    }

    /// The ids next to a word, which may themselves be out of bounds.
    #[inline(always)]
    pub(crate) fn neighbor_ids(&self, id: u32) -> Result<&[u32]> {
        let tables = self.tables();
        self.row(tables.edge_offsets, tables.neighbors, id)?.ok_or_else(|| self.bad_edge())
    }

    #[inline]
    fn row<'a, T: Pod>(&self, offsets: &[u32], table: &'a [T], id: u32) -> Result<Option<&'a [T]>> {
        if !self.is_checked() {
            self.check_row(offsets, table, id)?;
        }
        Ok(unchecked_row(offsets, table, id))
    }

    /// Kept apart, so that `row` is small enough to be inlined in the searches' loops.
    #[cold]
    #[inline(never)]
    fn check_row<T: Pod>(&self, offsets: &[u32], table: &[T], id: u32) -> Result<()> {
        if let Some(ends) = ends_of_row(offsets, id) {
            self.check_part(ends)?;
        }
        if let Some(row) = unchecked_row(offsets, table, id) {
            self.check_part(row)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn facts(&self, id: u32) -> Result<Facts> {
        let facts = self.tables().facts.get(id as usize).ok_or_else(|| self.bad_edge())?;
        Ok(self.check_part(slice::from_ref(facts))?[0])
    }

    pub(crate) fn group_of(&self, id: u32) -> Result<Range<u32>> {
        let group = format::groups::group_of(self.check_part(self.tables().group_runs)?, id);
        group
            .filter(|group| group.end as usize <= self.len())
            .ok_or_else(|| self.damaged("a word has no group"))
    }

    /// Makes sure that the two words of an edge are one move apart.
    ///
    /// Versions of Unicode differ on where some letters end. So an intact index from another version of it is
    /// trusted, unless each character of both words is a letter in every version.
    #[inline]
    pub(crate) fn check_edge(&self, a: &str, b: &str) -> Result<()> {
        if self.joins(a, b) {
            return Ok(());
        }
        let has_same_letters = self.layout().is_none_or(|layout| layout.has_same_letters);
        if has_same_letters || is_plain(a) && is_plain(b) {
            return Err(self.damaged("an edge is not a move"));
        }
        self.checked()
    }

    #[cold]
    pub(crate) fn bad_edge(&self) -> Error {
        self.damaged("an edge leads astray")
    }

    #[cold]
    pub(crate) fn damaged(&self, what: &str) -> Error {
        self.located(format::damaged(what))
    }

    /// Names the index's file in an error, if it has one.
    pub(super) fn located(&self, error: Error) -> Error {
        match &self.0.path {
            Some(path) => error.in_file(path),
            None => error,
        }
    }
}

#[inline]
fn ends_of_row(offsets: &[u32], id: u32) -> Option<&[u32; 2]> {
    offsets.get(id as usize..)?.first_chunk()
}

#[inline]
fn unchecked_row<'a, T>(offsets: &[u32], table: &'a [T], id: u32) -> Option<&'a [T]> {
    let &[start, end] = ends_of_row(offsets, id)?;
    table.get(start as usize..end as usize)
}
