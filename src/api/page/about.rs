//! What the page can offer with these words, and its text.

use serde::Serialize;

use crate::api::indexes::Indexes;
use crate::catalog::Catalog;
use crate::error::Result;
use crate::game::Offer;
use crate::rule::Rule;

/// What the page needs before it can show anything.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct About {
    #[serde(flatten)]
    offer: Offer,
    /// The rules that the solver can use.
    rules: Vec<RuleOnOffer>,
    /// The page's text.
    catalog: Catalog,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RuleOnOffer {
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    name: Rule,
    #[serde(rename = "move")]
    description: String,
}

pub(super) fn about(indexes: &Indexes) -> Result<About> {
    let rules = Vec::from_iter(indexes.rules());
    Ok(About {
        offer: Offer::new(indexes.main(), &rules)?,
        rules: rules.into_iter().map(|name| RuleOnOffer { name, description: name.describe() }).collect(),
        catalog: Catalog::english()?,
    })
}
