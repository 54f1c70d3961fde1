//! The HTTP server: the API under `/api/v1/`, and the page with the routes that belong to it.
//!
//! It keeps nothing about players. Each request carries the whole state of its game.

mod api;
mod assets;
mod cache;
pub mod connection;
mod cors;
mod policy;
mod queues;
mod rejection;
mod server;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use changeling::api::{Indexes, PageFile};

use cache::Cache;
use rejection::Rejection;
use server::Server;

const MOST_URL_BYTES: usize = 8 << 10;
const MOST_BODY_BYTES: usize = 16 << 10;
/// `npm run generate` in tools/js writes it, from `src/api/openapi.rs`.
const OPENAPI: &str = include_str!("openapi.json");

// What pages from other origins may do. Clap would take a doc comment for the help of `serve`.
#[derive(clap::Args)]
pub struct Access {
    /// Let pages from this origin, or * for any, call the API; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    cors: Vec<cors::Origin>,
    /// Let pages from this origin, or * for any, show the games in an iframe; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = policy::framer)]
    pub embed_in: Vec<cors::Origin>,
}

#[derive(Clone)]
struct Policies {
    of_page: HeaderValue,
    of_others: HeaderValue,
}

pub fn app(indexes: Indexes, files: Vec<PageFile>, threads: usize, access: Access) -> Router {
    let policies =
        Policies { of_page: policy::framed_by(&access.embed_in), of_others: policy::framed_by(&[]) };
    let mut routes = Router::new()
        .route("/api/v1/openapi.json", get(async || ([(header::CONTENT_TYPE, "application/json")], OPENAPI)));
    for name in changeling::api::names(changeling::api::HTTP) {
        routes =
            routes.route(&format!("/api/v1/{name}"), get(move |server, given| api::get(server, name, given)));
    }
    if !access.cors.is_empty() {
        // A preflight uses another method, so that fallback must be inside the layer.
        routes = routes.method_not_allowed_fallback(bad_method).layer(cors::layer(access.cors));
    }
    routes
        .route("/health", get(async || axum::Json(serde_json::json!({"status": "ok"}))))
        .route("/page/{name}", post(api::post))
        .merge(assets::routes(files).route_layer(from_fn_with_state(Arc::new(Cache::new()), keep_file)))
        .fallback(async || Rejection::new(StatusCode::NOT_FOUND, "not-found", "there is no such route"))
        .method_not_allowed_fallback(bad_method)
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(from_fn_with_state(policies, guard))
        .with_state(Arc::new(Server::new(indexes, threads)))
}

async fn bad_method() -> Rejection {
    Rejection::new(StatusCode::METHOD_NOT_ALLOWED, "bad-method", "this route takes another method")
}

/// Compressing the page's files anew for each player would take more time than all their games.
async fn keep_file(cache: State<Arc<Cache>>, request: Request, next: Next) -> Response {
    let headers = [header::ACCEPT_ENCODING, header::IF_NONE_MATCH]
        .map(|name| Vec::from_iter(request.headers().get_all(name)));
    let key = format!("{} {} {headers:?}", request.method(), request.uri().path());
    cache.get_or(&key, next.run(request)).await
}

/// Limits the URL, and gives every response the headers that keep text from running as code.
async fn guard(State(policies): State<Policies>, request: Request, next: Next) -> Response {
    let policy = if request.uri().path() == "/" { policies.of_page } else { policies.of_others };
    let mut response = match request.uri().path_and_query().map_or(0, |url| url.as_str().len()) {
        0..=MOST_URL_BYTES => next.run(request).await,
        _ => Rejection::bad(format!("the URL is past the limit of {MOST_URL_BYTES} bytes")).into_response(),
    };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
