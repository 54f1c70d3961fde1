//! Clustering and assortativity.
//!
//! Each triangle is found once, from its word of highest id. That word's lower neighbours are marked, and the lower
//! neighbours of each of those are looked up among the marks. Rows are in rising order, so these are the starts of the
//! index's own rows and nothing is copied. A mark also counts its hits, which keeps branches and shared memory out of
//! the inner loop. Threads add only integers, so no figure depends on their number.
//!
//! `tests/library/graphs/clustering.rs` compares this with the definitions.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use serde::Serialize;

use super::meter::Meter;
use super::{Graph, row};
use crate::error::Result;

/// A thread takes this many words at a time, and then reports its progress.
const WORDS_PER_TURN: usize = 1024;

/// How far a word's neighbours are each other's, and are like it. Each figure is `None` where it is undefined.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clustering {
    /// Of all pairs of neighbours of a word, the share that are one move apart: the global clustering coefficient.
    pub transitivity: Option<f64>,
    /// The mean local clustering coefficient of the words with two neighbours or more.
    pub mean_clustering: Option<f64>,
    /// The correlation between the numbers of neighbours at the two ends of an edge.
    pub assortativity: Option<f64>,
}

impl Graph {
    pub(super) fn clustering(&self, meter: &mut Meter<'_>) -> Result<Clustering> {
        let degree_of = |id: u32| if self.kept[id as usize] { self.neighbors(id).count() as u32 } else { 0 };
        let degrees: Vec<u32> = self.index.ids().map(degree_of).collect();
        let (mut all_triangles, mut all_pairs, mut shares, mut words) = (0.0, 0.0, 0.0, 0.0);
        for (triangles, &degree) in self.triangles(meter)?.into_iter().zip(&degrees) {
            if degree >= 2 {
                let (triangles, degree) = (triangles.into_inner() as f64, f64::from(degree));
                let pairs = degree * (degree - 1.0) / 2.0;
                all_triangles += triangles;
                all_pairs += pairs;
                shares += triangles / pairs;
                words += 1.0;
            }
        }
        Ok(Clustering {
            transitivity: ratio(all_triangles, all_pairs),
            mean_clustering: ratio(shares, words),
            assortativity: self.assortativity(&degrees),
        })
    }

    /// For each id, the triangles that the word is in.
    fn triangles(&self, meter: &mut Meter<'_>) -> Result<Vec<AtomicU64>> {
        let size = self.kept.len();
        meter.begin("counting triangles", size as u64);
        let totals: Vec<AtomicU64> = (0..size).map(|_| AtomicU64::new(0)).collect();
        let (meter, next) = (&*meter, AtomicUsize::new(0));
        let take_turns = |_thread| {
            let mut marks = vec![0; size];
            loop {
                let start = next.fetch_add(WORDS_PER_TURN, Relaxed);
                if start >= size {
                    return Ok(());
                }
                meter.check()?;
                let turn = start..size.min(start + WORDS_PER_TURN);
                for id in turn.clone().filter(|&id| self.kept[id]) {
                    self.count_triangles_below(id as u32, &mut marks, &totals);
                }
                meter.add(turn.len() as u64);
            }
        };
        (0..rayon::current_num_threads()).into_par_iter().map(take_turns).collect::<Result<()>>()?;
        Ok(totals)
    }

    /// Adds the triangles in which `top` has the highest id. `marks` is all zero, before and after.
    fn count_triangles_below(&self, top: u32, marks: &mut [u32], totals: &[AtomicU64]) {
        let tables = self.index.tables();
        let below =
            |id: u32| row(tables, id).iter().take_while(move |&&other| other < id).map(|&id| id as usize);
        let middles = || below(top).filter(|&id| self.kept[id]);
        let mut of_top = 0;
        // A word's mark is set before any higher word looks for it.
        for middle in middles() {
            let mut found = 0;
            for bottom in below(middle as u32) {
                let is_marked = u32::from(marks[bottom] != 0);
                marks[bottom] += is_marked;
                found += is_marked;
            }
            marks[middle] = 1 + found;
            of_top += u64::from(found);
        }
        let add = |id: usize, triangles: u64| {
            if triangles > 0 {
                totals[id].fetch_add(triangles, Relaxed);
            }
        };
        for id in middles() {
            add(id, std::mem::take(&mut marks[id]).saturating_sub(1).into());
        }
        add(top as usize, of_top);
    }

    /// Pearson's coefficient, over every edge in both directions (Newman, 2002). No sum overflows, since an index has
    /// fewer than 2³¹ of those.
    fn assortativity(&self, degrees: &[u32]) -> Option<f64> {
        let (mut count, mut sum, mut squares, mut products) = (0, 0, 0, 0);
        for (&degree, id) in degrees.iter().zip(0..).filter(|&(&degree, _)| degree > 0) {
            let around: u64 = self.neighbors(id).map(|other| u64::from(degrees[other as usize])).sum();
            let degree = i128::from(degree);
            count += degree;
            sum += degree.pow(2);
            squares += degree.pow(3);
            products += degree * i128::from(around);
        }
        ratio((count * products - sum * sum) as f64, (count * squares - sum * sum) as f64)
    }
}

fn ratio(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| part / whole)
}
