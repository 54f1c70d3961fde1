//! The options of a build. The lists themselves come from the front end, which knows its own sources.

use super::options::{AnySection, Section, Sections};
use super::request::unrelated;
use crate::build::BuildOptions;
use crate::index::Index;
use crate::message::Message;
use crate::setting::{Setting, setting};
use crate::wordlist::ListOptions;

/// The heading of a build's options.
pub const WORD_LISTS: &str = "Word lists";

/// How to read a list, and how to index it.
#[derive(Default)]
pub struct Build {
    /// For reading.
    pub list: ListOptions,
    /// For indexing.
    pub options: BuildOptions,
}

impl Sections for Build {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section { heading: WORD_LISTS, settings: SETTINGS, part: |build: &mut Self| &mut build.options },
        &Section {
            heading: WORD_LISTS,
            settings: ListOptions::FORM_SETTINGS,
            part: |build: &mut Self| &mut build.list,
        },
        &Section {
            heading: WORD_LISTS,
            settings: ListOptions::WORD_SETTINGS,
            part: |build: &mut Self| &mut build.list,
        },
    ];
}

const SETTINGS: &[Setting<BuildOptions>] = &[setting!(
    "common-words" "N", common_words,
    "How many of the commonest words are \"common\" [default: a quarter of the list]"
)];

impl Build {
    /// Whether an option says how a file is laid out, and so can apply to a second list alone.
    pub fn describes_form(name: &str) -> bool {
        ListOptions::FORM_SETTINGS.iter().any(|setting| setting.name == name)
    }

    /// A warning for each second list that shares no word with the index that was built.
    pub fn warnings(&self, index: &Index) -> Vec<Message> {
        let lists = [("frequencies", &self.options.frequencies), ("offensive", &self.options.offensive)];
        lists.into_iter().filter_map(|(name, list)| unrelated(name, list.as_ref()?.words(), index)).collect()
    }
}
