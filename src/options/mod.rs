//! How options are named, described and parsed, and the values that several kinds of request share.

pub(crate) mod form;
pub(crate) mod named;
pub(crate) mod span;
pub(crate) mod vocabulary;
