//! The large files of a language, which a static site downloads only after its first puzzle, or when an answer needs one.

use std::cell::Cell;
use std::sync::OnceLock;

pub(super) static CLUES: Download = Download::named("language-clues.txt");
pub(super) static CROSSWORD: Download = Download::named("language-crossword.txt");

thread_local! {
    static MISSED: Cell<Option<&'static str>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug)]
pub(super) enum LateFile {
    Embedded(&'static str),
    Downloaded(&'static Download),
}

#[derive(Debug)]
pub(super) struct Download {
    pub name: &'static str,
    pub text: OnceLock<String>,
}

impl Download {
    const fn named(name: &'static str) -> Self {
        Self { name, text: OnceLock::new() }
    }
}

impl LateFile {
    /// A file that has not arrived reads as empty, and [`take_missed`] then names it. So nothing that is worked out from
    /// this text may be kept beyond one request.
    pub fn text(self) -> &'static str {
        match self {
            Self::Embedded(text) => text,
            Self::Downloaded(Download { name, text }) => {
                text.get().map(String::as_str).unwrap_or_else(|| {
                    MISSED.set(MISSED.get().or(Some(name)));
                    ""
                })
            }
        }
    }
}

/// The first file that was read before it had arrived, since the last call.
pub(super) fn take_missed() -> Option<&'static str> {
    MISSED.take()
}
