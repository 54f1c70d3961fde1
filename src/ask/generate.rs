//! `generate`: up to so many puzzles, in some form.

use web_time::Instant;

use super::options::{AnySection, Section, Sections};
use super::question::{Cost, Question, Reply, at_most, bound_time};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::named::named;
use crate::puzzle::{Puzzle, PuzzleOptions, Puzzles, sheets};
use crate::setting::{self, Setting, setting};
use crate::watch::Watcher;

const MOST_PUZZLES: usize = 100;

/// Which puzzles, and how many. Golf deals its rounds by these too.
#[derive(Default)]
pub struct Deal {
    /// What kind.
    pub options: PuzzleOptions,
    /// How many, if that was given.
    pub puzzles: Option<usize>,
}

const HOW_MANY: &[Setting<Deal>] =
    &[setting!("puzzles" "N", puzzles = |text| Some(setting::positive(text)?), "How many puzzles")];

impl Sections for Deal {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section { heading: "Puzzles", settings: HOW_MANY, part: |deal: &mut Self| deal },
        &Section {
            heading: "Puzzles",
            settings: PuzzleOptions::SETTINGS,
            part: |deal: &mut Self| &mut deal.options,
        },
    ];
}

/// Puzzles, as objects or as a sheet.
#[derive(Default)]
pub struct Generate {
    /// Which, and how many.
    pub deal: Deal,
    /// `None` for JSON.
    pub format: Option<SheetFormat>,
    /// The time limit covers all the puzzles together, and not each by itself.
    shares_time_limit: bool,
}

/// A form for puzzles other than JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFormat {
    /// A ladder a line.
    Text,
    /// A spreadsheet.
    Csv,
    /// A worksheet to print.
    Html,
}

named!(SheetFormat, "format", { Text => "text", Csv => "csv", Html => "html" });

const FORM: &[Setting<Generate>] = &[setting!(
    "format" "text|csv|html", format = |text| Some(text.parse()?), "html is a worksheet to print [default: text]"
)];

impl Sections for Generate {
    const SECTIONS: &[&dyn AnySection<Self>] = &[
        &Section { heading: "Puzzles", settings: HOW_MANY, part: |question: &mut Self| &mut question.deal },
        &Section {
            heading: "Puzzles",
            settings: PuzzleOptions::SETTINGS,
            part: |question: &mut Self| &mut question.deal.options,
        },
        &Section { heading: "Sheets", settings: FORM, part: |question: &mut Self| question },
    ];
}

impl Generate {
    /// How many puzzles are wanted.
    pub fn wanted(&self) -> usize {
        self.deal.puzzles.unwrap_or(1)
    }

    /// The puzzles wanted, or all that exist if those are fewer. Where none does, that is the error.
    fn gather(&self, index: &Index) -> Result<Vec<Puzzle>> {
        let (started, limit, mut found) = (Instant::now(), self.deal.options.time_limit, Vec::new());
        for puzzle in Puzzles::new(index, &self.deal.options)?.take(self.wanted()) {
            match puzzle {
                Ok(puzzle) => found.push(puzzle),
                Err(error) if error.is_no() && !found.is_empty() => break,
                Err(error) => return Err(error),
            }
            if self.shares_time_limit && found.len() < self.wanted() && started.elapsed() > limit {
                return Err(Error::OutOfTime { seconds: limit.as_secs_f64() });
            }
        }
        Ok(found)
    }

    /// Some puzzles in the form that was asked for.
    pub fn present(&self, puzzles: &[Puzzle], index: &Index) -> Result<Reply> {
        let (media_type, body) = match self.format {
            None => return Ok(Reply::json(&puzzles)),
            Some(SheetFormat::Text) => {
                let lines: Vec<String> = puzzles.iter().map(|puzzle| puzzle.ladder.join(" ")).collect();
                ("text/plain; charset=utf-8", lines.join("\n"))
            }
            Some(SheetFormat::Csv) => ("text/csv; charset=utf-8", sheets::csv(puzzles)?),
            Some(SheetFormat::Html) => {
                ("text/html; charset=utf-8", sheets::html(puzzles, index, self.deal.options.accept))
            }
        };
        Ok(Reply { media_type, body })
    }
}

impl Question for Generate {
    fn watch(&mut self, watcher: Watcher) {
        self.deal.options.watcher = watcher;
    }

    fn bound(&mut self) -> Result<()> {
        self.shares_time_limit = true;
        at_most("puzzles", self.wanted(), MOST_PUZZLES)?;
        bound_time(self.deal.options.time_limit)
    }

    fn cost(&self, _index: &Index) -> Cost {
        Cost::Costly
    }

    fn is_random(&self) -> bool {
        true
    }

    fn reply(&self, index: &Index) -> Result<Reply> {
        self.present(&self.gather(index)?, index)
    }
}
