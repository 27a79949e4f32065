//! The clock of a native call, and the moment at which it must stop.

use mots_wire::Host;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
const NEVER: u64 = u64::MAX;

/// JavaScript may move the moment while a thread is working.
pub struct NodeHost {
    /// In nanoseconds from [`EPOCH`].
    stop_at: AtomicU64,
    has_stopped: AtomicBool,
}

impl Default for NodeHost {
    fn default() -> Self {
        Self { stop_at: NEVER.into(), has_stopped: false.into() }
    }
}

impl NodeHost {
    /// Stops the work `ms` from now, which may be infinite.
    pub fn stop_in(&self, ms: f64) {
        // The cast saturates at both ends.
        let wait = (ms * 1e6) as u64;
        self.stop_at.store(wait.saturating_add(self.now().as_nanos() as u64), Relaxed);
    }

    /// Whether some work was stopped since this was last asked.
    pub fn take_stopped(&self) -> bool {
        self.has_stopped.swap(false, Relaxed)
    }
}

impl Host for NodeHost {
    fn now(&self) -> Duration {
        EPOCH.elapsed()
    }

    fn should_stop(&self) -> bool {
        let stop_at = self.stop_at.load(Relaxed);
        let is_due = stop_at != NEVER && self.now().as_nanos() as u64 >= stop_at;
        if is_due {
            self.has_stopped.store(true, Relaxed);
        }
        is_due
    }
}
