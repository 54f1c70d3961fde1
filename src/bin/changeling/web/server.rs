//! What requests share: the indexes, and the places that keep costly work from slowing cheap work.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use changeling::api::{Cost, Indexes};
use changeling::{Index, Rule, Watcher};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::connection::Client;
use super::rejection::{Rejection, Reply};

/// Long enough for abandoned work to notice that its place is wanted.
const WAIT_FOR_PLACE: Duration = Duration::from_millis(50);

pub struct Server {
    pub indexes: Indexes,
    queued: Arc<Semaphore>,
    costly: Arc<Semaphore>,
    /// Each request that finds the costly places taken holds a clone of this while it waits.
    contenders: Arc<()>,
}

pub type Shared = axum::extract::State<Arc<Server>>;

impl Server {
    pub fn new(index: Index, is_built_in: bool, threads: usize) -> Self {
        let indexes = if is_built_in { Indexes::english(index) } else { Indexes::only(index) };
        let places = || Arc::new(Semaphore::new(threads.max(2)));
        Self { indexes, queued: places(), costly: places(), contenders: Arc::default() }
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
    /// The watcher stops it if the client seems to have left and another wants its place.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(Watcher) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let place = match cost {
            Cost::Quick => return work(Watcher::default()),
            Cost::Moderate => Arc::clone(&self.queued).acquire_owned().await.ok(),
            Cost::Costly => self.costly_place().await,
        };
        let place = place.ok_or_else(Rejection::busy)?;
        // This is dropped with the connection.
        let request = Arc::new(());
        let (alive, contenders, client) =
            (Arc::downgrade(&request), Arc::downgrade(&self.contenders), Client::current());
        let watcher = Watcher::new(move |_| {
            let gives_way =
                contenders.strong_count() > 1 && client.as_ref().is_some_and(Client::has_stopped_sending);
            if gives_way || alive.strong_count() == 0 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        off_thread(move || {
            let _held = place;
            work(watcher)
        })
        .await
    }

    async fn costly_place(&self) -> Option<OwnedSemaphorePermit> {
        if let Ok(place) = Arc::clone(&self.costly).try_acquire_owned() {
            return Some(place);
        }
        let _contending = Arc::clone(&self.contenders);
        tokio::time::timeout(WAIT_FOR_PLACE, Arc::clone(&self.costly).acquire_owned()).await.ok()?.ok()
    }
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Reply<T> + Send + 'static) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Rejection::failed())?
}
