//! Any bytes as a word list, or as a Hunspell dictionary and its affix file, under any options.
#![no_main]

#[path = "../../tests/library/lists/any_bytes.rs"]
mod any_bytes;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| any_bytes::read(bytes));
