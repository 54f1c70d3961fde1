//! Putting any bytes through the list reader. A property test and the fuzzer share this.

use super::zip::{ods, xlsx};
use changeling::{BuildOptions, Index, ListOptions, WordList, printable};

/// Parts a dictionary from its affix file, or a list from its pattern. No text holds it.
pub const DIVIDER: u8 = 0;

const LANGUAGES: [&str; 16] =
    ["en", "tr", "el", "he", "fa", "de", "ca", "ar", "cy", "hu", "hr", "uk", "ro", "ja", "nl", "es"];
const FORMATS: [&str; 8] = ["lines", "table", "json", "hunspell", "jsonl", "spreadsheet", "jsonl", "table"];
const RULES: [&str; 4] = ["change1", "edit1", "change2+anagram", "edit2"];

/// Three bytes choose the options. Whatever is read must be words that make a sound index.
pub fn read(bytes: &[u8]) {
    let Some((&[spelling, form, choices], rest)) = bytes.split_first_chunk() else { return };
    let divided = rest.iter().position(|&byte| byte == DIVIDER).map(|end| (&rest[..end], &rest[end + 1..]));
    let mut options = options(spelling, form, choices);
    let outcome = match (form >> 6, divided) {
        (1, Some((text, pattern))) => {
            options.pattern = Some(String::from_utf8_lossy(pattern).into_owned());
            WordList::read(text, &options)
        }
        (2 | 3, Some((dic, aff))) => {
            options.inflect = form >> 6 == 3;
            WordList::read_hunspell(dic, aff, &options)
        }
        // A change to a real workbook would only fail its checksum, so the bytes are the XML of its sheet.
        _ if form & 32 != 0 => {
            let workbook = if choices & 1 == 0 { xlsx(rest) } else { ods(rest) };
            WordList::read(workbook.as_slice(), &options)
        }
        _ => WordList::read(rest, &options),
    };
    match outcome {
        Ok(list) => check(&list, RULES[usize::from(choices >> 6)]),
        Err(error) => assert_text(&error.to_string()),
    }
}

fn options(spelling: u8, form: u8, choices: u8) -> ListOptions {
    let settings = [
        (spelling & 1, "keep-punctuation", "true"),
        (spelling & 2, "skip-capitalized", "true"),
        (spelling & 4, "fold-accents", "ñ"),
        (spelling & 8, "encoding", "latin1"),
        (spelling & 16, "language", LANGUAGES[usize::from(choices & 7 | spelling >> 7 << 3)]),
        (spelling & 32, "max-letters", "4"),
        (spelling & 64, "letters", "ab,aba,bb,c'a,σς"),
        (form & 1, "split", "true"),
        (form & 2, "column", if choices & 32 == 0 { "2" } else { "word" }),
        (form & 4, "count-column", "none"),
        (form & 8, "list-format", FORMATS[usize::from(choices >> 3 & 3 | form >> 2 & 4)]),
    ];
    let mut options = ListOptions::default();
    for (_, name, value) in settings.into_iter().filter(|&(bit, ..)| bit != 0) {
        options.set(name, value).unwrap();
    }
    options
}

fn check(list: &WordList, rule: &str) {
    for (line, message) in list.report().messages().map(|message| (message.to_string(), message)) {
        assert_text(&line);
        assert_eq!(line, message.to_string());
    }
    // A few affixes can make so many short words that their edges would fill the memory.
    if list.words().len() > 2000 {
        return;
    }
    let mut options = BuildOptions::default();
    options.rule = rule.parse().unwrap();
    let index = Index::build(list.clone(), &options).unwrap();
    index.check().unwrap();
    for word in list.words() {
        assert_eq!(index.word(word).map(|found| found.text().unwrap()), Some(word));
    }
}

fn assert_text(text: &str) {
    assert_eq!(printable(text), text);
}
