//! The `changeling` program, run as its users run it.

mod building;
mod manual;
mod playing;
mod querying;
mod sandbox;
mod serving;
