//! Deciding, once for the whole file, what kind of list it is.

use std::borrow::Cow;

use super::collect::Collector;
use super::headings::{self, Heading};
use super::lines::{bare, content, contents, fields, items};
use super::options::{Column, ListFormat, ListOptions};
use super::report::excerpt;
use super::separator::Separator;
use super::table::{self, Rows};
use super::{hunspell, json, numbers, title};
use crate::error::{Error, Result};
use crate::message::{legacy, option};

/// JSON that opens within this many lines shows that a file is source code.
const CODE_LINES: usize = 5;
/// So many lines show whether a list is a glossary.
const GLOSSARY_LINES: usize = 1000;

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let first = contents(text).next().unwrap_or_default();
    let below_comments = &text[text.find(first).unwrap_or(0)..];
    match options.list_format {
        Some(ListFormat::Lines | ListFormat::Table) if options.split => {
            add_items(text, collector);
            Ok(())
        }
        Some(ListFormat::Lines) => collector.add_lines(text, |line| bare(content(line))),
        Some(ListFormat::Table) => read_below_title(text, options, collector),
        Some(ListFormat::Json) => json::read(below_comments, options, collector),
        Some(ListFormat::Hunspell) => hunspell::read_stems(text, collector),
        None if json::opens(first) => json::read(below_comments, options, collector),
        None if is_code(text) => Err(Error::bad_list(legacy![
            "this looks like a program's source, or JSON with text above it";
            "save the JSON by itself, or a word a line"
        ])),
        None if !options.split && hunspell::is_dictionary(text) => hunspell::read_stems(text, collector),
        None => read_below_title(text, options, collector),
    }
}

/// Whether JSON opens in one of the first lines, or is assigned there.
pub(super) fn is_code(text: &str) -> bool {
    let assigns_json =
        |line: &str| line.split_once('=').is_some_and(|(_, value)| json::opens(value.trim_start()));
    contents(text).take(CODE_LINES).any(|line| json::opens(line) || assigns_json(line))
}

/// Reads a table, a glossary or a plain list, any of which may have a title.
fn read_below_title(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let text = with_header_uncommented(text);
    let (title, body) = match title::split(&text) {
        // The lines of a glossary differ too much among themselves for the first to stand out.
        (title, body) if is_glossary(title) && is_glossary(body) => ("", &*text),
        parts => parts,
    };
    if let Some(line) = contents(title).next() {
        let cause = format!("\"{}\" was taken for a title", excerpt(line));
        collector.note(match Separator::of(body) {
            Some(_) => cause.into(),
            None => legacy![cause; "if it is not, add ", option("list-format").set_to(ListFormat::Lines)],
        });
    }
    let is_told = options.list_format == Some(ListFormat::Table);
    let separator = separator_of(body, is_told);
    let needs_table = is_told
        || options.column_of_counts().is_some()
        || !matches!(options.column, None | Some(Column::Number(1)));
    let is_one_line =
        !needs_table && separator.is_some() && !options.names_a_column() && is_one_line_of_words(body);
    if !options.split && !needs_table && separator.is_some() && is_glossary(body) {
        collector.note("each line was taken for a word and a description of it");
        collector.add_lines(body, |line| bare(content(line).split_whitespace().next().unwrap_or_default()))
    } else if options.split || is_one_line {
        add_items(body, collector);
        Ok(())
    } else if separator.is_some() || needs_table {
        let rows =
            Rows::new(body, 1 + title.matches('\n').count(), separator.unwrap_or(Separator::Tab), is_told)?;
        table::read(rows, None, options, collector)
    } else {
        let is_heading = |first: &&str| {
            headings::kind(first) == Some(Heading::Word) && first.chars().all(char::is_alphabetic)
        };
        if let Some(first) = contents(body).next().map(bare).filter(is_heading) {
            collector.note(legacy![
                format!("\"{first}\" on the first line was kept as a word");
                "if it is a heading, add ", option("column").set_to(first)
            ]);
        }
        collector.add_lines(body, |line| bare(content(line)))
    }
}

fn add_items(text: &str, collector: &mut Collector) {
    for item in contents(text).flat_map(items) {
        collector.add(item);
    }
}

/// The separator of most lines; or that of the first, in a known table or one whose header names its columns.
fn separator_of(body: &str, is_table: bool) -> Option<Separator> {
    let has_header = |mark: &Separator| {
        let header = contents(body).next().unwrap_or_default().split(char::from(mark.byte()));
        let mut cells = header.clone().map(bare);
        headings::names_columns(header) && cells.all(|cell| !cell.contains(' '))
    };
    let has_csv_marks = || body.contains(['"', '#']);
    let of_first_line =
        Separator::of_first_line(body).filter(|mark| is_table || has_header(mark) && has_csv_marks());
    match Separator::of(body) {
        usual @ (None | Some(Separator::Spaces | Separator::Colon | Separator::Equals)) => {
            of_first_line.or(usual)
        }
        usual => usual,
    }
}

/// Whether most lines are a word and a description with a part of speech in it, as `bat N: bats` and
/// `BAT a club [n]` are.
fn is_glossary(body: &str) -> bool {
    let is_entry = |line: &&str| {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let [word, second, .., last] = fields[..] else { return false };
        let is_tag = |tag: &str| tag.len() == 1 || tag.len() <= 3 && !tag.contains(char::is_lowercase);
        let has_tag = second.strip_suffix(':').is_some_and(is_tag)
            || fields[1..].iter().any(|field| field.starts_with(['[', '<']));
        let has_cells = line.contains('\t')
            || word.contains([',', ';', '|', ':', '='])
            || matches!(second, ":" | "=" | "|");
        has_tag && !has_cells && ![word, second, last].into_iter().any(numbers::is_number)
    };
    let lines = || contents(body).take(GLOSSARY_LINES);
    2 * lines().filter(is_entry).count() > lines().count()
}

/// `#,Word,Length` and `# word<TAB>rank` on the first line are headers and not comments.
fn with_header_uncommented(text: &str) -> Cow<'_, str> {
    let Some(rest) = text.strip_prefix('#') else { return text.into() };
    let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
    let Some(mark) =
        Separator::of(below).filter(|&mark| mark != Separator::Spaces).map(|mark| char::from(mark.byte()))
    else {
        return text.into();
    };
    match headings::names_columns(line.split(mark)) {
        true if rest.starts_with(mark) => format!("row{rest}").into(),
        true => rest.into(),
        false => text.into(),
    }
}

/// One line that is not a lone row of a table, such as `cat 12`, or a lone header.
fn is_one_line_of_words(text: &str) -> bool {
    let mut lines = contents(text);
    let (Some(line), None) = (lines.next(), lines.next()) else { return false };
    let has_definition = line.contains('\t') && line.split('\t').any(|cell| bare(cell).contains(' '));
    let is_header =
        headings::names_columns(items(line)) && items(line).all(|item| headings::kind(item).is_some());
    !has_definition && !is_header && (fields(line).nth(3).is_some() || !fields(line).any(numbers::is_number))
}
