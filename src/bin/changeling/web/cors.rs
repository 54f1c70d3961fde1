//! Letting pages from other origins call the API.

use std::str::FromStr;

use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::{AllowOrigin, Any, CorsLayer};

/// An origin as a browser sends it, or `*` for all.
#[derive(Clone)]
pub struct Origin(HeaderValue);

impl Origin {
    pub fn as_str(&self) -> &str {
        self.0.to_str().expect("a URI's host is ASCII")
    }
}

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

pub fn layer(origins: Vec<Origin>) -> CorsLayer {
    let allowed = if origins.iter().any(|Origin(origin)| origin == "*") {
        AllowOrigin::any()
    } else {
        AllowOrigin::list(origins.into_iter().map(|Origin(origin)| origin))
    };
    CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET])
        .allow_headers(Any)
        .expose_headers([header::RETRY_AFTER])
}
