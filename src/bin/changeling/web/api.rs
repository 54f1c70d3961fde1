//! `GET /api/v1/NAME`, and the page's own `POST /page/NAME`. The library's requests hold all the logic.

use axum::extract::{Path, Query};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use changeling::api::{self, Kind, Question, Request};

use super::rejection::{Rejection, Reply};
use super::server::Shared;

pub async fn get(server: Shared, name: &str, Query(given): Query<Vec<(String, String)>>) -> Reply {
    let mut request = api::by_name::<{ api::HTTP }>(name)?;
    for (name, value) in &with_sequences_joined(&given, &mut request) {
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

/// Some generated clients send a list as one parameter for each word, whatever the OpenAPI document says.
fn with_sequences_joined(
    given: &[(String, String)],
    request: &mut Request<dyn Question>,
) -> Vec<(String, String)> {
    let mut joined: Vec<(String, String)> = Vec::new();
    for (name, value) in given {
        match joined.iter_mut().find(|(earlier, _)| earlier == name) {
            Some((_, words)) if request.parameter(name).is_ok_and(|it| it.kind == Kind::Sequence) => {
                words.extend([",", value]);
            }
            _ => joined.push((name.clone(), value.clone())),
        }
    }
    joined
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
