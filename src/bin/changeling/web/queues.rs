//! A queue for each kind of work, so that no kind can take the capacity of another.

use std::ops::ControlFlow;
use std::sync::Arc;

use changeling::Watcher;
use changeling::api::Cost;
use tokio::sync::Semaphore;

use super::rejection::{Rejection, Reply};

/// Each has a permit for each request that may run at once, and serves the others in the order that they came.
pub struct Queues {
    turns: Arc<Semaphore>,
    deals: Arc<Semaphore>,
    moderate: Arc<Semaphore>,
    dated: Arc<Semaphore>,
    costly: Arc<Semaphore>,
}

impl Queues {
    pub fn new(threads: usize) -> Self {
        let queue = || Arc::new(Semaphore::new(threads.max(2)));
        Self { turns: queue(), deals: queue(), moderate: queue(), dated: queue(), costly: queue() }
    }

    /// Runs quick work at once, costly work only if a permit is free, and all other work in its turn. If this future
    /// is dropped, as when its client leaves, it gives up its place, or the watcher stops the work.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(Watcher) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let wait_in = async |queue: &Arc<Semaphore>| Arc::clone(queue).acquire_owned().await.ok();
        let permit = match cost {
            Cost::Quick => return work(Watcher::default()),
            Cost::Turn => wait_in(&self.turns).await,
            Cost::Deal => wait_in(&self.deals).await,
            Cost::Moderate => wait_in(&self.moderate).await,
            Cost::Dated => wait_in(&self.dated).await,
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

pub async fn on_worker_thread<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Rejection::failed())?
}
