#![doc = include_str!("../docs/rust.md")]

#[cfg(feature = "api")]
#[doc(hidden)]
pub mod api;
#[cfg(feature = "build")]
mod build;
mod error;
mod format;
#[cfg(feature = "puzzles")]
mod game;
#[cfg(feature = "graph")]
mod graph;
mod index;
mod language;
mod options;
#[cfg(feature = "puzzles")]
mod puzzle;
mod rule;
mod search;
#[cfg(feature = "api")]
mod site;
#[cfg(any(feature = "build", feature = "puzzles"))]
mod table;
mod util;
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
pub use error::message::{Message, Remedy, Wording};
#[cfg(feature = "puzzles")]
pub use puzzle::{Difficulty, Puzzle, PuzzleOptions, Puzzles};
#[cfg(feature = "puzzles")]
pub use jiff::civil::Date;
pub use rule::{Rule, Tile};
pub use search::{
    Algorithm, Count, Disjoint, Explanation, Fault, Ladder, Ladders, Minimize, Neighbors, SearchOptions,
    Searcher, Verdict, WhichEnd, WordOrder,
};
pub use options::span::Span;
pub use options::vocabulary::{Dialect, Vocabulary};
pub use util::watch::{Progress, Watcher};
pub use util::printable::printable;
pub use word::MAX_WORD_BYTES;
#[cfg(feature = "build")]
pub use wordlist::{Column, ListFormat, ListOptions, ListReport, Skipped, WordList};
