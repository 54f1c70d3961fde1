#![doc = include_str!("../docs/rust.md")]

mod annotate;
#[cfg(feature = "api")]
#[doc(hidden)]
pub mod api;
mod bits;
#[cfg(feature = "build")]
mod buffer;
#[cfg(feature = "build")]
mod build;
#[cfg(feature = "api")]
mod catalog;
#[cfg(any(feature = "english", feature = "api"))]
mod english;
mod error;
mod failure;
mod format;
#[cfg(feature = "puzzles")]
mod game;
#[cfg(feature = "graph")]
mod graph;
mod index;
mod message;
mod named;
mod offensive;
#[cfg(feature = "puzzles")]
mod puzzle;
#[cfg(any(feature = "graph", feature = "puzzles"))]
mod random;
mod rule;
mod search;
mod setting;
#[cfg(feature = "api")]
mod site;
mod sorted_lines;
mod span;
#[cfg(any(feature = "build", feature = "puzzles"))]
mod table;
mod vocabulary;
mod watch;
mod word;
#[cfg(feature = "build")]
mod wordlist;

#[cfg(feature = "build")]
pub use build::BuildOptions;
pub use error::{Error, Result};
#[cfg(feature = "puzzles")]
#[doc(hidden)]
pub use game::{
    Board, BoardAction, BoardRow, BoardSize, BoardState, BoardView, Choices, Deal, GameStatus, GolfHint,
    GolfState, GolfView, Letter, Rung, SiteWords,
};
#[cfg(feature = "puzzles")]
pub use game::{Golf, GolfAction, Mode, Outcome, Score};
#[cfg(feature = "graph")]
pub use graph::{
    CentralWord, Centrality, DegreeCount, DistanceCount, DistanceStats, Distances, ExportFormat, Graph,
    GraphOptions, Group, GroupSizeCount, Hub, LengthStats, Picture, Stats, StatsOptions, Timing,
    TimingBySteps,
};
pub use index::{Index, IndexSummary, Word};
pub use message::{Message, Remedy, Wording};
#[cfg(feature = "puzzles")]
pub use puzzle::{Difficulty, Puzzle, PuzzleOptions, Puzzles};
pub use rule::{Rule, Tile};
pub use search::{
    Algorithm, Count, Disjoint, Explanation, Fault, Ladder, Ladders, Minimize, Neighbors, SearchOptions,
    Searcher, Verdict, WhichEnd, WordOrder,
};
pub use span::Span;
pub use vocabulary::{Dialect, Vocabulary};
pub use watch::{Progress, Watcher};
pub use word::{MAX_WORD_BYTES, printable};
#[cfg(feature = "build")]
pub use wordlist::{Column, ListFormat, ListOptions, ListReport, Skipped, WordList};
