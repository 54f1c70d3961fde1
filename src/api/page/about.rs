//! `about`: what the page can offer with these words, and its text.

use serde::Serialize;

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question};
use crate::api::reply::Reply;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::game::Offer;
use crate::index::Index;
use crate::language::catalog::Catalog;
use crate::options::form::{Form, Options};
use crate::rule::Rule;
use crate::site::Tab;

pub(crate) struct AboutRequest;

/// What the page needs before it can show anything.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct About {
    /// The name under which to save games, where the site gives one. Otherwise the words identify the list.
    id: Option<String>,
    /// The site's tabs, in order.
    tabs: Vec<Tab>,
    #[serde(flatten)]
    offer: Offer,
    /// The rules that the Solver can use.
    rules: Vec<Rule>,
    /// The reasons of the failures that are a definite "no".
    no_reasons: Vec<&'static str>,
    /// The address of a word's entry in a dictionary, with `{word}` in it, unless the site wants no such links.
    dictionary: Option<String>,
    /// The rows of the touch keyboard, where the site gives its own.
    keyboard: Option<Vec<Vec<String>>>,
    /// Whether other sites may frame the page.
    can_embed: bool,
    /// The page's text.
    catalog: Catalog,
}

impl Options for AboutRequest {
    fn describe(&mut self, _form: &mut Form<'_>) {}
}

impl Question for AboutRequest {
    fn cost(&self, _index: &Index) -> Cost {
        Cost::Turn
    }

    fn cache_key(&self) -> Option<String> {
        Some(String::new())
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let rules = Vec::from_iter(indexes.rules());
        let site = indexes
            .site()
            .ok_or_else(|| Error::BadOption(message!("no-site", "these words are not those of a site")))?;
        Ok(Reply::json(&About {
            id: site.id.clone(),
            tabs: site.tabs.clone(),
            offer: Offer::new(indexes.main(), &rules, &site.words)?,
            rules,
            no_reasons: Error::no_reasons(),
            dictionary: site.dictionary.clone(),
            keyboard: site.keyboard.clone(),
            can_embed: site.can_embed,
            catalog: site.catalog.clone(),
        }))
    }
}
