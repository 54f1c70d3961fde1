//! The page's files, embedded in the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 11] = [
    ("/", HTML, include_str!("../../../../../page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("../../../../../page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("../../../../../page/icon.svg")),
    ("/main.js", SCRIPT, include_str!("../../../../../page/main.js")),
    ("/board.js", SCRIPT, include_str!("../../../../../page/board.js")),
    ("/dom.js", SCRIPT, include_str!("../../../../../page/dom.js")),
    ("/golf.js", SCRIPT, include_str!("../../../../../page/golf.js")),
    ("/memory.js", SCRIPT, include_str!("../../../../../page/memory.js")),
    ("/server.js", SCRIPT, include_str!("../../../../../page/server.js")),
    ("/solver.js", SCRIPT, include_str!("../../../../../page/solver.js")),
    ("/widgets.js", SCRIPT, include_str!("../../../../../page/widgets.js")),
];

pub fn add_to<S: Clone + Send + Sync + 'static>(routes: Router<S>) -> Router<S> {
    let routes = routes.route("/notices", get(async || crate::about::all_notices()));
    FILES.into_iter().fold(routes, |routes, (path, kind, text)| {
        // The page and its routes change together, so a browser must not keep an old page.
        routes.route(
            path,
            get(async move || ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")], text)),
        )
    })
}
