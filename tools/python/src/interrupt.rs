//! Running the library without the GIL, while still answering Ctrl-C.
//!
//! Python sees a signal only when its main thread asks. So a search asks from the calling thread now and then,
//! and parallel work runs elsewhere while the calling thread waits and asks.

use std::ops::ControlFlow;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::ThreadId;
use std::time::{Duration, Instant};

use changeling::Watcher;
use pyo3::prelude::*;

use crate::errors::Raise;

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

#[derive(Clone, Default)]
pub struct Interrupt(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// The calling thread, and when it last asked.
    caller: Option<(ThreadId, Instant)>,
    raised: Option<PyErr>,
}

impl Interrupt {
    pub fn watcher(&self) -> Watcher {
        let interrupt = self.clone();
        Watcher::new(
            move |_| if interrupt.is_raised() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
        )
    }

    fn is_raised(&self) -> bool {
        let this_thread = std::thread::current().id();
        let is_due = self
            .state()
            .caller
            .is_some_and(|(caller, asked)| caller == this_thread && asked.elapsed() >= BETWEEN_CHECKS);
        if is_due {
            let raised = Python::attach(|py| py.check_signals()).err();
            let mut state = self.state();
            state.caller = raised.is_none().then(|| (this_thread, Instant::now()));
            state.raised = raised;
        }
        self.state().raised.is_some()
    }

    /// Runs work on the calling thread.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> changeling::Result<T> + Send,
    ) -> PyResult<T> {
        self.state().caller = Some((std::thread::current().id(), Instant::now()));
        let result = py.detach(work);
        let raised = self.state().raised.take();
        raised.map_or_else(|| result.or_raise(), Err)
    }

    /// Runs work on a thread pool of its own. A shared pool would have no threads left after a `fork`.
    pub fn run_in_parallel<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> changeling::Result<T> + Send,
    ) -> PyResult<T> {
        self.run(py, || {
            let pool = rayon::ThreadPoolBuilder::new().build().map_err(std::io::Error::other)?;
            let (sender, receiver) = channel();
            let result = pool.in_place_scope(|scope| {
                scope.spawn(move |_| drop(sender.send(work())));
                loop {
                    match receiver.recv_timeout(BETWEEN_CHECKS) {
                        Err(RecvTimeoutError::Timeout) => _ = self.is_raised(),
                        ended => return ended,
                    }
                }
            });
            result.expect("the scope passes on a panic, and any other end sends a result")
        })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
