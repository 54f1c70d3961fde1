//! Deciding, once for the whole file, what kind of list some text is.

use std::borrow::Cow;

use super::collect::Collector;
use super::fields::{heading, names_columns};
use super::lines::{content, contents, divides, fields, items, separator_of};
use super::options::{Column, ListFormat, ListOptions};
use super::{hunspell, json, table, title};
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::table::bare;
use crate::table::json::opens;
use crate::table::{Heading, SAMPLE_ROWS, anki_columns, numbers};
use crate::util::printable::excerpt;

/// JSON that opens within this many lines shows that a file is source code.
const CODE_LINES: usize = 5;
/// Lines with spaces are phrases, and not rows, if one line in so many has no space.
const LINES_PER_LONE_WORD: usize = 20;

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let first = contents(text).next().unwrap_or_default();
    let has_json = |line: &str| opens(line) || line.split_once('=').is_some_and(|(_, value)| opens(value));
    match options.list_format {
        Some(ListFormat::Json | ListFormat::JsonLines) => json::read(text, options, collector),
        Some(ListFormat::Hunspell) => hunspell::read_stems(text, collector),
        Some(_) if options.split => add_items(text, collector),
        Some(ListFormat::Lines) => collector.add_lines(text, |line| bare(content(line))),
        None if opens(first) => json::read(text, options, collector),
        None if contents(text).take(CODE_LINES).any(has_json) => Err(Error::bad_list(message!(
            "list-is-code",
            "this looks like a program's source, or JSON with text above it; save the JSON by itself, or say where the words are with {--pattern}"
        ))),
        None if !options.split && hunspell::is_dictionary(text) => hunspell::read_stems(text, collector),
        _ => read_below_title(text, options, collector),
    }
}

/// Reads a table, a glossary or a plain list, any of which may have a title.
fn read_below_title(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let text = with_header_uncommented(text);
    let (title, body) = match title::split(&text) {
        // The lines of a glossary differ too much among themselves for the first to stand out.
        (title, body) if is_glossary(title) && is_glossary(body) => ("", &*text),
        parts => parts,
    };
    let separator =
        if options.list_format == Some(ListFormat::Spreadsheet) { Some('\t') } else { separator_of(body) };
    if let Some(text) = contents(title).next().map(excerpt) {
        collector.note(match separator {
            Some(_) => message!("table-title", "\"{text}\" was taken for a title", text),
            None => message!(
                "list-title",
                "\"{text}\" was taken for a title; if it is not, add {--list-format lines}",
                text
            ),
        });
    }
    let needs_table = options.list_format.is_some()
        || options.column_of_counts().is_some()
        || !matches!(options.column, None | Some(Column::Number(1)));
    let may_be_words = !needs_table && options.column.is_none();
    if options.split || may_be_words && separator.is_some() && is_one_line_of_words(body) {
        add_items(body, collector)
    } else if !needs_table && separator.is_some() && is_glossary(body) {
        collector.note(message!("glossary", "each line was taken for a word and a description of it"));
        collector.add_lines(body, |line| bare(content(line).split_whitespace().next().unwrap_or_default()))
    } else if needs_table
        || separator.is_some() && !(may_be_words && separator == Some(' ') && has_phrases(body))
    {
        let (lines_above, separator) = (title.matches('\n').count(), separator.unwrap_or('\t'));
        let rows = table::of_text(body, lines_above, separator, options, collector)?;
        table::read(&rows, anki_columns(body).is_none(), options, collector)
    } else {
        let is_heading =
            |first: &&str| heading(first) == Some(Heading::Word) && first.chars().all(char::is_alphabetic);
        if let Some(text) = contents(body).next().map(bare).filter(is_heading) {
            collector.note(message!(
                "heading-kept",
                "\"{text}\" on the first line was kept as a word; if it is a heading, add {remedy}",
                text,
                remedy = option("column").set_to(text)
            ));
        }
        collector.add_lines(body, |line| bare(content(line)))
    }
}

fn add_items(text: &str, collector: &mut Collector) -> Result<()> {
    contents(text).flat_map(items).for_each(|item| collector.add(item));
    Ok(())
}

/// Whether lines with spaces are entries of several words, as in Vietnamese, and not rows of a table.
fn has_phrases(body: &str) -> bool {
    let lines = || contents(body).take(SAMPLE_ROWS);
    let lone_words = lines().filter(|line| !divides(' ', line)).count();
    let with_numbers = lines().filter(|line| line.split_whitespace().any(numbers::is_number)).count();
    LINES_PER_LONE_WORD * lone_words >= lines().count() && 4 * with_numbers < lines().count()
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
    let lines = || contents(body).take(SAMPLE_ROWS);
    2 * lines().filter(is_entry).count() > lines().count()
}

/// `#,Word,Length` and `# word<TAB>rank` on the first line are headers and not comments.
fn with_header_uncommented(text: &str) -> Cow<'_, str> {
    let Some((rest, (line, below))) =
        text.strip_prefix('#').and_then(|rest| Some((rest, rest.split_once('\n')?)))
    else {
        return text.into();
    };
    match separator_of(below).filter(|&mark| mark != ' ' && names_columns(line.split(mark))) {
        Some(mark) if rest.starts_with(mark) => format!("row{rest}").into(),
        Some(_) => rest.into(),
        None => text.into(),
    }
}

/// One line that is not a lone row of a table, such as `cat 12`, or a lone header.
fn is_one_line_of_words(text: &str) -> bool {
    let mut lines = contents(text);
    let (Some(line), None) = (lines.next(), lines.next()) else { return false };
    let has_definition = line.contains('\t') && line.split('\t').any(|cell| bare(cell).contains(' '));
    let is_header = names_columns(items(line)) && items(line).all(|item| heading(item).is_some());
    !has_definition && !is_header && (fields(line).nth(3).is_some() || !fields(line).any(numbers::is_number))
}
