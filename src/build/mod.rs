//! From a word list to an index: sort the words, find the moves, number the groups, lay out the file.

mod buckets;
mod commonness;
mod csr;
mod moves;
mod numbering;
mod save;
mod shelf;
mod sorted;

use memmap2::MmapMut;
use rayon::prelude::*;

use crate::format::{self, Facts, HEADER_BYTES, Header, MAX_FILE_BYTES, OwnedTables};
use crate::word::{PackedWords, letter_count};
use crate::{Error, Index, Result, Rule, Watcher, WordList};
use csr::Csr;
use numbering::Numbering;
use sorted::SortedWords;

/// How to build an index.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// What counts as a move.
    pub rule: Rule,
    /// A second list that says how common words are: by its counts, or else by its order, commonest first.
    /// Without it, the list's own counts are used, unless all are equal.
    pub frequencies: Option<WordList>,
    /// How many words are [common](crate::Vocabulary::Common), apart from ties. The default is a quarter of
    /// the list.
    pub common_words: Option<usize>,
    /// The words to flag as offensive.
    pub offensive: Option<WordList>,
    /// Hears of the build's progress.
    pub watcher: Watcher,
}

impl Index {
    /// Finds every move in a list, on rayon's current thread pool, and gives an index held in memory.
    ///
    /// The same words give the same bytes, whatever their order or the number of threads.
    ///
    /// ```
    /// use changeling::{BuildOptions, Index, ListOptions, Rule, WordList};
    ///
    /// let list = WordList::from_words(["cat", "coat", "boat"], &ListOptions::default())?;
    /// let mut options = BuildOptions::default();
    /// options.rule = Rule::EDIT1;
    /// let index = Index::build(list, &options)?;
    /// assert_eq!(index.ladder("cat", "boat")?.to_string(), "cat coat boat");
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn build(list: WordList, options: &BuildOptions) -> Result<Self> {
        build(list, options, 0)
    }
}

/// Builds an index whose header names an `edition` of built-in English.
pub(crate) fn build(list: WordList, options: &BuildOptions, edition: u32) -> Result<Index> {
    let BuildOptions { rule, ref watcher, .. } = *options;
    let WordList { words, weights, spelling, .. } = list;
    watcher.report("sorting words", 0, 0)?;
    let sorted = SortedWords::new(words);
    let (grades, offensive) = commonness::grade(&sorted, weights, &spelling, options);
    let words = sorted.words;
    let facts: Vec<Facts> = (grades.into_par_iter().zip(&offensive).enumerate())
        .map(|(id, (grade, &flag))| {
            Facts::new(letter_count(words.get(id)) as u8, grade.rarity, grade.vocabulary, flag)
        })
        .collect();

    let edges = moves::find(&words, &facts, rule, edge_allowance(&words)?, watcher)?.ok_or_else(too_large)?;
    watcher.report("grouping words", 0, 0)?;
    let tables = lay_out(words, facts, edges);

    watcher.report("writing the index", 0, 0)?;
    let header =
        Header { rule, spelling, has_offensive: offensive.contains(&true), edition, body_checksum: 0 };
    Index::from_bytes(seal(tables, header)?)
}

/// How many edges fit in a file beside these words.
fn edge_allowance(words: &PackedWords) -> Result<usize> {
    let spare = MAX_FILE_BYTES.checked_sub(format::file_size(words.len(), words.text.len(), 0, 0));
    Ok((spare.ok_or_else(too_large)? / 8) as usize)
}

fn too_large() -> Error {
    Error::TooLarge {
        message: "the index would pass the limit of 2 GiB; use fewer words or a stricter rule".into(),
    }
}

/// Renumbers everything from alphabetical order to the file's order.
fn lay_out(words: PackedWords, facts: Vec<Facts>, edges: Vec<Vec<[u32; 2]>>) -> OwnedTables {
    let graph = Csr::from_edges(words.len(), edges);
    let Numbering { order, runs } = Numbering::by_groups(&graph);
    let order = order.as_slice();
    let ((graph, facts), (lookup, words)) = rayon::join(
        move || (graph.renumbered(order), order.iter().map(|&id| facts[id as usize]).collect::<Vec<_>>()),
        move || {
            let selected = words.select(order);
            drop(words);
            (format::lookup::build(&selected), selected)
        },
    );
    OwnedTables {
        group_runs: bytemuck::pod_collect_to_vec(&runs),
        edge_offsets: graph.offsets,
        neighbors: graph.neighbors,
        lookup,
        text_offsets: words.offsets,
        text: words.text.into_bytes(),
        facts: bytemuck::cast_vec(facts),
    }
}

/// The bytes of the whole file.
fn seal(tables: OwnedTables, mut header: Header) -> Result<MmapMut> {
    let (words, edges, runs) =
        (tables.text_offsets.len() - 1, tables.neighbors.len() / 2, tables.group_runs.len() / 3);
    let size = format::file_size(words, tables.text.len(), edges, runs);
    if size > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let mut file = MmapMut::map_anon(size as usize)?;
    // Huge pages spare thousands of page faults. Where the system has none, ordinary ones do.
    #[cfg(target_os = "linux")]
    let _ = file.advise(memmap2::Advice::HugePage);
    tables.write(&mut file);
    header.body_checksum = crc32fast::hash(&file[HEADER_BYTES..]);
    header.write(&mut file);
    Ok(file)
}
