//! Reading the tables that users give: word lists, clues, pairs, batches and schedules.
//!
//! `text` and `json` cut a file into the rows of a [`Table`]; a workbook has become text before it gets here. `header`
//! finds the row that names the columns, by the names in `headings`. Each kind of file declares its [`Field`]s, and
//! [`assign`] decides which column holds which. `document` reads a file that may join several tables and typed lines.

mod columns;
#[cfg(feature = "puzzles")]
mod document;
mod fields;
mod header;
mod headings;
pub(crate) mod json;
pub(crate) mod numbers;
mod rows;
mod text;

pub(crate) use columns::Column;
#[cfg(feature = "puzzles")]
pub(crate) use document::{Document, Typed};
pub(crate) use fields::Field;
#[cfg(feature = "build")]
pub(crate) use fields::{Doubt, assign};
pub(crate) use header::FileKind;
#[cfg(feature = "build")]
pub(crate) use header::{SAMPLE_ROWS, find_header, stands_out};
#[cfg(feature = "puzzles")]
pub(crate) use headings::are_ends;
pub(crate) use headings::{Heading, is_same_name};
#[cfg(feature = "build")]
pub(crate) use rows::{MOST_COLUMNS, commonest};
pub(crate) use rows::{Row, Table};
pub(crate) use text::Splitter;
#[cfg(feature = "puzzles")]
pub(crate) use text::separator_in;
#[cfg(feature = "build")]
pub(crate) use text::{anki_columns, bare, records};
