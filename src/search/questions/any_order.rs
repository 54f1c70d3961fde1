//! Ladders whose rungs are given in any order, or of which an end is a pattern. `kernels/slots` finds them.

use super::rungs::{Rung, wider_vocabulary};
use crate::error::message::{Message, Phrase, listed, message, phrase};
use crate::error::{Error, Result};
use crate::index::Index;
use crate::language::table::Language;
use crate::options::vocabulary::Vocabulary;
use crate::search::checking::verify::repeated_word;
use crate::search::clock::Clock;
use crate::search::config::Config;
use crate::search::ends::{End, Ends};
use crate::search::filter::Filter;
use crate::search::kernels::slots::graph::{Seeds, SlotGraph};
use crate::search::kernels::slots::order::{FIRST, Order, Slots};
use crate::search::kernels::slots::walk::SlotWalk;
use crate::search::ladder::{Count, Ladder, LadderBuilder};
use crate::search::options::WhichEnd;

/// A set of slots must fit in 32 bits, and beyond this a walk too often blocks its own way.
const MOST_RUNGS_WITH_OPEN_END: usize = 20;

/// Why ladders are looked for. Each purpose takes less work than the one before.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Listing,
    /// They come in no order.
    Counting,
    /// They come in no order, and a "no" has no advice.
    #[cfg_attr(not(feature = "api"), allow(dead_code))]
    Testing,
}

/// What is known of each word of a ladder.
struct Question<'a> {
    config: &'a Config,
    /// The ends that are whole words.
    ends: &'a [Option<End<'a>>; 2],
    /// The first word, the rungs as they were given, and the last word. `None` is a free end that is not listed.
    slots: Vec<Option<Rung>>,
}

/// The ladders that fit such a question, at least one. It starts at the first.
pub(super) struct Fitting {
    index: Index,
    /// As they were typed, but normalised.
    pub ends: [String; 2],
    vocabulary: Vocabulary,
    walk: SlotWalk,
}

impl Fitting {
    /// `None` for a question with whole words for ends and its rungs in order, which `rungs.rs` answers.
    pub fn find(
        config: &Config,
        typed: [&str; 2],
        purpose: Purpose,
        clock: &mut Clock,
    ) -> Result<Option<Self>> {
        if !config.needs_slots(typed) {
            return Ok(None);
        }
        clock.restart();
        let index = &config.index;
        let mut whole_end = |typed, which| {
            let is_free = config.options.is_free(which);
            (!config.is_open_end(typed)).then(|| config.end(typed, is_free, clock)).transpose()
        };
        let ends = [whole_end(typed[0], WhichEnd::From)?, whole_end(typed[1], WhichEnd::To)?];
        let question = Question::new(config, typed, &ends, clock)?;
        let mut widest = config.first_filter();
        for filter in config.filters() {
            if let Some(walk) = question.first_ladder(&filter, purpose == Purpose::Listing, clock)? {
                let ends = typed.map(|end| index.normalize(end).into_owned());
                return Ok(Some(Self { index: index.clone(), ends, vocabulary: filter.vocabulary, walk }));
            }
            widest = filter;
        }
        let cause = if config.options.any_order {
            message!("no-order-fits", "no ladder has these rungs, in any order")
        } else {
            message!("no-ends-fit", "no ladder with such ends has these rungs, in this order")
        };
        let advice = match (purpose != Purpose::Testing).then(|| question.advice(&widest, clock)) {
            // The answer is known to be no, even if the advice is out of reach.
            None | Some(Err(Error::OutOfTime { .. } | Error::TooLarge(_))) => None,
            Some(advice) => advice?,
        };
        Err(Error::NoSuchPattern(advice.into_iter().fold(cause, Message::with_advice)))
    }

    pub fn advance(&mut self, clock: &mut Clock) -> Result<bool> {
        self.walk.advance(clock)
    }

    pub fn spell(&self, builder: &mut LadderBuilder) -> Result<Ladder> {
        let SlotWalk { graph, path, .. } = &self.walk;
        let id_at = |place: usize| graph.nodes[path[place] as usize].id;
        let end_at = |place, typed| id_at(place).map_or(Ok(typed), |id| self.index.text(id));
        let last = path.len() - 1;
        builder.start(end_at(0, self.ends[0].as_str())?);
        builder.extend(&self.index, (1..last).filter_map(id_at), end_at(last, self.ends[1].as_str())?)?;
        let mut ladder = builder.finish(self.vocabulary);
        ladder.has_related_ends = graph.has_related_ends(path);
        Ok(ladder)
    }

    pub fn count(mut self, clock: &mut Clock) -> Result<Count> {
        let (steps, mut count) = (self.walk.path.len() - 1, 1);
        while self.advance(clock)? {
            count += 1;
        }
        let [from, to] = self.ends;
        Ok(Count { from, to, steps, count, vocabulary: self.vocabulary })
    }
}

impl<'a> Question<'a> {
    fn new(
        config: &'a Config,
        typed: [&str; 2],
        ends: &'a [Option<End<'a>>; 2],
        clock: &mut Clock,
    ) -> Result<Self> {
        let (index, rungs) = (&config.index, &config.options.rungs);
        if rungs.len() > MOST_RUNGS_WITH_OPEN_END {
            return Err(Error::TooLarge(message!(
                "too-many-rungs-for-pattern",
                "where an end is a pattern, {--rungs} takes at most {limit} rungs, not {rungs}",
                limit = MOST_RUNGS_WITH_OPEN_END,
                rungs = rungs.len()
            )));
        }
        let between = rungs.iter().map(|rung| (rung.as_str(), &None));
        let mut slots = Vec::new();
        for (typed, end) in [(typed[0], &ends[0])].into_iter().chain(between).chain([(typed[1], &ends[1])]) {
            let slot = match end {
                Some(end) => end.id.map(Rung::Word),
                None => Some(Rung::parse(config, typed, clock)?),
            };
            if matches!(slot, Some(Rung::Word(_))) && slots.contains(&slot) {
                return Err(Error::NoSuchPattern(repeated_word(&index.normalize(typed))));
            }
            slots.push(slot);
        }
        if let [Some(from), Some(to)] = ends
            && Ends::new(index, from, to)?.direct == Some(0)
        {
            return Err(Error::NoSuchPattern(repeated_word(&to.text)));
        }
        Ok(Self { config, ends, slots })
    }

    fn rungs(&self) -> &[Option<Rung>] {
        &self.slots[1..self.slots.len() - 1]
    }

    /// A walk that stands at its first ladder.
    fn first_ladder(
        &self,
        filter: &Filter<'_>,
        is_ranked: bool,
        clock: &mut Clock,
    ) -> Result<Option<SlotWalk>> {
        let index = &self.config.index;
        let order = Order::new(self.rungs(), self.config.options.any_order);
        let seeds = self.seeds(&order, clock)?;
        let describe = |id| {
            let fits = self.slots_for(id, filter)?;
            Ok((fits, if fits == 0 { 0 } else { filter.weight(index, id)? }))
        };
        let mut graph = SlotGraph::new(index, order, &seeds, describe, clock)?;
        if is_ranked && self.ends.iter().any(Option::is_none) {
            for [first, last] in index.known_language().into_iter().flat_map(Language::related_pairs) {
                if let Some(first) = index.id_of_known(first)
                    && let Some(last) = index.id_of_known(last)
                {
                    graph.relate([first, last]);
                }
            }
        }
        let mut walk = SlotWalk::new(graph, is_ranked, clock)?;
        Ok(walk.advance(clock)?.then_some(walk))
    }

    /// A word that is written fits only there, whatever the filter says.
    fn slots_for(&self, id: u32, filter: &Filter<'_>) -> Result<Slots> {
        let index = &self.config.index;
        if let Some(slot) =
            self.slots.iter().position(|slot| matches!(slot, Some(Rung::Word(word)) if *word == id))
        {
            return Ok(1 << slot);
        }
        let mut fits = 0;
        if filter.admits(id, index.facts(id)?) {
            for (slot, rung) in self.slots.iter().enumerate() {
                fits |= Slots::from(rung.as_ref().map_or(Ok(false), |rung| rung.fits(index, id))?) << slot;
            }
        }
        Ok(fits)
    }

    /// The words that are written or, if there are none, all that fit the pattern with the most known letters.
    fn seeds(&self, order: &Order, clock: &mut Clock) -> Result<Seeds<'a>> {
        let index = &self.config.index;
        let mut ids = Vec::from_iter(self.slots.iter().flatten().filter_map(Rung::id));
        let ends = self.ends.iter().zip([FIRST, order.last()]);
        let free_ends = Vec::from_iter(ends.filter_map(|(end, slot)| {
            end.as_ref().filter(|end| end.id.is_none()).map(|end| (slot, &*end.neighbors))
        }));
        if ids.is_empty()
            && free_ends.is_empty()
            && let Some(narrowest) = self.slots.iter().flatten().max_by_key(|rung| rung.known_letters())
        {
            for id in index.ids() {
                clock.spend(1)?;
                ids.extend(narrowest.fits(index, id)?.then_some(id));
            }
        }
        let radius = self.rungs().iter().flatten().filter(|rung| rung.id().is_none()).count();
        Ok(Seeds { ids, free_ends, radius })
    }

    /// What would give a ladder, where the filter leaves none.
    fn advice(&self, filter: &Filter<'_>, clock: &mut Clock) -> Result<Option<Phrase>> {
        let has_ladder = |filter: &Filter<'_>| Ok(self.first_ladder(filter, false, clock)?.is_some());
        if let Some(advice) = wider_vocabulary(filter, has_ladder)? {
            return Ok(Some(advice));
        }
        let suspects = self.rungs_in_the_way(filter, clock)?;
        let quoted = listed(suspects.iter().map(|rung| phrase!("\"{rung}\"", rung)), " or ");
        Ok((!suspects.is_empty()).then(|| phrase!("one fits with _ in place of {quoted}", quoted)))
    }

    /// Each rung, as it was typed, that alone keeps a ladder from fitting.
    fn rungs_in_the_way(&self, filter: &Filter<'_>, clock: &mut Clock) -> Result<Vec<String>> {
        let mut suspects = Vec::new();
        for (place, typed) in self.config.options.rungs.iter().enumerate() {
            let (mut slots, text) = (self.slots.clone(), self.config.index.normalize(typed).into_owned());
            if slots[place + 1].replace(Rung::Blank) != Some(Rung::Blank)
                && !suspects.contains(&text)
                && (Self { slots, ..*self }).first_ladder(filter, false, clock)?.is_some()
            {
                suspects.push(text);
            }
        }
        Ok(suspects)
    }
}
