//! Deciding, once for the whole file, what kind of list it is.

use super::collect::Collector;
use super::rows::{Rows, Separator, bare, content, contents, fields};
use super::{Column, ListOptions, columns, excerpt, json, numbers, table};
use crate::{Error, Result};

/// A title has at most this many lines.
const TITLE_LINES: usize = 5;

pub(super) fn read(text: &str, options: &ListOptions, collector: &mut Collector) -> Result<()> {
    let has_column = options.column.is_some() || options.count_column.is_some();
    if options.split && has_column {
        return Err(Error::bad_option(
            "--split takes every field as a word, so no column can be named with it",
        ));
    }
    if json::is_json(text) {
        return json::read(text, collector);
    }
    if !options.split && is_hunspell(text) {
        collector
            .note("this is a Hunspell dictionary, so it gives stems only, without plurals or other forms");
        collector.add_lines(text.trim_start().split_once('\n').map_or("", |(_count, stems)| stems), stem);
        return Ok(());
    }
    let (title, body) = split_title(text);
    if let Some(line) = contents(title).next() {
        collector.note(format!("\"{}\" was taken for a title", excerpt(line)));
    }
    let separator = separator(body);
    if options.split || (separator.is_some() && !has_column && is_one_line_of_words(body)) {
        contents(body).flat_map(fields).for_each(|field| collector.add(field));
    } else if separator.is_some()
        || options.count_column.is_some()
        || !matches!(options.column, None | Some(Column::Number(1)))
    {
        let first_line = 1 + title.matches('\n').count();
        table::read(
            Rows { text: body, first_line, separator: separator.unwrap_or(Separator::Tab) },
            options,
            collector,
        )?;
    } else {
        if let Some(first) = contents(body).next().map(bare).filter(|first| columns::heads_words(first)) {
            collector.note(format!(
                "\"{first}\" on the first line was kept as a word; if it is a heading, add --column {first}"
            ));
        }
        collector.add_lines(body, |line| bare(content(line)));
    }
    Ok(())
}

/// A count on a line of its own, then entries of which some have flags.
fn is_hunspell(text: &str) -> bool {
    let first = text.trim_start().split('\n').next().map_or("", content);
    !first.is_empty()
        && first.bytes().all(|byte| byte.is_ascii_digit())
        && contents(text).any(|line| line.contains('/'))
}

fn stem(line: &str) -> &str {
    // Hunspell takes an indented line for a comment, and fields such as `po:noun` for notes on the stem.
    let entry =
        content(line.split(['/', '\t']).next().filter(|entry| !entry.starts_with(' ')).unwrap_or_default());
    entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' ')).map_or(entry, |(stem, _)| stem)
}

/// The lines above an early blank line are a title if none is a single word or is built like the rows below.
fn split_title(text: &str) -> (&str, &str) {
    let (mut end, mut lines_above) = (0, 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        lines_above += usize::from(!content(line).is_empty());
        if lines_above > TITLE_LINES {
            break;
        }
        if lines_above > 0 && line.trim().is_empty() {
            let (title, body) = text.split_at(end);
            let Some(first_row) = contents(body).next() else { break };
            let separator = separator(body);
            let is_like_rows = |line: &str| match separator {
                Some(Separator::Spaces) => {
                    let widths = contents(body).take(100).map(|row| fields(row).count());
                    let (least, most) = widths
                        .fold((usize::MAX, 0), |(least, most), width| (least.min(width), most.max(width)));
                    (least..=most).contains(&fields(line).count()) && ends_alike(line, first_row)
                }
                Some(separator) => separator.divides(line),
                None => false,
            };
            if contents(title)
                .all(|line| Separator::Spaces.divides(line) && !line.contains('\t') && !is_like_rows(line))
            {
                return (title, body);
            }
            break;
        }
    }
    ("", text)
}

/// Whether two lines have numbers at the same ends.
fn ends_alike(a: &str, b: &str) -> bool {
    let numbered_ends =
        |line| [fields(line).next(), fields(line).last()].map(|field| field.is_some_and(numbers::is_number));
    numbered_ends(a) == numbered_ends(b)
}

/// The separator that the most lines have, if at least half do. Any tab between cells makes a table.
fn separator(text: &str) -> Option<Separator> {
    let present = Separator::ALL.map(|separator| memchr::memchr(separator.byte(), text.as_bytes()).is_some());
    if !present.contains(&true) {
        return None;
    }
    let (mut lines, mut divided) = (0, [0; Separator::ALL.len()]);
    for line in contents(text) {
        lines += 1;
        // A comma between digits, as in `cat 1,234`, belongs to the number if something else divides the line.
        let is_in_number = |separator| separator == Separator::Comma && is_spaced_with_numeric_commas(line);
        for (count, separator) in divided.iter_mut().zip(Separator::ALL) {
            *count += usize::from(
                present[separator as usize] && separator.divides(line) && !is_in_number(separator),
            );
        }
    }
    let is_usual = |separator: &Separator| divided[*separator as usize] * 2 > lines;
    let first_usual = |line: &str| {
        let usual = Separator::ALL[..Separator::Spaces as usize].iter().copied().filter(is_usual);
        usual
            .filter_map(|separator| Some((line.find(char::from(separator.byte()))?, separator)))
            .min_by_key(|&(place, _)| place)
    };
    if is_usual(&Separator::Tab) {
        return Some(Separator::Tab);
    }
    // `cat,a pet; a feline` and `cat;a pet, a feline` differ only in which comes first.
    let marked = contents(text).skip(lines / 2).find_map(first_usual).map(|(_, separator)| separator);
    let stray_tab = (divided[Separator::Tab as usize] > 0).then_some(Separator::Tab);
    marked.or(Some(Separator::Spaces).filter(is_usual)).or(stray_tab)
}

fn is_spaced_with_numeric_commas(line: &str) -> bool {
    line.contains(' ')
        && line.split_whitespace().all(|field| !field.contains(',') || numbers::is_number(field))
}

/// One line that is not a lone row of a table, such as `cat 12`.
fn is_one_line_of_words(text: &str) -> bool {
    let mut lines = contents(text);
    let (Some(line), None) = (lines.next(), lines.next()) else { return false };
    let has_definition = line.contains('\t') && line.split('\t').any(|cell| bare(cell).contains(' '));
    !has_definition && (fields(line).nth(3).is_some() || !fields(line).any(numbers::is_number))
}
