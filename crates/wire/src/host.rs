//! What a binding lends to a call: a clock, and word of when to stop.

use crate::{Request, Shared};
use mots_engine::{Budget, Error, Reason, Result, Watch};
use std::time::Duration;

/// The time allowed to a request that sets no `timeBudgetMs`.
pub const DEFAULT_TIME_BUDGET: Duration = Duration::from_secs(5);

/// The services of the JavaScript host.
pub trait Host {
    /// Monotonic time since any fixed moment.
    fn now(&self) -> Duration;
    /// Whether the caller aborted, or the batch that holds this call ran out of time. A host may
    /// let other work run before it answers.
    fn should_stop(&self) -> bool;
    /// Lets a moment pass, while another thread does what this call needs.
    fn idle(&self) {}
}

/// One running request. Its clock starts with the work, not while it waits for a thread.
pub struct Call<'a> {
    host: &'a dyn Host,
    request: Request<'a>,
    started: Duration,
}

impl<'a> Call<'a> {
    /// Starts the clock.
    pub fn start(host: &'a dyn Host, request: Request<'a>) -> Self {
        Self { host, request, started: host.now() }
    }

    /// The bytes that came with the request. There may be none.
    pub fn data(&self) -> &'a [u8] {
        self.request.data
    }

    /// The shared bytes at `index` in the request's list.
    pub fn shared(&self, index: usize) -> Option<&'a Shared> {
        self.request.shared.get(index).map(|shared| &**shared)
    }

    /// The time since the start.
    pub fn elapsed(&self) -> Duration {
        self.host.now().saturating_sub(self.started)
    }

    /// Fails if the host has lost interest.
    pub fn ensure_wanted(&self) -> Result<()> {
        if self.host.should_stop() {
            return Err(Error::new(Reason::Stopped, "The call was stopped."));
        }
        Ok(())
    }

    /// Waits a moment for another call, and fails if the host has lost interest.
    pub fn idle(&self) -> Result<()> {
        self.host.idle();
        self.ensure_wanted()
    }

    /// Runs `work` under a budget that ends `allowed` after the start of the call.
    pub fn within<T>(
        &self,
        allowed: Duration,
        work: impl FnOnce(&mut Budget) -> Result<T>,
    ) -> Result<T> {
        let deadline = Deadline { call: self, allowed };
        if allowed.is_zero() {
            deadline.check()?;
        }
        work(&mut Budget::new(&deadline))
    }
}

struct Deadline<'a> {
    call: &'a Call<'a>,
    allowed: Duration,
}

impl Watch for Deadline<'_> {
    fn check(&self) -> Result<()> {
        self.call.ensure_wanted()?;
        if self.call.elapsed() < self.allowed {
            return Ok(());
        }
        // Dividing `as_nanos` would add 128-bit division to the WebAssembly build.
        let (seconds, nanos) = (self.allowed.as_secs() as u32, self.allowed.subsec_nanos());
        let allowed_ms = seconds.saturating_mul(1000).saturating_add(nanos.div_ceil(1_000_000));
        let message = format!("The work did not end within {allowed_ms} ms. Raise timeBudgetMs.");
        Err(Error::new(Reason::Time, message)
            .with("timeBudgetMs", allowed_ms)
            .with("related", &["timeBudgetMs"][..]))
    }
}
