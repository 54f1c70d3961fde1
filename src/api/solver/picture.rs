//! A picture of the ladders that fits the player's screen.

use serde::Serialize;

use super::{Task, searcher};
use crate::api::indexes::Indexes;
use crate::api::options::{AnySection, Section, Sections, required};
use crate::api::query::QueryRequest;
use crate::api::reply::Reply;
use crate::error::Result;
use crate::graph::Picture;
use crate::setting::{positive, setting};

const MOST_LADDERS: usize = 1000;

#[derive(Default)]
pub(in crate::api) struct Draw {
    columns: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(in crate::api) struct Drawing {
    /// It has no caption, since the page says the same in its own language.
    svg: String,
    /// How many ladders it shows.
    shown: usize,
}

impl Sections for Draw {
    const SECTIONS: &[&dyn AnySection<Self>] = &[&Section::<Self, _>::new(
        "Picture",
        &[setting!("columns" "N", columns = positive, "The most words that fit side by side")],
    )];
}

impl Task for Draw {
    /// Draws the best ladder, and as many others as fit.
    fn reply(&self, query: &QueryRequest, indexes: &Indexes) -> Result<Reply> {
        let (&columns, [from, to]) = (required("columns", &self.columns)?, query.ends()?);
        let picture =
            Picture::within(&mut searcher(query, indexes.main())?, from, to, MOST_LADDERS, columns)?;
        Ok(Reply::json(&Drawing { shown: picture.shown, svg: picture.without_caption().to_svg() }))
    }
}
