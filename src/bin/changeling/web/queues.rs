//! A queue for each kind of work, so that no kind can take the capacity of another.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use changeling::Watcher;
use changeling::api::Cost;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::rejection::{Rejection, Reply};

/// Other work sleeps this long each time that it reports to its watcher, while a player's work lacks a core. Between
/// reports it runs for a fraction of that, so it leaves the players most of its core, and can still finish.
const PAUSE_FOR_PLAYERS: Duration = Duration::from_millis(1);

/// Each has a permit for each request that may run at once, and serves the others in the order that they came.
pub struct Queues {
    turns: Arc<Semaphore>,
    deals: Arc<Semaphore>,
    moderate: Arc<Semaphore>,
    dated: Arc<Semaphore>,
    costly: Arc<Semaphore>,
    load: Arc<Load>,
}

/// The work that is running.
struct Load {
    threads: usize,
    for_players: AtomicUsize,
    for_others: AtomicUsize,
}

/// Counts one piece of work in the load, and holds its permit, until it is dropped.
struct Running {
    load: Arc<Load>,
    is_for_player: bool,
    _permit: OwnedSemaphorePermit,
}

impl Queues {
    pub fn new(threads: usize) -> Self {
        let queue = |per_thread: usize| Arc::new(Semaphore::new(per_thread * threads.max(2)));
        Self {
            turns: queue(1),
            // Most deals take a millisecond, and should not wait for the few that take a hundred.
            deals: queue(2),
            moderate: queue(1),
            dated: queue(1),
            costly: queue(1),
            load: Arc::new(Load { threads, for_players: 0.into(), for_others: 0.into() }),
        }
    }

    /// Runs quick work at once, costly work only if a permit is free, and all other work in its turn. If this future
    /// is dropped, as when its client leaves, it gives up its place, or the watcher stops the work.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        work: impl FnOnce(Watcher) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let permit = match cost {
            Cost::Quick => return work(Watcher::default()),
            Cost::Turn => Arc::clone(&self.turns).acquire_owned().await.ok(),
            Cost::Deal => Arc::clone(&self.deals).acquire_owned().await.ok(),
            Cost::Moderate => Arc::clone(&self.moderate).acquire_owned().await.ok(),
            Cost::Dated => Arc::clone(&self.dated).acquire_owned().await.ok(),
            Cost::Costly => Arc::clone(&self.costly).try_acquire_owned().ok(),
        };
        let is_for_player = matches!(cost, Cost::Turn | Cost::Deal);
        let running = Running::new(&self.load, is_for_player, permit.ok_or_else(Rejection::busy)?);
        let (request, load) = (Arc::new(()), Arc::clone(&self.load));
        let alive = Arc::downgrade(&request);
        let watcher = Watcher::new(move |_| {
            if !is_for_player && load.holds_up_players() {
                std::thread::sleep(PAUSE_FOR_PLAYERS);
            }
            if alive.strong_count() == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        on_worker_thread(move || {
            let _running = running;
            work(watcher)
        })
        .await
    }
}

impl Load {
    fn count(&self, is_for_player: bool) -> &AtomicUsize {
        if is_for_player { &self.for_players } else { &self.for_others }
    }

    fn holds_up_players(&self) -> bool {
        let for_players = self.for_players.load(Relaxed);
        for_players > 0 && for_players + self.for_others.load(Relaxed) > self.threads
    }
}

impl Running {
    fn new(load: &Arc<Load>, is_for_player: bool, permit: OwnedSemaphorePermit) -> Self {
        load.count(is_for_player).fetch_add(1, Relaxed);
        Self { load: Arc::clone(load), is_for_player, _permit: permit }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.load.count(self.is_for_player).fetch_sub(1, Relaxed);
    }
}

pub async fn on_worker_thread<T: Send + 'static>(
    work: impl FnOnce() -> Reply<T> + Send + 'static,
) -> Reply<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Rejection::failed())?
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn players_pass_other_work_which_gives_way_only_while_they_need_a_core() {
        let (queues, mut releases, mut tasks) = (Arc::new(Queues::new(2)), Vec::new(), Vec::new());
        for cost in [Cost::Moderate, Cost::Dated, Cost::Costly].repeat(2) {
            let (queues, (release, released)) = (Arc::clone(&queues), mpsc::channel::<()>());
            releases.push(release);
            tasks.push(tokio::spawn(
                async move { queues.run(cost, move |_| Ok(released.recv())).await.is_ok() },
            ));
        }
        while queues.load.for_others.load(Relaxed) < tasks.len() {
            tokio::task::yield_now().await;
        }
        assert!(queues.run(Cost::Costly, |_| Ok(())).await.is_err());
        for cost in [Cost::Turn, Cost::Deal] {
            let load = Arc::clone(&queues.load);
            assert_eq!(queues.run(cost, move |_| Ok(load.holds_up_players())).await.ok(), Some(true));
            assert!(!queues.load.holds_up_players());
        }
        drop(releases);
        for task in tasks {
            assert!(task.await.unwrap());
        }
        let load = Arc::clone(&queues.load);
        assert_eq!(queues.run(Cost::Deal, move |_| Ok(load.holds_up_players())).await.ok(), Some(false));
    }
}
