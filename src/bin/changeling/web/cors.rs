//! Letting pages from other origins call the API.

use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// An origin as a browser sends it, or `*` for all.
#[derive(Clone)]
pub struct Origin(HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "give a scheme and a host with no path, such as https://example.com, or *";
        if text == "*" {
            return Ok(Self(HeaderValue::from_static("*")));
        }
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| FORM)?;
        let (Some(scheme), Some(host), "/", None) = (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(FORM);
        };
        let origin = match (scheme, uri.port_u16()) {
            _ if host.contains('*') => return Err(FORM),
            // A browser leaves out the usual port.
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        };
        origin.parse().map(Self).map_err(|_| FORM)
    }
}

pub async fn allow(State(origins): State<Arc<[Origin]>>, request: Request, next: Next) -> Response {
    if origins.is_empty() || !request.uri().path().starts_with("/api/") {
        return next.run(request).await;
    }
    let sender = request.headers().get(header::ORIGIN);
    let allowed = origins.iter().find(|Origin(origin)| origin == "*" || Some(origin) == sender);
    let mut response = if allowed.is_some() && request.method() == Method::OPTIONS {
        let offer =
            [(header::ACCESS_CONTROL_ALLOW_METHODS, "GET"), (header::ACCESS_CONTROL_ALLOW_HEADERS, "*")];
        (StatusCode::NO_CONTENT, offer).into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::VARY, HeaderValue::from_static("origin"));
    if let Some(Origin(origin)) = allowed {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone());
        headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("retry-after"));
    }
    response
}
