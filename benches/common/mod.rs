//! The peers that Changeling is measured beside, and the questions that both are asked.

use changeling::{Graph, GraphOptions, Index, Rule};

/// The number of edges that `symscan` finds among ASCII words.
pub fn symscan_edges(words: &[&str], rule: Rule) -> usize {
    let distance = if rule == Rule::CHANGE2 || rule == Rule::EDIT2 { 2 } else { 1 };
    let pairs = if rule == Rule::CHANGE1 || rule == Rule::CHANGE2 {
        symscan::get_hamming_neighbors_within(words, distance)
    } else {
        symscan::get_neighbors_within(words, distance)
    };
    pairs.expect("symscan takes ASCII words").len()
}

/// The steps that `pathfinding` finds between two ids, over the index's own rows.
pub fn pathfinding_steps((offsets, neighbors): (&[u32], &[u32]), [from, to]: [u32; 2]) -> usize {
    let row = |&id: &u32| {
        neighbors[offsets[id as usize] as usize..offsets[id as usize + 1] as usize].iter().copied()
    };
    pathfinding::prelude::bfs_bidirectional(&from, &to, row, row).expect("the pair is connected").len() - 1
}

/// Random connected pairs in groups of 1,000 words or more; the same ones on every run.
pub fn connected_pairs(index: &Index, count: usize) -> Vec<[String; 2]> {
    use rand_pcg::rand_core::Rng;

    let graph = Graph::new(index, &GraphOptions::default()).unwrap();
    let groups: Vec<_> = graph.groups().take_while(|group| group.size >= 1000).collect();
    let words: Vec<_> =
        groups.iter().flat_map(|group| group.members.iter().map(move |word| (*word, group))).collect();
    let mut random = rand_pcg::Pcg32::new(1, 1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let pair = |_| {
        let (from, group) = words[below(words.len())];
        [from, group.members[below(group.size)]].map(String::from)
    };
    (0..count).map(pair).collect()
}

pub fn ids_of(index: &Index, pairs: &[[String; 2]]) -> Vec<[u32; 2]> {
    pairs.iter().map(|pair| pair.each_ref().map(|word| index.word(word).unwrap().id() as u32)).collect()
}
