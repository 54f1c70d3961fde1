//! The words that the program itself prints on a worksheet or in a book, from the catalogues.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::language::catalog::{SHEET_PREFIX, nearest_source};
use crate::index::Index;

/// The variables of a label, by name.
pub(super) type Values<'a> = &'a [(&'a str, FluentValue<'a>)];

/// The labels in one language.
pub(super) struct Translator {
    pub language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// In the language of the words if it has a catalogue, and otherwise in English.
    pub fn of(index: &Index) -> Self {
        const TESTED: &str = "the built-in catalogues are valid";
        let (language, source) = nearest_source(index.language());
        let mut bundle = FluentBundle::new(vec![language.parse().expect(TESTED)]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect(TESTED));
        Self { language, bundle }
    }

    /// The catalogue's entry `sheet-{id}`.
    pub fn text(&self, id: &str, values: Values<'_>) -> String {
        let message = self.bundle.get_message(&format!("{SHEET_PREFIX}{id}"));
        let pattern = message.and_then(|message| message.value()).expect("every catalogue has every entry");
        let values = FluentArgs::from_iter(values.iter().cloned());
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}
