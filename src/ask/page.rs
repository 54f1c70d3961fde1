//! The browser page's requests, which the server and the static site both hand over as JSON.
