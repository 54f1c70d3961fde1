//! Timing both algorithms on random pairs of a graph's words.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use super::Graph;
use super::meter::Meter;
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::search::{Algorithm, Ladder, SearchOptions, Searcher};
use crate::util::random::Random;

const MOST_PAIRS: usize = 1_000_000;
/// The algorithms take turns at this many pairs. Any drift in the machine's speed then slows both alike, and
/// neither finds a pair's words still in the cache from the other.
const PAIRS_PER_TURN: usize = 100;

/// How one algorithm did in [`Graph::benchmark`]. Times are in microseconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Timing {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The number of searches.
    pub pairs: usize,
    /// Their mean time.
    pub mean_us: f64,
    /// The median.
    pub p50_us: f64,
    /// The 99th percentile.
    pub p99_us: f64,
    /// The slowest.
    pub max_us: f64,
    /// The mean length of their ladders.
    pub mean_steps: f64,
    /// The mean number of words that a search marked, as [`Searcher::explain`] counts them.
    pub mean_words: f64,
    /// The searches by the length of their ladders, the shortest first.
    pub by_steps: Vec<TimingBySteps>,
}

/// The searches that found ladders of one length.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TimingBySteps {
    /// That length.
    pub steps: usize,
    /// The number of searches.
    pub pairs: usize,
    /// Their median time, in microseconds.
    pub p50_us: f64,
}

impl Graph {
    /// Times [`Searcher::ladder`] under each algorithm, on this thread, and checks that both give the same ladders.
    ///
    /// The seed chooses the `pairs`, evenly among all that a ladder joins. There may be up to a million.
    ///
    /// ```
    /// # use changeling::{Graph, GraphOptions, Index, Rule};
    /// # let graph = Graph::new(&Index::english(Rule::CHANGE1)?, &GraphOptions::default())?;
    /// let timings = graph.benchmark(100, 1)?;
    /// assert_eq!(timings[0].mean_steps, timings[1].mean_steps);
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn benchmark(&self, pairs: usize, seed: u64) -> Result<Vec<Timing>> {
        if !(1..=MOST_PAIRS).contains(&pairs) {
            return Err(Error::BadOption(message!(
                "out-of-range",
                "{--pairs} must be from 1 to {most}",
                most = MOST_PAIRS
            )));
        }
        let pairs = self.draw_pairs(pairs, seed)?;
        let mut one_end = Trial::new(self, Algorithm::Bfs)?;
        let mut both_ends = Trial::new(self, Algorithm::Bidirectional)?;
        let mut meter = Meter::new(&self.options);
        meter.begin("timing searches", pairs.len() as u64);
        for pairs in pairs.chunks(PAIRS_PER_TURN) {
            meter.check()?;
            let ladders = one_end.run(pairs)?.into_iter().zip(both_ends.run(pairs)?);
            for ((one, other), [from, to]) in ladders.zip(pairs) {
                if one != other {
                    return Err(self
                        .index
                        .damaged(&format!("the algorithms disagree about {from} and {to}")));
                }
            }
            meter.add(pairs.len() as u64);
        }
        Ok(vec![one_end.timing(), both_ends.timing()])
    }

    fn draw_pairs(&self, count: usize, seed: u64) -> Result<Vec<[&str; 2]>> {
        // All ordered pairs are numbered, group by group. These are the numbers at which the groups start.
        let (groups, mut starts, mut total) = (self.linked_groups(), Vec::new(), 0);
        for group in groups {
            starts.push(total);
            total += group.len() as u64 * (group.len() as u64 - 1);
        }
        if total == 0 {
            return Err(Error::BadOption(message!(
                "nothing-to-time",
                "no ladder joins any two of these words, so there is nothing to time"
            )));
        }
        let pair_with = |number: u64| {
            let group = starts.partition_point(|&start| start <= number) - 1;
            let (members, number) = (self.members_of(&groups[group]), number - starts[group]);
            let size = members.len() as u64;
            let (from, offset) = (number % size, 1 + number / size);
            [from, (from + offset) % size].map(|place| self.text(members[place as usize]))
        };
        let mut random = Random::new(seed);
        Ok((0..count).map(|_| pair_with(random.below(total))).collect())
    }
}

/// One algorithm's searches so far.
struct Trial {
    algorithm: Algorithm,
    searcher: Searcher,
    /// The time of each search, by the length of its ladder.
    times: BTreeMap<usize, Vec<Duration>>,
    words: u64,
}

impl Trial {
    fn new(graph: &Graph, algorithm: Algorithm) -> Result<Self> {
        let filter = graph.options.filter();
        let options = SearchOptions {
            vocabulary: Some(filter.vocabulary),
            spelling: filter.spelling,
            allow_offensive: filter.allow_offensive,
            length: graph.options.length,
            algorithm,
            ..SearchOptions::default()
        };
        let searcher = Searcher::new(&graph.index, &options)?;
        Ok(Self { algorithm, searcher, times: BTreeMap::new(), words: 0 })
    }

    fn run(&mut self, pairs: &[[&str; 2]]) -> Result<Vec<Ladder>> {
        let mut ladders = Vec::with_capacity(pairs.len());
        for [from, to] in pairs {
            let started = Instant::now();
            let ladder = self.searcher.ladder(from, to)?;
            let time = started.elapsed();
            self.times.entry(ladder.steps()).or_default().push(time);
            ladders.push(ladder);
        }
        // Counting the words takes a second search, which is not timed.
        for [from, to] in pairs {
            self.words += self.searcher.explain(from, to)?.words;
        }
        Ok(ladders)
    }

    fn timing(self) -> Timing {
        let (mut all, mut by_steps) = (Vec::new(), Vec::new());
        for (steps, mut times) in self.times {
            by_steps.push(TimingBySteps { steps, pairs: times.len(), p50_us: percentile(&mut times, 50) });
            all.extend(times);
        }
        let pairs = all.len();
        let total_steps: u64 = by_steps.iter().map(|row| row.steps as u64 * row.pairs as u64).sum();
        Timing {
            algorithm: self.algorithm,
            pairs,
            mean_us: microseconds(all.iter().sum::<Duration>() / pairs as u32),
            p50_us: percentile(&mut all, 50),
            p99_us: percentile(&mut all, 99),
            max_us: percentile(&mut all, 100),
            mean_steps: total_steps as f64 / pairs as f64,
            mean_words: self.words as f64 / pairs as f64,
            by_steps,
        }
    }
}

/// The least time, in microseconds, that so many percent of the times do not exceed.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    let (_, time, _) = times.select_nth_unstable((times.len() * percent).div_ceil(100) - 1);
    microseconds(*time)
}

fn microseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e3
}
