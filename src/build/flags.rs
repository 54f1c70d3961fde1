//! Which words of a build are flagged as offensive.

use rayon::prelude::*;

use super::words::Words;
use crate::word::{Normalizer, PackedWords};

/// The ids of the words that any of these lists names.
pub(super) fn offensive_ids<'a>(
    words: &Words,
    lists: impl Iterator<Item = &'a PackedWords>,
    normalizer: &Normalizer,
) -> Vec<usize> {
    let mut ids = Vec::new();
    for list in lists {
        ids.par_extend(
            (0..list.len()).into_par_iter().filter_map(|at| words.id_of(list.get(at), normalizer)),
        );
    }
    ids
}
