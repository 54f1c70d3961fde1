//! The languages that have a folder of data. `docs/development.md` describes its files.

use std::sync::OnceLock;

use super::late_file::LateFile::{self, Downloaded, Embedded};
use super::late_file::{CLUES, CROSSWORD};
use crate::util::sorted_lines;

/// A WebAssembly module without built-in English is downloaded by every player of a static site. It embeds no data, and
/// is [given](Language::supply) that of the site's own language.
pub(super) const IS_EMBEDDED: bool = cfg!(any(feature = "english", not(target_family = "wasm")));

/// English comes first, since it is the catalogue for any language that has none.
static TABLE: [Language; 5] = [
    Language {
        crossword: Embedded(embedded!(cfg!(feature = "puzzles"), "languages/en/crossword.tsv")),
        sounds: embedded!(cfg!(feature = "puzzles"), "languages/en/sounds.tsv"),
        ..language!("en", whole_list: "english.tsv")
    },
    language!("de"),
    language!("es"),
    language!("fr"),
    language!("pt"),
];
static SUPPLIED: OnceLock<Language> = OnceLock::new();
/// The file of a static site that has the small parts of its language.
const FIRST_FILE: &str = "language.txt";
/// Stands between those parts.
const FILE_SEPARATOR: &str = "\u{1C}";

/// The content of a language's files. One that no enabled feature reads is empty.
#[derive(Debug)]
#[cfg_attr(not(feature = "api"), allow(dead_code))]
pub(crate) struct Language {
    pub code: &'static str,
    /// A word, its size and its marks on each line.
    pub(super) words: &'static str,
    /// Whether `words` is a whole word list, and not just the familiar and the sensitive words.
    pub(super) has_whole_list: bool,
    clues: LateFile,
    /// Second clues, in the style of a quick crossword. Only English has these, and `sounds`.
    crossword: LateFile,
    /// A word on each line and, if it sounds as it is spelt, its letters and groups of letters.
    sounds: &'static str,
    pairs: &'static str,
    /// A family of forms on each line, with its base form first.
    pub(super) forms: &'static str,
    pub(super) function_words: &'static str,
    /// The page's text, in Fluent syntax.
    pub(super) catalog: &'static str,
}

macro_rules! embedded {
    ($is_read:expr, $($path:expr),+) => {
        if $is_read { include_str!(concat!("../../data/", $($path),+)) } else { "" }
    };
}

macro_rules! language {
    ($code:literal) => {
        language!($code, embedded!(true, "languages/", $code, "/words.tsv"), false)
    };
    ($code:literal, whole_list: $file:literal) => {
        language!($code, embedded!(cfg!(feature = "english"), $file), true)
    };
    ($code:literal, $words:expr, $has_whole_list:literal) => {
        Language {
            code: $code,
            words: $words,
            has_whole_list: $has_whole_list,
            clues: Embedded(embedded!(cfg!(feature = "puzzles"), "languages/", $code, "/clues.tsv")),
            crossword: Embedded(""),
            sounds: "",
            pairs: embedded!(true, "languages/", $code, "/pairs.tsv"),
            forms: embedded!(cfg!(feature = "puzzles"), "languages/", $code, "/forms.txt"),
            function_words: embedded!(cfg!(feature = "puzzles"), "languages/", $code, "/function-words.txt"),
            catalog: embedded!(cfg!(feature = "api"), "languages/", $code, "/catalog.ftl"),
        }
    };
}
use {embedded, language};

#[cfg_attr(not(feature = "api"), allow(dead_code))]
impl Language {
    pub fn all() -> &'static [Self] {
        if IS_EMBEDDED { &TABLE } else { Self::supplied().map_or(&[], std::slice::from_ref) }
    }

    pub fn supplied() -> Option<&'static Self> {
        SUPPLIED.get()
    }

    /// The language of a tag such as `pt-BR`, whatever its region.
    pub fn of(tag: &str) -> Option<&'static Self> {
        let code = tag.split('-').next()?;
        Self::all().iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn is_english(&self) -> bool {
        self.code == "en"
    }

    /// Every word that has a clue, with the clue, in code-point order.
    pub fn clues(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        sorted_lines::rows(self.clues.text())
    }

    pub fn clue(&self, word: &str) -> Option<&'static str> {
        sorted_lines::find(self.clues.text(), word)
    }

    pub fn crossword_clue(&self, word: &str) -> Option<&'static str> {
        sorted_lines::find(self.crossword.text(), word)
    }

    pub fn has_crossword_clues(&self) -> bool {
        !self.crossword.text().is_empty()
    }

    /// Each word whose sounds are known, with its parts between spaces, as in `sh a_e p`. A word that does not sound as
    /// it is spelt has no parts.
    pub fn sounds(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        sorted_lines::rows(self.sounds)
    }

    /// Ends that are related in meaning, each a fair puzzle under `change1`, in the direction that reads best.
    pub fn related_pairs(&self) -> impl Iterator<Item = [&'static str; 2]> + use<> {
        self.links().map(|(pair, _)| pair)
    }

    /// The same pairs, each with a line that says how its words are linked.
    pub fn links(&self) -> impl Iterator<Item = ([&'static str; 2], &'static str)> + use<> {
        sorted_lines::rows(self.pairs)
            .filter_map(|(first, rest)| rest.split_once('\t').map(|(second, link)| ([first, second], link)))
    }

    /// What the games need of it once an index has been annotated, as the names and contents of a static site's files.
    pub fn files(language: Option<&Self>) -> [(&'static str, String); 3] {
        let text = |of: fn(&Self) -> String| language.map(of).unwrap_or_default();
        [
            (FIRST_FILE, text(|it| [it.code, it.pairs, it.forms, it.function_words].join(FILE_SEPARATOR))),
            (CLUES.name, text(|it| it.clues.text().into())),
            (CROSSWORD.name, text(|it| it.crossword.text().into())),
        ]
    }

    /// Takes one of [`Self::files`], in a program that embeds no data.
    pub fn supply(name: &str, text: String) {
        if let Some(download) = [&CLUES, &CROSSWORD].iter().find(|download| download.name == name) {
            download.text.get_or_init(|| text);
        } else if let [code, pairs, forms, function_words] =
            Vec::from_iter(text.leak().split(FILE_SEPARATOR))[..]
        {
            SUPPLIED.get_or_init(|| Self {
                code,
                words: "",
                has_whole_list: false,
                clues: Downloaded(&CLUES),
                crossword: Downloaded(&CROSSWORD),
                sounds: "",
                pairs,
                forms,
                function_words,
                catalog: "",
            });
        }
    }
}
