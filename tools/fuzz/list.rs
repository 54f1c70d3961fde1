//! Any bytes as a word list, a workbook's sheet, or a Hunspell dictionary and its affix file, under any options.
#![no_main]

#[path = "../../tests/library/lists/any_bytes.rs"]
mod any_bytes;
#[path = "../../tests/library/lists/zip.rs"]
mod zip;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| any_bytes::read(bytes));
