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
pub use error::message::{Message, Remedy, Wording};
pub use error::{Error, Result};
#[cfg(feature = "puzzles")]
#[doc(hidden)]
pub use game::{
    Board, BoardAction, BoardRow, BoardSize, BoardState, BoardView, ChoiceGroup, Choices, Deal, GameStatus,
    GolfHint, GolfView, Letter, Rung,
};
#[cfg(feature = "puzzles")]
pub use game::{Golf, GolfAction, GolfState, Mode, Outcome, Score};
#[cfg(feature = "graph")]
pub use graph::{
    CentralWord, Centrality, Clustering, DegreeCount, DistanceCount, DistanceStats, Distances, ExportFormat,
    Graph, GraphOptions, Group, GroupSizeCount, Hub, LengthStats, Picture, Stats, StatsOptions, Timing,
    TimingBySteps,
};
pub use index::{Index, IndexSummary, Word};
#[cfg(feature = "puzzles")]
pub use jiff::civil::Date;
pub use options::span::Span;
pub use options::vocabulary::{Dialect, Vocabulary};
#[cfg(feature = "puzzles")]
pub use puzzle::{ClueStyle, Difficulty, Puzzle, PuzzleOptions, Puzzles};
pub use rule::{Rule, Tile};
pub use search::{
    Algorithm, Count, Disjoint, Explanation, Fault, Ladder, Ladders, Minimize, Neighbors, SearchOptions,
    Searcher, Verdict, VerifyOptions, WhichEnd, WordOrder,
};
pub use util::printable::printable;
pub use util::watch::{Progress, Watcher};
pub use word::MAX_WORD_BYTES;
#[cfg(feature = "build")]
pub use wordlist::{Column, ListFormat, ListOptions, ListReport, Skipped, WordList};
