//! `generate`: up to so many puzzles, in some form.

use serde::Serialize;
use web_time::Instant;

use crate::api::indexes::Indexes;
use crate::api::question::{Cost, Question, at_most, check_time_limit};
use crate::api::reply::Reply;
use crate::api::request::Request;
use crate::error::message::{Message, message, option};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::form::{Form, Options, positive};
use crate::puzzle::printing::{self, SheetFormat, SheetOptions};
use crate::puzzle::{Puzzle, PuzzleOptions, Puzzles};

const MOST_PUZZLES: usize = 100;
/// A year of one puzzle a day.
const MOST_DAILIES: usize = 366;

/// Which puzzles, and how many. Golf deals its rounds by these too.
#[derive(Default)]
pub struct WhichPuzzles {
    /// What kind.
    pub options: PuzzleOptions,
    /// How many, if that was given.
    pub puzzles: Option<usize>,
}

impl Options for WhichPuzzles {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Puzzles");
        form.parsed("puzzles N", &mut self.puzzles, positive).help("How many puzzles");
        self.options.describe(form);
    }
}

/// Puzzles, as objects or as a sheet.
#[derive(Default)]
pub struct GenerateRequest {
    /// Which, and how many.
    pub which: WhichPuzzles,
    sheet: SheetOptions,
    /// The time limit covers all the puzzles together, and not each by itself.
    shares_time_limit: bool,
}

impl Options for GenerateRequest {
    fn describe(&mut self, form: &mut Form<'_>) {
        self.which.describe(form);
        self.sheet.describe(form);
    }
}

/// A puzzle, or what stands in the place of one of the user's own pairs that gives none.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Entry {
    Made(Puzzle),
    Failed(#[cfg_attr(feature = "schema", schemars(with = "crate::error::failure::Failure"))] Error),
}

impl GenerateRequest {
    /// The puzzles that were asked for: one, or one a day, or all of the user's own, unless a number was given.
    pub fn puzzles(&self, index: &Index) -> Result<Puzzles> {
        let WhichPuzzles { options, puzzles } = &self.which;
        let count = if options.has_own_pairs() { *puzzles } else { puzzles.or(Some(1)) };
        Puzzles::new(index, &PuzzleOptions { count, ..options.clone() })
    }

    /// Whether the puzzles are left to chance, so that the user needs the seed to get them again.
    pub fn picks_seed(&self) -> bool {
        let options = &self.which.options;
        options.seed.is_none() && !options.has_own_pairs() && (options.from.is_none() || options.to.is_none())
    }

    /// `None` for JSON.
    pub fn format(&self) -> Option<SheetFormat> {
        self.sheet.format
    }

    /// The puzzles wanted, or all that exist if those are fewer. Where none does, that is the error.
    fn gather(&self, index: &Index) -> Result<Vec<Entry>> {
        let (started, options, mut found) = (Instant::now(), &self.which.options, Vec::new());
        for puzzle in self.puzzles(index)? {
            match puzzle {
                Ok(puzzle) => found.push(Entry::Made(puzzle)),
                Err(error) if error.is_no() && options.has_own_pairs() => found.push(Entry::Failed(error)),
                Err(error) if error.is_no() && !found.is_empty() => break,
                Err(error) => return Err(error),
            }
            if self.shares_time_limit && found.len() < self.wanted() && started.elapsed() > options.time_limit
            {
                return Err(Error::OutOfTime { seconds: options.time_limit.as_secs_f64() });
            }
        }
        Ok(found)
    }

    fn wanted(&self) -> usize {
        self.which.puzzles.unwrap_or(1).saturating_mul(self.which.options.days.unwrap_or(1))
    }

    /// A puzzle as a line of text.
    pub fn line(&self, puzzle: &Puzzle) -> String {
        printing::line(puzzle, &self.which.options)
    }

    /// Some puzzles in the form that was asked for.
    pub fn present(&self, puzzles: &[Puzzle], index: &Index) -> Result<Reply> {
        let Some(format) = self.sheet.format else { return Ok(Reply::json(&puzzles)) };
        let (media_type, body) = (
            format.media_type(),
            printing::render(format, puzzles, index, &self.which.options, &self.sheet)?,
        );
        Ok(Reply { media_type, body })
    }
}

impl Request<GenerateRequest> {
    /// A warning, if options for printing were given and nothing is made to print.
    pub fn unused_sheet_options(&self) -> Option<Message> {
        let is_printed = matches!(self.question.format(), Some(SheetFormat::Html | SheetFormat::Book));
        if let Some(name) = ["author", "imprint"].into_iter().find(|name| self.has(name))
            && self.question.format() != Some(SheetFormat::Book)
        {
            return Some(message!(
                "not-a-book",
                "{given} is for the book; add {--format book}",
                given = option(name)
            ));
        }
        let mut names = SheetOptions::default().parameters().into_iter().map(|parameter| parameter.name);
        let given = option(names.find(|&name| !is_printed && name != "format" && self.has(name))?);
        Some(message!(
            "not-printed",
            "{given} is for the worksheet or the book; add {--format html} or {--format book}",
            given
        ))
    }
}

impl Question for GenerateRequest {
    fn enforce_server_limits(&mut self) -> Result<()> {
        self.shares_time_limit = true;
        let each_day = self.which.puzzles.unwrap_or(1);
        at_most("puzzles", each_day, MOST_PUZZLES)?;
        at_most("days", self.which.options.days.unwrap_or(1), MOST_DAILIES / each_day)?;
        check_time_limit(self.which.options.time_limit)
    }

    fn cost(&self, _index: &Index) -> Cost {
        if self.which.options.first_day().is_some() { Cost::Dated } else { Cost::Costly }
    }

    fn cache_key(&self) -> Option<String> {
        self.which.options.first_day().map(|day| day.to_string())
    }

    fn is_random(&self) -> bool {
        true
    }

    fn reply(&self, indexes: &Indexes) -> Result<Reply> {
        let index = indexes.main();
        let entries = self.gather(index)?;
        if self.sheet.format.is_none() {
            return Ok(Reply::json(&entries));
        }
        // A sheet has no place for a failure, and must not lose a line in silence.
        let puzzles = entries.into_iter().map(|entry| match entry {
            Entry::Made(puzzle) => Ok(puzzle),
            Entry::Failed(error) => Err(error),
        });
        self.present(&puzzles.collect::<Result<Vec<_>>>()?, index)
    }
}
