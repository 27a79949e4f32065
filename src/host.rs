//! The clock and the stop conditions of a native call.

use mots_wire::Host;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);

/// By default, a host that never asks a call to stop.
#[derive(Default)]
pub struct NodeHost {
    cancelled: Option<Arc<AtomicBool>>,
    stop_at: Option<Duration>,
}

impl NodeHost {
    /// Stops when `cancelled` is set, or `stop_in_ms` from now. That may be infinite.
    pub fn new(cancelled: Option<Arc<AtomicBool>>, stop_in_ms: f64) -> Self {
        let stop_in = Duration::try_from_secs_f64(stop_in_ms.max(0.0) / 1e3).ok();
        Self { cancelled, stop_at: stop_in.and_then(|wait| EPOCH.elapsed().checked_add(wait)) }
    }
}

impl Host for NodeHost {
    fn now(&self) -> Duration {
        EPOCH.elapsed()
    }

    fn should_stop(&self) -> bool {
        self.cancelled.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.stop_at.is_some_and(|stop_at| self.now() >= stop_at)
    }
}
