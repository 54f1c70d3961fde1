//! Deferring Ctrl-C and SIGTERM while an index is saved, so that they leave no temporary file behind.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Handlers cannot be removed, so they are installed only by a command that saves.
static HANDLERS: OnceLock<Handlers> = OnceLock::new();

struct Handlers {
    /// Whether a signal ends the process at once, as it would with no handler.
    is_fatal: Arc<AtomicBool>,
    /// The last signal that came, or 0.
    pending: Arc<AtomicUsize>,
}

impl Handlers {
    fn install() -> Self {
        let handlers = Self { is_fatal: Arc::default(), pending: Arc::default() };
        for signal in [SIGINT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&handlers.pending), signal as usize)
                .and_then(|_| flag::register_conditional_default(signal, Arc::clone(&handlers.is_fatal)))
                .expect("these signals can be caught");
        }
        handlers
    }
}

/// From now on, a signal waits for [`resume`].
pub fn defer() {
    HANDLERS.get_or_init(Handlers::install).is_fatal.store(false, SeqCst);
}

/// Ends the process by any signal that has waited, and lets later ones end it at once.
pub fn resume() {
    let Some(handlers) = HANDLERS.get() else { return };
    handlers.is_fatal.store(true, SeqCst);
    let signal = handlers.pending.load(SeqCst);
    if signal != 0 {
        low_level::emulate_default_handler(signal as c_int).expect("these signals have a default");
    }
}
