//! What requests share: the indexes, and concurrency limits for expensive requests.

use std::ops::ControlFlow;
use std::sync::Arc;

use changeling::api::{Cost, Indexes};
use changeling::{Rule, Watcher};
use tokio::sync::Semaphore;

use super::rejection::{Rejection, Reply};

pub struct Server {
    indexes: Indexes,
    moderate: Arc<Semaphore>,
    costly: Arc<Semaphore>,
}

pub type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(indexes: Indexes, threads: usize) -> Self {
        let permits = || Arc::new(Semaphore::new(threads.max(2)));
        Self { indexes, moderate: permits(), costly: permits() }
    }

    pub async fn indexes_for(&self, rule: Option<Rule>) -> Reply<Indexes> {
        if !self.indexes.must_build(rule) {
            return Ok(self.indexes.with_rule(rule)?);
        }
        let indexes = self.indexes.clone();
        on_worker_thread(move || Ok(indexes.with_rule(rule)?)).await
    }

    /// Runs quick work at once, moderate work in its turn, and costly work only if a permit is free. The watcher stops
    /// the work if its connection is dropped.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(Watcher) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let permit = match cost {
            Cost::Quick => return work(Watcher::default()),
            Cost::Moderate => Arc::clone(&self.moderate).acquire_owned().await.ok(),
            Cost::Costly => Arc::clone(&self.costly).try_acquire_owned().ok(),
        };
        let permit = permit.ok_or_else(Rejection::busy)?;
        let request = Arc::new(());
        let alive = Arc::downgrade(&request);
        let watcher = Watcher::new(move |_| {
            if alive.strong_count() == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        on_worker_thread(move || {
            let _permit = permit;
            work(watcher)
        })
        .await
    }
}

async fn on_worker_thread<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Rejection::failed())?
}
