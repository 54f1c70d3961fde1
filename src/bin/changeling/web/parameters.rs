//! The parameters of an API request. A route names all that it takes, so nothing is promised by accident.

use std::fmt::Display;
use std::time::Duration;

use axum::extract::Query;
use changeling::{PuzzleOptions, Rule, SearchOptions};

use super::rejection::{Rejection, Reply};

const MOST_STEPS: usize = 200;
const MOST_VIA: usize = 20;
const LONGEST_TIME: Duration = Duration::from_secs(10);

pub const WORD_CHOICE: &[&str] = &["vocabulary", "allow-offensive", "avoid", "length", "free-ends"];
pub const LADDER_CHOICE: &[&str] = &["via", "minimize", "steps", "algorithm", "time-limit"];
const PUZZLE_CHOICE: &[&str] = &[
    "length",
    "end-length",
    "steps",
    "from",
    "unique",
    "vocabulary",
    "accept",
    "allow-offensive",
    "seed",
    "date",
    "daily",
    "time-limit",
];
/// Lists of words, which add up as they do on the command line.
const REPEATABLE: &[&str] = &["avoid", "via"];

pub type Raw = Query<Vec<(String, String)>>;

/// A route takes its own parameters one by one, and then hands the rest to the library's options.
pub struct Parameters(Vec<(String, String)>);

impl Parameters {
    pub fn new(Query(given): Raw) -> Reply<Self> {
        let mut seen = std::collections::HashSet::new();
        match given.iter().find(|(name, _)| !REPEATABLE.contains(&name.as_str()) && !seen.insert(name)) {
            Some((name, _)) => Err(Rejection::bad(format!("{name} is given twice"))),
            None => Ok(Self(given)),
        }
    }

    /// `expected` says what `parse` takes.
    pub fn take<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Reply<Option<T>> {
        let refusal = |value| Rejection::bad(format!("{name} takes {expected}, not \"{value}\""));
        self.text(name).map(|value| parse(&value).ok_or_else(|| refusal(value))).transpose()
    }

    fn text(&mut self, name: &str) -> Option<String> {
        self.0.extract_if(.., |(key, _)| key == name).next().map(|(_, value)| value)
    }

    pub fn require(&mut self, name: &str) -> Reply<String> {
        self.text(name).ok_or_else(|| Rejection::bad(format!("the parameter {name} is missing")))
    }

    pub fn flag(&mut self, name: &str) -> Reply<bool> {
        Ok(self.take(name, "true or false", |value| value.parse().ok())?.unwrap_or(false))
    }

    pub fn number(&mut self, name: &str, most: usize) -> Reply<Option<usize>> {
        let parse = |value: &str| value.parse().ok().filter(|number| (1..=most).contains(number));
        self.take(name, &format!("a number from 1 to {most}"), parse)
    }

    /// A `+` that was typed into a URL arrives as a space.
    pub fn rule(&mut self) -> Reply<Option<Rule>> {
        Ok(self.text("rule").map(|name| name.replace(' ', "+").parse()).transpose()?)
    }

    /// Refuses any parameter that is left, unless it is among `names`.
    pub fn allow(&self, names: &[&[&str]]) -> Reply<()> {
        match self.0.iter().find(|(name, _)| !names.iter().any(|names| names.contains(&name.as_str()))) {
            Some((name, _)) => Err(Rejection::bad(format!("there is no option \"{name}\" here"))),
            None => Ok(()),
        }
    }

    pub fn search_options(self, names: &[&[&str]]) -> Reply<SearchOptions> {
        self.allow(names)?;
        let mut options = SearchOptions::default();
        self.0.iter().try_for_each(|(name, value)| options.set(name, value))?;
        at_most("steps", options.steps.unwrap_or(0), MOST_STEPS)?;
        at_most("the number of words in via", options.via.len(), MOST_VIA)?;
        check_time(options.time_limit).map(|()| options)
    }

    pub fn puzzle_options(self) -> Reply<PuzzleOptions> {
        self.allow(&[PUZZLE_CHOICE])?;
        let mut options = PuzzleOptions::default();
        self.0.iter().try_for_each(|(name, value)| options.set(name, value))?;
        check_time(options.time_limit).map(|()| options)
    }
}

fn check_time(limit: Duration) -> Reply<()> {
    at_most("time-limit", limit.as_secs_f64(), LONGEST_TIME.as_secs_f64())
}

fn at_most<T: PartialOrd + Display>(what: &str, value: T, bound: T) -> Reply<()> {
    if value <= bound { Ok(()) } else { Err(Rejection::bad(format!("{what} can be at most {bound}"))) }
}
