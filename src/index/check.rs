//! Reading a whole index to see that it is sound.

use super::Index;
use crate::Result;
use crate::format::{Header, Tables};
use crate::word::MAX_LETTERS;

/// Where a check fails, it says what it found.
type Finding = Result<(), &'static str>;

impl Index {
    /// Reads the whole index and checks its checksum, its structure, and every edge against the rule.
    pub fn check(&self) -> Result<()> {
        self.sound_tables()?;
        let is_archive =
            require(self.storage().file().is_none_or(Tables::is_valid_archive), "its tables overlap");
        is_archive.and_then(|()| self.check_lookup()).map_err(|fault| self.damaged(fault))?;
        for id in self.ids() {
            let word = self.text(id)?;
            for &later in self.neighbor_ids(id)?.iter().filter(|&&other| other > id) {
                if !self.joins(word, self.text(later)?) {
                    return Err(self.damaged("an edge is not a move"));
                }
            }
        }
        Ok(())
    }

    /// Checks the checksums of the whole file, once. Work that reads the tables directly starts with this.
    pub(crate) fn checked(&self) -> Result<()> {
        let is_intact =
            self.0.is_intact.get_or_init(|| self.storage().file().is_none_or(Header::matches_body));
        if *is_intact { Ok(()) } else { Err(self.damaged("it fails its checksum")) }
    }

    /// The tables, for work that reads all of them anyway and wants to trust their values.
    pub(crate) fn sound_tables(&self) -> Result<&Tables<'_>> {
        self.checked()?;
        match self.0.fault.get_or_init(|| self.check_structure().err()) {
            Some(fault) => Err(self.damaged(fault)),
            None => Ok(self.tables()),
        }
    }

    fn check_structure(&self) -> Finding {
        let tables = self.tables();
        require(divides(tables.text_offsets, tables.text.len()), "words overlap")?;
        require(divides(tables.edge_offsets, tables.neighbors.len()), "rows of edges overlap")?;
        require(self.ids().all(|id| self.text(id).is_ok()), "a word is not text")?;
        let lengths_fit = tables.facts.iter().all(|facts| (1..=MAX_LETTERS).contains(&facts.letters.into()));
        require(lengths_fit, "a word has an impossible length")?;
        self.check_groups()
    }

    /// Groups tile the ids and are connected, and their edges stay inside, rise along a row and run both ways.
    fn check_groups(&self) -> Finding {
        let Tables { group_runs, edge_offsets, neighbors, .. } = *self.tables();
        let mut unmatched = edge_offsets.to_vec();
        let mut next = 0;
        for run in group_runs {
            let tiles = run.start == next && run.end as usize <= self.len() && run.group_count() > 0;
            require(tiles && (run.end - run.start) % run.size == 0, "its groups do not cover its words")?;
            next = run.end;
            for id in run.start..run.end {
                let first = id - (id - run.start) % run.size;
                let row =
                    &neighbors[edge_offsets[id as usize] as usize..edge_offsets[id as usize + 1] as usize];
                require(row.is_sorted_by(|a, b| a < b), "a row of edges is out of order")?;
                require(
                    id == first || row.first().is_some_and(|&other| other < id),
                    "a group is not connected",
                )?;
                for &other in row {
                    require(
                        other != id && (first..first + run.size).contains(&other),
                        "an edge leads astray",
                    )?;
                    // Rows are met in rising order, so the way back must be the next entry of the other row.
                    let back = &mut unmatched[other as usize];
                    let returns = *back < edge_offsets[other as usize + 1] && neighbors[*back as usize] == id;
                    require(returns, "an edge runs one way")?;
                    *back += 1;
                }
            }
        }
        require(next as usize == self.len(), "its groups do not cover its words")
    }

    fn check_lookup(&self) -> Finding {
        // A table that is two thirds full has no cluster near this long. A damaged one could make the
        // look-ups below take quadratic time.
        const LONGEST_CLUSTER: usize = 10_000;
        let mut clusters = self.tables().lookup.split(|&slot| slot == 0);
        require(clusters.all(|cluster| cluster.len() <= LONGEST_CLUSTER), "its look-up table is clogged")?;
        let is_found = |id| self.text(id).is_ok_and(|word| self.id(word) == Some(id));
        require(self.ids().all(is_found), "a word is missing from its look-up table")
    }
}

fn require(holds: bool, fault: &'static str) -> Finding {
    if holds { Ok(()) } else { Err(fault) }
}

/// Whether offsets run from 0 to `total` and never fall.
fn divides(offsets: &[u32], total: usize) -> bool {
    offsets.first() == Some(&0)
        && offsets.last().is_some_and(|&end| end as usize == total)
        && offsets.is_sorted()
}
