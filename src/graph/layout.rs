//! Ladders merged into one layered graph, with each row ordered so that few lines cross (the barycentre
//! method of Sugiyama, Tagawa and Toda, 1981).

use std::collections::{BTreeSet, HashMap};

use crate::search::Ladder;

/// The rows are reordered this many times, upwards and downwards in turn.
const SWEEPS: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Layout {
    /// The words of each rung, in the order they were met, so the first ladder is word 0 of every row.
    pub rows: Vec<Vec<String>>,
    /// For each row but the last, its moves: a word of that row and a word of the next.
    pub moves: Vec<BTreeSet<(usize, usize)>>,
    /// For each row, the place of each word in it.
    numbers: Vec<HashMap<String, usize>>,
}

impl Layout {
    /// Adds a ladder, unless that would put more than `widest` words in a row.
    pub fn add(&mut self, ladder: &Ladder, widest: usize) -> bool {
        self.rows.resize_with(ladder.steps() + 1, Vec::new);
        self.numbers.resize_with(ladder.steps() + 1, HashMap::new);
        self.moves.resize_with(ladder.steps(), BTreeSet::new);
        if ladder.words().zip(&self.numbers).any(|(word, row)| row.len() >= widest && !row.contains_key(word))
        {
            return false;
        }
        let mut above = None;
        for (rung, word) in ladder.words().enumerate() {
            let number = *self.numbers[rung].entry(word.to_owned()).or_insert_with(|| {
                self.rows[rung].push(word.to_owned());
                self.rows[rung].len() - 1
            });
            if let Some(above) = above.replace(number) {
                self.moves[rung - 1].insert((above, number));
            }
        }
        true
    }

    /// For each word of each row, how many columns it stands to the right of the middle.
    pub fn columns(&self) -> Vec<Vec<f64>> {
        let centred = |place: usize, width: usize| place as f64 - (width - 1) as f64 / 2.0;
        let mut columns: Vec<Vec<f64>> = self
            .rows
            .iter()
            .map(|row| (0..row.len()).map(|place| centred(place, row.len())).collect())
            .collect();
        for sweep in 0..SWEEPS {
            let goes_down = sweep % 2 == 1;
            for step in 0..self.moves.len() {
                let gap = if goes_down { step } else { self.moves.len() - 1 - step };
                let (fixed, moving) = if goes_down { (gap, gap + 1) } else { (gap + 1, gap) };
                // For each word that moves, the sum of its neighbours' columns, and their number.
                let mut pulls = vec![(0.0, 0.0); self.rows[moving].len()];
                for &(upper, lower) in &self.moves[gap] {
                    let (anchor, word) = if goes_down { (upper, lower) } else { (lower, upper) };
                    pulls[word] = (pulls[word].0 + columns[fixed][anchor], pulls[word].1 + 1.0);
                }
                let mean = |word: usize| pulls[word].0 / pulls[word].1;
                let mut order: Vec<usize> = (0..pulls.len()).collect();
                order.sort_by(|&a, &b| {
                    mean(a).total_cmp(&mean(b)).then(columns[moving][a].total_cmp(&columns[moving][b]))
                });
                for (place, &word) in order.iter().enumerate() {
                    columns[moving][word] = centred(place, order.len());
                }
            }
        }
        columns
    }
}
