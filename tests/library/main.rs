//! The library, through its public API. Property tests compare it with the plain verifiers in `plain`.

mod damage;
mod edges;
mod english;
mod exercise;
mod format;
mod golf;
mod graphs;
mod languages;
mod lists;
mod plain;
mod puzzles;
mod random;
mod searches;
