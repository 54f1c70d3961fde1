//! The indexes that a long-lived front end answers from.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::error::{Error, Result};
use crate::index::Index;
use crate::rule::Rule;

/// One index and, if that is built-in English, the same words under every other rule, each opened on first use.
#[derive(Clone)]
pub struct Indexes {
    main: Index,
    others: Arc<[Other]>,
}

struct Other {
    rule: Rule,
    open: Arc<dyn Fn(Rule) -> Result<Index> + Send + Sync>,
    index: OnceLock<Index>,
    /// Held during a build, so that two requests do not both make one.
    opening: Mutex<()>,
}

fn every_rule() -> impl Iterator<Item = Rule> {
    let plain = [Rule::CHANGE1, Rule::CHANGE2, Rule::EDIT1, Rule::EDIT2];
    plain.into_iter().chain(plain.map(Rule::with_anagrams))
}

impl Indexes {
    /// An index of a user's words, which has one rule.
    pub fn only(index: Index) -> Self {
        Self { main: index, others: Arc::new([]) }
    }

    /// An index of built-in English.
    #[cfg(feature = "english")]
    pub fn english(index: Index) -> Self {
        Self::english_with(index, Index::english)
    }

    /// As [`Self::english`], with the caller's own way to make an index for another rule.
    pub fn english_with(index: Index, open: impl Fn(Rule) -> Result<Index> + Send + Sync + 'static) -> Self {
        let open = Arc::new(open);
        let other =
            |rule| Other { rule, open: open.clone(), index: OnceLock::new(), opening: Mutex::new(()) };
        Self { others: every_rule().filter(|&rule| rule != index.rule()).map(other).collect(), main: index }
    }

    /// The index for questions that name no rule.
    pub fn main(&self) -> &Index {
        &self.main
    }

    /// The rules on offer.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        every_rule().filter(|&rule| rule == self.main.rule() || !self.others.is_empty())
    }

    /// The index for a rule, if that needs no waiting.
    pub fn opened(&self, rule: Rule) -> Option<&Index> {
        match self.others.iter().find(|other| other.rule == rule) {
            Some(other) => other.index.get(),
            None => Some(&self.main).filter(|main| main.rule() == rule),
        }
    }

    /// The index for a rule. The first call may have to build it.
    pub fn get(&self, rule: Rule) -> Result<&Index> {
        if let Some(index) = self.opened(rule) {
            return Ok(index);
        }
        let only = || Error::bad_option(format!("these words have only the rule {}", self.main.rule()));
        let other = self.others.iter().find(|other| other.rule == rule).ok_or_else(only)?;
        let _opening = other.opening.lock().unwrap_or_else(PoisonError::into_inner);
        match other.index.get() {
            Some(index) => Ok(index),
            None => (other.open)(rule).map(|index| other.index.get_or_init(|| index)),
        }
    }
}
