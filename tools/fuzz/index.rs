//! Any bytes as an index of either format, with checksums that match, so that the damage reaches the searches.
#![no_main]

#[path = "../../tests/library/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = bytes.to_vec();
    exercise::reseal(&mut file);
    exercise::index(file);
});
