//! The words that the program itself prints on a worksheet or in a book, from the catalogues.

use crate::index::Index;
use crate::language::catalog::{SHEET_PREFIX, nearest_source};
use crate::language::formatter::Formatter;
pub(super) use crate::language::formatter::Values;

/// The labels in one language.
pub(super) struct Translator {
    pub language: &'static str,
    formatter: Formatter,
}

impl Translator {
    /// In the language of the words if it has a catalogue, and otherwise in English.
    pub fn of(index: &Index) -> Self {
        let (language, source) = nearest_source(index.language());
        Self { language, formatter: Formatter::new(language, source) }
    }

    /// The catalogue's entry `sheet-{id}`.
    pub fn text(&self, id: &str, values: Values<'_>) -> String {
        self.formatter.text(&format!("{SHEET_PREFIX}{id}"), values)
    }
}
