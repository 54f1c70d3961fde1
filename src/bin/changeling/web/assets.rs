//! The page's files, embedded in the program.

use std::collections::BTreeMap;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use changeling::api::PageFile;
use include_dir::{Dir, File, include_dir};
use tower_http::compression::CompressionLayer;

/// The macro expands to an `include_bytes!` for each file, so cargo rebuilds when one of them changes. It does not
/// notice a new file, but the page can only use one after a change to a file that is already here.
static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The site's files take the place of embedded ones with the same names.
pub fn routes<S: Clone + Send + Sync + 'static>(of_site: Vec<PageFile>) -> Router<S> {
    let mut routes = Router::new();
    for path in ["/notices", "/notices.txt"] {
        routes = routes.route(path, get(async || crate::about::all_notices()));
    }
    let embedded = files_in(&PAGE)
        .into_iter()
        .map(|file| (file.path().to_string_lossy(), Bytes::from_static(file.contents())));
    let of_site = of_site.into_iter().map(|file| (file.name.into(), file.content.into()));
    let mut files = BTreeMap::from_iter(embedded);
    files.extend(of_site);
    for (name, content) in files {
        let Some(content_type) = content_type(&name) else { continue };
        let path = if name == "index.html" { "/".to_owned() } else { format!("/{name}") };
        routes = routes
            .route(&path, get(async move |request: HeaderMap| respond(&request, content_type, content)));
    }
    routes.layer(CompressionLayer::new())
}

/// The files of a folder and of all the folders in it.
fn files_in(folder: &Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

/// The file, or "304 Not Modified" if the browser has it already.
fn respond(request: &HeaderMap, content_type: &'static str, content: Bytes) -> Response {
    let tag = format!("\"{:x}-{:08x}\"", content.len(), crc32fast::hash(&content));
    let cached = request.get_all(header::IF_NONE_MATCH).iter().filter_map(|tags| tags.to_str().ok());
    let is_cached =
        cached.flat_map(|tags| tags.split(',')).any(|other| other.trim().trim_start_matches("W/") == tag);
    // The tag is weak because compression changes the bytes. The page and its routes change together, so a browser
    // must ask each time whether its copy is current.
    let validators = [(header::ETAG, format!("W/{tag}")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if is_cached {
        // The compression layer adds `Vary` only to a reply with a body, and a 304 must repeat it.
        (StatusCode::NOT_MODIFIED, validators, [(header::VARY, "accept-encoding")]).into_response()
    } else {
        (validators, [(header::CONTENT_TYPE, content_type)], content).into_response()
    }
}

/// `None` for a file that no browser needs, such as the types.
fn content_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "json" => Some("application/json"),
        "png" => Some("image/png"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_sent_again_only_if_it_has_changed() {
        let first = respond(&HeaderMap::new(), "text/css", "old".into());
        let request = HeaderMap::from_iter([(header::IF_NONE_MATCH, first.headers()[header::ETAG].clone())]);
        assert_eq!(first.status(), StatusCode::OK);
        assert_eq!(respond(&request, "text/css", "old".into()).status(), StatusCode::NOT_MODIFIED);
        assert_eq!(respond(&request, "text/css", "new".into()).status(), StatusCode::OK);
    }

    #[test]
    fn a_304_says_that_the_file_varies_by_encoding() {
        let tag = respond(&HeaderMap::new(), "text/css", "same".into()).headers()[header::ETAG].clone();
        let reply = respond(&HeaderMap::from_iter([(header::IF_NONE_MATCH, tag)]), "text/css", "same".into());
        assert_eq!(reply.status(), StatusCode::NOT_MODIFIED);
        assert_eq!(reply.headers()[header::VARY], "accept-encoding");
    }

    #[test]
    fn files_in_nested_folders_are_embedded() {
        assert!(files_in(&PAGE).iter().any(|file| file.path().to_str() == Some("games/golf/screen.js")));
    }
}
