//! Which mark stands between the cells of a table.

use super::lines::{bare, contents};
use super::numbers::is_number;

/// What separates the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Colon,
    Equals,
    Spaces,
}

impl Separator {
    const ALL: [Self; 7] =
        [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Colon, Self::Equals, Self::Spaces];

    pub fn byte(self) -> u8 {
        b"\t;,|:= "[self as usize]
    }

    /// The separator that most lines have: a tab, or else the mark that comes first, or else spaces. Failing
    /// those, one that some lines have: any tab, or a mark before a number.
    pub fn of(text: &str) -> Option<Self> {
        let is_present = |separator: &Self| memchr::memchr(separator.byte(), text.as_bytes()).is_some();
        let present: Vec<Self> = Self::ALL.into_iter().filter(is_present).collect();
        if present.is_empty() {
            return None;
        }
        let (mut lines, mut divided, mut occasional) = (0, [0; Self::ALL.len()], None);
        for line in contents(text) {
            lines += 1;
            for &separator in present.iter().filter(|separator| separator.divides(line)) {
                divided[separator as usize] += 1;
                let is_before_number = || {
                    line.split_once(char::from(separator.byte()))
                        .is_some_and(|(_, rest)| is_number(bare(rest)))
                };
                if occasional.is_none()
                    && separator != Self::Spaces
                    && (separator == Self::Tab || is_before_number())
                {
                    occasional = Some(separator);
                }
            }
        }
        let usual: Vec<Self> =
            present.into_iter().filter(|&separator| divided[separator as usize] * 2 > lines).collect();
        // `cat,a pet; a feline` and `cat;a pet, a feline` differ only in which comes first.
        let first_mark = |line: &str| {
            line.bytes().find_map(|byte| {
                usual.iter().copied().find(|&mark| mark != Self::Spaces && mark.byte() == byte)
            })
        };
        match usual[..] {
            [] => occasional,
            [Self::Tab, ..] => Some(Self::Tab),
            _ => contents(text).skip(lines / 2).find_map(first_mark).or(usual.first().copied()),
        }
    }

    /// The mark that a table's first line has first. It serves where cells of several lines hide the usual one.
    pub fn of_first_line(text: &str) -> Option<Self> {
        let marks = [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar];
        contents(text).next()?.bytes().find_map(|byte| marks.into_iter().find(|mark| mark.byte() == byte))
    }

    /// Whether the [`content`](super::lines::content) of a line has this separator outside quotes.
    pub fn divides(self, content: &str) -> bool {
        let is_quoted_whole = content.len() > 1 && content.starts_with('"') && content.ends_with('"');
        let inside = if is_quoted_whole && content.matches('"').count() == 2 { "" } else { content };
        match self {
            Self::Spaces => inside.contains(char::is_whitespace),
            // In `cat 1,234` the comma belongs to the number.
            Self::Comma if inside.contains(' ') => {
                inside.split_whitespace().any(|field| field.contains(',') && !is_number(field))
                    || inside.contains(", ")
            }
            Self::Colon | Self::Equals => inside.find(char::from(self.byte())).is_some_and(|place| place > 0),
            _ => inside.as_bytes().contains(&self.byte()),
        }
    }
}
