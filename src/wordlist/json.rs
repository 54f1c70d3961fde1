//! Lists in JSON: an array of words, an object with words as keys, or records, which make a table.

use super::collect::Collector;
use super::fields::heading;
use super::lines::contents;
use super::options::{Column, ListFormat, ListOptions};
use super::table::{self, push};
use crate::error::message::{message, option};
use crate::error::{Error, Result};
use crate::table::json::{MOST_FIELDS, Record, Value, split_first};
use crate::table::numbers::is_number;
use crate::table::{Heading, MOST_COLUMNS, Table, is_same_name};
use crate::util::printable::excerpt;

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let start = contents(text).next().and_then(|first| text.find(first)).unwrap_or(0);
    let (mut rest, mut line) = (&text[start..], 1 + text[..start].matches('\n').count());
    let (mut rows, mut options, mut item) = (Table::default(), options.clone(), 0);
    loop {
        let onward = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if onward.is_empty() {
            return table::read(&rows, false, &options, collector);
        }
        line += rest[..rest.len() - onward.len()].matches('\n').count();
        let (mut value, after) = split_first(onward, line)?;
        (rest, line) = (after, line + value.0.matches('\n').count());
        let is_whole =
            item == 0 && rest.trim().is_empty() && options.list_format != Some(ListFormat::JsonLines);
        if is_whole && value.is_object() {
            value = unwrapped(value, &mut options, collector);
        }
        if is_whole && !value.has_records() && !matches!(options.column, Some(Column::Name(_))) {
            add_entries(&value.record(), &options, &mut rows)?;
            options.column.get_or_insert(Column::Number(1));
            continue;
        }
        for record in if value.has_records() { value.record().values } else { vec![value] } {
            item += 1;
            add_record(item, &record.record(), &mut rows)?;
        }
    }
}

/// The part of an object that holds the list: the one that the user named, or its only array, or else the object itself.
fn unwrapped<'a>(object: Value<'a>, options: &mut ListOptions, collector: &mut Collector) -> Value<'a> {
    let record = object.record();
    if let Some(Column::Name(name)) = &options.column
        && let Some((_, value)) = record.fields().find(|(key, _)| is_same_name(key, name))
    {
        let is_nested = value.is_array() || value.is_object();
        options.column.take_if(|_| is_nested);
        return if is_nested { value } else { object };
    }
    match record.only_array() {
        _ if may_be_record(&record) => object,
        Some((_, array)) if array.has_records() => array,
        Some((key, array)) if options.column.is_none() && are_mostly_words(array) => {
            collector.note(message!(
                "json-array",
                "the words were taken from \"{key}\"; if the keys are the words, add {--column 1}",
                key = excerpt(key)
            ));
            array
        }
        _ => object,
    }
}

/// Adds a row of the record's strings and numbers. Nested fields, such as a word's translations, are no columns.
fn add_record(item: usize, record: &Record<'_>, table: &mut Table) -> Result<()> {
    if record.names.is_empty() {
        return push(table, item, record.values.iter().map(|value| value.as_cell().unwrap_or_default()));
    }
    let mut row = Vec::new();
    for (name, cell) in record.fields().filter_map(|(name, value)| Some((name, value.as_cell()?))) {
        let column = table.names.iter().position(|known| known == name).unwrap_or(table.names.len());
        if column < MOST_COLUMNS {
            table.names.extend((column == table.names.len()).then(|| name.to_owned()));
            row.resize(row.len().max(column + 1), String::new());
            row[column] = cell;
        }
    }
    push(table, item, row)
}

/// Adds a row for each word of an array, or for each key of an object and its count.
fn add_entries(record: &Record<'_>, options: &ListOptions, table: &mut Table) -> Result<()> {
    if record.names.is_empty() {
        let entry = |value: &Value<'_>| match value.0 {
            "null" | "{}" => String::new(),
            other => value.as_cell().unwrap_or_else(|| format!("({other})")),
        };
        return (1..).zip(&record.values).try_for_each(|(item, value)| push(table, item, [entry(value)]));
    }
    if options.column.is_none() && may_be_record(record) {
        return Err(Error::bad_list(message!(
            "json-one-record",
            "this may be one record, or words as keys; read its \"word\" with {--list-format jsonl}, or its keys with {--column 1}"
        )));
    }
    for (item, (name, value)) in (1..).zip(record.fields()) {
        if options.column.is_none() && are_mostly_words(value) && value.record().values.len() > 1 {
            return Err(Error::bad_list(message!(
                "json-nested",
                "the words seem to lie a level deeper, in \"{key}\"; read that part with {part}, or if the keys are the words, add {--column 1}",
                key = excerpt(name),
                part = option("column").set_to(name)
            )));
        }
        push(table, item, [name, &count_in(value).unwrap_or_default()])?;
    }
    Ok(())
}

fn may_be_record(record: &Record<'_>) -> bool {
    record.names.len() <= MOST_FIELDS && record.fields().any(|(name, value)| name == "word" && is_word(value))
}

fn count_in(value: Value<'_>) -> Option<String> {
    let is_count = |(name, _): &(&str, Value<'_>)| heading(name) == Some(Heading::Count);
    let field = value.is_object().then(|| value.record().fields().find(is_count).map(|(_, count)| count));
    field.flatten().unwrap_or(value).as_cell().filter(|cell| is_number(cell))
}

fn is_word(value: Value<'_>) -> bool {
    value.as_text().is_some_and(|text| !text.contains(' '))
}

/// Whether a value is itself a list of words, and not facts about its key.
fn are_mostly_words(value: Value<'_>) -> bool {
    if !value.is_array() && !value.is_object() {
        return false;
    }
    let Record { names, values } = value.record();
    let words = match value.is_array() {
        true => values.iter().filter(|&&item| item.is_object() || is_word(item)).count(),
        false => names.iter().filter(|name| !name.contains(' ') && heading(name).is_none()).count(),
    };
    2 * words > values.len()
}
