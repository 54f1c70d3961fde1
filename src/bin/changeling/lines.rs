//! Lines of questions from a file or a pipe, as soon as they arrive.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

const READ_BYTES: usize = 256 << 10;
/// A longer line is replaced by one that is no question.
const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<R> {
    reader: R,
    decoder: Decoder,
    bytes: Vec<u8>,
    unfinished: String,
    is_overlong: bool,
    /// A line feed straight after a carriage return ends no further line.
    after_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let (decoder, bytes) = (UTF_8.new_decoder(), vec![0; READ_BYTES]);
        Self {
            reader,
            decoder,
            bytes,
            unfinished: String::new(),
            is_overlong: false,
            after_return: false,
            has_ended: false,
        }
    }

    /// Waits for at least one whole line, and gives all that have arrived, each ending in `\n`.
    pub fn next_lines(&mut self) -> io::Result<Option<String>> {
        while !self.has_ended {
            let text = self.read_text()?;
            let mut whole = String::new();
            let rest = match text.rsplit_once('\n') {
                Some((finished, rest)) => {
                    let (first, others) =
                        text[..=finished.len()].split_at(finished.find('\n').unwrap_or(finished.len()));
                    self.unfinished.push_str(first);
                    whole = self.take_line() + others;
                    rest
                }
                None => &text,
            };
            self.unfinished.push_str(rest);
            if self.unfinished.len() > LONGEST_LINE {
                self.is_overlong = true;
                self.unfinished.clear();
            }
            if self.has_ended && (self.is_overlong || !self.unfinished.is_empty()) {
                whole += &(self.take_line() + "\n");
            }
            if !whole.is_empty() {
                return Ok(Some(whole));
            }
        }
        Ok(None)
    }

    fn take_line(&mut self) -> String {
        let line = std::mem::take(&mut self.unfinished);
        if std::mem::take(&mut self.is_overlong) { "(a-line-of-over-1-MiB)".into() } else { line }
    }

    /// One read's worth of text, with `\n` for every kind of line end.
    fn read_text(&mut self) -> io::Result<String> {
        let size = self.reader.read(&mut self.bytes)?;
        self.has_ended = size == 0;
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(size).unwrap_or(size));
        let _ = self.decoder.decode_to_string(&self.bytes[..size], &mut text, self.has_ended);
        if !text.is_empty()
            && std::mem::replace(&mut self.after_return, text.ends_with('\r'))
            && text.starts_with('\n')
        {
            text.remove(0);
        }
        Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
    }
}

/// The words of a line: between spaces, commas, semicolons or arrows, and with or without quotes.
///
/// A field that `is_word` stays whole, since a list may have words with those marks in them.
pub fn words_of(line: &str, is_word: impl Fn(&str) -> bool) -> smallvec::SmallVec<[&str; 2]> {
    let mut words = smallvec::SmallVec::new();
    for field in line.split_whitespace() {
        if field.bytes().all(|byte| byte.is_ascii_alphabetic()) || is_word(field) {
            words.push(field);
        } else {
            let parts = field.split([',', ';', '→']).flat_map(|part| part.split("->"));
            words.extend(parts.map(|part| part.trim_matches('"')).filter(|part| !part.is_empty()));
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte a read, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn text_of(reader: impl Read) -> String {
        let mut lines = Lines::new(reader);
        std::iter::from_fn(|| lines.next_lines().unwrap()).collect()
    }

    #[test]
    fn lines_do_not_depend_on_how_they_arrive() {
        let text = "\u{FEFF}bär bar\r\n\r\ncat dog\rend";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_eq!(text_of(bytes), "bär bar\n\ncat dog\nend\n");
            assert_eq!(text_of(Trickle(bytes)), "bär bar\n\ncat dog\nend\n");
        }
    }

    #[test]
    fn an_endless_line_is_not_kept() {
        let text = format!("a b\n{}\nc d\n", "x".repeat(3 * LONGEST_LINE));
        assert_eq!(text_of(text.as_bytes()), "a b\n(a-line-of-over-1-MiB)\nc d\n");
    }
}
