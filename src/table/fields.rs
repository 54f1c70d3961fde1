//! Deciding which column of a table holds what. Every kind of file goes through [`assign`].

use super::columns::Column;
use super::headings::{Heading, is_same_name};
#[cfg(feature = "puzzles")]
use crate::error::message::{Message, listed, message};

/// Something that a kind of file has a column for.
pub(crate) struct Field {
    /// Its usual heading, which wins over the others that name it.
    pub name: &'static str,
    pub headings: &'static [Heading],
    /// Whether a column under one of those headings can hold it. A column of numbers headed `Word` cannot.
    pub admits: fn(&Column<'_>) -> bool,
    /// How well the content of a column suits it, given all the columns. 0 rules the column out.
    pub fit: fn(&Column<'_>, &[Column<'_>]) -> usize,
    /// Whether it takes every column that suits it, and not just one.
    pub repeats: bool,
}

/// Several columns suit a field equally well.
pub(crate) struct Doubt {
    #[cfg_attr(not(feature = "puzzles"), expect(dead_code, reason = "a word list has its own message"))]
    pub field: &'static str,
    pub places: Vec<usize>,
}

/// Sets the [`field`](Column::field) of each column that holds one: by its heading, or failing that by its content,
/// where one column fits better than all the others. A field that the caller has set on a column stays there.
///
/// After a doubt it goes on with the first of the columns, so that a message can show a header that would settle it.
pub(crate) fn assign(fields: &[&Field], columns: &mut [Column<'_>]) -> Result<(), Doubt> {
    let mut doubt = None;
    for score in [Field::score_heading, Field::score_content] {
        for field in fields {
            if field.columns(columns).next().is_some() {
                continue;
            }
            let is_free = |column: &Column<'_>| column.field.is_none();
            let scores =
                columns.iter().map(|column| if is_free(column) { score(field, column, columns) } else { 0 });
            let scores = Vec::from_iter(scores);
            let least = if field.repeats { 1 } else { scores.iter().copied().fold(1, usize::max) };
            let mut places = Vec::from_iter((0..scores.len()).filter(|&place| scores[place] >= least));
            if places.len() > 1 && !field.repeats {
                doubt.get_or_insert(Doubt { field: field.name, places: places.clone() });
                places.truncate(1);
            }
            places.into_iter().for_each(|place| columns[place].field = Some(field.name));
        }
    }
    doubt.map_or(Ok(()), Err)
}

impl Field {
    /// A field that only a heading can name.
    #[cfg(feature = "puzzles")]
    pub const fn headed(name: &'static str, headings: &'static [Heading]) -> Self {
        Self { name, headings, admits: |_| true, fit: |_, _| 0, repeats: false }
    }

    /// The columns that hold it.
    pub fn columns<'a, 'b>(
        &self,
        columns: &'a [Column<'b>],
    ) -> impl Iterator<Item = &'a Column<'b>> + use<'a, 'b> {
        let name = self.name;
        columns.iter().filter(move |column| column.field == Some(name))
    }

    /// The place of the first column that holds it.
    pub fn place(&self, columns: &[Column<'_>]) -> Option<usize> {
        self.columns(columns).next().map(|column| column.place)
    }

    /// Whether a column's heading is one of this field's.
    pub fn is_named_by(&self, column: &Column<'_>) -> bool {
        column.kind.is_some_and(|kind| self.headings.contains(&kind))
    }

    fn score_heading(&self, column: &Column<'_>, _: &[Column<'_>]) -> usize {
        let is_usual = column.heading.is_some_and(|heading| is_same_name(heading, self.name));
        if self.is_named_by(column) && (self.admits)(column) { 1 + usize::from(is_usual) } else { 0 }
    }

    fn score_content(&self, column: &Column<'_>, columns: &[Column<'_>]) -> usize {
        (self.fit)(column, columns)
    }
}

impl Doubt {
    /// The refusal for a kind of file that has no option to name a column.
    #[cfg(feature = "puzzles")]
    pub fn message(&self, columns: &[Column<'_>]) -> Message {
        let name = |column: &Column<'_>| {
            let is_kept = column.kind.is_some() && !self.places.contains(&column.place);
            let heading = column.heading.filter(|heading| is_kept && !heading.is_empty());
            format!("\"{}\"", heading.or(column.field).unwrap_or("other"))
        };
        message!(
            "ambiguous-columns",
            "columns {columns} could each hold the {field}; give the table a header that says which does, such as {headings}",
            columns = Column::listed(self.places.iter().map(|&place| &columns[place])),
            field = self.field,
            headings = listed(columns.iter().map(name), ", ")
        )
    }
}
