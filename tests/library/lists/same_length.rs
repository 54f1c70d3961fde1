//! Reading only the words that one question can use.

use changeling::{Rule, Watcher, WordList};
use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::options;
use crate::random::{config, cube};

/// Lines that are no plain words. The later ones change how a whole file is read.
const ODD_LINES: [&[u8]; 16] = [
    b"",
    b"it's",
    b"'cat'",
    b"e\xCC\x81e\xCC\x81e",
    b"a\xC3\x97b",
    b"c\xC2\xADat",
    b"\xED\x95\x9Cab",
    &[b'x'; 65],
    &[b'x'; 2000],
    b"cat\rdog",
    b"cat\xE2\x80\xA8dog",
    b"ice cream",
    b"cat,5",
    b"cat # pet",
    b"b\xE4r",
    b"long\xC3",
];

fn both(bytes: &[u8], typed: &str, settings: &[(&str, &str)]) -> [changeling::Result<WordList>; 2] {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let options = options(settings);
    [
        WordList::open(&file, &options),
        WordList::open_same_length(file.path(), &[typed], Rule::CHANGE1, &options, &Watcher::default()),
    ]
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn it_is_the_whole_list_less_other_lengths(
        words in prop::collection::vec("[abIłŻжς]{1,6}", 1..60),
        lines in prop::sample::select(&[5_usize, 5, 400, 400, 400, 400, 400, 400, 400, 50_000][..]),
        odd in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&ODD_LINES[..])), 0..3),
        end in prop::sample::select(&["\n", "\r\n"][..]),
        setting in prop::sample::select(&[("language", "tr"), ("keep-punctuation", "true"), ("skip-capitalized", "true")][..]),
    ) {
        let mut lines: Vec<&[u8]> = words.iter().map(String::as_bytes).cycle().take(lines).collect();
        for (place, line) in odd {
            lines.insert(place.index(lines.len() + 1), line);
        }
        match both(&lines.join(end.as_bytes()), "CAT", &[setting]) {
            [Ok(whole), Ok(part)] => {
                let is_kept = |word: &&str| part.is_whole() || word.graphemes(true).count() == 3;
                prop_assert!(part.words().eq(whole.words().filter(is_kept)));
                prop_assert_eq!(part.report(), whole.report());
            }
            [whole, part] => prop_assert_eq!(part.unwrap_err().to_string(), whole.unwrap_err().to_string()),
        }
    }
}

#[test]
fn words_are_left_out_only_where_no_answer_can_change() {
    let plain: String = cube(8).map(|word| word + "\n").collect::<String>() + "fuß\nfuss\nab\n";
    let part = |text: &str, typed, language| {
        let [_, part] = both(text.as_bytes(), typed, &[("language", language)]);
        part.map(|list| (list.words().len(), list.is_whole())).unwrap()
    };
    assert_eq!(part(&plain, "FUSS", "en"), (1, false));
    assert_eq!(part(&plain, "FUSS", "de"), (2, false));
    assert_eq!(part(&plain, "z", "en"), (259, true));
    assert_eq!(part("cat,5\nlion,70\n", "cat", "en"), (2, true));
}
