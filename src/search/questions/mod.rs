//! The questions beyond a single shortest ladder, and the explanations of an answer or a "no".

pub(crate) mod any_order;
pub(crate) mod batch;
pub(crate) mod blocked;
pub(crate) mod explain;
pub(crate) mod many;
pub(crate) mod rungs;
pub(crate) mod suggest;
