//! The page's files, and the routes that belong to it.

mod assets;
mod board;
mod golf;
mod ladder_game;
mod tiles;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::server::Server;

pub fn add_to(routes: Router<Arc<Server>>) -> Router<Arc<Server>> {
    assets::add_to(routes)
        .route("/page/about", get(golf::about))
        .route("/page/tiles", post(tiles::of_ladder))
        .route("/page/board/new", post(ladder_game::start))
        .route("/page/board", post(ladder_game::act))
        .route("/page/golf/new", post(golf::start))
        .route("/page/golf", post(golf::act))
}
