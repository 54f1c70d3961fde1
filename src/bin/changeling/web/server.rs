//! What requests share: the indexes, and the lanes that keep costly work from slowing cheap work.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use axum::http::StatusCode;
use changeling::{Index, Rule, Watcher};
use tokio::sync::{OnceCell, Semaphore};

use super::rejection::{Rejection, Reply};

/// How a request's work is run.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    /// Microseconds: at once, on the connection's own thread.
    Quick,
    /// A scan of the list or a few searches: on another thread, waiting its turn.
    Queued,
    /// Perhaps the whole time limit: on another thread, or refused at once if all places are taken.
    Costly,
}

pub struct Server {
    /// The index for requests that name no rule.
    pub index: Index,
    /// Built-in English under the other rules, each opened when first asked for. Empty for a user's words.
    others: HashMap<Rule, Arc<OnceCell<Index>>>,
    queued: Arc<Semaphore>,
    costly: Arc<Semaphore>,
}

pub type Shared = axum::extract::State<Arc<Server>>;

fn every_rule() -> impl Iterator<Item = Rule> {
    let plain = [Rule::CHANGE1, Rule::CHANGE2, Rule::EDIT1, Rule::EDIT2];
    plain.into_iter().chain(plain.map(Rule::with_anagrams))
}

impl Server {
    pub fn new(index: Index, is_built_in: bool, threads: usize) -> Self {
        let others = every_rule().filter(|_| is_built_in).map(|rule| (rule, Arc::default())).collect();
        let places = || Arc::new(Semaphore::new(threads.max(2)));
        Self { index, others, queued: places(), costly: places() }
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        every_rule().filter(|rule| *rule == self.index.rule() || self.others.contains_key(rule))
    }

    pub async fn index_for(&self, rule: Option<Rule>) -> Reply<Index> {
        let Some(rule) = rule.filter(|&rule| rule != self.index.rule()) else {
            return Ok(self.index.clone());
        };
        let only = || Rejection::bad(format!("this server has only the rule {}", self.index.rule()));
        let cell = Arc::clone(self.others.get(&rule).ok_or_else(only)?);
        if let Some(index) = cell.get() {
            return Ok(index.clone());
        }
        // In a task of its own, so that a client that leaves does not abandon the build for the next to repeat.
        let opened = tokio::spawn(async move {
            cell.get_or_try_init(|| off_thread(move || Ok(Index::english(rule)?))).await.cloned()
        });
        opened.await.map_err(|_| Rejection::failed())?
    }

    /// Runs some work. Its watcher stops it if the client leaves.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(Watcher) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let place = match lane {
            Lane::Quick => return work(Watcher::default()),
            Lane::Queued => Arc::clone(&self.queued).acquire_owned().await.ok(),
            Lane::Costly => Arc::clone(&self.costly).try_acquire_owned().ok(),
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
