//! Results on standard output, remarks on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use changeling::api::{Question, Request};
use changeling::{Error, Index, Message, Remedy};
use serde::Serialize;

/// The exit status. A later one is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answer = 0,
    No = 1,
    Error = 2,
}

impl Status {
    pub fn of(error: &Error) -> Self {
        if error.is_no() { Self::No } else { Self::Error }
    }
}

pub type Outcome<T = Status> = changeling::Result<T>;

pub const CHANGED: Style = AnsiColor::Green.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

/// Prints a line on standard error, and ignores a failure to write.
pub fn remark(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn warn(warnings: Vec<Message>) {
    for warning in warnings {
        remark(format_args!("warning: {warning}"));
    }
}

pub fn complain(error: &Error) {
    const LABEL: Style = AnsiColor::Red.on_default().bold();
    match Status::of(error) {
        Status::Error => remark(format_args!("{LABEL}error:{LABEL:#} {error}")),
        _ => remark(error),
    }
}

/// `1 step`, `12,345 words`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `12,345`.
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// How results are written. It can be copied to other threads, which write to memory.
#[derive(Clone, Copy)]
pub struct Styling {
    pub json: bool,
    pub colour: bool,
}

impl Styling {
    /// Words separated by spaces, with the letters that each changes from `previous` in colour.
    pub fn words<'a>(
        self,
        to: &mut impl Write,
        index: &Index,
        words: impl Iterator<Item = (Option<&'a str>, &'a str)>,
    ) -> io::Result<()> {
        for (place, (previous, word)) in words.enumerate() {
            to.write_all(if place > 0 { b" " } else { b"" })?;
            self.word(to, index, previous, word)?;
        }
        writeln!(to)
    }

    pub fn word(
        self,
        to: &mut impl Write,
        index: &Index,
        previous: Option<&str>,
        word: &str,
    ) -> io::Result<()> {
        for tile in index.tiles(previous, word) {
            write!(to, "{}", self.styled(if tile.changed { CHANGED } else { Style::new() }, tile.letter))?;
        }
        Ok(())
    }

    pub fn ladder(self, to: &mut impl Write, index: &Index, words: &str) -> io::Result<()> {
        if !self.colour {
            to.write_all(words.as_bytes())?;
            return to.write_all(b"\n");
        }
        let before = std::iter::once(None).chain(words.split(' ').map(Some));
        self.words(to, index, before.zip(words.split(' ')))
    }

    pub fn styled(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

pub fn write_json(to: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *to, value)?;
    to.write_all(b"\n")
}

/// Standard output, buffered.
pub struct Output {
    pub writer: BufWriter<Box<dyn Write>>,
    pub styling: Styling,
    pub is_terminal: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        let colour = is_terminal && !json && AutoStream::choice(&stdout) != ColorChoice::Never;
        let writer: Box<dyn Write> =
            if colour { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) };
        // A terminal shows each line as it comes. A larger buffer would make a single query grow its heap.
        let capacity = if is_terminal { 0 } else { 16 << 10 };
        Self {
            writer: BufWriter::with_capacity(capacity, writer),
            styling: Styling { json, colour },
            is_terminal,
        }
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.writer, "{text}")
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        write_json(&mut self.writer, value)
    }

    /// A word's neighbours, in lines that fit a terminal.
    pub fn neighbors(&mut self, index: &Index, word: &str, neighbors: &[String]) -> io::Result<()> {
        let widest = neighbors
            .iter()
            .map(|word| unicode_width::UnicodeWidthStr::width(word.as_str()))
            .max()
            .unwrap_or(0);
        let mut lines = neighbors.chunks((80 / (widest + 1)).max(1));
        lines.try_for_each(|line| {
            self.styling.words(&mut self.writer, index, line.iter().map(|other| (Some(word), other.as_str())))
        })
    }

    /// Whether the output is for a person, so that remarks are shown beside the result.
    pub fn is_for_person(&self) -> bool {
        self.is_terminal && !self.styling.json
    }

    /// Reports an error: as its JSON object under `--json`, and on standard error unless that already said "no".
    pub fn refuse_request(
        &mut self,
        request: &Request<impl Question>,
        index: &Index,
        error: Error,
    ) -> Outcome {
        if self.styling.json && error.is_about_question() {
            self.line(request.failure(index, &error, Remedy::to_string).body)?;
            if error.is_no() {
                return Ok(Status::No);
            }
        }
        Err(error)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
