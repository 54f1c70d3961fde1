//! How to read a word list.

use std::cmp::Reverse;
use std::str::FromStr;

use super::pattern;
use super::report::excerpt;
use crate::error::{Error, Result};
use crate::message::{legacy, message, option};
use crate::named::named;
use crate::setting::{self, Kind, OptionValue, Setting, setting};
use crate::word::{MAX_KEPT_BYTES, Normalizer, is_showable, language_tag, own_letters, own_multigraphs};

/// A column of a table: by its number, from 1, or by its heading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The first column is 1.
    Number(usize),
    /// A heading, in any letter case.
    Name(String),
}

impl Column {
    pub(super) fn is_headed(&self, cell: &str) -> bool {
        matches!(self, Self::Name(name) if name.to_lowercase() == cell.to_lowercase())
    }
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(0) => Err(Error::bad_option("columns are numbered from 1")),
            Ok(number) => Ok(Self::Number(number)),
            Err(_) => Ok(Self::Name(text.to_owned())),
        }
    }
}

/// What kind of file a list is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListFormat {
    /// A word a line, with no title or header.
    Lines,
    /// Rows of cells, such as CSV.
    Table,
    /// An array of words or of records, or an object with words as keys.
    Json,
    /// A Hunspell dictionary.
    Hunspell,
}

named!(ListFormat, "list format", { Lines => "lines", Table => "table", Json => "json", Hunspell => "hunspell" });

/// How to read a word list. The default suits most lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The encoding of text that is neither UTF-8 nor marked by a BOM, such as `"latin1"`.
    pub encoding: Option<String>,
    /// The column that holds the words.
    pub column: Option<Column>,
    /// The column that holds the counts.
    pub count_column: Option<Column>,
    /// Read no counts, whatever the list holds.
    pub ignore_counts: bool,
    /// Take every field of every line as a word.
    pub split: bool,
    /// Leave out entries that hold a capital letter.
    pub skip_capitalized: bool,
    /// Keep entries with punctuation or digits, each counted as a letter.
    pub keep_punctuation: bool,
    /// Treat `é` as `e`, apart from the letters in this string.
    pub fold_accents: Option<String>,
    /// The tag of the language whose spelling rules apply, such as `"tr"`. A Hunspell `.aff` may supply it.
    pub language: Option<String>,
    /// Sequences that count as one letter each, such as `"ch"`, in place of the language's own. With just `"none"`,
    /// there are none.
    pub letters: Vec<String>,
    /// For a Hunspell dictionary: every form that its affix file allows, and not only the stems.
    pub inflect: bool,
    /// Leave out words with more letters.
    pub max_letters: Option<usize>,
    /// What the file is, where that is not to be worked out.
    pub list_format: Option<ListFormat>,
    /// A regular expression. Each match in each line is an entry: group 1 is the word, and any group 2 its count.
    pub pattern: Option<String>,
}

impl OptionValue for Column {
    const KIND: Kind = Kind::IntegerOrText;

    fn from_text(text: &str) -> Result<Self> {
        text.parse()
    }
}

impl ListOptions {
    /// The options that say how a file is laid out, which any list may need.
    pub(crate) const FORM_SETTINGS: &[Setting<Self>] = &[
        setting!("encoding" "LABEL", encoding,
            "The encoding of text that is neither UTF-8 nor marked by a BOM, such as latin1"),
        setting!("column" "N|NAME", column, "Which column holds the word, from 1 or by its heading"),
        Setting::new(
            "count-column",
            "N|NAME",
            Kind::IntegerOrText,
            "Which column holds the count; or \"none\" to ignore counts",
            Self::set_count_column,
        ),
        setting!("split", split, "Take every field of every line as a word"),
        setting!("list-format" "FORMAT", list_format,
            "Say what the list is: lines, table, json or hunspell"),
        setting!("pattern" "REGEX", pattern = |text| pattern::compile(text).map(|regex| regex.to_string()),
            "Take each match in each line as an entry: group 1 is the word, and group 2, if any, its count"),
    ];

    /// The options that say which entries are words, and how they are spelt.
    pub(crate) const WORD_SETTINGS: &[Setting<Self>] = &[
        setting!("language" "TAG", language = checked_tag,
            "The list's language, such as tr or pt-BR, whose spelling rules then apply to questions too"),
        setting!(Words "letters" "A,B", letters,
            "Count each of these sequences as one letter, as in ch,sh,th; or \"none\" [default: the language's own]"),
        setting!(
            "inflect",
            inflect,
            "Take every form that a Hunspell dictionary's .aff allows, and not only the stems"
        ),
        setting!("max-letters" "N", max_letters, "Leave out longer words"),
        setting!(
            "skip-capitalized",
            skip_capitalized,
            "Leave out entries that hold a capital letter, such as proper names"
        ),
        setting!(
            "keep-punctuation",
            keep_punctuation,
            "Keep entries with punctuation or digits, each counted as a letter"
        ),
        Setting::new(
            "fold-accents",
            "EXCEPT",
            Kind::FlagOrValue(&[]),
            "Treat é as e, apart from the letters given, as in --fold-accents=ñ",
            |options, kept| {
                options.fold_accents = Some(kept.to_owned());
                Ok(())
            },
        ),
    ];

    /// Sets an option from text, by the name of its field or of its command-line flag.
    ///
    /// `count-column` also takes `none`, for [`ignore_counts`](Self::ignore_counts).
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        setting::set_by_name(&[Self::FORM_SETTINGS, Self::WORD_SETTINGS], self, name, value)
    }

    fn set_count_column(&mut self, text: &str) -> Result<()> {
        match text {
            "none" => self.ignore_counts = true,
            _ => self.count_column = Some(text.parse()?),
        }
        Ok(())
    }

    pub(super) fn column_of_counts(&self) -> Option<&Column> {
        self.count_column.as_ref().filter(|_| !self.ignore_counts)
    }

    pub(super) fn names_a_column(&self) -> bool {
        self.column.is_some() || self.column_of_counts().is_some()
    }

    /// Refuses options that ask for two ways of reading at once.
    pub(super) fn check(&self) -> Result<()> {
        if self.max_letters == Some(0) {
            return Err(Error::bad_option(legacy![option("max-letters"), " must be at least 1"]));
        }
        if self.split && self.names_a_column() {
            return Err(Error::bad_option(legacy![
                option("split"),
                " takes every field as a word, so no column can be named with it"
            ]));
        }
        let column = if self.column.is_some() { "column" } else { "count-column" };
        // Each option that says how to read the list, and the formats that it can go with.
        let ways: [(bool, &str, &[ListFormat]); 4] = [
            (self.pattern.is_some(), "pattern", &[]),
            (self.inflect, "inflect", &[ListFormat::Hunspell]),
            (self.split, "split", &[ListFormat::Lines, ListFormat::Table]),
            (self.names_a_column(), column, &[ListFormat::Table, ListFormat::Json]),
        ];
        let mut given = ways.into_iter().filter(|way| way.0);
        let (name, other) = match (given.next(), given.next(), self.list_format) {
            (Some((_, name, _)), Some((_, other, _)), _) => (name, option(other)),
            (Some((_, name, formats)), _, Some(format)) if !formats.contains(&format) => {
                (name, option("list-format").set_to(format))
            }
            _ => return Ok(()),
        };
        Err(Error::bad_option(legacy![option(name), " does not go with ", other]))
    }

    pub(super) fn normalizer(&self) -> Result<Normalizer> {
        let language = self.language.as_deref().map(checked_tag).transpose()?;
        let mut normalizer =
            Normalizer { keep_punctuation: self.keep_punctuation, ..Normalizer::for_language(language) };
        if let Some(named) = &self.fold_accents {
            // The index stores the alphabet's own letters with the rest, so that they stay as they were built.
            let own = normalizer.language.as_deref().map_or("", own_letters);
            let kept = normalizer.normalize(named).into_owned() + own;
            if kept.len() > MAX_KEPT_BYTES {
                return Err(Error::bad_option(message!(
                    "too-many-kept-letters",
                    "{--fold-accents} can keep at most {limit} bytes of letters",
                    limit = MAX_KEPT_BYTES - own.len()
                )));
            }
            normalizer.fold_accents = Some(kept);
        }
        normalizer.multigraphs = self.multigraphs(&normalizer)?;
        Ok(normalizer)
    }

    /// The letters of several characters, spelt as `normalizer` spells words, the longest first.
    fn multigraphs(&self, normalizer: &Normalizer) -> Result<Vec<String>> {
        let named: Vec<&str> = match self.letters.as_slice() {
            [] => normalizer.language.as_deref().map_or(&[][..], own_multigraphs).to_vec(),
            [only] if only.eq_ignore_ascii_case("none") => Vec::new(),
            letters => letters.iter().map(String::as_str).collect(),
        };
        let mut multigraphs = Vec::new();
        for text in named {
            let letter = normalizer.normalize(text);
            if !is_showable(&letter) || letter == "none" {
                return Err(Error::bad_option(message!(
                    "bad-letter",
                    "\"{text}\" cannot be a letter; write {--letters ch,sh,th}, or {--letters none} by itself",
                    text = excerpt(text)
                )));
            }
            // Someone may name a whole alphabet.
            if normalizer.letter_count(&letter) > 1 {
                multigraphs.push(letter.into_owned());
            }
        }
        multigraphs.sort_by_key(|letter| (Reverse(letter.len()), letter.clone()));
        multigraphs.dedup();
        let limit = MAX_KEPT_BYTES - normalizer.fold_accents.as_ref().map_or(0, String::len);
        if multigraphs.join(",").len() > limit {
            return Err(Error::bad_option(message!(
                "too-many-letters",
                "{--letters} can have at most {limit} bytes, with its commas",
                limit
            )));
        }
        Ok(multigraphs)
    }
}

fn checked_tag(text: &str) -> Result<String> {
    language_tag(text).ok_or_else(|| {
        Error::bad_option(format!("\"{}\" is no language tag, such as es, tr or pt-BR", excerpt(text)))
    })
}
