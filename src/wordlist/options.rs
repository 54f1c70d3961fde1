//! How to read a word list.

use std::str::FromStr;

use crate::word::{MAX_KEPT_BYTES, Spelling};
use crate::{Error, Result, named};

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
}

impl ListOptions {
    /// Sets an option from text, by the name of its field or of its command-line flag.
    ///
    /// `count-column` also takes `none`, for [`ignore_counts`](Self::ignore_counts).
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name.replace('_', "-").as_str() {
            "encoding" => self.encoding = Some(value.to_owned()),
            "column" => self.column = Some(value.parse()?),
            "count-column" if value == "none" => self.ignore_counts = true,
            "count-column" => self.count_column = Some(value.parse()?),
            "ignore-counts" => self.ignore_counts = named::flag(name, value)?,
            "split" => self.split = named::flag(name, value)?,
            "skip-capitalized" => self.skip_capitalized = named::flag(name, value)?,
            "keep-punctuation" => self.keep_punctuation = named::flag(name, value)?,
            "fold-accents" => self.fold_accents = Some(value.to_owned()),
            _ => return Err(named::unknown(name)),
        }
        Ok(())
    }

    pub(super) fn column_of_counts(&self) -> Option<&Column> {
        self.count_column.as_ref().filter(|_| !self.ignore_counts)
    }

    pub(super) fn spelling(&self) -> Result<Spelling> {
        let fold_accents =
            self.fold_accents.as_deref().map(|kept| Spelling::default().normalize(kept).into_owned());
        if fold_accents.as_ref().is_some_and(|kept| kept.len() > MAX_KEPT_BYTES) {
            return Err(Error::bad_option(format!(
                "--fold-accents can keep at most {MAX_KEPT_BYTES} bytes of letters"
            )));
        }
        Ok(Spelling { keep_punctuation: self.keep_punctuation, fold_accents })
    }
}
