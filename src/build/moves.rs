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

use super::alphabet::{Alphabet, Letter};
use super::buckets::Buckets;
use super::shelf::{Keys, Shelf};
use crate::format::Facts;
use crate::rule::align::{Cut, align};
use crate::word::{MAX_LETTERS, PackedWords};
use crate::{Error, Result, Rule, Watcher};

/// A job reports its edges to the shared count this many at a time.
const EDGES_PER_REPORT: usize = 1 << 18;

#[derive(Clone, Copy)]
enum Job {
    Delete(Cut),
    Rearrange,
}

enum Stop {
    TooManyEdges,
    Watcher(Error),
}

/// The edges between words, in batches, or `None` as soon as there are more than `allowance`.
pub(super) fn find(
    words: &PackedWords,
    facts: &[Facts],
    rule: Rule,
    allowance: usize,
    watcher: &Watcher,
) -> Result<Option<Vec<Vec<[u32; 2]>>>> {
    let mut by_length = vec![Vec::new(); MAX_LETTERS + 1];
    facts.iter().zip(0..).for_each(|(facts, id)| by_length[usize::from(facts.letters)].push(id));
    let lengths: Vec<usize> = (1..=MAX_LETTERS).filter(|&length| !by_length[length].is_empty()).collect();
    let total = lengths.iter().map(|&length| by_length[length].len() * jobs(rule, length).len()).sum();
    let tally = Tally { allowance, total, watcher, edges: AtomicUsize::new(0), done: AtomicUsize::new(0) };
    let alphabet = Alphabet::of(words);

    let search = if alphabet.fits_in_bytes() { search_length::<u8> } else { search_length::<u32> };
    let found = lengths.par_iter().map(|&length| search(words, &by_length, length, &alphabet, rule, &tally));
    match found.collect::<Result<Vec<_>, Stop>>() {
        Ok(batches) => Ok(Some(batches.into_iter().flatten().collect())),
        Err(Stop::TooManyEdges) => Ok(None),
        Err(Stop::Watcher(error)) => Err(error),
    }
}

/// Runs the jobs of one length.
fn search_length<L: Letter>(
    words: &PackedWords,
    by_length: &[Vec<u32>],
    length: usize,
    alphabet: &Alphabet<'_>,
    rule: Rule,
    tally: &Tally<'_>,
) -> Result<Vec<Vec<[u32; 2]>>, Stop> {
    let shelf_of = |shorter_by| {
        let length = length.checked_sub(shorter_by).filter(|&length| !by_length[length].is_empty())?;
        Some(Shelf::<L>::new(words, &by_length[length], length, alphabet))
    };
    let shelves: Vec<_> = (0..=rule.most_resizing()).map(shelf_of).collect();
    // Each run of jobs starts its hashes afresh, so there are only enough runs to keep the threads busy.
    let share = tally.total / (4 * rayon::current_num_threads());
    let jobs = jobs(rule, length).into_par_iter().with_min_len(share / by_length[length].len() + 1);
    jobs.map_init(Scratch::default, |scratch, job| run(job, rule, length, &shelves, scratch, tally)).collect()
}

fn jobs(rule: Rule, length: usize) -> Vec<Job> {
    let mut jobs: Vec<Job> = (0..length).map(|place| Job::Delete(Cut::One(place))).collect();
    if rule.twice {
        jobs.extend(
            (0..length).flat_map(|first| {
                (first + 1..length).map(move |second| Job::Delete(Cut::Two(first, second)))
            }),
        );
    }
    jobs.extend(rule.anagrams.then_some(Job::Rearrange));
    jobs
}

/// The other deletions that can meet `cut`: how much shorter their words are, their cuts, and which of
/// [`Scratch::probes`] held the most alike.
fn probes(rule: Rule, length: usize, cut: Cut) -> Vec<(usize, Cut, usize)> {
    let mut probes = match cut {
        Cut::None => Vec::new(),
        Cut::One(place) => {
            (place + 1..length).map(|later| (0, Cut::One(later), 0)).chain([(1, Cut::None, 1)]).collect()
        }
        Cut::Two(first, second) => {
            vec![(1, Cut::One(first), 2), (1, Cut::One(second - 1), 3), (2, Cut::None, 4)]
        }
    };
    probes.dedup_by_key(|&mut (shorter_by, other, _)| (shorter_by, other));
    probes.retain(|&(_, other, _)| rule.allows(cut, other));
    probes
}

#[derive(Default)]
struct Scratch {
    buckets: Buckets,
    one_cut: Keys,
    two_cuts: Keys,
    probes: [Keys; 5],
}

/// `shelves[n]` holds the words that are `n` letters shorter than `length`.
fn run<L: Letter>(
    job: Job,
    rule: Rule,
    length: usize,
    shelves: &[Option<Shelf<'_, L>>],
    scratch: &mut Scratch,
    tally: &Tally<'_>,
) -> Result<Vec<[u32; 2]>, Stop> {
    let Scratch { buckets, one_cut, two_cuts, probes: probe_keys } = scratch;
    let Some(shelf) = &shelves[0] else { return Ok(Vec::new()) };
    let mut edges = Vec::new();
    let mut emit = |is_edge: bool, a: u32, b: u32| {
        if is_edge {
            edges.push([a, b]);
            if edges.len().is_multiple_of(EDGES_PER_REPORT) && !tally.has_room_for(EDGES_PER_REPORT) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    };
    let flow = match job {
        Job::Rearrange => buckets.fill(&shelf.hash_sorted(), |a, b| {
            let is_edge =
                shelf.sorted_word(a) == shelf.sorted_word(b) && !rule.edits(shelf.word(a), shelf.word(b));
            emit(is_edge, shelf.ids[a], shelf.ids[b])
        }),
        Job::Delete(cut) => (|| {
            let keys = shelf.hash_without(cut, if matches!(cut, Cut::Two(..)) { two_cuts } else { one_cut });
            let probes = probes(rule, length, cut);
            // Words that meet agree on the letters before the cut. Probes need all the buckets at once.
            let agreed = if probes.is_empty() {
                (0..length).take_while(|&place| !cut.deletes(place)).count()
            } else {
                0
            };
            for block in shelf.blocks(agreed) {
                buckets.fill(&keys[block.clone()], |a, b| {
                    let (a, b) = (block.start + a, block.start + b);
                    emit(align(shelf.word(a), shelf.word(b)) == Some((cut, cut)), shelf.ids[a], shelf.ids[b])
                })?;
            }
            for (shorter_by, other_cut, slot) in probes {
                let Some(other) = &shelves[shorter_by] else { continue };
                buckets.probe(keys, other.hash_without(other_cut, &mut probe_keys[slot]), |a, b| {
                    // Words of one length line up either way round, so the earlier always goes first.
                    let is_edge = if shorter_by == 0 && b < a {
                        align(other.word(b), shelf.word(a)) == Some((other_cut, cut))
                    } else {
                        align(shelf.word(a), other.word(b)) == Some((cut, other_cut))
                    };
                    emit(is_edge, shelf.ids[a], other.ids[b])
                })?;
            }
            ControlFlow::Continue(())
        })(),
    };
    if flow.is_break() || !tally.has_room_for(edges.len() % EDGES_PER_REPORT) {
        return Err(Stop::TooManyEdges);
    }
    tally.finish(shelf.ids.len()).map_err(Stop::Watcher)?;
    edges.shrink_to_fit();
    Ok(edges)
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
        self.watcher.report("finding moves", self.done.fetch_add(work, Relaxed) + work, self.total)
    }
}
