//! The page: its files, and the route of its requests.

mod assets;

use std::sync::Arc;

use axum::Router;
use axum::routing::post;
use changeling::api::PageFile;
use tower_http::compression::CompressionLayer;

use super::api;
use super::server::Server;

pub fn routes(files: Vec<PageFile>) -> Router<Arc<Server>> {
    assets::add_to(Router::new(), files).layer(CompressionLayer::new()).route("/page/{name}", post(api::post))
}
