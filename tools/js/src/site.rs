//! Writing the static site: the library reads `site.json`, and `site/write.js` reads and writes the files.

use std::io;

use changeling::Index;
use changeling::api::Site;
use wasm_bindgen::prelude::*;

use crate::errors::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ read(path: string): Uint8Array, add(name: string, content: Uint8Array): void }"
    )]
    pub type SiteFiles;

    /// The content of a file that `site.json` names. It throws a string that says why it cannot.
    #[wasm_bindgen(method, catch)]
    fn read(this: &SiteFiles, path: &str) -> std::result::Result<Vec<u8>, JsValue>;

    /// Takes a file of the site.
    #[wasm_bindgen(method)]
    fn add(this: &SiteFiles, name: &str, content: Vec<u8>);
}

pub fn write(index: &Index, json: &[u8], files: &SiteFiles) -> Result<()> {
    let read =
        |path: &str| files.read(path).map_err(|why| io::Error::other(why.as_string().unwrap_or_default()));
    let (site, page_files) = Site::read(json, index, &read)?;
    for file in page_files {
        files.add(file.name, file.content);
    }
    files.add("site-data.json", site.to_json().into());
    Ok(())
}
