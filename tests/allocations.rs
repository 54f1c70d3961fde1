//! Counting allocations needs an allocator of its own, so this test is a program of its own.

use changeling::{BuildOptions, Index, Minimize, SearchOptions, Searcher, WordList};

#[test]
fn a_warm_searcher_allocates_only_its_result() {
    let index = Index::build(WordList::english(), &BuildOptions::default()).unwrap();
    for minimize in [Minimize::Steps, Minimize::Rarity] {
        let mut options = SearchOptions::default();
        options.minimize = minimize;
        let mut searcher = Searcher::new(&index, &options).unwrap();
        let pairs = [("stone", "money"), ("cat", "dog"), ("devil", "angel"), ("cat", "cot")];
        let mut ask = || pairs.iter().for_each(|(from, to)| drop(searcher.ladder(from, to).unwrap()));
        ask();
        assert_eq!(allocation_counter::measure(ask).count_total, pairs.len() as u64);
    }
}

#[test]
fn handles_can_cross_threads() {
    fn shareable<T: Send + Sync + 'static>(value: T) -> T {
        std::thread::spawn(|| value).join().unwrap()
    }
    let list = WordList::from_words(["cat", "cot"], &Default::default()).unwrap();
    let index = shareable(Index::build(list, &BuildOptions::default()).unwrap());
    let mut searcher = shareable(Searcher::new(&index, &SearchOptions::default()).unwrap());
    assert_eq!(shareable(searcher.ladders("cat", "cot").unwrap()).count(), 1);
}
