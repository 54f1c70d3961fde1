//! Verifying with free ends, and that a ladder is a shortest one.

use changeling::{Fault, Verdict, VerifyOptions, WhichEnd};
use proptest::prelude::*;
use proptest::sample::{Index as Choice, select};

use crate::plain::Plain;
use crate::random::{config, sparse_lists};

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn verdicts_on_random_walks_are_those_of_brute_force(
        mut list in sparse_lists(),
        start: Choice,
        turns in prop::collection::vec(any::<Choice>(), 0..6),
        unlisted: [bool; 2],
        only in select(&[None, Some(WhichEnd::From), Some(WhichEnd::To)][..]),
    ) {
        let (plain, mut walk) = (Plain::new(list.rule, list.words.keys()), vec![list.pick(start).clone()]);
        for turn in turns {
            let onward = &plain.0[&walk[walk.len() - 1]];
            walk.extend(onward.iter().nth(turn.index(onward.len().max(1))).cloned());
        }
        let steps = walk.len() - 1;
        for (place, _) in [0, steps].into_iter().zip(unlisted).filter(|(_, is_unlisted)| *is_unlisted) {
            list.words.remove(&walk[place]);
        }
        let mut options = VerifyOptions::default();
        (options.free_ends, options.only_free_end, options.shortest) = (true, only, true);
        let verdict = list.build().verify_with(&walk, &options).unwrap();

        let is_free = |place| place == 0 && only != Some(WhichEnd::To) || place == steps && only != Some(WhichEnd::From);
        let unknown = (0..=steps).find(|&place| !is_free(place) && !list.words.contains_key(&walk[place]));
        let to_end = plain.distances(&walk[steps]);
        let detour = (0..=steps).find(|&place| place + to_end[&walk[place]] > to_end[&walk[0]]);
        let expected = unknown.map(|step| (step, Fault::UnknownWord)).or(detour.map(|step| (step, Fault::NotShortest)));
        match verdict {
            Verdict::Invalid { step, fault, .. } => prop_assert_eq!(Some((step, fault)), expected),
            Verdict::Valid { shortest, .. } => prop_assert_eq!((shortest, expected), (Some(steps), None)),
            other => panic!("{other:?}"),
        }
    }
}
