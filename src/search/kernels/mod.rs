//! The graph algorithms. `bfs.rs` is the place to start.

pub(crate) mod bfs;
pub(crate) mod cheapest;
pub(crate) mod flow;
pub(crate) mod layers;
pub(crate) mod marks;
pub(crate) mod near;
pub(crate) mod packing;
pub(crate) mod probe;
pub(crate) mod region;
pub(crate) mod shortest;
pub(crate) mod side;
pub(crate) mod slots;
pub(crate) mod tree;
pub(crate) mod walk;
