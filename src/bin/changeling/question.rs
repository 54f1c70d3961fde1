//! What the command line and HTTP share about a query: what is wanted, and the JSON of a failure.

use std::borrow::Cow;

use changeling::{Error, Index, Picture, printable};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum PictureFormat {
    Dot,
    Svg,
}

impl PictureFormat {
    pub fn draw(self, picture: &Picture) -> String {
        match self {
            Self::Dot => picture.to_dot(),
            Self::Svg => picture.to_svg(),
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Many ladders")]
pub struct WantArgs {
    /// Every shortest ladder, or with --steps, every one of that length
    #[arg(long)]
    pub all: bool,
    /// With --all or --disjoint: at most this many
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// How many of those ladders there are
    #[arg(long)]
    pub count: bool,
    /// As many of those as possible that share no word but the ends
    #[arg(long)]
    pub disjoint: bool,
    /// With --all: a picture of the ladders as one graph
    #[arg(long)]
    pub format: Option<PictureFormat>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Best,
    Count,
    All { limit: Option<usize> },
    Disjoint { limit: Option<usize> },
    Picture { limit: Option<usize>, format: PictureFormat },
}

impl WantArgs {
    pub fn decide(&self) -> Result<Want, &'static str> {
        let Self { all, limit, count, disjoint, format } = *self;
        match (all, count, disjoint, format) {
            _ if limit == Some(0) => Err("--limit must be at least 1"),
            (true, false, false, None) => Ok(Want::All { limit }),
            (true, false, false, Some(format)) => Ok(Want::Picture { limit, format }),
            (false, _, _, Some(_)) => Err("--format goes with --all"),
            (false, false, true, None) => Ok(Want::Disjoint { limit }),
            (false, _, false, None) if limit.is_some() => Err("--limit goes with --all or --disjoint"),
            (false, true, false, None) => Ok(Want::Count),
            (false, false, false, None) => Ok(Want::Best),
            _ => Err("give only one of --all, --count and --disjoint"),
        }
    }
}

/// A query with no ladder: the fields of an answer, and why they are empty.
#[derive(Serialize)]
pub struct Failure<'a, Why> {
    from: Option<Cow<'a, str>>,
    to: Option<Cow<'a, str>>,
    steps: (),
    ladder: (),
    /// Present for a count: 0 after a "no", and null where it is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Option<u64>>,
    #[serde(flatten)]
    why: Why,
}

impl<'a> Failure<'a, &'a Error> {
    pub fn new(index: &Index, ends: [&str; 2], want: Want, error: &'a Error) -> Self {
        let [from, to] = ends.map(|end| Some(printable(&index.normalize(end)).into_owned().into()));
        let count = (want == Want::Count).then_some(error.is_no().then_some(0));
        Self { from, to, steps: (), ladder: (), count, why: error }
    }
}

impl<'a> Failure<'a, Refusal<'a>> {
    pub fn without_pair(want: Want, why: Refusal<'a>) -> Self {
        Self {
            from: None,
            to: None,
            steps: (),
            ladder: (),
            count: (want == Want::Count).then_some(None),
            why,
        }
    }
}

/// An error of the program's own, in the JSON form of the library's.
#[derive(Serialize)]
pub struct Refusal<'a> {
    pub reason: &'a str,
    pub message: &'a str,
}
