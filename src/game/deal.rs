//! Choosing the two ends of a game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::mode::{Mode, wrong_length};
use super::site_words::{SiteWords, avoiding};
use super::sizes::{BoardSize, RUNGS};
use super::variant::Variant;
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::options::span::Span;
use crate::options::vocabulary::{Dialect, Vocabulary};
use crate::puzzle::dates::parse_date;
use crate::puzzle::shuffled::SHUFFLED_STEPS;
use crate::puzzle::{ClueStyle, EASY_STEPS, FIRST_STORED_SHUFFLE, Puzzle, PuzzleOptions, Puzzles};
use crate::search::Verdict;
use crate::search::filter::Filter;
use crate::util::breadth_first::BreadthFirst;
use crate::util::sort::sort_by_key;
use crate::util::watch::Watcher;

/// How many puzzles are looked through for a new one, besides one for each that was seen or played.
const MOST_PASSED_OVER: usize = 50;
/// How far from a first word that has no puzzle a last word is looked for.
const MOST_STEPS_SUGGESTED: u32 = 4;
/// The letters of the longest words in `data/dailies*.txt`.
const MOST_STORED_LETTERS: usize = 5;
const EASY_SHUFFLED_STEPS: usize = 5;

/// Which game to deal. The default is a random one, of a size that the list has. `api/page/game.rs` describes each field.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
#[non_exhaustive]
pub struct Deal {
    pub from: Option<String>,
    pub to: Option<String>,
    pub ladder: Vec<String>,
    pub date: Option<String>,
    pub seed: Option<u64>,
    pub letters: Option<usize>,
    pub rungs: Option<usize>,
    pub mode: Option<Mode>,
    pub easy: bool,
    pub spelling: Option<Dialect>,
    pub clues: bool,
    pub clue_style: ClueStyle,
    /// Clues by their words, which come before the built-in ones. The game saves those that it may need.
    pub own_clues: BTreeMap<String, String>,
    /// How the two given ends are related.
    pub link: Option<String>,
    pub avoid: Vec<String>,
    pub everyday: bool,
    pub seen: Vec<String>,
    pub played: Vec<[String; 2]>,
    pub watcher: Watcher,
    pub(crate) site: Arc<SiteWords>,
}

/// A puzzle, and the words among which it is fair.
pub(super) struct Dealt {
    pub puzzle: Puzzle,
    pub accept: Vocabulary,
    familiarity: Familiarity,
}

/// How well the player knows a puzzle already. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Familiarity {
    New,
    PlayedInReverse,
    Played,
}

impl Deal {
    /// The two ends, if both are given or a valid ladder is.
    pub(super) fn ends(&self, index: &Index) -> Result<Option<(&str, &str)>> {
        if let (Some(from), Some(to)) = (self.ladder.first(), self.ladder.last()) {
            return match index.verify(&self.ladder)? {
                Verdict::Invalid { message, .. } => Err(Error::BadOption(message)),
                Verdict::Valid { .. } => Ok(Some((from, to))),
            };
        }
        match (&self.from, &self.to) {
            (Some(from), Some(to)) => Ok(Some((from, to))),
            (None, Some(_)) => {
                Err(Error::BadOption(message!("needs-first-word", "a last word needs a first word")))
            }
            (_, None) => Ok(None),
        }
    }

    /// The most letters of any word on which the puzzle depends, in built-in English under `change1`. It is known for
    /// given ends, and for a stored daily that nothing can rule out. Any other puzzle is drawn from the whole list.
    pub(super) fn longest_word(&self, index: &Index, variant: Variant) -> Option<usize> {
        if let Some((from, to)) = self.ends(index).ok()? {
            return most_letters(index, [from, to]);
        }
        let is_usual = self.mode.unwrap_or_default() == Mode::Classic
            && self.from.is_none()
            && self.letters.or(self.rungs).is_none()
            && self.seed.is_none();
        let excludes_nothing =
            [&self.avoid, &self.site.avoid, &self.seen].iter().all(|words| words.is_empty())
                && self.played.is_empty();
        let date = parse_date(self.date.as_ref()?).ok()?;
        let is_stored = !variant.is_shuffled || !self.easy && date >= FIRST_STORED_SHUFFLE;
        (is_stored && is_usual && excludes_nothing).then_some(MOST_STORED_LETTERS)
    }

    /// A puzzle that fits, from the calendar of this variant if the deal has a date. If no size was asked for and the
    /// usual ones have no new puzzle, it has another size.
    pub(super) fn puzzle(&self, index: &Index, variant: Variant) -> Result<Dealt> {
        let mut best = self.of_this_size(index, variant)?;
        if self.rungs.is_none() && !is_new(&best) {
            for resized in self.other_sizes(index, variant)? {
                keep_better(&mut best, resized.of_this_size(index, variant)?);
                if is_new(&best) {
                    break;
                }
            }
        }
        best.map_or_else(|| Err(self.nothing_fits(index, variant)?), Ok)
    }

    /// The puzzle that `generate` makes between the two given ends.
    #[cfg(feature = "api")]
    pub(super) fn between_ends(&self, index: &Index, variant: Variant) -> Result<Puzzle> {
        let options = Self { date: None, ..self.clone() }.puzzle_options(index, variant)?;
        Puzzles::chosen(index, &options)?.next().expect("a run with no count ends with an error")
    }

    /// The puzzle is fair against all words if any is, and otherwise against everyday ones.
    fn of_this_size(&self, index: &Index, variant: Variant) -> Result<Option<Dealt>> {
        use Vocabulary::{All, Common};

        let mut options = self.puzzle_options(index, variant)?;
        let mut attempts = vec![(options.vocabulary, All), (options.vocabulary, Common)];
        if !self.easy && !index.header().is_built_in {
            // The commonest words of a user's list may not link up by themselves.
            attempts.push((All, All));
        }
        let mut best = None;
        for (vocabulary, accept) in attempts {
            (options.vocabulary, options.accept) = (vocabulary, accept);
            let most = MOST_PASSED_OVER + self.seen.len() + 2 * self.played.len();
            for puzzle in Puzzles::chosen(index, &options)?.take(most) {
                match puzzle {
                    Ok(puzzle) if puzzle.steps < 2 => {}
                    Ok(puzzle) => {
                        let familiarity = self.familiarity(&puzzle);
                        keep_better(&mut best, Some(Dealt { puzzle, accept, familiarity }));
                    }
                    Err(error) if error.is_no() => {}
                    Err(error) => return Err(error),
                }
                if is_new(&best) {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    fn familiarity(&self, Puzzle { from, to, .. }: &Puzzle) -> Familiarity {
        let was_played = |ends: [&String; 2]| self.played.iter().any(|played| played.each_ref() == ends);
        if self.seen.contains(to) || was_played([from, to]) {
            Familiarity::Played
        } else if was_played([to, from]) {
            Familiarity::PlayedInReverse
        } else {
            Familiarity::New
        }
    }

    fn puzzle_options(&self, index: &Index, variant: Variant) -> Result<PuzzleOptions> {
        let mut options = PuzzleOptions {
            from: self.from.clone(),
            to: self.to.clone(),
            end_length: self.letters.map(Span::from),
            steps: self.rungs.map(|rungs| rungs.saturating_sub(1).into()),
            spelling: self.spelling,
            clues: self.clues,
            seed: self.seed,
            // Shuffle's easy words would otherwise have the same related pair as its usual words.
            series: variant.series + usize::from(variant.is_shuffled && self.easy),
            shuffled: variant.is_shuffled,
            avoid: [&self.avoid[..], &self.site.avoid].concat(),
            watcher: self.watcher.clone(),
            ..self.site.clue_options(&self.own_clues)
        };
        self.mode.unwrap_or_default().apply_to(&mut options);
        if let Some(from) = &self.from {
            let from = index.normalize_typed(from)?;
            if let Some(why) = wrong_length(&from, index.normalizer().letter_count(&from), options.length) {
                return Err(Error::BadOption(why));
            }
            // The player's own first word decides the length of the ends.
            options.end_length = None;
        }
        if self.easy {
            options.vocabulary = Vocabulary::Basic;
            options.steps = options.steps.or(Some(if variant.is_shuffled {
                EASY_SHUFFLED_STEPS.into()
            } else {
                EASY_STEPS
            }));
        }
        if let Some(date) = &self.date {
            options.read_date(date)?;
        }
        Ok(options)
    }

    /// The same deal in each other size that might have a puzzle, the nearest first.
    fn other_sizes(&self, index: &Index, variant: Variant) -> Result<Vec<Self>> {
        let mut sizes: Vec<_> = if self.from.is_some() {
            RUNGS.map(|rungs| (0, rungs)).collect()
        } else {
            let letters = self.letters.map(Span::from).or(self.mode.unwrap_or_default().end_length());
            BoardSize::pairs(&self.sizes(index)?)
                .filter(|&(length, _)| letters.is_none_or(|letters| letters.contains(length)))
                .collect()
        };
        let fewest_steps = if variant.is_shuffled { SHUFFLED_STEPS.least } else { 0 };
        sizes.retain(|&(_, rungs)| Some(rungs) != self.rungs && rungs > fewest_steps);
        sort_by_key(&mut sizes, |&size| BoardSize::distance(size, self.rungs));
        let resized = |(letters, rungs)| Self { letters: Some(letters), rungs: Some(rungs), ..self.clone() };
        Ok(sizes.into_iter().map(resized).collect())
    }

    fn sizes(&self, index: &Index) -> Result<Vec<BoardSize>> {
        match (self.easy, self.clues) {
            (true, _) => BoardSize::all(index, Vocabulary::Basic),
            (false, true) => {
                BoardSize::with_clues(index, Vocabulary::All, &self.site.clues(index, &self.own_clues))
            }
            (false, false) => BoardSize::all(index, Vocabulary::All),
        }
    }

    /// Why there is no puzzle, with a change that is known to give one.
    fn nothing_fits(&self, index: &Index, variant: Variant) -> Result<Error> {
        if let Some(rungs) = self.rungs {
            for resized in self.other_sizes(index, variant)? {
                if let Some(Dealt { puzzle, .. }) = resized.of_this_size(index, variant)? {
                    return Ok(Error::NoSuchPuzzle(message!(
                        "no-puzzle-of-size",
                        "there is no such puzzle that needs exactly {rungs} rungs; try {remedy}",
                        rungs,
                        remedy = option("rungs").set_to(puzzle.steps + 1)
                    )));
                }
            }
        }
        let harder = Self { easy: false, rungs: None, ..self.clone() };
        Ok(Error::NoSuchPuzzle(if self.easy && harder.puzzle(index, variant).is_ok() {
            message!("no-easy-puzzle", "there is no such puzzle in easy words; try {--easy false}")
        } else if let Some(from) = &self.from {
            let word = index.normalize(from);
            match self.last_word_for(index, &word)? {
                Some(last) => message!(
                    "no-everyday-puzzle-from-word",
                    "everyday words make no puzzle from \"{word}\"; {remedy} gives one in rarer words",
                    word,
                    remedy = option("to").set_to(last)
                ),
                None => message!("no-puzzle-from-word", "no puzzle of any size starts from \"{word}\"", word),
            }
        } else if let Some(letters) = self.letters {
            message!("no-puzzle-of-length", "there is no puzzle with words of {letters:letter}", letters)
        } else if self.clues {
            message!("no-puzzle-with-clues", "no ladder in this list has a clue for every rung")
        } else {
            message!("no-puzzles", "the words of this list do not link up into ladders")
        }))
    }

    /// The most ordinary word that is a few moves from `first`, by way of any words that a game may volunteer.
    fn last_word_for(&self, index: &Index, first: &str) -> Result<Option<String>> {
        let Some(start) = index.id(first).filter(|_| !self.clues) else { return Ok(None) };
        let index = avoiding(&self.site.filtered(index)?, &self.avoid)?;
        let filter = Filter {
            allow_offensive: false,
            allow_sensitive: false,
            spelling: self.spelling,
            length: self.mode.unwrap_or_default().length().unwrap_or(Span::ANY),
            ..Filter::EVERY_WORD
        };
        let mut search = BreadthFirst::new(index.group_of(start)?);
        search.follow(&[start], 0).ok_or_else(|| index.bad_edge())?;
        let mut ranked = Vec::new();
        while let Some((id, steps)) = search.pop() {
            let facts = index.facts(id)?;
            if id != start && !filter.admits(id, facts) {
                continue;
            }
            if steps > 1 {
                ranked.push((facts.vocabulary(), Reverse(steps), facts.rarity, index.text(id)?));
            }
            if steps < MOST_STEPS_SUGGESTED {
                search.follow(index.neighbor_ids(id)?, steps + 1).ok_or_else(|| index.bad_edge())?;
            }
        }
        Ok(ranked.into_iter().min().map(|(.., word)| word.to_owned()))
    }
}

/// The letters of the longest of some typed words.
pub(super) fn most_letters(index: &Index, words: impl IntoIterator<Item = impl AsRef<str>>) -> Option<usize> {
    words.into_iter().map(|word| index.normalizer().letter_count(&index.normalize(word.as_ref()))).max()
}

fn is_new(dealt: &Option<Dealt>) -> bool {
    dealt.as_ref().is_some_and(|dealt| dealt.familiarity == Familiarity::New)
}

fn keep_better(best: &mut Option<Dealt>, other: Option<Dealt>) {
    *best = best.take().into_iter().chain(other).min_by_key(|dealt| dealt.familiarity);
}
