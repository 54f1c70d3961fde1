//! The page: its files, and the one route through which it asks the library.

mod assets;

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::post;
use changeling::api::page;

use super::rejection::Reply;
use super::server::{Server, Shared};

pub fn add_to(routes: Router<Arc<Server>>) -> Router<Arc<Server>> {
    assets::add_to(routes).route("/page/{route}", post(answer))
}

async fn answer(server: Shared, Path(route): Path<String>, body: String) -> Reply {
    let (cost, indexes) = (page::cost(&route), server.indexes.clone());
    let json = server.run(cost, move |watcher| Ok(page::answer(&indexes, &route, &body, &watcher)?)).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}
