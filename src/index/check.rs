//! Validating a whole index.

use foldhash::HashSet;

use super::Index;
use crate::error::Result;
use crate::format::Tables;
use crate::format::grams::{END, Gram};
use crate::format::lookup::{EMPTY, LONGEST_CLUSTER};
use crate::word::MAX_LETTERS;

/// Where a check fails, it says what it found.
type Finding = Result<(), &'static str>;

impl Index {
    /// Reads the whole index and checks its checksums, its structure, and every edge against the rule.
    pub fn check(&self) -> Result<()> {
        self.sound_tables()?;
        self.check_lookup().and_then(|()| self.check_spellings()).map_err(|fault| self.damaged(fault))?;
        for id in self.ids() {
            let word = self.text(id)?;
            for &later in self.neighbor_ids(id)?.iter().filter(|&&other| other > id) {
                self.check_edge(word, self.text(later)?)?;
            }
        }
        Ok(())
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
        self.check_groups()?;
        require(self.summary().groups == self.count_groups(), "its header miscounts its groups")
    }

    /// Groups partition the ids and are connected. Each edge stays in its group and has a reverse, and rows are sorted.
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
                    // Rows are visited in ascending order, so the reverse edge must be the next entry of the other row.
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
        let mut clusters = self.tables().lookup.split(|&slot| slot == EMPTY);
        require(clusters.all(|cluster| cluster.len() <= LONGEST_CLUSTER), "its look-up table is clogged")?;
        let is_found = |id| self.text(id).is_ok_and(|word| self.id(word) == Some(id));
        require(self.ids().all(is_found), "a word is missing from its look-up table")
    }

    /// The alphabet and the grams, where there are any, must let each word be spelt.
    fn check_spellings(&self) -> Finding {
        let Tables { alphabet, grams, .. } = *self.tables();
        let alphabet = str::from_utf8(alphabet).map_err(|_| "its alphabet is not text")?;
        let alphabet: HashSet<&str> = alphabet.split_ascii_whitespace().collect();
        let can_split = self.layout().is_some_and(|layout| layout.has_same_letters);
        for word in self.ids().filter_map(|id| self.text(id).ok()) {
            if can_split && !alphabet.is_empty() {
                require(
                    self.normalizer().letters(word).all(|letter| alphabet.contains(letter)),
                    "its alphabet lacks a letter",
                )?;
            }
            let mut gram = Gram::default();
            for byte in word.bytes().chain([END]) {
                gram = gram.then(byte);
                require(grams.is_empty() || gram.is_in(grams), "a word is missing from its grams")?;
            }
        }
        Ok(())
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
