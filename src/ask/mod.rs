//! Questions by name, for front ends.

mod indexes;
pub mod page;

pub use indexes::Indexes;
