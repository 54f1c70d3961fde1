//! Indexes of built-in English, and their cache.

use std::path::PathBuf;

use super::list::EDITION;
use crate::build::{BuildOptions, build};
use crate::error::Result;
use crate::format;
use crate::index::Index;
use crate::rule::Rule;
use crate::util::watch::Watcher;
use crate::wordlist::WordList;

impl Index {
    /// Built-in English under a rule.
    ///
    /// The index is built on first use and kept in the [cache folder](Self::cache_folder). A cached file is
    /// read into memory and checked, and a damaged one is rebuilt. With no writable cache the index stays in memory.
    pub fn english(rule: Rule) -> Result<Self> {
        Self::english_watched(rule, &Watcher::default())
    }

    /// As [`Self::english`], with a watcher for the progress of the build, if one is needed.
    pub fn english_watched(rule: Rule, watcher: &Watcher) -> Result<Self> {
        if let Some(index) = Self::english_cached(rule).and_then(|index| index.in_memory().ok()) {
            return Ok(index);
        }
        let options = BuildOptions { rule, watcher: watcher.clone(), ..BuildOptions::default() };
        let index = build(WordList::english(), &options, EDITION)?;
        if let Some(folder) = Self::cache_folder()
            && std::fs::create_dir_all(&folder).is_ok()
        {
            // Without a cache the answer is the same, only slower next time.
            let _ = index.force_save(folder.join(cache_name(rule)));
        }
        Ok(index)
    }

    /// Built-in English, if it is in the cache, mapped in constant time for one quick question.
    ///
    /// Its blocks are checked only as they are read. If a question then fails with
    /// [`BadIndex`](crate::Error::BadIndex), ask it again of [`Self::english`], which rebuilds the cache.
    #[doc(hidden)]
    pub fn english_cached(rule: Rule) -> Option<Self> {
        let index = Self::map(Self::cache_folder()?.join(cache_name(rule))).ok()?;
        (index.rule() == rule && index.header().edition == EDITION).then_some(index)
    }

    /// Where indexes of built-in English are kept: `CHANGELING_CACHE_DIR` if that is set, and otherwise
    /// `changeling` in the user's cache folder. It is safe to delete. WebAssembly has none.
    pub fn cache_folder() -> Option<PathBuf> {
        if cfg!(target_family = "wasm") {
            return None;
        }
        let chosen = std::env::var_os("CHANGELING_CACHE_DIR").filter(|folder| !folder.is_empty());
        chosen.map(PathBuf::from).or_else(|| Some(user_cache_folder()?.join("changeling")))
    }
}

fn user_cache_folder() -> Option<PathBuf> {
    // With no `HOME`, `dirs` asks the system's list of users, and a glibc that is linked statically can crash there.
    let has_home = || std::env::var_os("HOME").is_some_and(|home| !home.is_empty());
    if cfg!(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static")) && !has_home() {
        return std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    }
    dirs::cache_dir()
}

/// Releases that share a cache folder, and differ in their format or their words, keep files of their own.
fn cache_name(rule: Rule) -> String {
    format!("english-{rule}-v{}-{EDITION:08x}.idx", format::VERSION)
}
