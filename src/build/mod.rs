//! From a word list to an index: sort the words, find the moves, number the groups, lay out the file.

mod alphabet;
mod buckets;
mod commonness;
mod csr;
mod moves;
mod numbering;
mod save;
mod shelf;
mod sorted;

use rayon::prelude::*;

use crate::format::{self, Facts, Header, MAX_FILE_BYTES, OwnedTables, mark};
use crate::word::{PackedWords, letter_count};
use crate::wordlist::{Grade, Weights};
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
    /// The words to flag as offensive. Without it, built-in English has its own flags and other lists have none.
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
    let WordList { words, weights, spelling, flagged, .. } = list;
    let is_built_in = matches!(weights, Weights::Grades(_));
    watcher.report("sorting words", 0, 0)?;
    let sorted = SortedWords::new(words);
    let grades = commonness::grade(&sorted, weights, &spelling, options);
    let flagged = options.offensive.as_ref().map_or(&flagged, |list| &list.words);
    let mut offensive = vec![false; grades.len()];
    sorted.ids_of(flagged, &spelling).into_iter().flatten().for_each(|id| offensive[id] = true);
    let (words, has_offensive) = (sorted.words, offensive.contains(&true));
    let is_ascii = words.text.is_ascii();
    let facts_of = |(id, (grade, flag)): (usize, (Grade, bool))| {
        let letters = if is_ascii { words.bytes(id).len() } else { letter_count(words.get(id)) };
        let marks = grade.vocabulary.mark() | grade.marks | if flag { mark::OFFENSIVE } else { 0 };
        Facts { letters: letters as u8, rarity: grade.rarity, marks }
    };
    let facts: Vec<Facts> = grades.into_par_iter().zip(offensive).enumerate().map(facts_of).collect();

    let edges = moves::find(&words, &facts, rule, edge_allowance(&words)?, watcher)?.ok_or_else(too_large)?;
    watcher.report("grouping words", 0, 0)?;
    let tables = lay_out(words, facts, edges);

    if tables.file_size() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    Index::from_tables(tables, Header { rule, spelling, has_offensive, is_built_in, edition })
}

/// How many edges fit in a file beside these words.
fn edge_allowance(words: &PackedWords) -> Result<usize> {
    let spare = MAX_FILE_BYTES.checked_sub(format::file_size(words.len(), words.text.len(), 0, 0));
    Ok((spare.ok_or_else(too_large)? / 8) as usize)
}

fn too_large() -> Error {
    Error::too_large("the index would pass the limit of 2 GiB; use fewer words or a stricter rule")
}

/// Renumbers everything from alphabetical order to the file's order.
fn lay_out(words: PackedWords, facts: Vec<Facts>, edges: Vec<Vec<[u32; 2]>>) -> OwnedTables {
    let number = || {
        let graph = Csr::from_edges(words.len(), edges);
        (Numbering::by_groups(&graph), graph)
    };
    let ((Numbering { order, new_ids, runs }, graph), mut lookup) =
        rayon::join(number, || format::lookup::build(&words));
    let (order, new_ids) = (order.as_slice(), new_ids.as_slice());
    let ((graph, facts), words) = rayon::join(
        move || {
            (graph.renumbered(order, new_ids), order.iter().map(|&id| facts[id as usize]).collect::<Vec<_>>())
        },
        || {
            format::lookup::renumber(&mut lookup, new_ids);
            words.select(order)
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
