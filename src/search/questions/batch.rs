//! Ladders for many pairs, with one search for all those that share an end.
//!
//! A search from both ends reads a small part of a group, and a [`Tree`] reads all of it. So pairs with the same
//! end are answered one at a time until their work shows that a tree would be less for the rest.

use foldhash::HashMap;

use crate::error::{Error, Result};
use crate::search::Searcher;
use crate::search::ends::Ends;
use crate::search::kernels::tree::{Root, Tree};
use crate::search::ladder::Ladder;

/// With fewer pairs than this, building a tree takes longer than searching for each.
const LEAST_SHARING_PAIRS: usize = 32;
/// The work for this many pairs is used to estimate the work for the others.
const SAMPLE_PAIRS: u64 = 8;

impl Root {
    /// An edge of a tree takes up to as long as this many in a search from both ends.
    fn work_per_edge(self) -> u64 {
        match self {
            Self::First => 20,
            Self::Last => 10,
        }
    }
}

/// An end that many pairs have, as it was typed.
type SharedEnd<'a> = (Root, &'a str);

/// The progress through the pairs that share one end.
#[derive(Default)]
struct Run {
    /// A tree for each filter, where one has been worth building.
    trees: Vec<Tree>,
    /// The pairs since the last tree was grown, and the work of searching for those that no tree served.
    pairs: u64,
    work: u64,
    is_out_of_time: bool,
}

impl Run {
    /// The estimated work for the remaining pairs, if no further tree is built.
    fn expected_work(&self, left: usize) -> u64 {
        if self.pairs < SAMPLE_PAIRS { 0 } else { (self.work / self.pairs).saturating_mul(left as u64) }
    }
}

impl Searcher {
    /// The [`ladder`](Self::ladder) of each pair, in order. Where many pairs share a first or a last word, it
    /// searches from that word once, which is much quicker.
    ///
    /// The time limit is for each pair. If the watcher stops the work, every pair that is left is
    /// [`Interrupted`](Error::Interrupted).
    ///
    /// ```
    /// # use changeling::{Index, Rule, SearchOptions, Searcher};
    /// # let mut searcher = Searcher::new(&Index::english(Rule::CHANGE1)?, &SearchOptions::default())?;
    /// let ladders = searcher.ladders_of(&[("lead", "gold"), ("bold", "gold"), ("tin", "gold")]);
    /// assert_eq!(ladders[1].as_ref().map(|ladder| ladder.steps()).ok(), Some(1));
    /// assert!(ladders[2].is_err());
    /// # Ok::<(), changeling::Error>(())
    /// ```
    pub fn ladders_of(&mut self, pairs: &[(impl AsRef<str>, impl AsRef<str>)]) -> Vec<Result<Ladder>> {
        let pairs: Vec<[&str; 2]> = pairs.iter().map(|(from, to)| [from.as_ref(), to.as_ref()]).collect();
        let wants_shortest = self.config.options.wants_one_shortest_ladder();
        let shared = if wants_shortest { shared_ends(&pairs) } else { vec![None; pairs.len()] };
        let mut order: Vec<usize> = (0..pairs.len()).collect();
        order.sort_by_key(|&place| shared[place]);

        self.shortest.take_work();
        let mut answers: Vec<_> = pairs.iter().map(|_| Err(Error::Interrupted)).collect();
        for places in order.chunk_by(|&a, &b| shared[a] == shared[b]) {
            let mut run = Run::default();
            for (done, &place) in places.iter().enumerate() {
                let root = shared[place].map(|(root, _)| root);
                answers[place] = self.next_of_run(&mut run, pairs[place], root, places.len() - done);
                if matches!(answers[place], Err(Error::Interrupted)) {
                    return answers;
                }
            }
        }
        answers
    }

    fn next_of_run(
        &mut self,
        run: &mut Run,
        pair: [&str; 2],
        root: Option<Root>,
        left: usize,
    ) -> Result<Ladder> {
        run.pairs += 1;
        if let Some(root) = root.filter(|_| !run.is_out_of_time) {
            match self.ladder_by_tree(run, pair, root, left) {
                Ok(Some(ladder)) => return Ok(ladder),
                Ok(None) => {}
                // One search may meet the time limit even though building a whole tree did not.
                Err(Error::OutOfTime { .. }) => run.is_out_of_time = true,
                Err(error) => return Err(error),
            }
        }
        let answer = self.ladder(pair[0], pair[1]);
        let work = self.shortest.take_work();
        run.work += work as u64;
        // This reports progress during a long batch of quick searches.
        self.clock.restart();
        match self.clock.spend(work) {
            Err(Error::Interrupted) => Err(Error::Interrupted),
            _ => answer,
        }
    }

    /// `None` where a tree is not worth growing, has no ladder, or has one with an offensive word.
    fn ladder_by_tree(
        &mut self,
        run: &mut Run,
        [from, to]: [&str; 2],
        root: Root,
        left: usize,
    ) -> Result<Option<Ladder>> {
        let Self { config, builder, between, clock, .. } = self;
        let index = &config.index;
        clock.restart();
        let (from, to) = config.ends(from, to, clock)?;
        if Ends::new(index, &from, &to)?.direct.is_some() {
            return Ok(None);
        }
        let (shared, other) = if root == Root::First { (&from, &to) } else { (&to, &from) };
        for (number, filter) in config.filters().enumerate() {
            if number == run.trees.len() {
                if run.expected_work(left) <= root.work_per_edge() * shared.edges_in_reach(index)? {
                    return Ok(None);
                }
                run.trees.push(Tree::grow(index, shared, root, &filter, clock)?);
                (run.pairs, run.work) = (0, 0);
            }
            between.clear();
            if run.trees[number].path_to(index, other, between) {
                // A tree breaks ties by rarity alone.
                if filter.demotes_any(index, between)? {
                    return Ok(None);
                }
                builder.start(&from.text);
                builder.extend(index, between.iter().copied(), &to.text)?;
                return Ok(Some(builder.finish(filter.vocabulary)));
            }
        }
        Ok(None)
    }
}

/// For each pair, whichever of its ends more pairs have, if those are enough.
fn shared_ends<'a>(pairs: &[[&'a str; 2]]) -> Vec<Option<SharedEnd<'a>>> {
    let ends_of = |&[from, to]: &[&'a str; 2]| [(Root::First, from), (Root::Last, to)];
    let mut counts: HashMap<SharedEnd<'a>, usize> = HashMap::default();
    for end in pairs.iter().flat_map(ends_of) {
        *counts.entry(end).or_default() += 1;
    }
    let most_shared = |pair| {
        let (count, end) = ends_of(pair).map(|end| (counts[&end], end)).into_iter().max()?;
        (count >= LEAST_SHARING_PAIRS).then_some(end)
    };
    pairs.iter().map(most_shared).collect()
}
