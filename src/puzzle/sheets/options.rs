//! The forms that puzzles can be written in, and their options.

use crate::error::Error;
use crate::message::{Message, legacy, option};
use crate::named::named;
use crate::setting::{Kind, OptionValue, Setting, setting};

/// A form for puzzles other than JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetFormat {
    /// A ladder a line.
    Text,
    /// A spreadsheet.
    Csv,
    /// A worksheet to print.
    Html,
}

named!(SheetFormat, "format", { Text => "text", Csv => "csv", Html => "html" });

impl SheetFormat {
    pub(crate) fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain; charset=utf-8",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Html => "text/html; charset=utf-8",
        }
    }
}

/// What the user may choose about a worksheet.
#[derive(Default)]
pub(crate) struct SheetOptions {
    /// `None` for JSON.
    pub format: Option<SheetFormat>,
    pub title: Option<String>,
    pub instructions: Option<String>,
    pub labels: Option<Labels>,
    pub guide: bool,
}

/// The user's words for "Name", "Date" and "Answer key".
pub(crate) struct Labels(pub [String; 3]);

impl OptionValue for Labels {
    const KIND: Kind = Kind::Text;

    fn from_text(text: &str) -> Result<Self, Error> {
        let labels: Vec<String> =
            text.split([',', '،', '，', '、']).map(|label| label.trim().to_owned()).collect();
        labels.try_into().map(Self).map_err(|_| {
            Error::bad_option("give three labels between commas, for \"Name\", \"Date\" and \"Answer key\"")
        })
    }
}

impl SheetOptions {
    pub(crate) const SETTINGS: &[Setting<Self>] = &[
        setting!("format" "text|csv|html", format, "html is a worksheet to print [default: text]"),
        setting!("title" "TEXT", title, "The worksheet's heading"),
        setting!("guide", guide, "Say beside each rung of the worksheet what to do"),
        setting!("instructions" "TEXT", instructions,
        "Your own instructions for the worksheet, in place of the English ones"),
        setting!("labels" "A,B,C", labels,
        "Your words for \"Name\", \"Date\" and \"Answer key\"; the worksheet then leaves out its other English"),
    ];

    /// A warning, if options for a worksheet were given and none is made.
    pub fn unused(&self) -> Option<Message> {
        let SheetOptions { title, instructions, labels, guide, .. } = self;
        let given = [
            ("title", title.is_some()),
            ("guide", *guide),
            ("instructions", instructions.is_some()),
            ("labels", labels.is_some()),
        ];
        let (name, _) =
            given.into_iter().find(|&(_, is_given)| is_given && self.format != Some(SheetFormat::Html))?;
        Some(legacy![option(name), " is for the worksheet"; "add ", option("format").set_to("html")])
    }
}
