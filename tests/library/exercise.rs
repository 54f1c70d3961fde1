//! Putting any bytes through the whole library. The property tests and the fuzzers share this.

use std::time::Duration;

use changeling::{
    ExportFormat, Golf, Graph, GraphOptions, Index, Picture, PuzzleOptions, Puzzles, SearchOptions, Searcher,
    printable,
};

const TIME_LIMIT: Duration = Duration::from_millis(20);

fn assert_text(text: &str) {
    assert_eq!(printable(text), text);
}

/// Sets the length and checksums of a file, as `docs/format.md` describes, so that damage gets past them.
pub fn reseal(file: &mut Vec<u8>) {
    if file.len() < 320 {
        return;
    }
    let put = |file: &mut [u8], at: usize, bytes: &[u8]| file[at..at + bytes.len()].copy_from_slice(bytes);
    let seal_header = |file: &mut [u8], header_bytes: usize, file_bytes: usize, at_24: u32| {
        put(file, 16, &(file_bytes as u64).to_le_bytes());
        put(file, 24, &at_24.to_le_bytes());
        let checksum = crc32fast::hash(&file[16..header_bytes]);
        put(file, 12, &checksum.to_le_bytes());
        checksum
    };
    if file[8] == 1 {
        let (length, checksum) = (file.len(), crc32fast::hash(&file[256..]));
        seal_header(file, 256, length, checksum);
        return;
    }
    file.truncate((u32::from_le_bytes(file[24..28].try_into().unwrap()) as usize).max(320));
    let (end, block) = (file.len(), 1 << file[261].min(31));
    let seed = seal_header(file, 320, end + 4 * end.div_ceil(block), end as u32);
    for start in (0..end).step_by(block) {
        let mut hasher = crc32fast::Hasher::new_with_initial(seed);
        hasher.update(&file[start..end.min(start + block)]);
        file.extend(hasher.finalize().to_le_bytes());
    }
}

/// Asks every kind of question, and says whether the file opened. None may panic or hang, and any ladder must
/// keep to the rule.
pub fn index(file: Vec<u8>) -> bool {
    let Ok(index) = Index::from_bytes(file) else { return false };
    let _ = (index.summary(), index.check());
    if let Ok((offsets, neighbors)) = index.csr() {
        assert!(offsets.is_sorted() && neighbors.iter().all(|&id| (id as usize) < offsets.len() - 1));
    }
    let words: Vec<&str> = index.words().take(40).filter_map(|word| word.text().ok()).collect();
    words.iter().for_each(|word| assert_text(word));
    index
        .words()
        .take(40)
        .filter_map(|word| word.neighbors().ok())
        .flatten()
        .for_each(|word| _ = word.length());
    let pairs =
        words.iter().zip(words.iter().rev().chain(&words).step_by(3)).take(8).map(|(from, to)| (*from, *to));
    for (from, to) in pairs.chain([("cat", "dog"), ("hat", "cxg"), ("_", "c__"), ("bxaxt", "bar")]) {
        ask(&index, from, to);
    }
    if let Ok(graph) = Graph::new(&index, &GraphOptions::default()) {
        let mut options = changeling::StatsOptions::default();
        (options.longest, options.clustering) = (true, true);
        let _ = (graph.stats_with(&options), graph.groups().count(), graph.group_of("cat"));
        graph.export(ExportFormat::GraphMl, std::io::sink()).unwrap();
    }
    let mut options = PuzzleOptions::default();
    (options.seed, options.time_limit, options.length) = (Some(1), TIME_LIMIT, Some((1..=64).into()));
    Puzzles::new(&index, &options)
        .into_iter()
        .flatten()
        .take(4)
        .flatten()
        .for_each(|puzzle| assert_text(&puzzle.ladder.concat()));
    true
}

fn ask(index: &Index, from: &str, to: &str) {
    let _ = index.verify(&[from, to]);
    for (name, value) in [
        ("free-ends", "true"),
        ("algorithm", "bfs"),
        ("minimize", "rarity"),
        ("steps", "5"),
        ("rungs", "_,_a_,_"),
        ("vocabulary", "common"),
    ] {
        let mut options = SearchOptions::default();
        options.time_limit = TIME_LIMIT;
        options.set(name, value).unwrap();
        let mut searcher = Searcher::new(index, &options).unwrap();
        let _ = (searcher.count(from, to), searcher.neighbors(from));
        let _ = Picture::new(&mut searcher, from, to, Some(3)).map(|picture| picture.to_svg());
        let all = searcher.ladders(from, to).into_iter().flatten().take(5);
        let disjoint = searcher.disjoint(from, to).into_iter().flat_map(|set| set.ladders).map(Ok);
        for answer in all.chain(disjoint).chain([searcher.ladder(from, to)]) {
            match answer {
                Ok(ladder) => {
                    assert_text(ladder.as_str());
                    let words: Vec<&str> = ladder.words().collect();
                    let is_normal = |word: &&str| word.bytes().all(|byte| byte.is_ascii_lowercase());
                    assert!(
                        !words.iter().all(is_normal) || index.rule().verify(&words).is_valid(),
                        "{ladder}"
                    );
                }
                Err(error) => assert_text(&error.to_string()),
            }
        }
    }
    if let Ok(mut golf) = Golf::new(index, from, to, &SearchOptions::default()) {
        for line in ["/hint", "/hint", to, "/undo"] {
            let _ = (golf.apply(&line.parse().unwrap_or(changeling::GolfAction::Hint)), golf.view());
        }
    }
}
