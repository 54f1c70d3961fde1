//! The C library. `changeling.h` is made from the public items here, comments and all, in the order of `mod`s.
#![expect(non_camel_case_types, reason = "the types have the names that C sees")]

mod boundary;

mod index;

mod ask;

mod words;

mod ladders;
