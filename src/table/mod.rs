//! Rows, cells and headers, for every file that users give: word lists, pairs, clues and earlier output.
//!
//! `text` reads delimited text, and `json` reads JSON and JSON Lines. A workbook has become text before it gets here.

mod header;
pub(crate) mod json;
mod text;

pub(crate) use header::Header;
#[cfg(feature = "build")]
pub(crate) use text::bare;
pub(crate) use text::{Splitter, records};
