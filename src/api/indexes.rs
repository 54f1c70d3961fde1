//! The indexes that a long-lived front end answers from.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::game::SiteWords;
use crate::index::Index;
use crate::rule::Rule;
use crate::site::Site;

/// One index and, if that is built-in English, the same words under every other rule, each opened on first use.
#[derive(Clone)]
pub struct Indexes {
    main: Index,
    family: Option<Arc<Family>>,
    site: Option<Arc<Site>>,
}

struct Family {
    open: Box<dyn Fn(Rule) -> Result<Index> + Send + Sync>,
    indexes: Vec<(Rule, OnceLock<Index>)>,
    /// Held during a build, so that two requests do not both make one.
    opening: Mutex<()>,
}

impl Indexes {
    /// Built-in English offers every rule. An index of a user's words has only its own.
    pub fn new(index: Index) -> Self {
        #[cfg(feature = "english")]
        if index.header().edition != 0 {
            return Self::english_with(index, Index::english);
        }
        Self::only(index)
    }

    /// One index, with no other rule even if it is built-in English.
    pub fn only(index: Index) -> Self {
        Self { main: index, family: None, site: None }
    }

    /// Built-in English, with the caller's own way to make an index for another rule.
    pub fn english_with(index: Index, open: impl Fn(Rule) -> Result<Index> + Send + Sync + 'static) -> Self {
        let slot = |rule| (rule, if rule == index.rule() { index.clone().into() } else { OnceLock::new() });
        let family = Family {
            open: Box::new(open),
            indexes: Rule::all().map(slot).collect(),
            opening: Mutex::new(()),
        };
        Self { main: index, family: Some(Arc::new(family)), site: None }
    }

    /// The same indexes, whose page and games are those of a site.
    pub fn with_site(self, site: Site) -> Self {
        Self { site: Some(Arc::new(site)), ..self }
    }

    /// The same indexes, with the site of some others.
    pub(super) fn with_site_of(self, others: &Self) -> Self {
        Self { site: others.site.clone(), ..self }
    }

    pub(super) fn site(&self) -> Option<&Site> {
        self.site.as_deref()
    }

    pub(super) fn site_words(&self) -> Arc<SiteWords> {
        self.site().map(|site| Arc::clone(&site.words)).unwrap_or_default()
    }

    /// The index for requests that name no rule.
    pub fn main(&self) -> &Index {
        &self.main
    }

    /// The rules on offer.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::all().filter(|&rule| rule == self.main.rule() || self.family.is_some())
    }

    /// Whether [`Self::with_rule`] may have to build an index.
    pub fn must_build(&self, rule: Option<Rule>) -> bool {
        rule.and_then(|rule| self.slot(rule)).is_some_and(|(_, slot)| slot.get().is_none())
    }

    /// The same indexes, where the main one has a request's rule.
    pub fn with_rule(&self, rule: Option<Rule>) -> Result<Self> {
        let main = rule.map_or(Ok(&self.main), |rule| self.get(rule))?.clone();
        Ok(Self { main, ..self.clone() })
    }

    /// The index for a rule. The first call may have to build it.
    pub fn get(&self, rule: Rule) -> Result<&Index> {
        let Some((family, slot)) = self.slot(rule) else {
            let only =
                message!("only-rule", "these words have only the rule {rule}", rule = self.main.rule());
            return if rule == self.main.rule() { Ok(&self.main) } else { Err(Error::BadOption(only)) };
        };
        if let Some(index) = slot.get() {
            return Ok(index);
        }
        let _opening = family.opening.lock().unwrap_or_else(PoisonError::into_inner);
        match slot.get() {
            Some(index) => Ok(index),
            None => (family.open)(rule).map(|index| slot.get_or_init(|| index)),
        }
    }

    fn slot(&self, rule: Rule) -> Option<(&Family, &OnceLock<Index>)> {
        let family = self.family.as_deref()?;
        family.indexes.iter().find(|(other, _)| *other == rule).map(|(_, slot)| (family, slot))
    }
}
