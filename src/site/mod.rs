//! A site: the browser game under its owner's name, in their language, with their puzzles.
//!
//! `file` reads `site.json`, for the server and for the static site alike. That gives the page's files that depend on
//! it, which `identity` makes, and a [`Site`], which is all that the engine needs. The static site keeps its `Site`
//! as JSON, so a browser downloads one catalogue and no reader of files.

mod accent;
mod file;
mod identity;
mod page_keys;
mod schedule;
mod sources;
mod tab;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::game::SiteWords;
use crate::language::catalog::Catalog;
pub use identity::PageFile;
use schedule::Schedule;
pub(crate) use tab::Tab;

/// What a site's owner has chosen for the page and its games.
#[derive(Serialize, Deserialize)]
pub struct Site {
    pub(crate) id: Option<String>,
    pub(crate) tabs: Vec<Tab>,
    pub(crate) catalog: Catalog,
    pub(crate) dictionary: Option<String>,
    pub(crate) keyboard: Option<Vec<Vec<String>>>,
    pub(crate) words: Arc<SiteWords>,
    pub(crate) schedule: Schedule,
    /// Whether other sites may frame the page. That is so unless its server forbids it.
    pub can_embed: bool,
}

impl Site {
    /// The site as JSON, for [`Self::from_json`] of the same release.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is text")
    }

    /// The site that [`Self::to_json`] wrote.
    pub fn from_json(json: &[u8]) -> Result<Self> {
        serde_json::from_slice(json).map_err(Error::bad_json)
    }
}
