//! Finding columns by their names.

/// The names of a table's columns, in small letters and without spaces or punctuation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header(pub Vec<String>);

impl Header {
    pub fn new(cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self(cells.into_iter().map(|cell| simplified(cell.as_ref())).collect())
    }

    /// The column with the earliest of these names.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .map(|name| simplified(name))
            .find_map(|wanted| self.0.iter().position(|name| *name == wanted))
    }
}

fn simplified(name: &str) -> String {
    let name = crate::word::trim(name).to_lowercase();
    let letters = name.replace(|c: char| c.is_whitespace() || c.is_ascii_punctuation(), "");
    if letters.is_empty() { name } else { letters }
}
