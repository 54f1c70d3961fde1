//! Any bytes as a word list.
#![no_main]

#[expect(dead_code)]
#[path = "../../tests/library/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise::list(bytes));
