//! Reading the words of a few lengths from a file of a word a line, without ever holding the file.
//!
//! Each thread reads pieces of the file into a small buffer. One pass over a piece, with no branch, finds the
//! blocks that hold anything but line ends and *simple letters*: those of ASCII, and the two-byte ones of Latin,
//! Greek and Cyrillic. A line outside those blocks is valid UTF-8 and a word with a letter for each character, so
//! its length alone can pass it over. Every other line goes to the collector, which gives the usual report.
//!
//! The usual reader decides a list's shape by its first lines, and by marks that may stand anywhere. So it gets
//! the first lines here too, and if any such mark turns up, the whole file is left to it.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use rayon::prelude::*;

use super::bytes;
use super::collect::Collector;
use super::lines::contents;
use super::options::{ListFormat, ListOptions};
use super::report::SkipKind;
use super::{hunspell, shape, text};
use crate::table::bare;
use crate::word::{MAX_LETTERS, is_separator};

const PIECE_BYTES: u64 = 128 << 10;
/// A piece is read with this much more, for its last line.
const LONGEST_LINE: u64 = 1 << 10;
/// The usual reader gets the lines that start in this many bytes, and must find this many among them.
const HEAD_BYTES: u64 = 1 << 10;
const HEAD_LINES: usize = 32;
const BLOCK_BYTES: usize = 64;

/// A digit, or a mark that has no bearing on a list's shape.
const PUNCTUATION: u8 = 1;
const OTHER: u8 = 2;
/// What each byte is. An ASCII letter is 0.
const KINDS: [u8; 256] = {
    let (mut kinds, mut byte) = ([OTHER; 256], 0);
    while byte < 128 {
        kinds[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' => 0,
            b'0'..=b'9' | b'\'' | b'-' | b'.' | b'&' => PUNCTUATION,
            _ => OTHER,
        };
        byte += 1;
    }
    kinds
};

/// Collects a plain file's words. With `None`, the file is for the usual reader, which can say what is wrong.
pub(super) fn read(
    path: &Path,
    size: u64,
    options: &ListOptions,
    mut collector: Collector,
) -> Option<Collector> {
    let spelling_alone = ListOptions {
        keep_punctuation: options.keep_punctuation,
        fold_accents: options.fold_accents.clone(),
        language: options.language.clone(),
        list_format: options.list_format.filter(|&format| format == ListFormat::Lines),
        ..ListOptions::default()
    };
    let is_plain = *options == spelling_alone && collector.normalizer.multigraphs.is_empty();
    if !is_plain || size > bytes::MAX_BYTES || hunspell::has_dictionary_name(path) {
        return None;
    }
    let mut buffer = Vec::new();
    let head = text::decode(lines_from(&File::open(path).ok()?, 0, HEAD_BYTES, &mut buffer)?, None).ok()?;
    if head.split('\n').any(has_shaping_mark) || contents(&head).count() < HEAD_LINES {
        return None;
    }
    shape::read(&head, options, &mut collector).ok()?;

    let starts: Vec<u64> = (HEAD_BYTES..size).step_by(PIECE_BYTES as usize).collect();
    let open = || (File::open(path).ok(), Vec::new());
    let read_piece = |(file, buffer): &mut (Option<File>, Vec<u8>), &start: &u64| {
        let mut part = collector.part();
        add_piece(lines_from(file.as_ref()?, start, PIECE_BYTES, buffer)?, &mut part)?;
        Some(part)
    };
    let parts: Vec<Collector> = starts.par_iter().map_init(open, read_piece).collect::<Option<_>>()?;
    for part in parts {
        collector.absorb(part);
    }
    (!collector.is_large_loss()).then_some(collector)
}

/// The whole lines that start in these bytes of a file, each with its `\n`.
fn lines_from<'a>(mut file: &File, start: u64, size: u64, buffer: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    // A line starts after a line end, so the byte before the piece is read too.
    let before = u64::from(start > 0);
    let wanted = before + size + LONGEST_LINE;
    buffer.clear();
    buffer.reserve(wanted as usize + 1);
    file.seek(SeekFrom::Start(start - before)).ok()?;
    if (file.take(wanted).read_to_end(buffer).ok()? as u64) < wanted {
        buffer.push(b'\n');
    }
    let next_line = |place: usize| Some(place + memchr::memchr(b'\n', &buffer[place..])? + 1);
    let first = if start > 0 { next_line(0)? } else { 0 };
    let end = next_line(((before + size) as usize).min(buffer.len()) - 1)?;
    Some(&buffer[first..end])
}

fn add_piece(piece: &[u8], collector: &mut Collector) -> Option<()> {
    let lengths = collector.lengths()?.to_vec();
    let keep_punctuation = collector.normalizer.may_have_punctuation();
    let (fewest, most) = (*lengths.first()?, *lengths.last()?);
    let mut odd_blocks =
        (0..piece.len()).step_by(BLOCK_BYTES).filter(|&start| !is_simple_block(piece, start));
    let mut odd_start = odd_blocks.next().unwrap_or(piece.len());
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', piece) {
        while odd_start + BLOCK_BYTES <= start {
            odd_start = odd_blocks.next().unwrap_or(piece.len());
        }
        let line = &piece[start..end];
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        start = end + 1;
        let is_short = (1..=MAX_LETTERS).contains(&line.len());
        let kinds = if end < odd_start {
            0
        } else {
            line.iter().fold(0, |kinds, &byte| kinds | KINDS[usize::from(byte)])
        };
        let characters = || line.iter().filter(|&&byte| !is_continuation(byte)).count();
        if is_short && kinds == 0 {
            if (fewest..=2 * most).contains(&line.len()) && lengths.contains(&characters()) {
                collector.add(str::from_utf8(line).ok()?);
            } else {
                collector.of_other_lengths += 1;
            }
        } else if kinds == PUNCTUATION && line[0] != b'\'' && !keep_punctuation {
            // A quarter of some English lists is possessives.
            collector.report.skip(SkipKind::Punctuation, str::from_utf8(line).ok()?);
        } else {
            collector.add(bare(str::from_utf8(line).ok().filter(|line| !has_shaping_mark(line))?));
        }
    }
    Some(())
}

/// Whether the block at `start` has only line ends and simple letters. The ends of a piece are taken for odd.
fn is_simple_block(piece: &[u8], start: usize) -> bool {
    let window = start.checked_sub(1).and_then(|before| piece[before..].first_chunk::<{ BLOCK_BYTES + 2 }>());
    let Some(window) = window else { return false };
    let is_simple_ascii = |byte: u8, after: u8| {
        byte.is_ascii_alphabetic() | (byte == b'\n') | (byte == b'\r') & (after == b'\n')
    };
    let places = 1..BLOCK_BYTES + 1;
    if window.is_ascii() {
        return places.fold(true, |all, place| all & is_simple_ascii(window[place], window[place + 1]));
    }
    places.fold(true, |all, place| {
        let (before, byte, after) = (window[place - 1], window[place], window[place + 1]);
        // The byte before is judged with its own block, and lies in the same line.
        let ends_pair = is_continuation(byte) & (before >= 0xC0);
        all & (is_simple_ascii(byte, after) | is_simple_pair(byte, after) | ends_pair)
    })
}

/// U+00C0 to U+027F without ×, ÷ and Catalan's Ŀ and ŀ, U+03AC to U+03CE, and U+0400 to U+047F.
fn is_simple_pair(lead: u8, next: u8) -> bool {
    let is_left_out = (lead == 0xC3) & ((next == 0x97) | (next == 0xB7))
        | (lead == 0xC4) & (next == 0xBF)
        | (lead == 0xC5) & (next == 0x80);
    let is_latin = (0xC3..=0xC9).contains(&lead) & !is_left_out;
    let is_greek = (lead == 0xCE) & (next >= 0xAC) | (lead == 0xCF) & (next <= 0x8E);
    (is_latin | is_greek | (lead == 0xD0) | (lead == 0xD1)) & is_continuation(next)
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// Whether a line has anything that could make its file more than a word a line.
fn has_shaping_mark(line: &str) -> bool {
    line.chars()
        .any(|c| if c.is_ascii() { KINDS[c as usize] == OTHER } else { c.is_whitespace() || is_separator(c) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word::{Normalizer, letter_count};

    #[test]
    fn a_simple_letter_is_one_letter_in_any_spelling() {
        let pairs = (0..=u16::MAX).map(u16::to_be_bytes).filter(|&[lead, next]| is_simple_pair(lead, next));
        for pair in pairs {
            let text = format!("l{0}{0}l", str::from_utf8(&pair).unwrap());
            for (language, fold_accents) in
                [("en", None), ("tr", None), ("ca", None), ("el", Some(String::new()))]
            {
                let normalizer =
                    Normalizer { language: Some(language.into()), fold_accents, ..Normalizer::default() };
                let word = normalizer.normalize(&text);
                assert_eq!((letter_count(&word), normalizer.flaw(&word)), (4, None), "{text} in {language}");
            }
        }
    }
}
