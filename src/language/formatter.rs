//! Formatting the entries of a catalogue in Rust: for worksheets, books, and the HTML and manifest of a site.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The variables of an entry, by name.
pub(crate) type Values<'a> = &'a [(&'a str, FluentValue<'a>)];

pub(crate) struct Formatter(FluentBundle<FluentResource>);

impl Formatter {
    /// `source` is in Fluent syntax, and has been checked. Of two entries with one name, the later counts.
    pub fn new(language: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(valid, _)| valid),
        );
        Self(bundle)
    }

    pub fn text(&self, id: &str, values: Values<'_>) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let values = FluentArgs::from_iter(values.iter().cloned());
        let pattern = pattern.expect("every catalogue has every entry");
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}
