//! Built-in English, and the cache of its indexes.

pub(crate) mod clues;
mod list;

use std::path::PathBuf;

use crate::{BuildOptions, Index, Result, Rule, Watcher, WordList};

impl Index {
    /// Built-in English under a rule.
    ///
    /// The index is built on first use and kept in the [cache folder](Self::cache_folder). One that is stale
    /// or fails to open is rebuilt, and with no writable cache it stays in memory.
    pub fn english(rule: Rule) -> Result<Self> {
        Self::english_watched(rule, &Watcher::default())
    }

    /// As [`Self::english`], with a watcher that hears of the build, if one is needed.
    pub fn english_watched(rule: Rule, watcher: &Watcher) -> Result<Self> {
        let folder = Self::cache_folder();
        let file = folder.as_ref().map(|folder| folder.join(format!("english-{rule}.idx")));
        let is_fresh = |index: &Self| index.rule() == rule && index.header().edition == list::EDITION;
        let cached = || file.as_ref().and_then(|file| Self::open(file).ok()).filter(is_fresh);
        if let Some(index) = cached() {
            return Ok(index);
        }
        let options = BuildOptions { rule, watcher: watcher.clone(), ..BuildOptions::default() };
        let index = crate::build::build(WordList::english(), &options, list::EDITION)?;
        if let (Some(folder), Some(file)) = (folder, &file) {
            // Without a cache the answer is the same, only slower next time.
            let _ = std::fs::create_dir_all(folder).map(|()| index.save(file));
        }
        Ok(index)
    }

    /// Where indexes of built-in English are kept: `CHANGELING_CACHE_DIR` if that is set, and otherwise
    /// `changeling` in the user's cache folder. It is safe to delete.
    pub fn cache_folder() -> Option<PathBuf> {
        let chosen = std::env::var_os("CHANGELING_CACHE_DIR").filter(|folder| !folder.is_empty());
        chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("changeling")))
    }
}
