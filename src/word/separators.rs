//! What people put between words. Options, batches, word lists and files of pairs all use this one set.

/// Whether a character separates two words, in any script. Spaces and `->` do too.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '/' | '，' | '；' | '、' | '。' | '،' | '؛' | '→' | '⇒' | '➔' | '➜' | '⟶')
}

/// The words of some text, without any quotes around them.
pub(crate) fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| c.is_whitespace() || is_separator(c)).flat_map(|part| part.split("->"));
    parts.map(|part| part.trim_matches(['"', '“', '”', '„', '«', '»'])).filter(|part| !part.is_empty())
}
