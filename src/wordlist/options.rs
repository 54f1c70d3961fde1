//! How to read a word list.

use std::str::FromStr;

use regex::Regex;

use super::text::named_encoding;
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::options::form::{self, Form, Kind, OptionValue, Options};
use crate::options::named::named;
use crate::util::printable::excerpt;
use crate::word::{Normalizer, language_tag};

/// A column of a table: by its number, from 1, or by its heading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The first column is 1.
    Number(usize),
    /// A heading, in any letter case.
    Name(String),
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(0) => Err(Error::BadOption(message!("column-zero", "columns are numbered from 1"))),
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
    /// JSON Lines: a record on each line.
    JsonLines,
    /// The first sheet of an xlsx or ods file. It needs the feature `spreadsheets`.
    Spreadsheet,
}

named!(ListFormat, "list format", {
    Lines => "lines", Table => "table", Json => "json", JsonLines => "jsonl", Spreadsheet => "spreadsheet", Hunspell => "hunspell"
});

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

impl Options for ListOptions {
    fn describe(&mut self, form: &mut Form<'_>) {
        self.describe_layout(form);
        form.parsed("language TAG", &mut self.language, checked_tag).help(
            "The list's language, such as tr or pt-BR, whose spelling rules then apply to questions too",
        );
        form.words("letters A,B", Kind::Words, &mut self.letters).help("Count each of these sequences as one letter, as in ch,sh,th; or \"none\" [default: the language's own]");
        form.option("inflect", &mut self.inflect)
            .help("Take every form that a Hunspell dictionary's .aff allows, and not only the stems");
        form.option("max-letters N", &mut self.max_letters).help("Leave out longer words");
        form.option("skip-capitalized", &mut self.skip_capitalized)
            .help("Leave out entries that hold a capital letter, such as proper names");
        form.option("keep-punctuation", &mut self.keep_punctuation)
            .help("Keep entries with punctuation or digits, each counted as a letter");
        form.option("fold-accents EXCEPT", &mut self.fold_accents)
            .kind(Kind::FlagOrValue(&[]))
            .help("Treat é as e, apart from the letters given, as in --fold-accents=ñ");
    }
}

impl ListOptions {
    /// The options that say how a file is laid out, which any list may need.
    pub(crate) fn describe_layout(&mut self, form: &mut Form<'_>) {
        form.parsed("encoding LABEL", &mut self.encoding, |text| {
            named_encoding(Some(text)).map(|_| text.to_owned())
        })
        .help("The encoding of every text file that is neither UTF-8 nor marked by a BOM, such as latin1");
        form.option("column N|NAME", &mut self.column)
            .help("Which column holds the word, from 1 or by its heading");
        form.custom("count-column N|NAME", Kind::IntegerOrText, |text| self.set_count_column(text))
            .help("Which column holds the count; or \"none\" to ignore counts");
        form.option("split", &mut self.split).help("Take every field of every line as a word");
        form.option("list-format FORMAT", &mut self.list_format)
            .help("Say what the list is: lines, table, json, jsonl, spreadsheet or hunspell");
        form.parsed("pattern REGEX", &mut self.pattern, |text| Ok(compile(text)?.to_string())).help(
            "Take each match in each line as an entry: group 1 is the word, and group 2, if any, its count",
        );
    }

    /// Sets an option from text, by the name of its field or of its command-line flag.
    ///
    /// `count-column` also takes `none`, for [`ignore_counts`](Self::ignore_counts).
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        form::set_by_name(self, name, value)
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

    /// Refuses options that ask for two ways of reading at once.
    pub(super) fn check(&self) -> Result<()> {
        if self.max_letters == Some(0) {
            return Err(Error::BadOption(message!("max-letters-zero", "{--max-letters} must be at least 1")));
        }
        use ListFormat::{Hunspell, Json, JsonLines, Lines, Spreadsheet, Table};
        let column = if self.column.is_some() { "column" } else { "count-column" };
        // Each option that says how to read the list, and the formats that it can go with.
        let ways: [(bool, &str, &[ListFormat]); 4] = [
            (self.pattern.is_some(), "pattern", &[]),
            (self.inflect, "inflect", &[Hunspell]),
            (self.split, "split", &[Lines, Table, Json, JsonLines, Spreadsheet]),
            (
                self.column.is_some() || self.column_of_counts().is_some(),
                column,
                &[Table, Json, JsonLines, Spreadsheet],
            ),
        ];
        let mut given = ways.into_iter().filter(|way| way.0);
        let (name, other) = match (given.next(), given.next(), self.list_format) {
            (Some((_, name, _)), Some((_, other, _)), _) => (name, option(other)),
            (Some((_, name, formats)), _, Some(format)) if !formats.contains(&format) => {
                (name, option("list-format").set_to(format))
            }
            _ => return Ok(()),
        };
        Err(Error::BadOption(message!(
            "list-options-conflict",
            "{option} does not go with {other}",
            option = option(name),
            other
        )))
    }

    pub(super) fn normalizer(&self) -> Result<Normalizer> {
        let language = self.language.as_deref().map(checked_tag).transpose()?;
        Normalizer::new(language, self.keep_punctuation, self.fold_accents.as_deref(), &self.letters)
    }
}

fn checked_tag(text: &str) -> Result<String> {
    language_tag(text).ok_or_else(|| {
        Error::BadOption(message!(
            "bad-language",
            "\"{text}\" is no language tag, such as es, tr or pt-BR",
            text = excerpt(text)
        ))
    })
}

pub(super) fn compile(pattern: &str) -> Result<Regex> {
    Regex::new(pattern).map_err(|error| {
        // The lines above the last one draw the pattern again.
        let error = error.to_string();
        let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
        Error::BadOption(message!(
            "bad-pattern",
            "\"{text}\" is no regular expression: {cause}",
            text = excerpt(pattern),
            cause
        ))
    })
}
