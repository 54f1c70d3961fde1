//! The WebAssembly modules: the package's, which `lib/index.js` calls, and the static site's, which has only `page`.
//!
//! Options come in as one JSON object, and answers go out as text, which is the cheapest thing to carry out.

#[cfg(feature = "package")]
mod engine;
#[cfg(feature = "package")]
mod errors;
#[cfg(feature = "package")]
mod lists;
#[cfg(feature = "package")]
mod options;
mod page;
#[cfg(feature = "package")]
mod site;
