//! The longest path down a board, through rungs that link.

/// As many of `rungs` as possible, from the first to the last and in order, such that each links to the next.
pub(super) fn longest_chain(rungs: &[usize], links: impl Fn(usize, usize) -> bool) -> Option<Vec<usize>> {
    // The longest chain that ends at each rung so far.
    let mut chains = vec![Some(vec![*rungs.first()?])];
    for &lower in &rungs[1..] {
        let linked = chains.iter().zip(rungs).filter(|&(_, &upper)| links(upper, lower));
        let longest = linked.filter_map(|(chain, _)| chain.as_ref()).max_by_key(|chain| chain.len());
        chains.push(longest.map(|chain| [chain.as_slice(), &[lower]].concat()));
    }
    chains.pop()?
}
