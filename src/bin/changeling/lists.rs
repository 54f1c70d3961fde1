//! The options for reading word lists, and building an index from one.

use std::path::Path;

use changeling::api::{Build, Built, ListSource, Request};
use changeling::{ListOptions, Watcher};

use crate::files::{announce_typing, is_standard_input};
use crate::flags::Flags;
use crate::output::{Outcome, remark, warn};
use crate::progress::with_bar;

/// Stands for the built-in list in place of a file.
const ENGLISH: &str = "english";

pub type BuildFlags = Flags<Build, true>;

impl BuildFlags {
    /// The request for a build. No list is read yet.
    pub fn build_request(&self) -> Outcome<Request<Build>> {
        let mut request = self.request(&ListOptions::default())?;
        for (name, path) in self.files() {
            request.question.add_list(name, source_of(Some(path).filter(|&path| path != ENGLISH)))?;
        }
        Ok(request)
    }

    /// The files of the second lists.
    pub fn list_files(&self) -> impl Iterator<Item = &Path> {
        self.files().map(|(_, path)| path).filter(|&path| path != ENGLISH)
    }
}

/// A list that the user named, or with none, built-in English.
pub fn source_of(path: Option<&Path>) -> ListSource {
    match path {
        None => ListSource::English,
        Some(path) if is_standard_input(path) => {
            announce_typing();
            ListSource::StandardInput
        }
        Some(path) => ListSource::Path(path.to_owned()),
    }
}

/// Runs a build with a progress bar, and then prints its notes and warnings.
pub fn reported(build: impl FnOnce(&Watcher) -> Outcome<Built>) -> Outcome<Built> {
    let built = with_bar(|watcher| build(&watcher))?;
    built.notes.iter().for_each(remark);
    warn(built.warnings.clone());
    Ok(built)
}
