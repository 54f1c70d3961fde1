//! What kind of puzzle to make.

use std::time::Duration;

use jiff::civil::Date;

use crate::search::options::DEFAULT_TIME_LIMIT;
use crate::setting::{self, Setter, Setting, setting};
use crate::vocabulary::Dialect;
use crate::{Error, Result, Span, Vocabulary, Watcher};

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
    /// The ends and the answer have no word that only the other spelling has.
    pub spelling: Option<Dialect>,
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
            spelling: None,
            allow_offensive: false,
            seed: None,
            time_limit: DEFAULT_TIME_LIMIT,
            watcher: Watcher::default(),
        }
    }
}

impl PuzzleOptions {
    pub(crate) const SETTINGS: &[Setting<Self>] = &[
        setting!("length" "N|A..B", length = |text| Some(text.parse()?), "The letters of every word in play"),
        setting!("end-length" "N|A..B", end_length = |text| Some(text.parse()?), "The letters of the two ends [default: 4..5]"),
        setting!("steps" "N|A..B", steps = |text| Some(text.parse()?), "The steps of the answer [default: 4..6]"),
        setting!("from" "WORD", from = |text| Some(text.to_owned()), "The first word"),
        setting!(flag "unique", unique, "Only puzzles with one solution"),
        setting!("vocabulary" "NAME", vocabulary = |text| text.parse()?,
            "The words of the ends and the answer: basic, common, standard or all [default: common]"),
        setting!("accept" "VOCABULARY", accept = |text| text.parse()?,
            "The words that a solver might use, among which there is no shorter ladder [default: all]"),
        setting!("spelling" "NAME", spelling = |text| Some(text.parse()?),
            "american or british: choose no word that only the other has"),
        setting!(flag "allow-offensive", allow_offensive, "Choose slurs and obscenities too"),
        Setting::new(
            "seed",
            "N",
            "The same seed, words and options give the same puzzles",
            Setter::Text(|options, text| options.set_seed(setting::number(text)?)),
        ),
        Setting::new("daily", "", "Today's puzzles, in UTC", Setter::Flag(Self::set_daily)),
        Setting::new("date", "YYYY-MM-DD", "The puzzles of that day", Setter::Text(Self::set_date)),
        setting!("time-limit" "SECONDS", time_limit = |text| setting::seconds(text)?,
            "The longest wait for the next puzzle [default: 10]"),
    ];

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
        setting::set_by_name(&[Self::SETTINGS], self, name, value)
    }

    fn set_date(&mut self, text: &str) -> Result<()> {
        match Date::strptime("%Y-%m-%d", text) {
            Ok(date) if date.year() >= 1000 => self.set_seed(seed_of(date)),
            _ => Err(Error::bad_option(format!("\"{text}\" is not a date of the form YYYY-MM-DD"))),
        }
    }

    fn set_daily(&mut self, is_daily: bool) -> Result<()> {
        let today = || jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
        if is_daily { self.set_seed(seed_of(today())) } else { Ok(()) }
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
