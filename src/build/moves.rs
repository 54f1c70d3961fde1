//! Finding every pair of words that are one move apart, through letter-deletion buckets.
//!
//! A job takes the words of one length, deletes the same places from each, and buckets them by the hash of
//! what is left. Where the rule lets the length change, it also probes those buckets with other deletions.
//! Two words with equal hashes are then compared letter by letter, and only the job whose cuts are the ones
//! that [`align`] picks emits the pair. So each edge is found exactly once, and the edges come in an order
//! that does not depend on the threads. `tests/library/edges.rs` holds the plain verifier.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::alphabet::{Alphabet, Code};
use super::buckets::Buckets;
use super::matrix::{Hashes, LetterMatrix};
use super::words::Words;
use crate::error::{Error, Result};
use crate::rule::Rule;
use crate::rule::align::{Cut, align};
use crate::util::watch::Watcher;

const STAGE: &str = "finding moves";
/// A job reports its edges to the shared count this many at a time.
const EDGES_PER_REPORT: usize = 1 << 18;
/// Each run of jobs starts its hashes afresh, so there are only enough runs to keep the threads busy.
const RUNS_PER_THREAD: usize = 4;

/// The edges that one job found.
pub(super) struct Batch {
    /// The letters of each edge's first word.
    pub length: usize,
    /// At `n`, the edges whose second word has `n` letters less.
    pub edges: [Vec<[u32; 2]>; 3],
}

#[derive(Clone, Copy)]
enum Job {
    Delete(Cut),
    Rearrange,
}

enum Stop {
    TooManyEdges,
    Watcher(Error),
}

/// The edges between words, or `None` as soon as there are more than `allowance`.
pub(super) fn find<C: Code>(
    words: &Words,
    alphabet: &Alphabet,
    rule: Rule,
    allowance: usize,
    watcher: &Watcher,
) -> Result<Option<Vec<Batch>>> {
    let lengths = words.lengths();
    let total = lengths.iter().map(|&length| words.of_length(length).len() * jobs(rule, length).len()).sum();
    let tally = Tally { allowance, total, watcher, edges: AtomicUsize::new(0), done: AtomicUsize::new(0) };
    watcher.report(STAGE, 0, total)?;
    let search_length = |&length: &usize| {
        let matrix_of = |shorter_by| LetterMatrix::<C>::new(words, length.checked_sub(shorter_by)?, alphabet);
        let matrices: Vec<_> = (0..=rule.most_resizing()).map(matrix_of).collect();
        let matrix = matrices[0].as_ref().expect("some word has this length");
        let run_length = total / (RUNS_PER_THREAD * rayon::current_num_threads()) / matrix.height + 1;
        let new_worker = || Worker { rule, matrix, matrices: &matrices, scratch: Scratch::default() };
        let jobs = jobs(rule, length).into_par_iter().with_min_len(run_length);
        jobs.map_init(new_worker, |worker, job| worker.run(job, &tally)).collect::<Result<Vec<_>, Stop>>()
    };
    match lengths.par_iter().with_max_len(1).map(search_length).collect::<Result<Vec<_>, Stop>>() {
        Ok(batches) => Ok(Some(batches.into_iter().flatten().collect())),
        Err(Stop::TooManyEdges) => Ok(None),
        Err(Stop::Watcher(error)) => Err(error),
    }
}

fn jobs(rule: Rule, length: usize) -> Vec<Job> {
    let mut jobs: Vec<Job> = (0..length).map(|place| Job::Delete(Cut::One(place))).collect();
    if rule.twice {
        for first in 0..length {
            jobs.extend((first + 1..length).map(|second| Job::Delete(Cut::Two(first, second))));
        }
    }
    if rule.anagrams {
        jobs.push(Job::Rearrange);
    }
    jobs
}

/// The ways in which other words can meet a job's deletions. Each keeps hashes of its own from job to job,
/// since its cut moves little between them.
#[derive(Clone, Copy)]
enum Probe {
    /// A word of the same length, less a later letter: slip and lips.
    Shift,
    /// A whole word of one letter less: coat and cat.
    Remove,
    /// A word of one letter less, without the first letter of two: cart and bat.
    ReplaceThenRemove,
    /// A word of one letter less, without the second letter of two: coat and cab.
    RemoveThenReplace,
    /// A whole word of two letters less: coast and cat.
    RemoveTwice,
}

impl Probe {
    const KINDS: usize = Self::RemoveTwice as usize + 1;

    /// The probes that can meet `cut` under a rule, each with the cut of its own words.
    fn all(rule: Rule, length: usize, cut: Cut) -> Vec<(Self, Cut)> {
        let mut probes = Vec::new();
        match cut {
            Cut::None => {}
            Cut::One(place) => {
                probes.extend((place + 1..length).map(|later| (Self::Shift, Cut::One(later))));
                probes.push((Self::Remove, Cut::None));
            }
            Cut::Two(first, second) => {
                probes.push((Self::ReplaceThenRemove, Cut::One(first)));
                if second - 1 != first {
                    probes.push((Self::RemoveThenReplace, Cut::One(second - 1)));
                }
                probes.push((Self::RemoveTwice, Cut::None));
            }
        }
        probes.retain(|&(_, other)| rule.allows(cut, other));
        probes
    }

    fn shorter_by(self) -> usize {
        match self {
            Self::Shift => 0,
            Self::Remove | Self::ReplaceThenRemove | Self::RemoveThenReplace => 1,
            Self::RemoveTwice => 2,
        }
    }
}

/// Runs jobs of one length, one after another.
struct Worker<'a, C> {
    rule: Rule,
    matrix: &'a LetterMatrix<C>,
    /// At `n`, the words that have `n` letters less.
    matrices: &'a [Option<LetterMatrix<C>>],
    scratch: Scratch,
}

#[derive(Default)]
struct Scratch {
    buckets: Buckets,
    one_cut: Hashes,
    two_cuts: Hashes,
    probes: [Hashes; Probe::KINDS],
}

impl<C: Code> Worker<'_, C> {
    fn run(&mut self, job: Job, tally: &Tally<'_>) -> Result<Batch, Stop> {
        let mut found = Found { edges: Default::default(), tally };
        let flow = match job {
            Job::Rearrange => self.rearrange(&mut found),
            Job::Delete(cut) => self.delete(cut, &mut found),
        };
        let mut edges = found.edges;
        let unreported = edges.iter().map(|edges| edges.len() % EDGES_PER_REPORT).sum();
        if flow.is_break() || !tally.has_room_for(unreported) {
            return Err(Stop::TooManyEdges);
        }
        tally.finish(self.matrix.height).map_err(Stop::Watcher)?;
        edges.iter_mut().for_each(Vec::shrink_to_fit);
        Ok(Batch { length: self.matrix.length, edges })
    }

    fn rearrange(&mut self, found: &mut Found<'_>) -> ControlFlow<()> {
        let Self { rule, matrix, .. } = *self;
        self.scratch.buckets.fill(&matrix.hash_sorted(), |a, b| {
            let is_edge = matrix.word(a) != matrix.word(b)
                && !rule.edits(matrix.word(a), matrix.word(b))
                && matrix.sorted_word(a) == matrix.sorted_word(b);
            found.add_if(is_edge, 0, matrix.first_id + a as u32, matrix.first_id + b as u32)
        })
    }

    fn delete(&mut self, cut: Cut, found: &mut Found<'_>) -> ControlFlow<()> {
        let Self { rule, matrix, matrices, .. } = *self;
        let Scratch { buckets, one_cut, two_cuts, probes: probe_hashes } = &mut self.scratch;
        let hashes = matrix.hash_without(cut, if matches!(cut, Cut::Two(..)) { two_cuts } else { one_cut });
        let probes = Probe::all(rule, matrix.length, cut);
        // Words that meet agree on the letters before the cut. Probes need all the buckets at once.
        let agreed = match cut {
            Cut::One(first) | Cut::Two(first, _) if probes.is_empty() => first,
            _ => 0,
        };
        // This is the case in which `align` gives both words this cut.
        let is_edge = matrix.differ_only_at(cut);
        for block in matrix.blocks(agreed) {
            buckets.fill(&hashes[block.clone()], |a, b| {
                let (a, b) = (block.start + a, block.start + b);
                found.add_if(is_edge(a, b), 0, matrix.first_id + a as u32, matrix.first_id + b as u32)
            })?;
        }
        for (probe, other_cut) in probes {
            let Some(other) = &matrices[probe.shorter_by()] else { continue };
            buckets.probe(
                hashes,
                other.hash_without(other_cut, &mut probe_hashes[probe as usize]),
                |a, b| {
                    // Words of one length line up either way round, so the earlier always goes first.
                    let is_edge = if probe.shorter_by() == 0 && b < a {
                        align(other.word(b), matrix.word(a)) == Some((other_cut, cut))
                    } else {
                        align(matrix.word(a), other.word(b)) == Some((cut, other_cut))
                    };
                    found.add_if(
                        is_edge,
                        probe.shorter_by(),
                        matrix.first_id + a as u32,
                        other.first_id + b as u32,
                    )
                },
            )?;
        }
        ControlFlow::Continue(())
    }
}

/// The edges of one job.
struct Found<'a> {
    /// As in a [`Batch`].
    edges: [Vec<[u32; 2]>; 3],
    tally: &'a Tally<'a>,
}

impl Found<'_> {
    /// Breaks when all the jobs together have too many edges.
    #[inline]
    fn add_if(&mut self, is_edge: bool, shorter_by: usize, a: u32, b: u32) -> ControlFlow<()> {
        if is_edge {
            let edges = &mut self.edges[shorter_by];
            edges.push([a, b]);
            if edges.len().is_multiple_of(EDGES_PER_REPORT) && !self.tally.has_room_for(EDGES_PER_REPORT) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}

/// What all jobs have found and done so far.
struct Tally<'a> {
    edges: AtomicUsize,
    allowance: usize,
    done: AtomicUsize,
    total: usize,
    watcher: &'a Watcher,
}

impl Tally<'_> {
    fn has_room_for(&self, edges: usize) -> bool {
        self.edges.fetch_add(edges, Relaxed) + edges <= self.allowance
    }

    fn finish(&self, work: usize) -> Result<()> {
        self.watcher.report(STAGE, self.done.fetch_add(work, Relaxed) + work, self.total)
    }
}
