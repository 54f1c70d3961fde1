//! Lines of questions from a file or a pipe, as soon as they arrive.
//!
//! `encoding_rs` decodes them. A reader that wraps it would wait for three bytes in case they are a BOM, and so
//! block a program that writes a shorter first line and waits for the answer.

use std::io::{self, Read};

use changeling::api::encoding_of;
use encoding_rs::{Decoder, UTF_8};

const READ_BYTES: usize = 256 << 10;
/// A longer line is replaced by a placeholder, which is then reported as a bad line.
const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<R> {
    reader: R,
    decoder: Decoder,
    /// The label of `--encoding`, until the first bytes that are not plain ASCII show whether it is needed.
    encoding: Option<String>,
    bytes: Vec<u8>,
    unfinished: String,
    /// A line feed straight after a carriage return ends no further line.
    after_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R, encoding: Option<&str>) -> Self {
        let (decoder, bytes) = (UTF_8.new_decoder(), vec![0; READ_BYTES]);
        let encoding = encoding.map(String::from);
        Self {
            reader,
            decoder,
            encoding,
            bytes,
            unfinished: String::new(),
            after_return: false,
            has_ended: false,
        }
    }

    /// Waits for at least one whole line, and gives all that have arrived, each ending in `\n`.
    pub fn next_lines(&mut self) -> io::Result<Option<String>> {
        let mut lines = String::new();
        while lines.is_empty() && !self.has_ended {
            let text = self.read_text()?;
            lines.reserve(self.unfinished.len() + text.len());
            for piece in text.split_inclusive('\n') {
                if self.unfinished.len() <= LONGEST_LINE {
                    self.unfinished.push_str(piece.trim_end_matches('\n'));
                }
                if piece.ends_with('\n') {
                    self.finish_line(&mut lines);
                }
            }
            if self.has_ended && !self.unfinished.is_empty() {
                self.finish_line(&mut lines);
            }
        }
        Ok(Some(lines).filter(|lines| !lines.is_empty()))
    }

    fn finish_line(&mut self, lines: &mut String) {
        lines.push_str(if self.unfinished.len() > LONGEST_LINE {
            "(a-line-of-over-1-MiB)"
        } else {
            &self.unfinished
        });
        lines.push('\n');
        self.unfinished.clear();
    }

    /// One read's worth of text, with `\n` for every kind of line end.
    fn read_text(&mut self) -> io::Result<String> {
        let size = self.reader.read(&mut self.bytes)?;
        self.has_ended = size == 0;
        let arrived = &self.bytes[..size];
        if let Some(label) = self.encoding.take_if(|_| !arrived.is_ascii() || arrived.contains(&0)) {
            // The last line may stop in the middle of a character.
            let lines =
                arrived.iter().rposition(|&byte| byte == b'\n').map_or(arrived, |end| &arrived[..end]);
            let sample = if lines.is_ascii() { arrived } else { lines };
            self.decoder = encoding_of(sample, Some(&label)).map_err(io::Error::other)?.new_decoder();
        }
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
        let mut lines = Lines::new(reader, None);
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
