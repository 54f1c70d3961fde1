//! What kind of puzzle to make.

use std::time::Duration;

use jiff::civil::Date;

use super::clue_style::ClueStyle;
use super::dates::{FIRST_YEAR, date_of, days_after, parse_date, seed_of};
use super::difficulty::Difficulty;
use super::files::{ClueFile, ClueLine, PuzzleFile};
use super::shuffled::SHUFFLED_STEPS;
use crate::error::message::{Message, message, option};
use crate::error::{Error, Result};
use crate::options::form::{self, Form, Kind, Options};
use crate::options::span::Span;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::search::options::DEFAULT_TIME_LIMIT;
use crate::util::watch::Watcher;

/// No page holds a longer ladder, and the search for one slows with the square of its length.
const MOST_DETOUR_STEPS: usize = 50;
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "rising"];

/// What kind of puzzle [`Puzzles`](crate::Puzzles) makes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// The letters of every word in play.
    pub length: Option<Span>,
    /// The letters of the two ends. If nothing else says what the ends are, `None` means 4 or 5, or any
    /// number where that does not suit the list.
    pub end_length: Option<Span>,
    /// The steps of the answer. `None` means 4 to 6, or fewer where the rule or list has too few so long.
    pub steps: Option<Span>,
    /// The ladder has the steps asked for, by default 8 to 10, even where a shorter one exists.
    pub detours: bool,
    /// A detour with clues, of 6 steps by default, whose middle rungs fit in one order only and are shown in another.
    /// Related ends come first.
    pub shuffled: bool,
    /// The first word of every puzzle.
    pub from: Option<String>,
    /// The last word of every puzzle.
    pub to: Option<String>,
    /// If there are any, each puzzle has one of these words as an end, and each comes before any comes twice.
    pub ends_from: Vec<String>,
    /// Only ends that are related in meaning. This needs English words.
    pub themed: bool,
    /// Give a clue for each word between the ends, and choose only words that have one.
    pub clues: bool,
    /// Which built-in clues those are.
    pub clue_style: ClueStyle,
    /// Take each whole ladder of the [user's own](Self::read_pairs) as it is written, whatever its moves.
    pub any_moves: bool,
    /// If there are any, only words spelt with these letters and groups, such as `s`, `sh` and `a_e`. In English, each
    /// must also have its usual sound. A group counts as one letter, and puzzles are fair among these words alone.
    pub using: Vec<String>,
    /// If there are any, only words with one of these patterns of consonants and vowels, such as `cvc`.
    pub shape: Vec<String>,
    /// Only puzzles of this difficulty.
    pub difficulty: Option<Difficulty>,
    /// The `count` puzzles go from easy to hard. One puzzle a day does so from Monday to Sunday.
    pub rising: bool,
    /// Only puzzles with one solution.
    pub unique: bool,
    /// Holds the ends and the answer. The default is `Common`.
    pub vocabulary: Vocabulary,
    /// Holds the words that a solver might use: among them there is no shorter ladder. The default is `All`.
    pub accept: Vocabulary,
    /// The ends and the answer have no word that only the other spelling has. A day's puzzles suit both.
    pub spelling: Option<Dialect>,
    /// Let the ends and the answer be offensive or sensitive words.
    pub allow_offensive: bool,
    /// Words that stand in no puzzle. A solver might still use them, so they count for fairness.
    pub avoid: Vec<String>,
    /// The same seed, words and options give the same puzzles on any platform. `None` picks one at random.
    ///
    /// A seed that reads as a date, `YYYYMMDD`, gives the puzzles of that day.
    pub seed: Option<u64>,
    /// Go on to the following days, to make so many in all. The seed must be a date.
    pub days: Option<usize>,
    /// Stop after so many puzzles, or so many for each of the `days`. `None` means all, or one a day.
    pub count: Option<usize>,
    /// The longest wait for the next puzzle. The default is 10 seconds.
    pub time_limit: Duration,
    /// Is called now and then during a long search, and may stop it.
    pub watcher: Watcher,
    /// Which calendar a date refers to: 0 for `generate`, or the `series` of a game's `Variant`.
    pub(crate) series: usize,
    pub(crate) own_pairs: Vec<PuzzleFile>,
    pub(crate) own_clues: Vec<ClueLine>,
    /// What reading the files of clues assumed or left out.
    pub(crate) clue_notes: Vec<Message>,
    pub(crate) excluded: Vec<PuzzleFile>,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self {
            length: None,
            end_length: None,
            steps: None,
            detours: false,
            shuffled: false,
            from: None,
            to: None,
            ends_from: Vec::new(),
            themed: false,
            clues: false,
            clue_style: ClueStyle::Plain,
            any_moves: false,
            using: Vec::new(),
            shape: Vec::new(),
            difficulty: None,
            rising: false,
            unique: false,
            vocabulary: Vocabulary::Common,
            accept: Vocabulary::All,
            spelling: None,
            allow_offensive: false,
            avoid: Vec::new(),
            seed: None,
            days: None,
            count: None,
            time_limit: DEFAULT_TIME_LIMIT,
            watcher: Watcher::default(),
            series: 0,
            own_pairs: Vec::new(),
            own_clues: Vec::new(),
            clue_notes: Vec::new(),
            excluded: Vec::new(),
        }
    }
}

impl Options for PuzzleOptions {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.option("length N|A..B", &mut self.length).help("The letters of every word in play");
        form.option("end-length N|A..B", &mut self.end_length)
            .help("The letters of the two ends [default: 4..5]");
        form.option("steps N|A..B", &mut self.steps).help("The steps of the answer [default: 4..6]");
        form.option("detours", &mut self.detours).help("A long ladder for clues to guide: it has the steps asked for (8..10 by default), even where a shorter one exists");
        form.option("shuffled", &mut self.shuffled)
            .help("Clued rungs to put in order, and then two related ends to find (6 steps by default)");
        form.custom("difficulty LEVEL", Kind::Choice(&LEVELS), |text| self.set_difficulty(text))
            .help("easy, medium or hard; or rising, for a run that goes from easy to hard");
        form.option("unique", &mut self.unique).help("Only puzzles with one solution");
        form.option("from WORD", &mut self.from).help("The first word");
        form.option("to WORD", &mut self.to).help("The last word");
        form.option("themed", &mut self.themed)
            .help("Ends that are related in meaning, such as cold and warm");
        form.words("ends-from LIST", Kind::List, &mut self.ends_from)
            .help("Each puzzle has an end from this list, such as the week's spelling words");
        form.custom("pairs FILE", Kind::File, |text| self.read_pairs(text)).help(
            "Your own puzzles: two ends a line, a whole ladder, or earlier output that you have edited",
        );
        form.option("any-moves", &mut self.any_moves)
            .help("With --pairs: take each whole ladder as it is written, whatever its moves");
        form.option("clues", &mut self.clues).help("A clue for each word between the ends");
        form.option("clue-style NAME", &mut self.clue_style)
            .help("plain, or crossword for clues like those of a quick crossword [default: plain]");
        form.custom("clues-file FILE", Kind::File, |text| self.read_clues(text))
            .help("A table of word and clue, which comes before the built-in clues");
        form.option("vocabulary NAME", &mut self.vocabulary)
            .help("The words of the ends and the answer: basic, common, standard or all [default: common]");
        form.words("using A,B", Kind::Words, &mut self.using).help(
            "Only words spelt with these letters and groups, as in s,a,t,sh,a_e; in English, each with its usual sound",
        );
        form.words("shape A,B", Kind::Words, &mut self.shape)
            .help("Only words with one of these patterns of consonants and vowels, as in cvc,ccvc");
        form.option("accept VOCABULARY", &mut self.accept)
            .help("The words that a solver might use, among which there is no shorter ladder [default: all]");
        form.option("spelling NAME", &mut self.spelling)
            .help("american or british: choose no word that only the other has");
        form.option("allow-offensive", &mut self.allow_offensive).help("Choose slurs and obscenities too");
        form.words("avoid A,B", Kind::Words, &mut self.avoid).help("Words that stand in no puzzle");
        form.words("avoid-file LIST", Kind::List, &mut self.avoid)
            .help("A list of words that stand in no puzzle");
        form.custom("exclude FILE", Kind::File, |text| self.read_excluded(text))
            .help("Earlier output, as text, CSV or JSON: none of its pairs comes again");
        form.custom("seed N", Kind::Integer, |text| self.set_seed(form::number(text)?))
            .help("The same seed, words and options give the same puzzles");
        form.custom("daily", Kind::Flag, |text| self.set_daily(text)).help("Today's puzzles, in UTC");
        form.custom("date YYYY-MM-DD", Kind::Date, |text| self.read_date(text))
            .help("The puzzles of that day");
        form.option("days N", &mut self.days)
            .help("The puzzles of so many days, from that of --date or --daily");
        form.option("time-limit SECONDS", &mut self.time_limit)
            .help("The longest wait for the next puzzle [default: 10]");
        form.watcher(&mut self.watcher);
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
        form::set_by_name(self, name, value)
    }

    /// Asks for the puzzles of a day, in place of any earlier date or [`seed`](Self::seed). It fails for a
    /// date before the year 1000.
    ///
    /// ```
    /// use changeling::{Date, PuzzleOptions};
    ///
    /// let mut options = PuzzleOptions::default();
    /// options.set_date(Date::constant(2027, 3, 29))?;
    /// assert_eq!(options.seed, Some(20270329));
    /// assert!(options.set_date(Date::constant(999, 12, 31)).is_err());
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn set_date(&mut self, date: Date) -> Result<()> {
        if date.year() < FIRST_YEAR {
            return Err(Error::BadOption(message!("date-too-early", "the calendar starts in the year 1000")));
        }
        self.seed = Some(seed_of(date));
        Ok(())
    }

    /// Adds the user's own puzzles, which are then the only ones: on each line two ends, or a whole ladder.
    /// If they have clues, those are used, and [`clues`](Self::clues) is turned on. Puzzles that were
    /// [shuffled](Self::shuffled) stay so.
    ///
    /// ```
    /// # use changeling::{Index, PuzzleOptions, Puzzles, Rule};
    /// let mut options = PuzzleOptions::default();
    /// options.read_pairs("COLD → WARM\nlead load goad gold")?;
    /// for puzzle in Puzzles::new(&Index::english(Rule::CHANGE1)?, &options)? {
    ///     assert_eq!(puzzle?.fair, Some(true));
    /// }
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn read_pairs(&mut self, text: &str) -> Result<()> {
        let file = PuzzleFile::read(text)?;
        if file.is_empty() {
            return Err(Error::BadOption(message!(
                "no-pairs",
                "the file has no puzzle; write two ends on each line, or a whole ladder"
            )));
        }
        self.clues |= file.has_clues();
        self.shuffled |= file.is_shuffled();
        self.own_pairs.push(file);
        Ok(())
    }

    /// Adds a table of word and clue, which comes before the built-in clues, and turns [`clues`](Self::clues) on.
    pub fn read_clues(&mut self, text: &str) -> Result<()> {
        let file = ClueFile::read(text)?;
        self.own_clues.extend(file.lines);
        self.clue_notes.extend(file.notes);
        self.clues = true;
        Ok(())
    }

    /// Adds earlier puzzles, as text, CSV or JSON. None of their pairs comes again, either way round.
    pub fn read_excluded(&mut self, text: &str) -> Result<()> {
        self.excluded.push(PuzzleFile::read(text)?);
        Ok(())
    }

    /// The same options, with those turned on that others imply.
    pub(crate) fn with_implied(&self) -> Self {
        Self { detours: self.detours || self.shuffled, clues: self.clues || self.shuffled, ..self.clone() }
    }

    /// Whether the puzzles are the user's own.
    pub(crate) fn has_own_pairs(&self) -> bool {
        !self.own_pairs.is_empty()
    }

    /// Whether a table or a sheet of the puzzles shows their dates.
    #[cfg(feature = "api")]
    pub(crate) fn is_dated(&self) -> bool {
        self.days.is_some() || self.own_pairs.iter().any(PuzzleFile::has_dates)
    }

    /// Whether difficulty follows mainly from the steps, as it does for long detours.
    pub(crate) fn is_graded_by_steps(&self) -> bool {
        self.detours && !self.shuffled
    }

    /// Whether the words are limited to some letters or shapes.
    pub(crate) fn is_phonics(&self) -> bool {
        !self.using.is_empty() || !self.shape.is_empty()
    }

    /// Whether the user has named an end, or a list of them.
    pub(crate) fn names_ends(&self) -> bool {
        self.from.is_some() || self.to.is_some() || !self.ends_from.is_empty()
    }

    /// The date that the seed stands for, unless the puzzles are the user's own.
    pub(crate) fn first_day(&self) -> Option<Date> {
        self.seed.and_then(date_of).filter(|_| !self.has_own_pairs())
    }

    /// Refuses options that contradict each other.
    pub(crate) fn validate(&self) -> Result<()> {
        let Self { vocabulary, accept, .. } = *self;
        let problem = if accept < vocabulary {
            message!(
                "accept-too-narrow",
                "{accept} leaves out words of {vocabulary}",
                accept = option("accept").set_to(accept),
                vocabulary = option("vocabulary").set_to(vocabulary)
            )
        } else if let (Some(length), Some(of_ends)) = (self.length, self.end_length)
            && (of_ends.most < length.least || length.most < of_ends.least)
        {
            message!(
                "end-length-outside",
                "{end_length} lies outside {length}",
                end_length = option("end-length").set_to(of_ends),
                length = option("length").set_to(length)
            )
        } else if self.rising && self.difficulty.is_some() {
            message!("rising-with-difficulty", "a run cannot both rise and keep to one difficulty")
        } else if self.from.is_some() && self.to.is_some() && !self.ends_from.is_empty() {
            message!("no-end-left", "{--from} and {--to} leave no end for {--ends-from}")
        } else if self.any_moves && !self.has_own_pairs() {
            message!("any-moves-needs-pairs", "{--any-moves} is for your own ladders; give them to {--pairs}")
        } else if self.shuffled && (self.unique || self.any_moves) {
            let rival = option(if self.unique { "unique" } else { "any-moves" });
            message!("shuffled-conflict", "{--shuffled} cannot be used with {rival}", rival)
        } else if self.shuffled
            && self
                .steps
                .is_some_and(|steps| steps.least < SHUFFLED_STEPS.least || steps.most > SHUFFLED_STEPS.most)
        {
            message!(
                "shuffled-steps",
                "{--shuffled} takes {limits}",
                limits = option("steps").set_to(SHUFFLED_STEPS)
            )
        } else if self.detours && self.unique {
            message!(
                "detours-not-unique",
                "{--unique} is about shortest ladders, and cannot be used with {--detours}; {--clues} says which word is wanted"
            )
        } else if self.detours && self.steps.is_some_and(|steps| steps.most > MOST_DETOUR_STEPS) {
            message!("detour-too-long", "{--detours} takes at most {limit:step}", limit = MOST_DETOUR_STEPS)
        } else {
            self.validate_own_pairs()?;
            return self.validate_days();
        };
        Err(Error::BadOption(problem))
    }

    fn validate_own_pairs(&self) -> Result<()> {
        let rivals = [
            (self.from.is_some(), option("from")),
            (self.to.is_some(), option("to")),
            (!self.ends_from.is_empty(), option("ends-from")),
            (self.themed, option("themed")),
            (self.days.is_some(), option("days")),
            (self.rising, option("difficulty").set_to("rising")),
        ];
        match rivals.into_iter().find(|&(is_given, _)| is_given && self.has_own_pairs()) {
            Some((_, rival)) => Err(Error::BadOption(message!(
                "pairs-conflict",
                "{--pairs} gives your puzzles in your order, and cannot be used with {rival}",
                rival
            ))),
            None => Ok(()),
        }
    }

    fn validate_days(&self) -> Result<()> {
        let Some(days) = self.days else { return Ok(()) };
        let problem = match self.seed.and_then(date_of) {
            None => message!("days-without-date", "{--days} needs a first day; give {--date} or {--daily}"),
            Some(_) if days == 0 => message!("not-positive", "it must be at least 1").at(option("days")),
            Some(first) if days_after(first, days - 1).is_none() => {
                message!("past-last-year", "that goes past the year 9999").at(option("days"))
            }
            Some(_) => return Ok(()),
        };
        Err(Error::BadOption(problem))
    }

    fn set_difficulty(&mut self, text: &str) -> Result<()> {
        (self.difficulty, self.rising) = match text.parse() {
            Ok(level) => (Some(level), false),
            Err(_) if text == "rising" => (None, true),
            Err(_) => {
                return Err(Error::BadOption(message!(
                    "unknown-difficulty",
                    "\"{text}\" is no difficulty; choose from easy, medium, hard, rising",
                    text
                )));
            }
        };
        Ok(())
    }

    pub(crate) fn read_date(&mut self, text: &str) -> Result<()> {
        self.set_seed(seed_of(parse_date(text)?))
    }

    fn set_daily(&mut self, is_daily: &str) -> Result<()> {
        let today = || jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
        if form::flag(is_daily)? { self.set_seed(seed_of(today())) } else { Ok(()) }
    }

    fn set_seed(&mut self, seed: u64) -> Result<()> {
        if self.seed.is_some() {
            return Err(Error::BadOption(message!(
                "several-seeds",
                "give only one of {--seed}, {--date} and {--daily}"
            )));
        }
        self.seed = Some(seed);
        Ok(())
    }
}
