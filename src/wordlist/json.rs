//! Lists in JSON: an array of words, an object with words as keys, or records, which make a table.

use serde_json::Value;

use super::collect::Collector;
use super::headings::{self, Heading};
use super::lines::contents;
use super::options::{Column, ListFormat, ListOptions};
use super::report::excerpt;
use super::table::{MOST_COLUMNS, Table};
use crate::error::message::message;
use crate::error::{Error, Result};
use crate::table::json::{self, Record};

/// An object with more keys than this is no single record.
const MOST_FIELDS: usize = 32;

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let (comments, text) =
        text.split_at(contents(text).next().and_then(|first| text.find(first)).unwrap_or(0));
    let wants_records =
        options.list_format == Some(ListFormat::JsonLines) || matches!(options.column, Some(Column::Name(_)));
    let (mut table, mut options, mut item) = (Table::of_json(), options.clone(), 0);
    json::each(text, 1 + comments.matches('\n').count(), |_, record| {
        item += 1;
        if !record.is_whole || wants_records {
            return add_record(item, record, &mut table);
        }
        add_entries(record, &options, &mut table)?;
        options.column.get_or_insert(Column::Number(1));
        Ok(())
    })?;
    table.read(&options, collector)
}

/// Adds a row of the record's strings and numbers. Nested fields, such as a word's translations, are no columns.
fn add_record(item: usize, Record { names, values, .. }: Record, table: &mut Table) -> Result<()> {
    if names.is_empty() {
        return table.push(item, values.iter().map(|value| as_cell(value).unwrap_or_default()));
    }
    let mut row = Vec::new();
    for (name, cell) in
        names.into_iter().zip(&values).filter_map(|(name, value)| Some((name, as_cell(value)?)))
    {
        let column = table.names.iter().position(|known| *known == name).unwrap_or(table.names.len());
        if column < MOST_COLUMNS {
            table.names.extend((column == table.names.len()).then_some(name));
            row.resize(row.len().max(column + 1), String::new());
            row[column] = cell;
        }
    }
    table.push(item, row)
}

fn as_cell(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| value.as_number().map(ToString::to_string))
}

/// Adds a row for each word of an array, or for each key of an object and its count.
fn add_entries(Record { names, values, .. }: Record, options: &ListOptions, table: &mut Table) -> Result<()> {
    if names.is_empty() {
        let entry = |value: &Value| {
            as_cell(value)
                .unwrap_or_else(|| if value.is_null() { String::new() } else { format!("({value})") })
        };
        return (1..).zip(&values).try_for_each(|(item, value)| table.push(item, [entry(value)]));
    }
    let may_be_record =
        |(name, value): (&String, &Value)| name == "word" && value.as_str().is_some_and(is_word);
    if options.column.is_none() && names.len() <= MOST_FIELDS && names.iter().zip(&values).any(may_be_record)
    {
        return Err(Error::bad_list(message!(
            "json-one-record",
            "this may be one record, or words as keys; read its \"word\" with {--list-format jsonl}, or its keys with {--column 1}"
        )));
    }
    for (item, (name, value)) in (1..).zip(names.into_iter().zip(&values)) {
        if options.column.is_none() && holds_words(value) {
            return Err(Error::bad_list(message!(
                "json-nested",
                "the words seem to lie a level deeper, in \"{key}\"; save that part by itself, or if the keys are the words, add {--column 1}",
                key = excerpt(&name)
            )));
        }
        table.push(item, [name, count_in(value).unwrap_or_default()])?;
    }
    Ok(())
}

fn count_in(value: &Value) -> Option<String> {
    let field = value
        .as_object()
        .and_then(|fields| fields.iter().find(|(name, _)| headings::kind(name) == Some(Heading::Count)));
    as_cell(field.map_or(value, |(_, count)| count)).filter(|cell| super::numbers::is_number(cell))
}

fn is_word(text: &str) -> bool {
    !text.contains(' ')
}

/// Whether a value is itself a list of words, and not facts about its key.
fn holds_words(value: &Value) -> bool {
    let are_words: Vec<bool> = match value {
        Value::Array(items) => {
            items.iter().map(|item| item.is_object() || item.as_str().is_some_and(is_word)).collect()
        }
        Value::Object(fields) => {
            fields.keys().map(|name| is_word(name) && headings::kind(name).is_none()).collect()
        }
        _ => return false,
    };
    are_words.len() > 1 && 2 * are_words.iter().filter(|&&is_word| is_word).count() > are_words.len()
}
