//! A sort for short lists, away from the hot paths.
//!
//! The standard sorts are compiled anew for each call, at about 6 KB each, and every player of a static site downloads
//! them. This one sorts places through a function pointer, so all its callers share one copy.

use std::cmp::Ordering;

/// A stable sort, which asks for each item's key once.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    for (place, other) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])).into_iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item from an earlier place has been swapped away, perhaps more than once.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort_on_every_short_list() {
        for length in 0..=5 {
            for digits in 0..5_u32.pow(length) {
                let mut items =
                    Vec::from_iter((0..length).map(|place| (digits / 5_u32.pow(place) % 5, place)));
                let mut expected = items.clone();
                expected.sort_by_key(|item| item.0);
                sort_by_key(&mut items, |item| item.0);
                assert_eq!(items, expected);
            }
        }
    }
}
