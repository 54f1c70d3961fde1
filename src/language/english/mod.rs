//! Built-in English. Without the feature `english` the words are not embedded, and the caller supplies their table.

#[cfg(feature = "english")]
mod cache;
mod list;
