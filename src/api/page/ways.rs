//! The next step after a "no": changes to the Solver's form, each of which is known to give a ladder.

use serde::Serialize;

use super::rungs::{keeping, known, lengthened};
use super::solver::{SolverRequest, searcher};
use crate::api::indexes::Indexes;
use crate::api::reply::Reply;
use crate::api::requests::query::QueryRequest;
use crate::error::{Error, Result, unless_no};
use crate::index::Index;
use crate::options::form::set_by_name;
use crate::options::vocabulary::Vocabulary;
use crate::rule::Rule;

/// The rules to try, the plainest first. Each may have to be built, so they are few.
const WIDER_RULES: [Rule; 3] = [Rule::EDIT1, Rule::CHANGE2, Rule::EDIT2];
/// How many words are tried in place of an end.
const MOST_REPLACEMENTS: usize = 5;

/// A field of the form, a value for it, and the steps of the ladder that results.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Way {
    option: &'static str,
    /// Empty to clear the field.
    value: String,
    steps: usize,
    /// The one rung that the value leaves blank, counted from 1, if that is the whole change.
    #[serde(skip_serializing_if = "Option::is_none")]
    cleared: Option<usize>,
}

/// The smallest kind of change that helps: more words, or other rungs, or a wider rule, or another end.
pub(crate) fn find(SolverRequest { query, .. }: &SolverRequest, indexes: &Indexes) -> Result<Reply> {
    let (index, [from, to]) = (indexes.main().annotated()?, query.ends()?);
    let needs_other_words = match searcher(query, index)?.steps_of_best(from, to) {
        Err(error) if !error.is_no() => return Err(error),
        answer => matches!(answer, Err(Error::Blocked { .. } | Error::NoSuchPattern { .. })),
    };
    let first_that_works = |option, values: Vec<String>| -> Result<Option<Way>> {
        for value in values {
            if let Some(steps) = steps_with(query, indexes, option, &value)? {
                return Ok(Some(Way { option, value, steps, cleared: None }));
            }
        }
        Ok(None)
    };
    let mut ways = Vec::new();
    if needs_other_words {
        let wider = [Vocabulary::Common, Vocabulary::Standard, Vocabulary::All].map(|name| name.to_string());
        ways.extend(first_that_works("vocabulary", wider.into())?);
        let rungs = &query.search.rungs;
        if known(rungs).next().is_some() && !query.search.any_order {
            ways.extend(first_that_works("any-order", vec![true.to_string()])?);
        }
        for place in known(rungs) {
            let way = first_that_works("rungs", vec![keeping(rungs, |other| other != place).join(",")])?;
            ways.extend(way.map(|way| Way { cleared: Some(place + 1), ..way }));
        }
        if !rungs.is_empty() {
            ways.extend(first_that_works(
                "rungs",
                lengthened(&query.search).map(|longer| longer.join(",")).collect(),
            )?);
        }
        // An end that is a pattern needs the rungs.
        for option in ["spelling", "avoid"].into_iter().chain((!query.has_open_end()).then_some("rungs")) {
            ways.extend(first_that_works(option, vec![String::new()])?);
        }
    }
    if ways.is_empty() {
        let rules = WIDER_RULES.iter().filter(|&&rule| indexes.rules().any(|offered| offered == rule));
        ways.extend(first_that_works("rule", rules.map(Rule::to_string).collect())?);
    }
    if ways.is_empty() {
        ways.extend(first_that_works("to", replacements(index, from, to)?)?);
        ways.extend(first_that_works("from", replacements(index, to, from)?)?);
    }
    Ok(Reply::json(&ways))
}

/// The steps of the best ladder once one field has changed, if there is a ladder.
fn steps_with(query: &QueryRequest, indexes: &Indexes, option: &str, value: &str) -> Result<Option<usize>> {
    query.search.watcher.report("looking for a way", 0, 0)?;
    let (mut changed, mut index) = (query.clone(), indexes.main());
    match option {
        "rule" => index = indexes.get(value.parse()?)?,
        "spelling" => changed.search.spelling = None,
        "avoid" => changed.search.avoid.clear(),
        _ => set_by_name(&mut changed, option, value)?,
    }
    changed.search.any_order &= !changed.search.rungs.is_empty();
    let [from, to] = changed.ends()?;
    match searcher(&changed, index).and_then(|mut searcher| searcher.steps_of_best(from, to)) {
        // The change gives more rungs than such a question may have.
        Err(Error::TooLarge(_)) => Ok(None),
        found => unless_no(found),
    }
}

/// The words that a ladder joins to `kept`, and that are spelt most like `replaced`. Everyday words come first.
fn replacements(index: &Index, kept: &str, replaced: &str) -> Result<Vec<String>> {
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
    Ok(ranked.into_iter().take(MOST_REPLACEMENTS).map(|(.., word)| word.to_owned()).collect())
}
