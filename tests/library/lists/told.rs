//! Saying what a list is, and the advice to do so.

use changeling::{Message, WordList};

use super::{build, commonest_first, options, words_with};
use crate::random::bytes_of;

#[test]
fn a_format_or_a_pattern_leaves_nothing_to_guess() {
    for (text, setting, expected) in [
        ("Lead\n\nload\ngoad\n", ("list-format", "lines"), "lead load goad"),
        ("2\ncat/S\ncat,5\ndog\n", ("list-format", "lines"), "dog"),
        ("word\ncat\nword\n", ("list-format", "table"), "cat word"),
        ("clue,word\n#pet,cat\na bed,cot\n", ("list-format", "table"), "cat cot"),
        ("# mine\n[\"cat\"]", ("list-format", "json"), "cat"),
        ("bat N: bats\nhot A:\n", ("pattern", r"^(\S+)"), "bat hot"),
        ("x = [\"bat\", \"cat\",\n \"cot\"];\n", ("pattern", "\"([a-z]+)\""), "bat cat cot"),
        ("Bär, cat # dog", ("pattern", r"\pL+"), "bär cat dog"),
        ("cat\nlion\nbär\n", ("max-letters", "3"), "cat bär"),
    ] {
        assert_eq!(words_with(text, &[setting]), expected, "{text:?}");
    }
}

#[test]
fn a_pattern_gives_counts_and_reports_the_lines_that_it_misses() {
    let pattern = options(&[("pattern", r"<(\w+) n=(\S*)>")]);
    let list = WordList::read(&b"<cat n=5> <dog n=1,200>\n\nthe end\n<cot n=60.5>"[..], &pattern).unwrap();
    assert_eq!(
        Vec::from_iter(list.report().messages().map(|message| message.to_string())),
        [r#"--pattern has no match in 1 line, such as line 3, "the end""#]
    );
    assert_eq!(commonest_first(&build(list)), ["dog", "cot", "cat"]);
    let refusal = |text: &str| WordList::read(text.as_bytes(), &pattern).unwrap_err().to_string();
    assert!(refusal("\n<cat n=many>").contains("line 2 has \"many\""));
    assert!(refusal("cat").contains("finds no word"));
}

#[test]
fn bad_and_conflicting_options_are_refused() {
    assert!(options(&[]).set("pattern", "(a").unwrap_err().to_string().ends_with("unclosed group"));
    for settings in [
        [("pattern", "a"), ("split", "true")],
        [("pattern", "a"), ("list-format", "lines")],
        [("inflect", "true"), ("list-format", "json")],
        [("column", "2"), ("list-format", "lines")],
        [("max-letters", "0"), ("split", "true")],
    ] {
        assert_eq!(WordList::read(&b"a"[..], &options(&settings)).unwrap_err().reason(), "bad-option");
    }
}

#[test]
fn a_refusal_or_a_large_loss_names_an_option_and_guesses_no_pattern() {
    for text in [
        "const words = [\"cat\", \"cot\",\n  \"dog\"\n];",
        "<li>cat</li>\n<li>cot</li>\n<li>dog</li>\n",
        "1.cat\n2.cot\n3.dog\n",
        "cat(n)\ncot\ndog(n)\n",
    ] {
        let messages: Vec<Message> = match WordList::read(text.as_bytes(), &options(&[])) {
            Ok(list) => list.report().messages().collect(),
            Err(error) => vec![error.message()],
        };
        let remedy = messages.iter().flat_map(Message::remedies).last().unwrap_or_else(|| panic!("{text}"));
        assert_eq!((remedy.option, remedy.value), ("pattern", None), "{text}");
    }
}

#[test]
fn a_header_with_no_rows_is_not_offered_as_a_list() {
    let error = WordList::read("word,count\n".as_bytes(), &options(&[])).unwrap_err();
    assert_eq!(error.to_string(), "the list has no usable word");
}

#[test]
fn a_binary_file_is_refused_by_its_kind() {
    let index = bytes_of(&build(WordList::from_words(["cat"], &options(&[])).unwrap()));
    for (bytes, name) in [
        (&b"PK\x03\x04\x14\0words.txt"[..], "zip"),
        (b"PK\x03\x04\x14\0xl/workbook.xml", "workbook"),
        (b"\xFD7zXZ\0\0\x04", "xz"),
        (b"BZh91AY&SY\x01", "bzip2"),
        (&index, "--index"),
    ] {
        let message = WordList::read(bytes, &options(&[])).unwrap_err().to_string();
        assert!(message.contains(name) && !message.contains("--encoding"), "{message}");
    }
}

#[test]
fn encodings_go_by_the_labels_that_people_know() {
    for (bytes, label) in [
        (&b"b\xE4r"[..], "latin-1"),
        (b"\xEF\xBB\xBFb\xC3\xA4r", "utf-8-sig"),
        (b"b\0\xE4\0r\0", "UTF_16_LE"),
    ] {
        assert!(
            WordList::read(bytes, &options(&[("encoding", label)])).unwrap().words().eq(["bär"]),
            "{label}"
        );
    }
}
