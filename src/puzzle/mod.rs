//! Fair puzzles: the ends and the answer are familiar words, and no accepted word gives a shorter ladder.

mod dice;
mod options;
mod picker;
mod quality;
#[allow(missing_docs)]
pub mod sheets;
mod survey;

use serde::Serialize;

use crate::message::counted;
use crate::search::clock::Clock;
use crate::search::filter::Filter;
use crate::word::letter_count;
use crate::{Error, Index, Result, SearchOptions, Searcher, Span};
pub use options::PuzzleOptions;
use picker::Picker;
pub use quality::Difficulty;
use survey::Survey;

const USUAL_STEPS: Span = Span { least: 4, most: 6 };

/// Two ends and the best answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The first word.
    pub from: String,
    /// The last word.
    pub to: String,
    /// The fewest steps, even with every accepted word.
    pub steps: usize,
    /// The most ordinary answer.
    pub ladder: Vec<String>,
    /// The number of shortest ladders among the accepted words, offensive ones included.
    pub solutions: u64,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The seed of the run that it came from.
    pub seed: u64,
}

/// An iterator over fair puzzles, in an order that the seed decides.
///
/// No pair comes twice, and no end word twice until that cannot be avoided. After the last puzzle that
/// exists comes an [`Error::NoSuchPuzzle`] that says which option to loosen. It ends after any error.
///
/// ```
/// use changeling::{Index, PuzzleOptions, Puzzles, Rule};
///
/// let mut options = PuzzleOptions::default();
/// options.steps = Some(5.into());
/// options.unique = true;
/// for puzzle in Puzzles::new(&Index::english(Rule::CHANGE1)?, &options)?.take(3) {
///     assert_eq!(puzzle?.solutions, 1);
/// }
/// # Ok::<(), changeling::Error>(())
/// ```
pub struct Puzzles {
    index: Index,
    options: PuzzleOptions,
    from: Option<u32>,
    seed: u64,
    picker: Picker,
    clock: Clock,
    answers: Searcher,
    solutions: Searcher,
    given: usize,
    has_ended: bool,
}

impl Puzzles {
    /// Fails if the options contradict each other, or if `from` is not in the list.
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Self> {
        let PuzzleOptions { vocabulary, accept, allow_offensive, length, .. } = *options;
        if accept < vocabulary {
            return Err(Error::bad_option(format!(
                "--accept {accept} leaves out words of --vocabulary {vocabulary}"
            )));
        }
        let find = |typed: &String| {
            let word = index.normalize(typed);
            index.id(&word).ok_or_else(|| index.unknown_word(&word, vocabulary, allow_offensive))
        };
        let from = options.from.as_ref().map(find).transpose()?;
        check_lengths(index, options)?;
        let seed = match options.seed {
            Some(seed) => seed,
            // Short enough to type, and exact as a JSON number.
            None => getrandom::u32().map_err(|error| std::io::Error::other(error.to_string()))?.into(),
        };
        let searcher = |vocabulary, allow_offensive| {
            Searcher::new(
                index,
                &SearchOptions {
                    vocabulary: Some(vocabulary),
                    allow_offensive,
                    length,
                    ..Default::default()
                },
            )
        };
        Ok(Self {
            index: index.clone(),
            options: options.clone(),
            from,
            seed,
            picker: picker(index, options, options.steps.unwrap_or(USUAL_STEPS), from, seed),
            clock: Clock::new(options.time_limit, &options.watcher),
            answers: searcher(vocabulary, allow_offensive)?,
            solutions: searcher(accept, true)?,
            given: 0,
            has_ended: false,
        })
    }

    /// The seed in use, which gives these puzzles again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    fn next_puzzle(&mut self) -> Result<Puzzle> {
        self.clock.restart();
        let mut pair = self.picker.next_pair(&mut self.clock)?;
        let longest = self.picker.survey.longest;
        if pair.is_none() && self.given == 0 && self.options.steps.is_none() && longest > 0 {
            self.picker = picker(&self.index, &self.options, longest.into(), self.from, self.seed);
            pair = self.picker.next_pair(&mut self.clock)?;
        }
        let (from, to) = pair.ok_or_else(|| self.no_such_puzzle())?;
        let (from, to) = (self.index.text(from)?.to_owned(), self.index.text(to)?.to_owned());
        let ladder: Vec<String> = self.answers.ladder(&from, &to)?.words().map(String::from).collect();
        let steps = ladder.len() - 1;
        if steps == 0 {
            return Err(self.index.damaged("a word is listed twice"));
        }
        let solutions = self.solutions.count(&from, &to)?.count;
        let difficulty = quality::difficulty(&self.index, &ladder, solutions);
        self.given += 1;
        Ok(Puzzle { from, to, steps, ladder, solutions, difficulty, seed: self.seed })
    }

    fn starts_aloof(&self) -> bool {
        self.from.is_some_and(|id| self.index.neighbor_ids(id).is_ok_and(<[u32]>::is_empty))
    }

    fn no_such_puzzle(&self) -> Error {
        let PuzzleOptions { vocabulary, accept, unique, steps, ref from, .. } = self.options;
        let longest = self.picker.survey.longest;
        let has_more_words = self.index.words().any(|word| word.vocabulary() > vocabulary);
        let mut remedies = Vec::new();
        if self.picker.has_end_words() {
            match steps {
                Some(steps) if (1..steps.least).contains(&longest) => {
                    remedies.push(format!("--steps {longest}"))
                }
                _ if longest > 0 => remedies.push("a wider range of --steps".into()),
                _ => {}
            }
            remedies.extend(unique.then(|| "leaving out --unique".into()));
            remedies.extend(
                (accept > vocabulary && has_more_words && longest > 0)
                    .then(|| format!("--accept {vocabulary}")),
            );
        }
        remedies.extend(from.is_some().then(|| "another --from".into()));
        remedies.extend(match self.options.lengths_of_ends() {
            Span::ANY => (self.options.length.is_some() && from.is_none()).then(|| "another --length".into()),
            ends => Some(format!("an --end-length other than {ends}")),
        });
        // Rarer words give more ends, but seldom a longer fair ladder.
        let is_too_long = longest > 0 && steps.is_some_and(|steps| longest < steps.least);
        let may_widen = vocabulary < accept && has_more_words && !is_too_long && !self.starts_aloof();
        remedies.extend(may_widen.then(|| format!("--vocabulary {accept}")));
        let finding = match self.given {
            0 => "no fair puzzle fits these options".into(),
            given => format!("these options allow only {}", counted(given, "fair puzzle")),
        };
        Error::no_such_puzzle(format!("{finding}; try {}", remedies.join(", or ")))
    }
}

/// Refuses lengths that no word could meet, since "no such puzzle" would blame the list.
fn check_lengths(index: &Index, options: &PuzzleOptions) -> Result<()> {
    let (length, of_ends) = (options.length.unwrap_or(Span::ANY), options.end_length.unwrap_or(Span::ANY));
    if of_ends.most < length.least || length.most < of_ends.least {
        return Err(Error::bad_option(format!("--end-length {of_ends} lies outside --length {length}")));
    }
    let Some(from) = options.from.as_ref().map(|from| index.normalize(from)) else { return Ok(()) };
    // Where a move can change the length, `--end-length` is for the other end.
    let of_ends = if index.rule().resizes { Span::ANY } else { of_ends };
    let letters = letter_count(&from);
    match [("--length", length), ("--end-length", of_ends)]
        .into_iter()
        .find(|(_, span)| !span.contains(letters))
    {
        Some((option, span)) => Err(Error::bad_option(format!(
            "--from {from} has {}, which {option} {span} leaves out",
            counted(letters, "letter")
        ))),
        None => Ok(()),
    }
}

fn picker(index: &Index, options: &PuzzleOptions, steps: Span, from: Option<u32>, seed: u64) -> Picker {
    let (length, of_ends) = (options.length.unwrap_or(Span::ANY), options.lengths_of_ends());
    let accepted = Filter { vocabulary: options.accept, length, ..Filter::EVERY_WORD };
    let answer =
        Filter { vocabulary: options.vocabulary, allow_offensive: options.allow_offensive, ..accepted };
    let end =
        Filter { length: (length.least.max(of_ends.least)..=length.most.min(of_ends.most)).into(), ..answer };
    Picker::new(index, Survey::new(index, [accepted, answer, end], options.unique), steps, from, seed)
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = (!self.has_ended).then(|| self.next_puzzle())?;
        self.has_ended = item.is_err();
        Some(item)
    }
}

impl std::fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Puzzles")
            .field("options", &self.options)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
