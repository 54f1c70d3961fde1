//! Replies that many clients ask for alike, such as a day's puzzle. Each is worked out once.

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{self, StatusCode};
use axum::response::{IntoResponse, Response};
use quick_cache::Weighter;

use super::rejection::Rejection;

/// The keys and bodies that are kept. A day's deal has about a kilobyte.
const MOST_BYTES: u64 = 16 << 20;
/// The cache gives each of its shards room for some dozens of these, which decides the largest reply that it keeps.
const EXPECTED_REPLIES: usize = 256;
/// About what an entry takes besides its key and its body.
const BYTES_OF_AN_ENTRY: usize = 1000;

type Kept = http::Response<Bytes>;

pub struct Cache(quick_cache::sync::Cache<String, Kept, ByBytes>);

#[derive(Clone)]
struct ByBytes;

impl Weighter<String, Kept> for ByBytes {
    fn weight(&self, key: &String, reply: &Kept) -> u64 {
        (BYTES_OF_AN_ENTRY + key.len() + reply.body().len()) as u64
    }
}

impl Cache {
    pub fn new() -> Self {
        Self(quick_cache::sync::Cache::with_weighter(EXPECTED_REPLIES, MOST_BYTES, ByBytes))
    }

    /// The reply that is kept under this key, or that another request is working out, or else that of `work`. If the
    /// client of that other request leaves, the next that is waiting does the work.
    pub async fn get_or(&self, key: &str, work: impl Future<Output = impl IntoResponse>) -> Response {
        let whole = async {
            let (head, body) = work.await.into_response().into_parts();
            to_bytes(body, usize::MAX).await.map(|body| Kept::from_parts(head, body))
        };
        let Ok(reply) = self.0.get_or_insert_async(key, whole).await else {
            return Rejection::failed().into_response();
        };
        // An error goes in too, so that those who wait for it do not each repeat the work. It is not kept, since
        // another try may succeed.
        let is_error = |reply: &Kept| reply.status() >= StatusCode::BAD_REQUEST;
        if is_error(&reply) {
            self.0.remove_if(key, is_error);
        }
        reply.map(Body::from)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    async fn read(reply: Response) -> (StatusCode, Bytes) {
        (reply.status(), to_bytes(reply.into_body(), usize::MAX).await.unwrap())
    }

    #[tokio::test]
    async fn those_who_ask_together_share_the_work_and_only_answers_are_kept() {
        for (status, expected) in [(StatusCode::OK, [1, 1]), (StatusCode::UNPROCESSABLE_ENTITY, [1, 2])] {
            let (cache, times) = (Cache::new(), Cell::new(0));
            let ask = || {
                cache.get_or("day", async {
                    times.set(times.get() + 1);
                    tokio::task::yield_now().await;
                    (status, "text")
                })
            };
            for expected in expected {
                for reply in <[_; 3]>::from(tokio::join!(ask(), ask(), ask())) {
                    assert_eq!(read(reply).await, (status, "text".into()));
                }
                assert_eq!(times.get(), expected);
            }
        }
    }

    #[tokio::test]
    async fn another_request_takes_over_from_one_that_leaves() {
        let cache = Cache::new();
        let leaves = async {
            tokio::select! {
                biased;
                _ = cache.get_or("day", std::future::pending::<()>()) => {}
                () = tokio::task::yield_now() => {}
            }
        };
        let ((), reply) = tokio::join!(leaves, cache.get_or("day", async { "second" }));
        assert_eq!(read(reply).await.1, "second");
    }

    #[tokio::test]
    async fn the_cache_is_bounded() {
        let cache = Cache::new();
        for day in 0..400 {
            cache.get_or(&day.to_string(), async { "x".repeat(100_000) }).await;
        }
        assert!((100..=MOST_BYTES as usize / 100_000).contains(&cache.0.len()), "{}", cache.0.len());
    }
}
