//! The part of JSON Schema that our replies use.

use serde_json::Value;

#[derive(Clone, PartialEq)]
pub(super) enum Shape {
    Any,
    Null,
    Boolean,
    Integer,
    Number,
    Text,
    /// One JSON value.
    Literal(Value),
    Named(String),
    Array(Box<Shape>),
    Tuple(Vec<Shape>),
    /// An object with any keys.
    Map(Box<Shape>),
    Object(Vec<Field>),
    Union(Vec<Shape>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Field {
    pub name: String,
    pub comment: Option<String>,
    pub is_required: bool,
    pub shape: Shape,
}

/// A type with a name.
pub(super) struct Definition {
    pub name: String,
    pub comment: Option<String>,
    pub shape: Shape,
}

impl Definition {
    pub fn new(name: &str, schema: &Value) -> Self {
        Self { name: name.to_owned(), comment: comment_of(schema), shape: Shape::of(schema) }
    }
}

impl Shape {
    pub fn of(schema: &Value) -> Self {
        if let Some(reference) = schema["$ref"].as_str() {
            assert!(schema.get("properties").is_none(), "unsupported schema: {schema}");
            return Self::Named(reference.trim_start_matches("#/$defs/").to_owned());
        }
        if let Some(literal) = schema.get("const") {
            return Self::Literal(literal.clone());
        }
        if let Some(literals) = schema["enum"].as_array() {
            return Self::union(literals.iter().cloned().map(Self::Literal));
        }
        if let Some(variants) = schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
            // A flattened enum has fields beside its variants.
            let with_shared_fields = |variant| match Self::of(variant) {
                Self::Object(own) => Self::Object([fields(schema), own].concat()),
                other => other,
            };
            return Self::union(variants.iter().map(with_shared_fields));
        }
        match &schema["type"] {
            Value::String(name) => Self::of_type(name, schema),
            Value::Array(names) => {
                Self::union(names.iter().map(|name| Self::of_type(name.as_str().unwrap(), schema)))
            }
            _ => Self::Any,
        }
    }

    fn of_type(name: &str, schema: &Value) -> Self {
        match (name, schema["prefixItems"].as_array()) {
            ("null", _) => Self::Null,
            ("boolean", _) => Self::Boolean,
            ("integer", _) => Self::Integer,
            ("number", _) => Self::Number,
            ("string", _) => Self::Text,
            ("array", Some(items)) => Self::Tuple(items.iter().map(Self::of).collect()),
            ("array", None) => Self::Array(Self::of(&schema["items"]).into()),
            ("object", _) if schema.get("properties").is_some() => Self::Object(fields(schema)),
            ("object", _) => Self::Map(Self::of(&schema["additionalProperties"]).into()),
            _ => panic!("unsupported schema: {schema}"),
        }
    }

    fn union(variants: impl Iterator<Item = Self>) -> Self {
        let variants: Vec<Self> = variants.collect();
        if let [only] = variants.as_slice() { only.clone() } else { Self::Union(variants) }
    }
}

fn fields(schema: &Value) -> Vec<Field> {
    let field = |(name, field): (&String, &Value)| Field {
        name: name.clone(),
        comment: comment_of(field),
        is_required: schema["required"]
            .as_array()
            .is_some_and(|names| names.iter().any(|other| other == name)),
        shape: Shape::of(field),
    };
    schema["properties"].as_object().into_iter().flatten().map(field).collect()
}

/// The first paragraph of a Rust doc comment, with its links as plain text.
fn comment_of(schema: &Value) -> Option<String> {
    let paragraph = schema["description"].as_str()?.split("\n\n").next()?.replace('\n', " ");
    Some(regex::Regex::new(r"\[([^\]]+)\](\([^)]+\))?").unwrap().replace_all(&paragraph, "$1").into_owned())
}
