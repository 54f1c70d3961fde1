//! `about`: what the page can offer with these words, and its text.

use serde::Serialize;

use super::indexes::Indexes;
use super::options::{AnySection, Sections};
use super::question::{Cost, Question};
use super::reply::Reply;
use crate::catalog::Catalog;
use crate::error::Result;
use crate::game::Offer;
use crate::index::Index;
use crate::rule::Rule;

#[derive(Default)]
pub(super) struct AboutRequest;

/// What the page needs before it can show anything.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct About {
    #[serde(flatten)]
    offer: Offer,
    /// The rules that the Solver can use.
    rules: Vec<Rule>,
    /// The page's text.
    catalog: Catalog,
}

impl Sections for AboutRequest {
    const SECTIONS: &[&dyn AnySection<Self>] = &[];
}

impl Question for AboutRequest {
    fn cost(&self, _index: &Index) -> Cost {
        Cost::Moderate
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let rules = Vec::from_iter(indexes.rules());
        Ok(Reply::json(&About {
            offer: Offer::new(indexes.main(), &rules)?,
            rules,
            catalog: Catalog::english()?,
        }))
    }
}
