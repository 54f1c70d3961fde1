//! Saying which options to loosen, when the whole list joins the ends and the chosen words do not.
//!
//! It starts from every word and puts the limits back one at a time, keeping each that still leaves a ladder.
//! The rest are the advice: loosening all of them gives a ladder, and none can be left out.

use crate::error::message::{Message, Phrase, listed, message, option, phrase};
use crate::error::{Error, Result};
use crate::options::vocabulary::Vocabulary;
use crate::search::clock::Clock;
use crate::search::config::Config;
use crate::search::ends::Ends;
use crate::search::filter::Filter;
use crate::search::kernels::shortest::Shortest;

/// The error for legs that no filter of the options joins.
pub(crate) fn blocked(
    config: &Config,
    legs: &[Ends<'_>],
    shortest: &mut Shortest,
    clock: &mut Clock,
) -> Result<Error> {
    let mut steps_under = |filter: &Filter<'_>| {
        let mut total = 0;
        for leg in legs {
            clock.spend(shortest.take_work())?;
            let Some(steps) = shortest.steps(leg, filter)? else { return Ok(None) };
            total += steps;
        }
        Ok::<_, Error>(Some(total))
    };
    let tried = config.filters().last().unwrap_or(Filter::EVERY_WORD);
    let mut loose = Filter::EVERY_WORD;
    // The limits that a user is least likely to give up are restored first.
    let limits: [for<'a> fn(Filter<'a>, Filter<'a>) -> Filter<'a>; _] = [
        |loose, tried| Filter { avoided: tried.avoided, ..loose },
        |loose, tried| Filter { length: tried.length, ..loose },
        |loose, tried| Filter { allow_offensive: tried.allow_offensive, ..loose },
        |loose, tried| Filter { spelling: tried.spelling, ..loose },
        |loose, tried| Filter { vocabulary: tried.vocabulary.max(Vocabulary::Standard), ..loose },
        |loose, tried| Filter { vocabulary: tried.vocabulary.max(Vocabulary::Common), ..loose },
        |loose, tried| Filter { vocabulary: tried.vocabulary, ..loose },
    ];
    for put_back in limits {
        let tighter = put_back(loose, tried);
        if tighter != loose && tighter != tried && steps_under(&tighter)?.is_some() {
            loose = tighter;
        }
    }
    // The steps are those that the advice will give, so a default vocabulary is tried before its fallback.
    let vocabulary =
        if config.options.vocabulary.is_some() { loose.vocabulary } else { Vocabulary::Standard };
    for filter in config.with_fallback(Filter { vocabulary, ..loose }) {
        if let Some(steps) = steps_under(&filter)? {
            return Ok(Error::Blocked(cause(&tried, &loose).with_advice(advice(&tried, &loose, steps))));
        }
    }
    Err(config.index.damaged("a group is not connected"))
}

/// Names the limits that left the words out. `limits` has their options' names, for a translation.
fn cause(tried: &Filter<'_>, loose: &Filter<'_>) -> Message {
    let every_limit = [
        (loose.avoided != tried.avoided, "avoid", phrase!("by {--avoid}")),
        (loose.length != tried.length, "length", phrase!("by {--length}")),
        (loose.vocabulary != tried.vocabulary, "vocabulary", phrase!("by {--vocabulary}")),
        (loose.spelling != tried.spelling, "spelling", phrase!("by {--spelling}")),
        (loose.allow_offensive != tried.allow_offensive, "allow-offensive", phrase!("as offensive")),
    ];
    let (limits, causes): (Vec<_>, Vec<_>) =
        every_limit.into_iter().filter(|limit| limit.0).map(|(_, name, cause)| (name, cause)).unzip();
    message!(
        "blocked",
        "every ladder needs words that were left out {causes}",
        causes = listed(causes, " or "),
        limits = listed(limits, "")
    )
}

/// How to turn the filter that was tried into a looser one, which has a ladder of so many steps.
fn advice(tried: &Filter<'_>, loose: &Filter<'_>, steps: usize) -> Phrase {
    let (mut changes, mut additions) = (Vec::new(), Vec::new());
    if loose.avoided != tried.avoided {
        changes.push(phrase!("give fewer words to {--avoid}"));
    }
    if loose.length != tried.length {
        changes.push(phrase!("widen {--length}"));
    }
    if loose.vocabulary != tried.vocabulary {
        additions.push(option("vocabulary").set_to(loose.vocabulary));
    }
    if loose.allow_offensive != tried.allow_offensive {
        additions.push(option("allow-offensive"));
    }
    let (has_additions, drops_spelling) = (!additions.is_empty(), loose.spelling != tried.spelling);
    let additions = listed(additions, " with ");

    // How far to loosen a list or a range is the user's choice, so no number of steps can be promised.
    if !changes.is_empty() {
        changes.extend(drops_spelling.then(|| phrase!("leave out {--spelling}")));
        changes.extend(has_additions.then(|| phrase!("use {additions}", additions)));
        return phrase!("{changes}", changes = listed(changes, ", and "));
    }
    match (has_additions, drops_spelling) {
        (true, true) => phrase!("{additions} without {--spelling} has one of {steps:step}", additions, steps),
        (true, false) => phrase!("{additions} has one of {steps:step}", additions, steps),
        (false, _) => phrase!("leaving out {--spelling} has one of {steps:step}", steps),
    }
}
