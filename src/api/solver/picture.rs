//! A picture of the ladders that fits the player's screen.

use std::collections::HashSet;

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
    /// Draws the most ordinary ladders, as many as fit.
    fn reply(&self, query: &QueryRequest, indexes: &Indexes) -> Result<Reply> {
        let (&columns, [from, to]) = (required("columns", &self.columns)?, query.ends()?);
        let mut searcher = searcher(query, indexes.main())?;
        let mut ladders = searcher.ladders(from, to)?;
        ladders.share_time_limit();
        let (mut rows, mut shown) = (Vec::<HashSet<String>>::new(), 0);
        for ladder in ladders.take(MOST_LADDERS) {
            let ladder = ladder?;
            rows.resize_with(ladder.steps() + 1, HashSet::new);
            for (row, word) in rows.iter_mut().zip(ladder.words()) {
                row.insert(word.to_owned());
            }
            if rows.iter().any(|row| row.len() > columns) {
                break;
            }
            shown += 1;
        }
        let svg = Picture::new(&mut searcher, from, to, Some(shown))?.without_caption().to_svg();
        Ok(Reply::json(&Drawing { svg, shown }))
    }
}
