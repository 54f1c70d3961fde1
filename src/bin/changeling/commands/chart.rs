//! Headings and bars, for the commands that print figures.

use std::fmt::Display;
use std::io;

use crate::output::{CHANGED, Output, STRONG};

/// The last character of a bar, by how many eighths of it are filled.
const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A bold line, after an empty one.
pub fn heading(text: impl Display, out: &mut Output) -> io::Result<()> {
    out.line(out.styling.styled(STRONG, format_args!("\n{text}")))
}

/// A bar that is `width` characters long for the `greatest` value. Any value above 0 shows.
pub fn bar(value: f64, greatest: f64, width: usize, out: &Output) -> String {
    let eighths = (value / greatest * (TIPS.len() * width) as f64).ceil() as usize;
    out.styling.styled(CHANGED, "█".repeat(eighths / TIPS.len()) + TIPS[eighths % TIPS.len()])
}
