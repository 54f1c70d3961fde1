//! What requests share, and the way of a request through it: the cache, the index of its rule, and its queue.

use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use changeling::Rule;
use changeling::api::{self, Indexes, Question, Request};

use super::cache::Cache;
use super::queues::{Queues, on_worker_thread};
use super::rejection::{Rejection, Reply, as_parameter};

const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";

pub struct Server {
    indexes: Indexes,
    cache: Cache,
    queues: Queues,
}

pub type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(indexes: Indexes, threads: usize) -> Self {
        Self { indexes, cache: Cache::new(), queues: Queues::new(threads) }
    }

    /// `text` gives the request as the client wrote it, with its name and all its options.
    pub async fn answer(
        &self,
        request: Box<Request<dyn Question>>,
        text: impl FnOnce() -> String,
    ) -> Response {
        match request.question.cache_key() {
            Some(key) => self.cache.get_or(&format!("{key} {}", text()), self.work_out(request)).await,
            None => self.work_out(request).await.into_response(),
        }
    }

    async fn work_out(&self, mut request: Box<Request<dyn Question>>) -> Reply {
        let indexes = self.indexes_for(request.rule).await?;
        let cost = request.question.cost(indexes.main());
        let work = move |watcher| {
            request.watch(&watcher);
            let reject = |error| Rejection::of(&error, request.failure(indexes.main(), &error, as_parameter));
            request.question.reply(&indexes).map_err(reject)
        };
        let api::Reply { media_type, body } = self.queues.run(cost, work).await?;
        let policy = media_type
            .starts_with("text/html")
            .then_some([(header::CONTENT_SECURITY_POLICY, WORKSHEET_POLICY)]);
        Ok((policy, [(header::CONTENT_TYPE, media_type)], body).into_response())
    }

    async fn indexes_for(&self, rule: Option<Rule>) -> Reply<Indexes> {
        if !self.indexes.must_build(rule) {
            return Ok(self.indexes.with_rule(rule)?);
        }
        let indexes = self.indexes.clone();
        on_worker_thread(move || Ok(indexes.with_rule(rule)?)).await
    }
}
