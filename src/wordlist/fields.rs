//! The columns of a word list: its words, and their counts or their ranks.

use super::options::{self, ListOptions};
use crate::table::{Column, Field, FileKind, Heading, is_same_name};

pub(super) const WORD: Field = Field {
    name: "word",
    headings: &[Heading::Word],
    admits: |column| !column.is_numeric(),
    fit: |column, all| fit_of_words(column, all, column.holds_tags() && column.place > 0),
    repeats: false,
};
/// Between spaces, a column of a few repeated words is more likely the end of some phrases than their tags.
pub(super) const SPACED_WORD: Field = Field { fit: |column, all| fit_of_words(column, all, false), ..WORD };
pub(super) const COUNT: Field = Field {
    name: "count",
    headings: &[Heading::Count],
    admits: |column| column.is_numeric(),
    fit: |column, all| {
        usize::from(is_weight(column) && column.kind != Some(Heading::Rank) && !holds_ranks(column, all))
    },
    repeats: false,
};
pub(super) const RANK: Field = Field {
    name: "rank",
    headings: &[Heading::Rank],
    fit: |column, all| usize::from(is_weight(column) && holds_ranks(column, all)),
    repeats: true,
    ..COUNT
};

/// A word list that is read with these options.
pub(super) struct List<'a>(pub &'a ListOptions);

impl FileKind for List<'_> {
    const HEADINGS: &'static [Heading] = {
        use Heading::*;
        &[Rank, Label, Count, Tag, Remark, Clue, Word]
    };

    fn names_fields(&self, cells: &[&str]) -> bool {
        names_columns(cells.iter().copied())
    }

    /// The user has named one of its columns.
    fn must_be_header(&self, cells: &[&str]) -> bool {
        self.0.column.iter().chain(self.0.column_of_counts()).any(|column| {
            matches!(column, options::Column::Name(name) if cells.iter().any(|cell| is_same_name(cell, name)))
        })
    }

    /// A lone column is a table only if the user says so, and its heading is then no entry.
    fn heads_lone_column(&self, cell: &str) -> bool {
        self.0.list_format.is_some() && heading(cell) == Some(Heading::Word)
    }

    fn column_of_entries(&self, margin: usize) -> Option<usize> {
        Some(if let Some(options::Column::Number(number)) = self.0.column {
            number.saturating_sub(1)
        } else {
            margin
        })
    }
}

pub(super) fn heading(cell: &str) -> Option<Heading> {
    Heading::of(cell, List::HEADINGS)
}

/// Whether cells name a column of words, and one of something else.
pub(super) fn names_columns<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let kinds: Vec<Heading> = cells.filter_map(heading).collect();
    kinds.contains(&Heading::Word) && kinds.iter().any(|&kind| kind != Heading::Word)
}

fn fit_of_words(column: &Column<'_>, all: &[Column<'_>], holds_tags: bool) -> usize {
    // Entries come before their definitions, even where most entries are phrases.
    let first_text = all.iter().position(|other| other.single_words > 0 && !other.is_numeric());
    let fits = column.holds_words() || first_text == Some(column.place);
    usize::from(fits) * (1 + 2 * usize::from(column.kind.is_none()) + usize::from(!holds_tags))
}

/// Whether a column has numbers that may say how common the words are.
fn is_weight(column: &Column<'_>) -> bool {
    let is_usual = match column.kind {
        Some(Heading::Rank | Heading::Count) => true,
        // A field that few records have, such as Wiktionary's `etymology_number`, is no count.
        kind => kind != Some(Heading::Label) && (column.heading.is_none() || 2 * column.filled > column.rows),
    };
    is_usual && column.is_numeric() && column.field != Some(WORD.name)
}

/// Whether the numbers rise in small steps with few ties, or are 1 to n out of order: real counts are far from evenly
/// spread. With no other numbers beside them, a few such numbers, or ones that only fall, are likelier counts.
fn holds_ranks(column: &Column<'_>, all: &[Column<'_>]) -> bool {
    let has_others = all.iter().filter(|other| is_weight(other)).count() > 1;
    let (numbers, count) = (column.numbers.iter().copied(), column.numbers.len() as f64);
    let (least, most) = (numbers.clone().fold(f64::MAX, f64::min), numbers.clone().fold(0.0, f64::max));
    let rises = column.numbers.windows(2).filter(|pair| pair[0] < pair[1]).count() as f64;
    let widest_step = if least <= 1.0 || count >= 10.0 { 5.0 } else { 1.0 };
    let counts_up =
        column.numbers.is_sorted() && 2.0 * rises >= count && most - least <= widest_step * (count - 1.0);
    let is_even = (2.0 * numbers.clone().sum::<f64>() / count - least - most).abs() <= 0.1 * count;
    let is_one_to_n = least <= 1.0 && (most - least + 1.0 - count).abs() <= 0.1 * count && is_even;
    numbers.clone().all(|number| number.fract() == 0.0)
        && (counts_up || is_one_to_n && count > 1.0 && (has_others || count >= 10.0 && rises > 0.0))
}
