//! The library's requests over HTTP: under `/api/v1/` with their options in the URL, and under `/page/` as JSON.

use axum::extract::{Path, Query};
use axum::http::{HeaderValue, header};
use axum::response::IntoResponse;
use changeling::api::{self, Question, Request};

use super::rejection::{Rejection, Reply, as_parameter};
use super::server::Shared;

const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

pub async fn get(server: Shared, name: &str, Query(given): Query<Vec<(String, String)>>) -> Reply {
    let mut request = api::by_name::<{ api::HTTP }>(name)?;
    for (name, value) in given {
        // A `+` that was typed into a URL arrives as a space.
        request.set(&name, &if name == "rule" { value.replace(' ', "+") } else { value })?;
    }
    request.question.enforce_server_limits()?;
    let is_repeatable = request.is_repeatable();
    let mut response = answer(server, request).await.into_response();
    if !is_repeatable {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    Ok(response)
}

pub async fn post(server: Shared, Path(name): Path<String>, body: String) -> Reply {
    let reply = async { answer(server, Request::of_page(&name, &body)?).await };
    reply.await.map_err(Rejection::for_page)
}

async fn answer(server: Shared, mut request: Box<Request<dyn Question>>) -> Reply {
    let indexes = server.indexes_for(request.rule).await?;
    let cost = request.question.cost(indexes.main());
    let work = move |watcher| {
        request.watch(&watcher);
        let reject = |error| Rejection::of(&error, request.failure(indexes.main(), &error, as_parameter));
        request.question.reply(&indexes).map_err(reject)
    };
    let api::Reply { media_type, body } = server.run(cost, work).await?;
    let policy =
        media_type.starts_with("text/html").then_some([(header::CONTENT_SECURITY_POLICY, WORKSHEET_POLICY)]);
    Ok((policy, [(header::CONTENT_TYPE, media_type)], body).into_response())
}
