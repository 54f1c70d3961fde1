//! A ladder as the page draws it.

use axum::Json;
use changeling::tiles;
use serde_json::{Value, json};

pub async fn of_ladder(Json(ladder): Json<Vec<String>>) -> Json<Value> {
    Json(ladder_tiles(ladder.iter().map(String::as_str)))
}

pub fn ladder_tiles<'a>(words: impl Iterator<Item = &'a str>) -> Value {
    let mut above = None;
    words.map(|word| json!({"word": word, "tiles": tiles(above.replace(word), word)})).collect()
}
