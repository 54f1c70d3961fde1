//! The `changeling` program, run as its users run it.

mod building;
mod front_ends;
mod generating;
mod languages;
mod load;
mod manual;
mod openapi;
mod playing;
mod printing;
mod querying;
mod safe_defaults;
mod sandbox;
mod schedule;
mod serving;
mod site;
mod solving;
mod tables;
