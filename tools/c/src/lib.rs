//! The C library. `changeling.h` is made from the public items here, comments and all, in the order of `mod`s.
#![expect(non_camel_case_types, reason = "the types have the names that C sees")]
#![expect(clippy::missing_safety_doc, reason = "the top of the header has the rules for every pointer")]

mod boundary;

mod index;

mod ask;

mod words;

mod ladders;
