//! Lets a host end a long search. A budget can only turn a result into an error, never pick one.

use crate::Result;

/// The host's view of a running call: its deadline and whether anyone still wants the answer.
pub trait Watch {
    /// Fails when the call must end now.
    fn check(&self) -> Result<()>;
}

/// Consults a [`Watch`] often enough to stop promptly, and seldom enough to cost nothing.
pub struct Budget<'a> {
    watch: Option<&'a dyn Watch>,
    credit: u32,
}

impl<'a> Budget<'a> {
    /// Work between two checks. A unit is about ten nanoseconds.
    const CHECK_EVERY: u32 = 10_000;

    /// A budget that ends when `watch` says so.
    pub fn new(watch: &'a dyn Watch) -> Self {
        Self { watch: Some(watch), credit: Self::CHECK_EVERY }
    }

    /// A budget that never ends, for tests and benchmarks.
    pub fn unlimited() -> Self {
        Self { watch: None, credit: Self::CHECK_EVERY }
    }

    /// Accounts for roughly `work` tens of nanoseconds.
    #[inline]
    pub fn spend(&mut self, work: u32) -> Result<()> {
        if work < self.credit {
            self.credit -= work;
            return Ok(());
        }
        self.check()
    }

    /// Consults the watch at once.
    #[cold]
    pub fn check(&mut self) -> Result<()> {
        self.credit = Self::CHECK_EVERY;
        self.watch.map_or(Ok(()), Watch::check)
    }
}
