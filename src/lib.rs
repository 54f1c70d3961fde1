#![doc = include_str!("../docs/rust.md")]

#[cfg(feature = "build")]
mod build;
#[cfg(feature = "english")]
mod english;
mod error;
mod format;
#[cfg(feature = "puzzles")]
mod game;
#[cfg(feature = "graph")]
mod graph;
mod index;
mod named;
#[cfg(feature = "puzzles")]
mod puzzle;
mod rule;
mod search;
mod span;
mod vocabulary;
mod watch;
mod word;
#[cfg(feature = "build")]
mod wordlist;

#[cfg(feature = "build")]
pub use build::BuildOptions;
pub use error::{Error, Result};
#[cfg(feature = "puzzles")]
pub use game::{Golf, Mode, Score, Stroke};
#[cfg(feature = "graph")]
pub use graph::{
    DegreeCount, ExportFormat, Graph, GraphOptions, Group, GroupSizeCount, LengthStats, Picture, Stats,
};
pub use index::{Index, IndexSummary, Word};
#[cfg(feature = "puzzles")]
pub use puzzle::{Difficulty, Puzzle, PuzzleOptions, Puzzles};
pub use rule::{Rule, Tile, tiles};
pub use search::{
    Algorithm, Count, Disjoint, Fault, Ladder, Ladders, Minimize, Neighbors, SearchOptions, Searcher, Verdict,
};
pub use span::Span;
pub use vocabulary::Vocabulary;
pub use watch::{Progress, Watcher};
pub use word::printable;
#[cfg(feature = "build")]
pub use wordlist::{Column, ListOptions, ListReport, Skipped, WordList};
