//! The page's files, embedded in the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

/// The name and the text of each file.
macro_rules! embedded {
    ($($name:literal)+) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/page/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = embedded! {
    "archive.js" "board.js" "choices.js" "days.js" "dialogs.css" "dialogs.js" "dom.js" "ending.js"
    "engine.js" "entry.js" "forms.js" "game.css" "games.js" "golf.js" "icon.svg" "index.html" "keyboard.js"
    "legacy.js" "links.js" "main.js" "new-puzzle.js" "picture.js" "play.js" "results.css" "round.js"
    "saves.js" "settings.js" "solver.js" "statistics.js" "status.js" "storage.js" "style.css" "text.js"
    "tiles.css" "tiles.js" "toolbar.js" "transport.js" "wordlist.js"
};

pub fn add_to<S: Clone + Send + Sync + 'static>(mut routes: Router<S>) -> Router<S> {
    for path in ["/notices", "/notices.txt"] {
        routes = routes.route(path, get(async || crate::about::all_notices()));
    }
    for &(name, text) in FILES {
        let path = if name == "index.html" { "/".to_owned() } else { format!("/{name}") };
        // The page and its routes change together, so a browser must not keep an old page.
        let headers = [(header::CONTENT_TYPE, content_type(name)), (header::CACHE_CONTROL, "no-cache")];
        routes = routes.route(&path, get(async move || (headers, text)));
    }
    routes
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit_once('.') {
        Some((_, "html")) => "text/html; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
