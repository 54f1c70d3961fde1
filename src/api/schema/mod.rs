//! Generates the TypeScript and Python types from the tables of options and the replies' JSON schemas, and tests that
//! the committed files are current. `TYPES=overwrite cargo test types_are_current` rewrites them.

mod python;
mod shape;
mod typescript;

use std::path::Path;

use schemars::generate::SchemaSettings;

use super::options::{Options, Parameter};
use super::{Build, LIBRARY, PAGE, Request, by_name, names, query, reply_schema};
use crate::failure::Failure;
use crate::graph::GraphOptions;
use shape::{Definition, Shape};

/// The types of some requests' replies.
struct Replies {
    by_request: Vec<(&'static str, Shape)>,
    /// Every type that those name, and the failures.
    definitions: Vec<Definition>,
}

fn replies(front_ends: u8) -> Replies {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    generator.subschema_for::<Failure>();
    generator.subschema_for::<query::NoLadder>();
    if front_ends & PAGE != 0 {
        generator.subschema_for::<crate::game::BoardAction>();
    }
    let reply = |name| (name, Shape::of(reply_schema(name, &mut generator).as_value()));
    let by_request = names(front_ends).map(reply).collect();
    let definitions =
        generator.definitions().iter().map(|(name, schema)| Definition::new(name, schema)).collect();
    Replies { by_request, definitions }
}

/// The options of each request that a front end offers, of a build, and of any measure of the graph.
fn options<const FRONT_ENDS: u8>() -> Vec<(&'static str, Vec<Parameter>)> {
    let of_request = |name| (name, by_name::<FRONT_ENDS>(name).unwrap().parameters());
    let parts = [
        ("build", Request::<Build>::default().parameters()),
        ("graph", GraphOptions::default().parameters()),
    ];
    names(FRONT_ENDS).map(of_request).chain(parts).collect()
}

/// `time-limit` is `TimeLimit`.
fn pascal_case(name: &str) -> String {
    name.split('-').map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}

#[test]
fn the_generated_types_are_current() {
    let files = [
        ("page/types.d.ts", typescript::replies(&replies(LIBRARY | PAGE))),
        ("tools/js/lib/options.d.ts", typescript::options(&options::<{ LIBRARY | PAGE }>())),
        (
            "tools/python/python/changeling/_types.py",
            python::module(&options::<LIBRARY>(), &replies(LIBRARY)),
        ),
    ];
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        if std::env::var("TYPES").is_ok_and(|mode| mode == "overwrite") {
            std::fs::write(&path, &text).unwrap();
        }
        let is_current = std::fs::read_to_string(path).is_ok_and(|committed| committed == text);
        assert!(is_current, "{name} is out of date; run TYPES=overwrite cargo test types_are_current");
    }
}
