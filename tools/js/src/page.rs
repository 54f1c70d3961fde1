//! All that the static site asks. Alone, it leaves out the readers of word lists, which are half of the code.

use changeling::ask::{self, Indexes};
use changeling::{Index, Rule, Watcher};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Page(Indexes);

#[wasm_bindgen]
impl Page {
    /// With the bytes of an index, or else with built-in English.
    #[wasm_bindgen(constructor)]
    pub fn new(index: Option<Vec<u8>>) -> Result<Self, JsError> {
        Ok(Self(match index {
            Some(bytes) => Indexes::only(Index::from_bytes(bytes)?.in_memory()?),
            None => Indexes::english(Index::english(Rule::CHANGE1)?),
        }))
    }

    pub fn answer(&self, route: &str, body: &str) -> Result<String, JsError> {
        Ok(ask::page::answer(&self.0, route, body, &Watcher::default())?)
    }
}
