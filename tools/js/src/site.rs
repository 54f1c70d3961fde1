//! Writing the static site: the library reads `site.json`, and `site/write.js` reads and writes the files.

use std::io;

use changeling::api::{Indexes, Request, Site};
use wasm_bindgen::prelude::*;

use crate::errors::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ read(path: string | undefined, most: number): Uint8Array, add(name: string, content: Uint8Array): void }"
    )]
    pub type SiteFiles;

    /// The content of `site.json`, or of a file that it names, or at least `most` bytes and one more. It throws a string that says why it cannot.
    #[wasm_bindgen(method, catch)]
    fn read(this: &SiteFiles, path: Option<&str>, most: u32) -> std::result::Result<Vec<u8>, JsValue>;

    /// Takes a file of the site.
    #[wasm_bindgen(method)]
    fn add(this: &SiteFiles, name: &str, content: Vec<u8>);
}

/// Gives the notes on how the site's files were read.
pub fn write(indexes: Indexes, files: &SiteFiles, encoding: Option<&str>) -> Result<Vec<String>> {
    let read = |path: Option<&str>, most: u64| {
        files.read(path, most as u32).map_err(|why| io::Error::other(why.as_string().unwrap_or_default()))
    };
    let (site, page_files, notes) = Site::read(indexes.main(), &read, encoding)?;
    for file in page_files {
        files.add(file.name, file.content);
    }
    for (name, text) in indexes.main().language_files() {
        files.add(name, text.into());
    }
    files.add("site-data.json", site.to_json().into());
    // This reply takes the whole list, and never changes.
    let about = Request::of_page("about", "{}")?.question.reply(&indexes.with_site(site))?;
    files.add("about.json", about.body.into());
    Ok(notes.iter().map(ToString::to_string).collect())
}
