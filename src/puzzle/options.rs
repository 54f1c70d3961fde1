//! What kind of puzzle to make.

use std::time::Duration;

use jiff::civil::Date;

use crate::search::options::DEFAULT_TIME_LIMIT;
use crate::{Error, Result, Span, Vocabulary, Watcher, named};

/// What kind of puzzle [`Puzzles`](crate::Puzzles) makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The letters of every word in play.
    pub length: Option<Span>,
    /// The letters of the two ends. If this, `length` and `from` are all `None`, it is 4 or 5.
    pub end_length: Option<Span>,
    /// The steps of the answer. `None` means 4 to 6, or fewer where the rule or list has none so long.
    pub steps: Option<Span>,
    /// The first word of every puzzle.
    pub from: Option<String>,
    /// Only puzzles with one solution.
    pub unique: bool,
    /// Holds the ends and the answer. The default is `Common`.
    pub vocabulary: Vocabulary,
    /// Holds the words that a solver might use: among them there is no shorter ladder. The default is `All`.
    pub accept: Vocabulary,
    /// Let the ends and the answer be offensive words.
    pub allow_offensive: bool,
    /// The same seed, words and options give the same puzzles on any platform. `None` picks one at random.
    pub seed: Option<u64>,
    /// The longest wait for the next puzzle. The default is 10 seconds.
    pub time_limit: Duration,
    /// Is called now and then during a long search, and may stop it.
    pub watcher: Watcher,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self {
            length: None,
            end_length: None,
            steps: None,
            from: None,
            unique: false,
            vocabulary: Vocabulary::Common,
            accept: Vocabulary::All,
            allow_offensive: false,
            seed: None,
            time_limit: DEFAULT_TIME_LIMIT,
            watcher: Watcher::default(),
        }
    }
}

impl PuzzleOptions {
    /// Sets an option from text, by the name of its field or of its command-line flag.
    ///
    /// `date` takes `YYYY-MM-DD` and sets the seed to the number `YYYYMMDD`. `daily` does so for today, in UTC.
    ///
    /// ```
    /// let mut options = changeling::PuzzleOptions::default();
    /// options.set("date", "2027-03-29")?;
    /// assert_eq!(options.seed, Some(20270329));
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name.replace('_', "-").as_str() {
            "length" => self.length = Some(named::span(name, value)?),
            "end-length" => self.end_length = Some(named::span(name, value)?),
            "steps" => self.steps = Some(named::span(name, value)?),
            "from" => self.from = Some(value.to_owned()),
            "unique" => self.unique = named::flag(name, value)?,
            "vocabulary" => self.vocabulary = value.parse()?,
            "accept" => self.accept = value.parse()?,
            "allow-offensive" => self.allow_offensive = named::flag(name, value)?,
            "seed" => self.set_seed(named::number(name, value)?)?,
            "date" => {
                let date = Date::strptime("%Y-%m-%d", value).ok().filter(|date| date.year() >= 1000);
                let date = date.ok_or_else(|| {
                    Error::bad_option(format!("\"{value}\" is not a date of the form YYYY-MM-DD"))
                })?;
                self.set_seed(seed_of(date))?;
            }
            "daily" if named::flag(name, value)? => {
                self.set_seed(seed_of(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date()))?;
            }
            "daily" => {}
            "time-limit" => self.time_limit = named::seconds(name, value)?,
            _ => return Err(named::unknown(name)),
        }
        Ok(())
    }

    fn set_seed(&mut self, seed: u64) -> Result<()> {
        if self.seed.is_some() {
            return Err(Error::bad_option("give only one of --seed, --date and --daily"));
        }
        self.seed = Some(seed);
        Ok(())
    }

    pub(super) fn lengths_of_ends(&self) -> Span {
        let is_open = self.length.is_some() || self.from.is_some();
        self.end_length.unwrap_or(if is_open { Span::ANY } else { (4..=5).into() })
    }
}

fn seed_of(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())).unsigned_abs()
}
