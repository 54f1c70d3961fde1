//! The Content-Security-Policy, which keeps text from running as code, and says who may frame the page.

use axum::http::HeaderValue;

use super::cors::Origin;

const SOURCES: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                       manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// Reads an origin that may frame the page. A policy can name fewer hosts than a URL can.
pub fn framer(text: &str) -> Result<Origin, &'static str> {
    let origin: Origin = text.parse()?;
    let can_be_named = |byte: u8| byte.is_ascii_alphanumeric() || b"-.:/*".contains(&byte);
    if !origin.as_str().bytes().all(can_be_named) {
        return Err(
            "browsers match only a host of letters, digits, hyphens and dots here; give such a name, or *",
        );
    }
    Ok(origin)
}

/// The policy of a response that pages from these origins may frame.
pub fn framed_by(origins: &[Origin]) -> HeaderValue {
    let origins = Vec::from_iter(origins.iter().map(Origin::as_str));
    let policy = match origins[..] {
        [] => format!("{SOURCES}; frame-ancestors 'none'"),
        // `frame-ancestors *` would still refuse a page in a file, or a sandboxed preview in a blog's editor.
        _ if origins.contains(&"*") => SOURCES.to_owned(),
        _ => format!("{SOURCES}; frame-ancestors {}", origins.join(" ")),
    };
    policy.parse().expect("origins are ASCII")
}
