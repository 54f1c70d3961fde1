//! The lines that say how two related words are linked.

use super::table::Language;
use crate::index::Index;

impl Index {
    /// How two normalised words are linked, if they are a related pair, either way round.
    pub(crate) fn link(&self, one: &str, other: &str) -> Option<&'static str> {
        let links = self.cache().links.get_or_init(|| {
            let rows = self.known_language().into_iter().flat_map(Language::links);
            rows.filter_map(|([from, to], link)| {
                Some(([self.id_of_known(from)?, self.id_of_known(to)?], link))
            })
            .collect()
        });
        let (one, other) = (self.id(one)?, self.id(other)?);
        links.get(&[one, other]).or_else(|| links.get(&[other, one])).copied()
    }
}
