//! Ladders of a given length that need not be the shortest.
//!
//! A breadth-first search from the last word gives each rung its distance from there, and the cost of the best words
//! on the way. A beam search then grows ladders from the first word, one rung at a time. It takes only rungs from
//! which the last word is still within reach, and keeps the few cheapest ladders at each length. A rung costs more
//! for being unfamiliar, for repeating a kind of move, and most of all for making the ladder look as if it stalls.
//! Where the rule allows two edits, a move that mixes two kinds is a stall too, and a move of two letters is wanted once.
//! A hash of the seed, the ends and the word adds a little to each cost, so that ladders do not all take one route.
//! If the best ladder overlaps an earlier one of the run, a second search takes no rung that would make it overlap.
//! A ladder to shuffle takes no rung that stalls, so it has no shortcut and no two forms of one word.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use smallvec::SmallVec;

use super::plain_moves::{Letters, PlainMoves, letters_of};
use crate::error::Result;
use crate::format::Facts;
use crate::language::grammar::{base_form, is_function_word, is_inflected};
use crate::options::vocabulary::Vocabulary;
use crate::puzzle::criteria::Criteria;
use crate::puzzle::history::{History, Pair};
use crate::puzzle::moves::Move;
use crate::puzzle::quality::{PLEASANT, is_familiar, is_regional};
use crate::rule::Rule;
use crate::search::clock::Clock;
use crate::util::bits::has_bit;
use crate::util::random::mix;

/// The ladders kept at each length. The wider beam is for small lists, where most ladders reach a dead end.
const BEAM_WIDTHS: [usize; 2] = [12, 300];
/// What weighing one rung counts for on the clock, in edges.
const WORK_OF_A_RUNG: usize = 30;
const UNREACHED: u8 = u8::MAX;

/// What each thing adds to the cost of a ladder.
mod cost {
    pub const NOT_BASIC: u32 = 2;
    pub const UNFAMILIAR: u32 = 10;
    pub const RARE: u32 = 24;
    pub const REGIONAL: u32 = 12;
    pub const INFLECTED: u32 = 8;
    pub const FUNCTION_WORD: u32 = 7;
    pub const TWO_LETTERS: u32 = 6;
    pub const NO_CLUE: u32 = 4;
    /// For each earlier move of the same kind, and for each of those that came just before.
    pub const KIND_USED: u32 = 1;
    pub const KIND_IN_A_ROW: u32 = 3;
    /// For any other move, while the letters have not yet been rearranged. Chances to do so are few.
    pub const NO_ANAGRAM_YET: u32 = 5;
    /// For a move of two letters that is not the one wanted, and for any other move while that one is overdue.
    pub const TWO_AT_ONCE: u32 = 16;
    pub const NO_TWO_AT_ONCE_YET: u32 = 6;
    /// For a word with none of the groups, such as `sh`, that a class has been taught. It is no fault of the word.
    pub const NO_GROUP: u32 = 10;
    /// For each time that the run has given a word's clue.
    pub const USED_CLUE: u32 = 20;
    /// A rung has nearly the letters of one further back.
    pub const ECHO: u32 = 10;
    pub const STALL: u32 = 40;
    /// The most that chance adds to a rung.
    pub const CHANCE: u64 = 7;
    /// So much makes one point of awkwardness.
    pub const PER_POINT: u32 = 8;
}

struct Word {
    letters: Letters,
    hash: u64,
    base_form: u32,
    cost: u32,
    lacks_group: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Detour {
    pub ladder: Vec<u32>,
    /// How many rungs could be skipped, repeat a word in another form, or are otherwise padding.
    pub stalls: u32,
    moves: Vec<Move>,
    cost_of_words: u32,
    cost: u32,
}

impl Detour {
    pub fn awkwardness(&self) -> usize {
        ((self.cost_of_words + cost::STALL * self.stalls) / cost::PER_POINT) as usize
    }
}

/// One way to add a rung to a ladder of the beam.
struct Extension {
    /// The cost so far and still to come, and a hash to break ties.
    rank: (u32, u64),
    parent: usize,
    id: u32,
    kind: Move,
    stalls: u32,
    cost: u32,
}

/// What lies between each rung and the last word of a pair. Its memory serves one pair after another.
#[derive(Default)]
struct Outlook {
    /// The pair, once the search for it has finished.
    pair: Option<Pair>,
    /// For each word, its steps from the last word and the least cost of the words on such a ladder.
    of_words: Vec<(u8, u8)>,
    /// The last word, and then every rung within reach of it.
    reached: Vec<u32>,
}

#[derive(Default)]
pub(crate) struct Detours {
    words: HashMap<u32, Word>,
    outlook: Outlook,
    plain_moves: PlainMoves,
}

/// The steps for a detour between two words that lie `distance` apart. Pairs are spread evenly over the range.
pub(crate) fn planned_steps(criteria: &Criteria, pair: Pair, distance: usize) -> usize {
    let least = criteria.preferred_steps.max(distance);
    least + (salt(criteria, pair) % (criteria.steps.most - least + 1) as u64) as usize
}

/// The same either way round, and on every day of a calendar.
fn salt(criteria: &Criteria, [from, to]: Pair) -> u64 {
    let seed = criteria.options.seed.filter(|_| criteria.options.first_day().is_none());
    mix(criteria.hash(from) ^ criteria.hash(to) ^ seed.unwrap_or(0))
}

impl Detours {
    /// A ladder of the planned steps or, if there is no good one, of fewer that the criteria allow. The ends lie
    /// `distance` apart, which is within the most steps.
    pub fn find(
        &mut self,
        criteria: &Criteria,
        pair: Pair,
        distance: usize,
        clock: &mut Clock,
    ) -> Result<Option<Detour>> {
        self.measure(criteria, pair, clock)?;
        let planned = planned_steps(criteria, pair, distance).min(self.outlook.reached.len());
        let (mut best, no_history) = (None::<Detour>, History::default());
        for steps in (criteria.steps.least.max(distance)..=planned).rev() {
            for width in BEAM_WIDTHS {
                let Some(found) = self.search(criteria, pair, (steps, width), &no_history, clock)? else {
                    continue;
                };
                if found.stalls == 0 {
                    return Ok(Some(found));
                }
                best = best.filter(|best| best.stalls <= found.stalls).or(Some(found));
                break;
            }
        }
        Ok(best)
    }

    /// A ladder of so many steps that overlaps none in the history, if a quick search finds one.
    pub fn find_varied(
        &mut self,
        criteria: &Criteria,
        (pair, steps): (Pair, usize),
        history: &History,
        clock: &mut Clock,
    ) -> Result<Option<Detour>> {
        if self.outlook.pair != Some(pair) {
            self.measure(criteria, pair, clock)?;
        }
        self.search(criteria, pair, (steps, BEAM_WIDTHS[0]), history, clock)
    }

    fn measure(&mut self, criteria: &Criteria, pair: Pair, clock: &mut Clock) -> Result<()> {
        self.outlook.pair = None;
        if criteria.index.rule().twice {
            self.plain_moves.measure(criteria, pair[1], clock)?;
        }
        self.outlook.measure(criteria, pair, clock)
    }

    fn search(
        &mut self,
        criteria: &Criteria,
        pair @ [from, to]: Pair,
        (steps, width): (usize, usize),
        history: &History,
        clock: &mut Clock,
    ) -> Result<Option<Detour>> {
        let (index, salt) = (&criteria.index, salt(criteria, pair));
        self.learn(criteria, from)?;
        self.learn(criteria, to)?;
        // The move of two letters comes at different places in different ladders.
        let two_is_due = (mix(salt) % steps.div_ceil(2) as u64) as usize;
        let mut beam = vec![Detour { ladder: vec![from], ..Detour::default() }];
        for left in (0..steps).rev() {
            let mut extensions = Vec::new();
            for (parent, detour) in beam.iter().enumerate() {
                let last = detour.ladder[detour.ladder.len() - 1];
                for &id in index.neighbor_ids(last)? {
                    let &(distance, cost_to_come) =
                        self.outlook.of_words.get(id as usize).ok_or_else(|| index.bad_edge())?;
                    if usize::from(distance) > left || id == to && left > 0 || detour.ladder.contains(&id) {
                        continue;
                    }
                    clock.spend(WORK_OF_A_RUNG)?;
                    self.learn(criteria, id)?;
                    let (rule, word) = (index.rule(), &self.words[&id]);
                    let kind = Move::between(&self.words[&last].letters, &word.letters, rule.anagrams);
                    let (stalls, cost_of_move) = self.weigh(criteria, detour, (id, kind), (to, left));
                    if stalls > 0 && criteria.options.shuffled {
                        continue;
                    }
                    let cost_of_move = cost_of_move
                        + cost_of_size(rule, &detour.moves, kind, two_is_due)
                        + cost::NO_GROUP * u32::from(word.lacks_group)
                        + cost::USED_CLUE * history.uses_of_clue(id).min(2) as u32;
                    let chance = mix(salt ^ word.hash);
                    let cost = detour.cost + word.cost + cost_of_move + (chance % cost::CHANCE) as u32;
                    let rank =
                        (cost + u32::from(cost_to_come) + self.cost_of_later_moves(rule, id, left), chance);
                    extensions.push(Extension { rank, parent, id, kind, stalls, cost });
                }
            }
            extensions.sort_by_key(|extension| (extension.rank, extension.parent));
            let mut arrivals = HashMap::<u32, usize>::default();
            let is_kept = |&&Extension { parent, id, .. }: &&Extension| {
                let count = arrivals.entry(id).or_default();
                let overlaps = || history.overlaps_at(&[&beam[parent].ladder[..], &[id, to]].concat(), id);
                // Ladders that end in one word would all meet the same dead end.
                let is_kept = *count < width / 6 && (id == to || !overlaps());
                *count += usize::from(is_kept);
                is_kept
            };
            let extend = |&Extension { parent, id, kind, stalls, cost, .. }: &Extension| {
                let mut detour =
                    Detour { cost, stalls: beam[parent].stalls + stalls, ..beam[parent].clone() };
                detour.ladder.push(id);
                detour.moves.push(kind);
                detour.cost_of_words += if id == to { 0 } else { self.words[&id].cost };
                detour
            };
            beam = extensions.iter().filter(is_kept).take(width).map(extend).collect();
        }
        Ok(beam.into_iter().min_by_key(|detour| (detour.stalls, detour.awkwardness() > PLEASANT)))
    }

    /// What the moves still to come are likely to cost for being mixed or of two letters.
    fn cost_of_later_moves(&self, rule: Rule, id: u32, left: usize) -> u32 {
        if !rule.twice {
            0
        } else if self.plain_moves.can_arrive(id, left) {
            cost::TWO_AT_ONCE * self.plain_moves.excess_by_single_letters(id, left).min(2) as u32
        } else {
            cost::STALL + 2 * cost::TWO_AT_ONCE
        }
    }

    /// The stalls and the cost of a move to a word, after which `left` steps lead on to the word `to`.
    fn weigh(
        &self,
        criteria: &Criteria,
        detour: &Detour,
        (id, kind): (u32, Move),
        (to, left): (u32, usize),
    ) -> (u32, u32) {
        let (word, mut stalls, mut cost) = (&self.words[&id], u32::from(kind == Move::Mixed), 0);
        let rule = criteria.index.rule();
        // Each other word with its steps from this one. The last word has been weighed against every rung before it.
        let earlier = detour.ladder.iter().rev().zip(1..).filter(|_| id != to);
        for (other, apart) in earlier.chain([(&to, left)]).filter(|&(_, apart)| apart > 0) {
            let other = &self.words[other];
            let are_short = word.letters.len().max(other.letters.len()) <= 2;
            let new_letters = new_letters(&word.letters, &other.letters);
            // Any two moves of one letter make one of two, so only a move of one letter counts as a shortcut, unless
            // the rungs must fit in one order.
            let twice = rule.twice && criteria.options.shuffled;
            let is_shortcut = apart > 1
                && (new_letters <= 1 || twice)
                && Rule { twice, ..rule }.joins_letters(&word.letters, &other.letters);
            if word.base_form == other.base_form || is_shortcut || are_short && apart == 1 {
                stalls += 1;
            } else if apart > 2 && new_letters <= 1 || are_short {
                cost += cost::ECHO;
            }
        }
        if rule.resizes || rule.anagrams {
            let used = detour.moves.iter().filter(|earlier| earlier.is_like(kind)).count() as u32;
            let in_a_row =
                detour.moves.iter().rev().take_while(|earlier| earlier.is_like(kind)).count() as u32;
            cost += cost::KIND_USED * used + cost::KIND_IN_A_ROW * in_a_row;
            // Three letters added or removed in a row only spell out one word.
            stalls += u32::from(!matches!(kind, Move::Change(_) | Move::Mixed) && in_a_row >= 2);
        }
        if rule.anagrams && kind != Move::Rearrange && !detour.moves.contains(&Move::Rearrange) {
            cost += cost::NO_ANAGRAM_YET;
        }
        (stalls, cost + cost::STALL * stalls)
    }

    fn learn(&mut self, criteria: &Criteria, id: u32) -> Result<()> {
        let Entry::Vacant(entry) = self.words.entry(id) else { return Ok(()) };
        let (index, facts) = (&criteria.index, criteria.index.facts(id)?);
        let text = index.text(id)?;
        let language = index.known_language();
        let lacks_clue = criteria.clues.is_none() && language.is_some_and(|known| known.clue(text).is_none());
        let faults = [
            (is_inflected(index, id)? && !index.is_english(), cost::INFLECTED),
            (is_function_word(index, id), cost::FUNCTION_WORD),
            (lacks_clue, cost::NO_CLUE),
        ];
        entry.insert(Word {
            letters: letters_of(criteria, id)?,
            hash: criteria.hash(id),
            base_form: base_form(index, id)?,
            cost: cost_of_facts(criteria, facts) + total(faults),
            lacks_group: criteria.phonics.as_ref().is_some_and(|phonics| phonics.lacks_group(text)),
        });
        Ok(())
    }
}

/// Most moves should be of one letter. From the move numbered `due`, one should add or take away two or, where the
/// length cannot change, change two.
fn cost_of_size(rule: Rule, earlier: &[Move], kind: Move, due: usize) -> u32 {
    let is_wanted = |kind: Move| kind.is_of_two_letters() && (kind != Move::Change(2) || !rule.resizes);
    let is_due = rule.twice && earlier.len() >= due && !earlier.iter().copied().any(is_wanted);
    if is_due && is_wanted(kind) {
        return 0;
    }
    total([(is_due, cost::NO_TWO_AT_ONCE_YET), (kind.is_of_two_letters(), cost::TWO_AT_ONCE)])
}

/// The part of a word's cost that needs no look at its text.
fn cost_of_facts(criteria: &Criteria, facts: Facts) -> u32 {
    let familiarity = match facts.vocabulary() {
        _ if facts.is_within(Vocabulary::Basic, true) => 0,
        _ if is_familiar(facts) => cost::NOT_BASIC,
        Vocabulary::Common => cost::UNFAMILIAR,
        _ => cost::RARE,
    };
    familiarity
        + total([
            (facts.has(crate::format::mark::INFLECTED), cost::INFLECTED),
            (is_regional(facts, criteria.options.spelling), cost::REGIONAL),
            (facts.letters <= 2, cost::TWO_LETTERS),
        ])
}

fn total<const N: usize>(faults: [(bool, u32); N]) -> u32 {
    faults.into_iter().filter(|&(applies, _)| applies).map(|(_, cost)| cost).sum()
}

/// How many letters the longer word has that the other lacks, wherever they stand.
fn new_letters(one: &[u32], other: &[u32]) -> usize {
    let mut unmatched = SmallVec::<[u32; 8]>::from_slice(other);
    for letter in one {
        if let Some(place) = unmatched.iter().position(|other| other == letter) {
            unmatched.swap_remove(place);
        }
    }
    unmatched.len() + one.len().saturating_sub(other.len())
}

impl Outlook {
    fn measure(&mut self, criteria: &Criteria, pair @ [from, to]: Pair, clock: &mut Clock) -> Result<()> {
        let index = &criteria.index;
        self.pair = None;
        self.of_words.resize(index.len(), (UNREACHED, 0));
        for id in self.reached.drain(..) {
            self.of_words[id as usize] = (UNREACHED, 0);
        }
        self.of_words[to as usize].0 = 0;
        self.reached.push(to);
        let mut done = 0;
        while let Some(&id) = self.reached.get(done) {
            done += 1;
            let (distance, cost) = self.of_words[id as usize];
            if usize::from(distance) + 1 >= criteria.steps.most {
                break;
            }
            let own_cost = if id == to { 0 } else { cost_of_facts(criteria, index.facts(id)?) as u8 };
            let onward = (distance + 1, cost.saturating_add(own_cost));
            let neighbors = index.neighbor_ids(id)?;
            clock.spend(neighbors.len())?;
            for &next in neighbors {
                if next == from || has_bit(&criteria.not_rungs, next) {
                    continue;
                }
                let known = self.of_words.get_mut(next as usize).ok_or_else(|| index.bad_edge())?;
                if known.0 == UNREACHED {
                    self.reached.push(next);
                }
                *known = onward.min(*known);
            }
        }
        self.pair = Some(pair);
        Ok(())
    }
}
