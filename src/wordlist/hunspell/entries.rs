//! The lines of a Hunspell dictionary: `stem/FLAGS`, and perhaps notes on the stem.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::error::Result;
use crate::wordlist::lines::contents;
use crate::wordlist::text::wrong_encoding;

/// So many of a file's lines are looked at, spread over all of it, to tell whether it is a dictionary.
const SAMPLE_ROWS: usize = 2000;

pub(super) struct Entry<'a> {
    pub line: usize,
    pub stem: Cow<'a, str>,
    pub flags: &'a [u8],
}

pub(super) fn read<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Vec<Entry<'a>>> {
    let mut entries = Vec::new();
    let mut is_first = true;
    for (line, text) in (1..).zip(lines(bytes)) {
        let Some((stem, flags)) = split(text) else { continue };
        if std::mem::take(&mut is_first) && announced_count(text).is_some() {
            continue;
        }
        let Some(mut stem) = encoding.decode_without_bom_handling_and_without_replacement(stem) else {
            return Err(wrong_encoding(line, encoding, if encoding == UTF_8 { "latin1" } else { "utf-8" }));
        };
        if stem.contains('\\') {
            stem = stem.replace("\\/", "/").into();
        }
        entries.push(Entry { line, stem, flags });
    }
    Ok(entries)
}

/// The lines of a file, whichever way they end.
pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    bytes.split(move |&byte| byte == end).map(<[u8]>::trim_ascii_end)
}

/// The stem and the flags in a line. Comments have neither.
fn split(line: &[u8]) -> Option<(&[u8], &[u8])> {
    if matches!(line.first()?, b' ' | b'\t' | b'#') {
        return None;
    }
    // Notes follow a tab, or have a name of two letters, as in `po:noun`.
    let starts_notes =
        |place: &usize| matches!(line[*place..], [b'\t', ..] | [b' ', b'#', ..] | [b' ', _, _, b':', ..]);
    let entry = &line[..(0..line.len()).find(starts_notes).unwrap_or(line.len())];
    let slash = (1..entry.len()).find(|&place| entry[place] == b'/' && entry[place - 1] != b'\\');
    let (stem, flags) = slash.map_or((entry, &[][..]), |slash| (&entry[..slash], &entry[slash + 1..]));
    let flags = flags.split(|&byte| byte == b' ').next().unwrap_or_default();
    Some((stem.trim_ascii_end(), flags))
}

/// The number of entries that a first line announces. Some dictionaries put a second number after it.
fn announced_count(line: &[u8]) -> Option<usize> {
    let mut numbers =
        str::from_utf8(line).ok()?.split_whitespace().take_while(|field| !field.starts_with('#'));
    let count = numbers.next()?.parse().ok()?;
    numbers.all(|field| field.parse::<usize>().is_ok()).then_some(count)
}

/// Whether text with no affix file beside it is a dictionary all the same.
pub(in crate::wordlist) fn is_dictionary(text: &str) -> bool {
    let Some(first) = contents(text).next().filter(|_| text.contains('/')) else { return false };
    let announced = announced_count(first.as_bytes());
    let entries = || contents(text).skip(usize::from(announced.is_some()));
    let total = entries().count();
    let sample: Vec<&str> = entries().step_by(total / SAMPLE_ROWS + 1).collect();
    let slashed: Vec<(&str, &str)> = sample.iter().filter_map(|line| at_slash(line)).collect();
    let flagged = slashed.iter().copied().filter(|&sides| are_stem_and_flags(sides)).count();
    match announced {
        None => 2 * flagged > sample.len(),
        Some(count) => {
            let is_about_right = 10 * count.abs_diff(total).min(total) <= total;
            // A dictionary all in capitals shows itself only by having flags throughout.
            slashed.len() > 2 && slashed.len() == sample.len()
                || 10 * flagged > sample.len()
                || is_about_right && entries().filter_map(at_slash).any(are_stem_and_flags)
        }
    }
}

/// What stands on the two sides of the slash, in a line that starts as an entry with flags does.
fn at_slash(line: &str) -> Option<(&str, &str)> {
    let (stem, flags) = line.split_whitespace().next()?.split_once('/')?;
    let is_stem = stem.contains(char::is_alphabetic) && !stem.contains([',', ';', '|', ':', '=', '<', '"']);
    (is_stem && !flags.is_empty() && !flags.contains('/')).then_some((stem, flags))
}

/// Whether two sides of a slash are unlike `AC/DC` and `and/or`.
fn are_stem_and_flags((stem, flags): (&str, &str)) -> bool {
    if stem.contains(char::is_lowercase) {
        flags.chars().count() == 1 || !flags.chars().all(char::is_lowercase)
    } else {
        !stem.contains(char::is_uppercase)
    }
}
