//! From a word list to an index: sort the words, find the moves, number the groups, lay out the file.

mod adjacency;
mod alphabet;
mod buckets;
mod commonness;
mod edge_count;
mod facts;
mod flags;
mod lookup;
mod matrix;
mod moves;
mod numbering;
mod rows;
mod save;
mod sort;
mod words;

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::format::{self, Header, MAX_FILE_BYTES, OwnedTables};
use crate::index::Index;
use crate::rule::Rule;
use crate::util::buffer::reusing_memory;
use crate::util::watch::Watcher;
use crate::wordlist::{Weights, WordList};
use alphabet::{Alphabet, Code};
use flags::Flags;
use moves::Batch;
use numbering::Numbering;
use words::Words;

/// An edge is a 32-bit id in each of two rows.
const EDGE_BYTES: u64 = 8;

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
    /// Words to flag as offensive, besides those that the list flags already, as built-in English does. In a
    /// Hunspell dictionary, a flag on a stem covers all its forms.
    pub offensive: Option<WordList>,
    /// Receives the build's progress.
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
    reusing_memory(|| run_stages(list, options, edition))
}

fn run_stages(list: WordList, options: &BuildOptions, edition: u32) -> Result<Index> {
    let BuildOptions { rule, ref watcher, .. } = *options;
    let is_built_in = matches!(list.weights, Weights::Grades(_));
    watcher.report("sorting words", 0, 0)?;
    let has_weights = matches!(list.weights, Weights::Counts(_) | Weights::Grades(_));
    let (words, entry_ids) = sort::sort(&list.words, &list.normalizer, has_weights);
    let flags = Flags::of(&words, &list, options.offensive.as_ref());
    let WordList { words: entries, stems, weights, normalizer, .. } = list;
    drop((entries, stems));
    let facts = facts::build(
        &words,
        commonness::grade(&words, entry_ids, weights, &normalizer, options).as_deref(),
        &flags,
    );

    let alphabet = Alphabet::of(words.text(), &normalizer);
    let find_edges = if alphabet.fits_in_bytes() { find_edges::<u8> } else { find_edges::<u32> };
    let edges = find_edges(&words, &alphabet, rule, watcher)?;

    watcher.report("grouping words", 0, 0)?;
    let graph = adjacency::from_edges(&words, rule, &edges);
    drop(edges);
    // Unless a move can change a word's length, no group has words of two lengths.
    let ranges: Vec<_> = if rule.resizes {
        std::iter::once(0..words.len()).collect()
    } else {
        words.lengths().into_iter().map(|length| words.of_length(length)).collect()
    };
    let Numbering { order, new_ids, runs } = Numbering::by_groups(graph.as_ref(), &ranges);

    // Each table is freed as soon as it has been copied in the file's order.
    watcher.report("making tables", 0, 0)?;
    let renumbered = adjacency::renumber(graph.as_ref(), &order, &new_ids);
    drop((graph, new_ids));
    let (text, facts) = (words.text().select(&order), facts::select(&{ facts }, &order));
    drop((words, order));
    let tables = OwnedTables {
        group_runs: runs,
        edge_offsets: renumbered.offsets,
        neighbors: renumbered.items,
        lookup: lookup::build(text.as_ref()),
        text_offsets: text.offsets,
        text: text.items,
        facts,
        letters: alphabet.letters,
    };
    if tables.file_size() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let has_offensive = !flags.offensive.is_empty();
    Index::from_tables(tables, Header { rule, normalizer, has_offensive, is_built_in, edition })
}

/// Every edge, unless there are more than fit in a file beside the words.
fn find_edges<C: Code>(
    words: &Words,
    alphabet: &Alphabet,
    rule: Rule,
    watcher: &Watcher,
) -> Result<Vec<Batch>> {
    let spare = MAX_FILE_BYTES.checked_sub(format::file_size(words.len(), words.text.items.len(), 0, 0));
    let allowance = (spare.ok_or_else(too_large)? / EDGE_BYTES) as usize;
    if edge_count::exceeds::<C>(words, alphabet, rule, allowance, watcher)? {
        return Err(too_large());
    }
    moves::find::<C>(words, alphabet, rule, allowance, watcher)?.ok_or_else(too_large)
}

fn too_large() -> Error {
    Error::TooLarge(message!(
        "index-too-large",
        "the index would pass the limit of 2 GiB; use fewer words or a stricter rule"
    ))
}
