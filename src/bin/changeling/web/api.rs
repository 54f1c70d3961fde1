//! `GET /api/v1/NAME`, and the page's own `POST /page/NAME`. The library's requests hold all the logic.

use axum::extract::{Path, Query};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use changeling::api::{self, Request};

use super::rejection::{Rejection, Reply};
use super::server::Shared;

pub async fn get(server: Shared, name: &str, Query(given): Query<Vec<(String, String)>>) -> Reply {
    let mut request = api::by_name::<{ api::HTTP }>(name)?;
    for (name, value) in &given {
        // A `+` that was typed into a URL arrives as a space.
        request.set(name, &if name == "rule" { value.replace(' ', "+") } else { value.clone() })?;
    }
    request.question.enforce_server_limits()?;
    let is_repeatable = request.is_repeatable();
    let mut response = server.answer(request, || format!("{name} {given:?}")).await;
    if !is_repeatable {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    Ok(response)
}

pub async fn post(server: Shared, Path(name): Path<String>, body: String) -> Response {
    let mut response = match Request::of_page(&name, &body) {
        Ok(request) => server.answer(request, || format!("{name} {body}")).await,
        Err(error) => Rejection::from(error).into_response(),
    };
    // The page shows a player's mistake as it does an answer, and a browser would log a status of 400 as an error.
    if response.status().is_client_error() {
        *response.status_mut() = StatusCode::OK;
    }
    response
}
