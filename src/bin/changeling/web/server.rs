//! What requests share: the indexes, and the lanes that keep costly work from slowing cheap work.

use std::ops::ControlFlow;
use std::sync::Arc;

use axum::http::StatusCode;
use changeling::ask::{Cost, Indexes};
use changeling::{Index, Rule, Watcher};
use tokio::sync::Semaphore;

use super::rejection::{Rejection, Reply};

/// The former name of [`Cost`].
pub struct Lane;

#[expect(non_upper_case_globals)]
impl Lane {
    pub const Queued: Cost = Cost::Moderate;
    pub const Costly: Cost = Cost::Costly;
}

pub struct Server {
    pub indexes: Indexes,
    queued: Arc<Semaphore>,
    costly: Arc<Semaphore>,
}

pub type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(index: Index, is_built_in: bool, threads: usize) -> Self {
        let indexes = if is_built_in { Indexes::english(index) } else { Indexes::only(index) };
        let places = || Arc::new(Semaphore::new(threads.max(2)));
        Self { indexes, queued: places(), costly: places() }
    }

    pub async fn index_for(&self, rule: Option<Rule>) -> Reply<Index> {
        let rule = rule.unwrap_or(self.indexes.main().rule());
        if let Some(index) = self.indexes.opened(rule) {
            return Ok(index.clone());
        }
        let indexes = self.indexes.clone();
        off_thread(move || Ok(indexes.get(rule)?.clone())).await
    }

    /// Runs quick work at once, moderate work in its turn, and costly work only if there is a place for it.
    /// The watcher stops it if the client leaves.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(Watcher) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let place = match cost {
            Cost::Quick => return work(Watcher::default()),
            Cost::Moderate => Arc::clone(&self.queued).acquire_owned().await.ok(),
            Cost::Costly => Arc::clone(&self.costly).try_acquire_owned().ok(),
        };
        let busy = || {
            Rejection::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "busy",
                "too many costly requests are running; try again shortly",
            )
        };
        let place = place.ok_or_else(busy)?;
        let client = Arc::new(());
        let waiting = Arc::downgrade(&client);
        let watcher = Watcher::new(move |_| {
            if waiting.strong_count() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        off_thread(move || {
            let _held = place;
            work(watcher)
        })
        .await
    }
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Rejection::failed())?
}
