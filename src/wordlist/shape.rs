//! Deciding, once for the whole file, what kind of list it is.

use std::borrow::Cow;

use super::collect::Collector;
use super::headings::{self, Heading};
use super::rows::{Rows, Separator, bare, content, contents, fields, items};
use super::{Column, ListOptions, bad_list, excerpt, json, numbers, table, title};
use crate::{Error, Result};

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let has_column = options.column.is_some() || options.column_of_counts().is_some();
    if options.split && has_column {
        return Err(Error::bad_option(
            "--split takes every field as a word, so no column can be named with it",
        ));
    }
    let Some(first) = contents(text).next() else { return Ok(()) };
    if json::opens(first) {
        return json::read(&text[text.find(first).unwrap_or(0)..], options, collector);
    }
    let assigns_json =
        |line: &str| line.split_once('=').is_some_and(|(_, value)| json::opens(value.trim_start()));
    if contents(text).take(5).any(|line| json::opens(line) || assigns_json(line)) {
        return Err(bad_list(
            "this looks like a program's source, or JSON with text above it; save the JSON by itself, or a word a line",
        ));
    }
    if !options.split && is_hunspell(text, first) {
        collector
            .note("this is a Hunspell dictionary, so it gives stems only, without plurals or other forms");
        collector.add_lines(text.split_once(first).map_or("", |(_count, stems)| stems), stem);
        return Ok(());
    }
    let text = with_header_uncommented(text);
    let (title, body) = title::split(&text);
    if let Some(line) = contents(title).next() {
        collector.note(format!("\"{}\" was taken for a title", excerpt(line)));
    }
    let separator = Separator::of(body);
    let needs_table =
        options.column_of_counts().is_some() || !matches!(options.column, None | Some(Column::Number(1)));
    if options.split || (separator.is_some() && !has_column && is_one_line_of_words(body)) {
        contents(body).flat_map(items).for_each(|item| collector.add(item));
    } else if separator.is_some() || needs_table {
        let rows = Rows::new(body, 1 + title.matches('\n').count(), separator.unwrap_or(Separator::Tab));
        table::read(rows, options, collector)?;
    } else {
        let is_heading = |first: &&str| {
            headings::kind(first) == Some(Heading::Word) && first.chars().all(char::is_alphabetic)
        };
        if let Some(first) = contents(body).next().map(bare).filter(is_heading) {
            collector.note(format!(
                "\"{first}\" on the first line was kept as a word; if it is a heading, add --column {first}"
            ));
        }
        collector.add_lines(body, |line| bare(content(line)));
    }
    Ok(())
}

/// A count on a line of its own, then entries of which some have flags.
fn is_hunspell(text: &str, first: &str) -> bool {
    first.bytes().all(|byte| byte.is_ascii_digit()) && contents(text).any(|line| line.contains('/'))
}

fn stem(line: &str) -> &str {
    // Hunspell takes an indented line for a comment, and fields such as `po:noun` for notes on the stem.
    let entry =
        content(line.split(['/', '\t']).next().filter(|entry| !entry.starts_with(' ')).unwrap_or_default());
    entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' ')).map_or(entry, |(stem, _)| stem)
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
