//! Prints the options and replies of the requests as JSON, for the scripts that generate the packages' types and
//! the server's OpenAPI document.
//!
//!     cargo run --features schema --example schema -- [--with-page]

fn main() {
    println!("{}", changeling::api::schema(std::env::args().any(|argument| argument == "--with-page")));
}
