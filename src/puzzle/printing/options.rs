//! The forms that puzzles can be written in, and their options.

use std::ops::RangeInclusive;

use crate::error::Error;
use crate::error::message::message;
use crate::options::form::{self, Form, Kind, OptionValue, Options};
use crate::options::named::named;
use crate::util::printable::excerpt;

/// Printers of books take no smaller type.
pub(super) const SMALLEST_POINTS: usize = 7;
const FONT_SIZES: RangeInclusive<usize> = SMALLEST_POINTS..=36;
const PAPER_INCHES: RangeInclusive<f64> = 4.0..=24.0;

/// A form for puzzles other than JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFormat {
    /// A ladder a line.
    Text,
    /// A spreadsheet.
    Csv,
    /// A worksheet to print.
    Html,
    /// A book to print, also in HTML.
    Book,
}

named!(SheetFormat, "format", { Text => "text", Csv => "csv", Html => "html", Book => "book" });

impl SheetFormat {
    pub(crate) fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain; charset=utf-8",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Html | Self::Book => "text/html; charset=utf-8",
        }
    }
}

/// The width and the height, in millimetres.
#[derive(Clone, Copy)]
pub(crate) struct Paper(pub(super) [f64; 2]);

impl Paper {
    pub(super) const SIX_BY_NINE: Self = Self([152.4, 228.6]);

    fn in_inches(text: &str) -> Option<Self> {
        let side = |text: &str| {
            let inches = text.trim().parse().ok().filter(|inches| PAPER_INCHES.contains(inches))?;
            Some(f64::round(inches * 2540.0) / 100.0)
        };
        let (width, height) = text.split_once(['x', '×'])?;
        Some(Self([side(width)?, side(height)?]))
    }
}

impl OptionValue for Paper {
    const KIND: Kind = Kind::Text;

    fn from_text(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().as_str() {
            "a4" => Ok(Self([210.0, 297.0])),
            "a5" => Ok(Self([148.0, 210.0])),
            "letter" => Ok(Self([215.9, 279.4])),
            other => Self::in_inches(other).ok_or_else(|| {
                Error::BadOption(message!(
                    "bad-paper",
                    "\"{text}\" is no paper size; give a4, a5, letter, or a width and a height of {least} to {most} inches, as in 8.5x11",
                    text = excerpt(text),
                    least = *PAPER_INCHES.start() as usize,
                    most = *PAPER_INCHES.end() as usize
                ))
            }),
        }
    }
}

/// What the user may choose about a worksheet or a book.
#[derive(Default)]
pub(crate) struct SheetOptions {
    /// `None` for JSON.
    pub format: Option<SheetFormat>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub imprint: Option<String>,
    pub lowercase: bool,
    pub instructions: Option<String>,
    pub labels: Option<Labels>,
    pub guide: bool,
    pub paper: Option<Paper>,
    pub per_page: Option<usize>,
    /// In points.
    pub font_size: Option<usize>,
}

/// The user's words for "Name", "Date" and "Answer key".
pub(crate) struct Labels {
    pub name: String,
    pub date: String,
    pub answer_key: String,
}

impl OptionValue for Labels {
    const KIND: Kind = Kind::Text;

    fn from_text(text: &str) -> Result<Self, Error> {
        let labels: Vec<String> =
            text.split([',', '،', '，', '、']).map(|label| label.trim().to_owned()).collect();
        let [name, date, answer_key] = labels.try_into().map_err(|_| {
            Error::BadOption(message!(
                "not-three-labels",
                "give three labels between commas, for \"Name\", \"Date\" and \"Answer key\""
            ))
        })?;
        Ok(Self { name, date, answer_key })
    }
}

impl Options for SheetOptions {
    fn describe(&mut self, form: &mut Form<'_>) {
        form.section("Sheets");
        form.option("format text|csv|html|book", &mut self.format)
            .help("html is a worksheet to print, and book a book, also in HTML [default: text]");
        form.option("title TEXT", &mut self.title).help("The title of the worksheet or the book");
        form.option("author TEXT", &mut self.author).help("For the title page of the book");
        form.option("imprint TEXT", &mut self.imprint).help(
            "For the back of that page: the copyright, the publisher and the ISBN, on lines of their own",
        );
        form.option("lowercase", &mut self.lowercase).help("Print words in small letters");
        form.option("guide", &mut self.guide).help("Say beside each printed rung what to do");
        form.option("paper SIZE", &mut self.paper)
            .help("a4, a5, letter, or inches as in 8x10 [default: 6x9 for a book; a worksheet fits both A4 and Letter]");
        form.parsed("per-page N", &mut self.per_page, form::positive)
            .help("The puzzles on each page [default: as many as fit]");
        form.parsed("font-size POINTS", &mut self.font_size, font_size)
            .help("The size of the clues and other text, from 7 to 36 [default: 12 for a book]");
        form.option("instructions TEXT", &mut self.instructions)
            .help("Your own instructions to print, in place of the usual ones");
        form.option("labels A,B,C", &mut self.labels).help("Your words for \"Name\", \"Date\" and \"Answer key\"; pages that would be in English then leave out the rest of it");
    }
}

impl SheetOptions {
    pub(super) fn does_not_fit(&self) -> Error {
        Error::BadOption(match self.per_page {
            Some(count @ 2..) => message!(
                "page-too-full",
                "{count:puzzle} do not fit on a page; try a lower {--per-page}, a smaller {--font-size} or a larger {--paper}",
                count
            ),
            _ => message!(
                "page-too-small",
                "a rung does not fit on a page; try a smaller {--font-size} or a larger {--paper}"
            ),
        })
    }
}

fn font_size(text: &str) -> Result<usize, Error> {
    Some(form::number(text)?).filter(|points| FONT_SIZES.contains(points)).ok_or_else(|| {
        Error::BadOption(message!(
            "bad-font-size",
            "it must be from {least} to {most} points",
            least = FONT_SIZES.start(),
            most = FONT_SIZES.end()
        ))
    })
}
