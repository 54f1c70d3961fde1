//! Saying which options to loosen, when the whole list joins the ends and the chosen words do not.
//!
//! It starts from every word and puts the limits back one at a time, keeping each that still leaves a ladder.
//! Those that cannot go back are the advice: together they are enough, and none of them is needless.

use super::clock::Clock;
use super::config::Config;
use super::ends::Ends;
use super::filter::Filter;
use super::shortest::Shortest;
use crate::error::{Error, Result};
use crate::message::{Message, counted, legacy, option};
use crate::vocabulary::Vocabulary;

/// The error for legs that no filter of the options joins.
pub(super) fn blocked(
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
    // The limits that someone is least willing to give up go back first.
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
            return Ok(Error::blocked(
                legacy!["every ladder needs words that were left out"; advice(&tried, &loose, steps)],
            ));
        }
    }
    Err(config.index.damaged("a group is not connected"))
}

/// How to turn the filter that was tried into a looser one, which has a ladder of so many steps.
fn advice(tried: &Filter<'_>, loose: &Filter<'_>, steps: usize) -> Message {
    let (mut changes, mut additions) = (Vec::new(), Vec::new());
    if loose.avoided != tried.avoided {
        changes.push(legacy!["give fewer words to ", option("avoid")]);
    }
    if loose.length != tried.length {
        changes.push(legacy!["widen ", option("length")]);
    }
    if loose.vocabulary != tried.vocabulary {
        additions.push(option("vocabulary").set_to(loose.vocabulary));
    }
    if loose.allow_offensive != tried.allow_offensive {
        additions.push(option("allow-offensive"));
    }
    let (has_additions, drops_spelling) = (!additions.is_empty(), loose.spelling != tried.spelling);
    let additions = Message::join(additions, " with ");

    // How far to loosen a list or a range is the user's choice, so no number of steps can be promised.
    if !changes.is_empty() {
        if drops_spelling {
            changes.push(legacy!["leave out ", option("spelling")]);
        }
        if has_additions {
            changes.push(legacy!["use ", additions]);
        }
        return Message::join(changes, ", and ");
    }
    let remedy = match (has_additions, drops_spelling) {
        (true, true) => legacy![additions, " without ", option("spelling")],
        (true, false) => additions,
        (false, _) => legacy!["leaving out ", option("spelling")],
    };
    legacy![remedy, format!(" has one of {}", counted(steps, "step"))]
}
