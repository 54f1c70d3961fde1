//! The next step after a "no": changes to the solver's form, each of which is known to give a ladder.

use serde::Serialize;

use super::solver::Question;
use crate::api::indexes::Indexes;
use crate::error::{Error, Result};
use crate::game::search::way;
use crate::index::Index;
use crate::rule::Rule;
use crate::vocabulary::Vocabulary;
use crate::watch::Watcher;

/// The rules to try, the plainest first. Each may have to be built, so they are few.
const WIDER_RULES: [Rule; 3] = [Rule::EDIT1, Rule::CHANGE2, Rule::EDIT2];
/// How many words are tried in place of an end.
const MOST_STAND_INS: usize = 5;

/// A field of the form, a value for it, and the steps of the ladder that results.
#[derive(Serialize)]
pub(super) struct Way {
    option: &'static str,
    value: String,
    steps: usize,
}

type Field = fn(&mut Question) -> &mut String;

/// The mildest kind of change that helps: more words, or else a wider rule, or else another end.
pub(super) fn ways(indexes: &Indexes, question: &Question, watcher: &Watcher) -> Result<Vec<Way>> {
    let mut searcher = question.searcher(indexes, watcher)?;
    let is_blocked = match searcher.ladder(&question.from, &question.to) {
        Err(trouble) if !trouble.is_no() => return Err(trouble),
        answer => matches!(answer, Err(Error::Blocked { .. })),
    };
    let first_that_works = |option, field: Field, values: Vec<String>| -> Result<Option<Way>> {
        for value in values {
            watcher.report("looking for a way", 0, 0)?;
            let changed = question.with(field, &value);
            if let Some(ladder) = way(&mut changed.searcher(indexes, watcher)?, &changed.from, &changed.to)? {
                return Ok(Some(Way { option, value, steps: ladder.steps() }));
            }
        }
        Ok(None)
    };

    let mut ways = Vec::new();
    if is_blocked {
        let wider = [Vocabulary::Common, Vocabulary::Standard, Vocabulary::All].map(|name| name.to_string());
        ways.extend(first_that_works("vocabulary", |form| &mut form.vocabulary, wider.into())?);
        ways.extend(first_that_works("spelling", |form| &mut form.spelling, vec![String::new()])?);
        ways.extend(first_that_works("avoid", |form| &mut form.avoid, vec![String::new()])?);
    }
    if ways.is_empty() {
        let rules = WIDER_RULES.iter().filter(|&&rule| indexes.rules().any(|offered| offered == rule));
        ways.extend(first_that_works("rule", |form| &mut form.rule, rules.map(Rule::to_string).collect())?);
    }
    if ways.is_empty() {
        let (index, Question { from, to, .. }) = (searcher.index(), question);
        ways.extend(first_that_works("to", |form| &mut form.to, stand_ins(index, from, to)?)?);
        ways.extend(first_that_works("from", |form| &mut form.from, stand_ins(index, to, from)?)?);
    }
    Ok(ways)
}

/// The words that a ladder joins to `kept`, and that are spelt most like `replaced`. Everyday words come first.
fn stand_ins(index: &Index, kept: &str, replaced: &str) -> Result<Vec<String>> {
    let replaced = index.normalize(replaced);
    let Some(kept) = index.id(&index.normalize(kept)) else { return Ok(Vec::new()) };
    let mut ranked = Vec::new();
    for id in index.group_of(kept)?.filter(|&id| id != kept) {
        let (facts, word) = (index.facts(id)?, index.text(id)?);
        if facts.is_within(Vocabulary::Standard, false) && word != replaced {
            ranked.push((facts.vocabulary(), strsim::levenshtein(word, &replaced), facts.rarity, word));
        }
    }
    ranked.sort_unstable();
    Ok(ranked.into_iter().take(MOST_STAND_INS).map(|(.., word)| word.to_owned()).collect())
}
