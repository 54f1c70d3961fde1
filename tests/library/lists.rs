//! Word lists as people have them.

mod any_bytes;
mod hunspell;
mod languages;
mod letters;
mod same_length;
mod told;
mod workbooks;
mod zip;

use std::io::{Read, Write};

use changeling::{BuildOptions, Index, ListOptions, Vocabulary, WordList};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::random::{bytes_of, config};

fn read(text: impl AsRef<[u8]>, change: impl FnOnce(&mut ListOptions)) -> changeling::Result<WordList> {
    let mut options = ListOptions::default();
    change(&mut options);
    WordList::read(text.as_ref(), &options)
}

fn words(text: &str, change: impl FnOnce(&mut ListOptions)) -> String {
    read(text, change)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .words()
        .collect::<Vec<_>>()
        .join(" ")
}

fn options(settings: &[(&str, &str)]) -> ListOptions {
    let mut options = ListOptions::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    options
}

fn words_with(text: &str, settings: &[(&str, &str)]) -> String {
    words(text, |default| *default = options(settings))
}

fn build(list: WordList) -> Index {
    Index::build(list, &BuildOptions::default()).unwrap()
}

/// A heading, and a pattern for each row with `W` for the word, `C` for its count and `R` for its rank.
const FORMS: [(&str, &str); 22] = [
    ("", "W"),
    ("# my words\n", "  W \n"),
    ("Club Words (2026). Words only.\n\n", "\"W\""),
    ("", "W # a note"),
    ("", "W\ta thing, of a kind [n -S]"),
    ("12\n", "W/SM"),
    ("", "W;50"),
    ("", "R. W"),
    ("Rank,Word\n", "R,W"),
    ("Word,Definition\n", "W,\"a thing, of a kind\""),
    ("", "W\tC"),
    ("", "W C"),
    ("", "   C W"),
    ("ngram,freq\n", "W,C"),
    ("sep=;\nWort;Anzahl\n", "\"W\";C;"),
    ("", "R\tW\tC"),
    ("Top words,,,\n,,,\nRank,Word,Part of speech,Frequency\n", "R,W,n,C"),
    ("Words by use, from a survey\n\nword count\n", "W  C"),
    ("id|count|word|length\n", "R|C|W|3"),
    ("", "W，C"),
    ("word؛count\n", "\"W\"؛C"),
    ("", "{\"id\": R, \"word\": \"W\", \"senses\": [{\"word\": \"x\"}], \"count\": C}"),
];

fn save(text: &str, way: usize) -> Vec<u8> {
    match way {
        0 => text.replace('\n', "\r\n").trim_end().into(),
        1 => text.replace('\n', "\r").into(),
        2 => format!("\u{FEFF}{text}").into(),
        3 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        4 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        5 => text.nfd().collect::<String>().into(),
        6 => text.to_uppercase().into(),
        _ => {
            let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
            packed.write_all(text.as_bytes()).unwrap();
            packed.finish().unwrap()
        }
    }
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn every_form_gives_the_clean_index(
        entries in prop::collection::btree_map("[a-eäéñж]{2,5}|nan|null|true", 100..23_135_851_162_u64, 4..12),
        (heading, pattern) in prop::sample::select(&FORMS[..]),
        way in 0..8_usize,
    ) {
        let row = |((word, count), rank): ((&String, &u64), usize)| {
            pattern.replace('R', &rank.to_string()).replace('C', &count.to_string()).replace('W', word) + "\n"
        };
        let text = heading.to_owned() + &entries.iter().zip(1..).map(row).collect::<String>();
        let counts = entries.iter().map(|(word, &count)| (word, if pattern.contains('C') { count as f64 } else { 0.0 }));
        let clean = WordList::from_counts(counts, &ListOptions::default()).unwrap();
        let found = read(save(&text, way), |_| ()).map_err(|error| TestCaseError::fail(format!("{text}: {error}")))?;
        prop_assert!(found.words().eq(clean.words()), "{}{:?}", text, found.words().collect::<Vec<_>>());
        prop_assert!(bytes_of(&build(found)) == bytes_of(&build(clean)), "{}", text);
    }

    #[test]
    fn any_text_is_read_or_refused(text in "([a-cÄ0-3 \t\n\n\r,;|\"'#/.:\\[\\]{}\u{301}\u{1b}-]|word|count|rank){0,40}", [spelling, form, choices] in any::<[u8; 3]>()) {
        // Most sets of options conflict, so half the cases have none.
        let form = if form >= 128 { 0 } else { form % 16 };
        any_bytes::read(&[&[spelling, form, choices], text.as_bytes()].concat());
    }

    #[test]
    fn any_dictionary_is_read_or_refused(
        dic in "([abIİσςl·ŀ\u{307}\u{200C}\u{AD}\\\\]{0,4}(/[AB1!,]{0,3})?\n){0,6}",
        aff in "((SFX|PFX) [AB1] (Y 2|[0ab] [0sIσ](/[AB1])? [.a\\[\\]^]{0,4})\n|(FLAG (long|num)|AF [AB1]|NEEDAFFIX B|FORBIDDENWORD !|IGNORE a|OCONV a I)\n){0,10}",
        [spelling, choices] in any::<[u8; 2]>(),
        form in prop::sample::select(&[0x80_u8, 0xC0][..]),
    ) {
        any_bytes::read(&[&[spelling, form, choices], dic.as_bytes(), &[any_bytes::DIVIDER], aff.as_bytes()].concat());
    }
}

#[test]
fn small_and_odd_shapes_are_read() {
    for text in [
        "cat cot dog",
        "cat、cot、dog。",
        "cat -> cot -> dog",
        "cat/cot/dog",
        "cat\ncat nap\ncot\ncot bed\ndog\ndog day\ndog end\n",
        "{\"word\": \"cat\", \"pos\": \"noun\", \"lang\": \"English\", \"etymology_number\": 2}\n\n{\"pos\": \"a\u{2028}b\", \"word\": \"cot\"}\n{\"title\": \"x\"}\n{\"word\": \"dog\"}",
        "cat,9\n\"elk,3\ncot,70\ndog,2\n",
        "\"cat\", \"cot\", \"dog\"\n",
        "cat,\ncot,\ndog\n",
        "[\"cat\", \"cot\",\n \"dog\"]",
        "{\"cat\": \"a pet\", \"cot\": null, \"dog\": true}",
        "[Animals]\ncat\ncot\ndog\n",
        "My short list\ncat\ncot\nice cream\ndog\n",
        "cat 9\nice cream 50\ncot 7\ndog 8\n",
        "cat\t5\ncot\ndog\n",
        "cat\t\"a pet\ncot\ta bed\ndog\ta pet\"\n",
        "word,note\ncat,\"a pet,\nof a kind\"\ncot,a bed\ndog,a pet\n",
        "word,count\ncat,9\nword,count\ncot,N/A\ndog,7\n",
        "\u{200B}cat\u{A0}\n\u{FEFF}cot\nd\u{AD}og\n",
        "cat, cot, ice cream, dog",
        "Common words\ncat,cot,dog\n",
        "Animals\n\ncat\ncot\ndog\n",
        "Animals\ncat\t500\ncot\t50\ndog\t5\n",
        "Wordlist 2024\n\ncat 500\ncot 50\ndog 5\n",
        "Corpus,BNC\nTokens,100000\n\nWord,Count\ncat,500\ncot,50\ndog,5\nTotal,555\n",
        "word,remark\ncat,a pet\ncot,a bed\ndog,a hound\n",
        "name,definition\ncat,a pet\ncot,a bed\ndog,a hound\n",
        "Front\tBack\ncat\ta pet\ncot\ta bed\ndog\ta hound\n",
        "cat\ta word for a pet\ncot\tbed type\ndog\ta hound\n",
        ",word\n5,cat\n17,cot\n40,dog\n",
        "cat: a pet, of a kind\ncot: a bed\ndog: a hound\n",
        "cat,5\ncot\ndog\n",
        "# a list\n[\"cat\", \"cot\", \"dog\"]",
        "{\"cat\": [\"a pet\", \"a feline\"], \"cot\": [], \"dog\": {\"note\": 1}}",
        "3\ncat/S po:noun\ncot po:noun\n\ta comment\ndog\n",
        "id,clue,word\n1,the #1 pet,cat\n2,\"a bed;\nsmall, with bars\",cot\n3,a pet # too,dog\n",
        "id\tclue\tword\n1\tthe #1 pet\tcat\n2\ta bed\tcot # new\n3\ta pet\tdog\n",
        "clue,word\n#1 pet,cat\nthe #2 bed,cot\n# a comment,\"open\nthe #2 pet,dog\n",
        "clue,word\n\"a\n\npet\n# of\nmine, too\",cat\na bed,cot\na pet,dog\n",
        "cat,5 # a pet, small\n#elk,9\ncot,70 # a bed\ndog,9\n",
        "[{\"id\": 7, \"word\": \"cat\"}, {\"word\": \"cot\", \"tags\": []}, {\"word\": \"dog\", \"id\": 9}]",
        "[{\"name\": \"cat\"}, {\"name\": \"cot\"}, {\"name\": \"dog\"}]",
    ] {
        assert_eq!(words(text, |_| ()), "cat cot dog", "{text:?}");
    }
}

#[test]
fn a_glossary_gives_its_first_words() {
    for text in [
        "cat N: cats\ncot N?: cots | cotts 1\ndog V: dogged, dogt\n",
        "CAT a pet [n]\nCOT <cat=n> [n]\nDOG <cat=n> [n]\n",
        "CAT a pet, of a kind [n -S]\nCOT a bed, small [n]\nDOG <cat=n> [n]\n",
    ] {
        assert_eq!(words_with(text, &[]), "cat cot dog", "{text:?}");
        assert_eq!(words_with(text, &[("column", "1")]), "cat cot dog", "{text:?}");
    }
}

#[test]
fn rows_that_may_be_lost_are_noted() {
    for (text, note) in [
        ("word,count\ncat,5\n#cot,9\ndog,70\n", "such as line 3, were taken for comments"),
        ("word,note\n\ncat,\"a pet\ncot,a bed\"\ndog,a pet\n", "a quote on line 3"),
    ] {
        let list = read(text, |_| ()).unwrap();
        assert!(list.report().notes.iter().any(|found| found.to_string().contains(note)), "{list:?}");
    }
}

#[test]
fn ambiguous_and_bad_files_name_the_cause() {
    for (text, cause) in [
        (
            &b"cat\nb\xE4r\n"[..],
            "line 2 is not UTF-8 text; if this is a text file, name its encoding, as in --encoding latin1",
        ),
        (b"c\0a\0t\0\n\0", "--encoding utf-16le"),
        (b"cat cot\ndot dog\n", "--split"),
        (b"cat\tfeline\ndog\tcanine\n", "--column"),
        (b"cat,9,2\ncot,3,7\ndog,5,1\n", "--count-column"),
        (b"cat,9\ncot,3\ndog,many\nelk,2\n", "line 3 has \"many\""),
        (b"cat,9\ncot,3\ndog,1e999\n", "line 3 has \"1e999\""),
        (b"cat,-9\ncot,-3\n", "line 1 has \"-9\""),
        (b"{\"word\": \"cat\"}\n{\"word\": \"cot\"\n{\"word\": \"dog\"}", "line 3"),
        (b"{\"word\": \"cat\", \"pos\": \"noun\"}", "--list-format jsonl"),
        (
            b"{\"en\": \"cat\", \"fr\": \"chat\"}\n{\"en\": \"dog\", \"fr\": \"chien\"}",
            "(1 \"en\", 2 \"fr\")",
        ),
        (b"an ninh\nban ngay\n", "--list-format lines"),
        (b"[\"cat\", \"cot\"", "line 1"),
        (b"{\"easy\": [\"cat\", \"cot\"], \"hard\": [\"dog\", \"dot\"]}", "a level deeper"),
        (b"\x1F\x8B\x08\0", "gzip"),
        (b"// my words\n[\"cat\", \"cot\", \"dog\"]", "text above it"),
        (b"['cat', 'cot']", "JSON is malformed"),
        (b"const words = [\"cat\", \"cot\"];", "source"),
        (b"to run\tsprint\nto eat\tdine\ncat\tfeline\n", "--column"),
        (b"cog\t1\t2\ncot\t5\t3\ncat\t50\t2\ndog\t500\t1\n", "--count-column"),
        (b"word,count\ndog,1,234\ncat,999\ncot,5\n", "line 2 seems to have a comma"),
        (b"word,count\ndog,1.2M\ncat,500\ncot,20\ndot,4\n", "line 2 has \"1.2M\""),
        (b"word,count\n", "no usable word"),
        (b"# nothing\n\n", "no usable word"),
        (b"hi-fi\n", "--keep-punctuation"),
    ] {
        let error = read(text, |_| ()).unwrap_err();
        assert!(
            error.reason() == "bad-list" && error.to_string().contains(cause),
            "{}: {error}",
            text.escape_ascii()
        );
    }
}

#[test]
fn options_settle_the_shape_and_the_spelling() {
    assert_eq!(words("cat cot\ndot dog\n", |options| options.split = true), "cat cot dot dog");
    assert_eq!(words("cat cot\ndot dog\n", |options| options.column = "2".parse().ok()), "cot dog");
    assert_eq!(words("English,French\ncat,chat\n", |options| options.column = "french".parse().ok()), "chat");
    let cards = "Q7x!b2\tBasic\tcat\tpet\nr4Tz%9\tBasic\tcot\tbed\nk*Ts34\tBasic\tdot\tmark\n";
    for top in ["", "#separator:tab\n#html:false\n#guid column:1\n"] {
        assert_eq!(words_with(&format!("{top}{cards}"), &[("column", "3")]), "cat cot dot");
    }
    assert_eq!(words_with("{\"en\": \"cat\", \"fr\": \"chat\"}", &[("column", "FR")]), "chat");
    assert_eq!(words("word\nward\n", |_| ()), "word ward");
    assert_eq!(words("word\nward\n", |options| options.column = "word".parse().ok()), "ward");
    assert_eq!(words("penny\nDenny\nǅa\n", |options| options.skip_capitalized = true), "penny");
    assert_eq!(
        words("hi-fi\ncan’t\n1033\na\u{1b}b\n", |options| options.keep_punctuation = true),
        "hi-fi can't 1033"
    );
    assert_eq!(words("año\nMère\n", |options| options.fold_accents = Some("Ñ".into())), "año mere");
    assert_eq!(
        read(b"b\xE4r", |options| options.encoding = Some("latin1".into())).unwrap().words().next(),
        Some("bär")
    );
}

#[test]
fn the_report_counts_each_kind_with_an_example() {
    let list =
        read(format!("cat\nhi-fi\ncat's\nice cream\n{}\na\u{7}\ndog\n", "x".repeat(65)), |_| ()).unwrap();
    let kinds: Vec<_> =
        list.report().skipped.iter().map(|kind| (kind.reason, kind.count, &kind.example[..5])).collect();
    assert_eq!(
        kinds,
        [
            ("phrase", 1, "ice c"),
            ("punctuation", 2, "hi-fi"),
            ("too-long", 1, "xxxxx"),
            ("unprintable", 1, "a\\u{7")
        ]
    );
}

fn commonest_first(index: &Index) -> Vec<&str> {
    let mut words: Vec<_> = index.words().map(|word| (word.rarity(), word.text().unwrap())).collect();
    words.sort_unstable();
    words.into_iter().map(|(_, word)| word).collect()
}

#[test]
fn counts_are_read_in_any_notation_and_add_up() {
    for text in [
        "cat\t900\ncot\t1,234\ndog\t1,234,567\n",
        "cat;900\ncot;1.234\ndog;12.345\n",
        "cat 900\ncot 1,234\ndog 12,345\n",
        "cat,900\ncot,\"1,234\"\ndog,2.3E+10\n",
        "cat;900\ncot;1 234\ndog;1.234,5\n",
        "cat;0,125\ncot;1,234\ndog;2\n",
        "cat;0,5\ncot;1,25\ndog;12\n",
        "cat\t\t50\ncot\t\t500\ndog\t7000\n",
        "dog (500)\ncot (50)\ncat (5)\n",
        "dog: 500\ncot: 50\ncat: 5\n",
        "3\tcat\t1\n2\tcot\t5\n1\tdog\t500\n",
        "Word\t# of uses\ndog\t500\ncot\t50\ncat\t5\n",
        "{\"cat\": {\"count\": 5}, \"cot\": {\"count\": 60}, \"dog\": {\"count\": 700}}",
        "[{\"word\": \"cat\", \"count\": 1.125}, {\"count\": 2.125, \"word\": \"cot\"}, {\"word\": \"dog\", \"count\": 70}]",
        "[[\"cat\", 5], [\"cot\", 60], [\"dog\", 700]]",
        "dog,30\ncot,40\ncat,20\nDog,30\n",
        "{\"cat\": 5, \"cot\": 60, \"dog\": 700}",
    ] {
        assert_eq!(commonest_first(&build(read(text, |_| ()).unwrap())), ["dog", "cot", "cat"], "{text:?}");
    }
}

#[test]
fn ranks_and_labels_are_not_counts() {
    let shuffled: String = crate::random::cube(5)
        .zip(0..)
        .map(|(word, row)| format!("{word}\t{}\n", row * 7 % 32 + 1))
        .collect();
    for text in [
        "1\tdog\n2\tcat\n2\tcot\n4\tcog\n",
        "101 dog\n102 cat\n103 cot\n",
        "1,dog\n4,cat\n7,cot\n",
        "word,freq_rank\ncat,20\ncot,900\ndog,10\n",
        "# word\trank\ncat\t20\ncot\t900\ndog\t10\n",
        "#,Word,Length\n1,cat,3\n2,carts,5\n3,cart,4\n",
        "word,difficulty\ncat,1\ncot,3\ndog,1\n",
        "{\"dog\": 1, \"cat\": 2, \"cot\": 3}",
        &shuffled,
    ] {
        assert!(build(read(text, |_| ()).unwrap()).words().all(|word| word.rarity() == 1), "{text:?}");
    }
    assert_eq!(
        words("cog\t-3.5\ndot\t-2\n", |options| options.set("count-column", "none").unwrap()),
        "cog dot"
    );
    assert!(
        read("word,x\ncat,9\ncot,2\n", |_| ()).unwrap().report().notes[1]
            .to_string()
            .contains("column 2 was taken for counts")
    );
}

#[test]
fn a_second_list_ranks_by_counts_or_ranks_or_order() {
    for frequencies in
        ["dog\nelk\ncot\ncat\n", "cat,5\ncot,60\ndog,700\n", "rank,word\n30,cat\n0,dog\n2,cot\n"]
    {
        let mut options = BuildOptions::default();
        (options.frequencies, options.common_words) = (Some(read(frequencies, |_| ()).unwrap()), Some(9));
        let index = Index::build(read("ant\ncat\ncot\ndog\n", |_| ()).unwrap(), &options).unwrap();
        assert_eq!(commonest_first(&index), ["dog", "cot", "cat", "ant"], "{frequencies:?}");
        assert_eq!(
            index.word("ant").unwrap().vocabulary(),
            Vocabulary::Standard,
            "unknown words are never common"
        );
    }
}

#[test]
fn common_words_are_a_quarter_and_their_ties() {
    let index = build(read("a,90\nb,80\nc,80\nd,7\ne,6\nf,5\ng,4\nh,3\n", |_| ()).unwrap());
    let is_common = |word: &&str| index.word(word).unwrap().vocabulary() <= Vocabulary::Common;
    assert_eq!(commonest_first(&index).into_iter().filter(is_common).collect::<String>(), "abc");
    assert!(index.word("d").unwrap().rarity() > 3 * index.word("c").unwrap().rarity());
}

#[test]
fn a_long_list_is_the_same_in_pieces() {
    let text: String = crate::random::cube(16).map(|word| word + "\nx-\n").collect();
    let list = read(text, |_| ()).unwrap();
    assert!(list.words().eq(crate::random::cube(16).collect::<Vec<_>>()));
    assert_eq!(list.report().skipped[0].count, 1 << 16);
}

#[test]
fn endless_text_is_refused() {
    let error = WordList::read(b"cat\n".chain(std::io::repeat(b'a')), &ListOptions::default()).unwrap_err();
    assert_eq!(error.reason(), "too-large");
}
