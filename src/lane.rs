//! Work on a libuv thread. napi's own `AbortSignal` cannot stop a task that has started, so each
//! lane has a flag that JavaScript sets and the engine polls.

use crate::{host::NodeHost, pool};
use mots_wire::Packer;
use napi::bindgen_prelude::{AsyncTask, Utf16String};
use napi::{Env, Task};
use napi_derive::napi;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Runs one task at a time.
#[napi]
#[derive(Default)]
pub struct Lane {
    cancelled: Arc<AtomicBool>,
}

#[napi]
impl Lane {
    /// An idle lane.
    #[napi(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers one request a line on up to `threads` threads.
    #[napi(catch_unwind)]
    pub fn start(&self, lines: String, threads: u32, stop_in_ms: f64) -> AsyncTask<Answer> {
        self.cancelled.store(false, Ordering::Relaxed);
        let host = NodeHost::new(Some(self.cancelled.clone()), stop_in_ms);
        AsyncTask::new(Answer { lines, threads, host })
    }

    /// Asks the running task to end.
    #[napi]
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// The task behind [`Lane::start`].
pub struct Answer {
    lines: String,
    threads: u32,
    host: NodeHost,
}

impl Task for Answer {
    type Output = Packer;
    type JsValue = Utf16String;

    fn compute(&mut self) -> napi::Result<Packer> {
        Ok(pool::answer_lines(&self.lines, self.threads, &self.host))
    }

    fn resolve(&mut self, _: Env, replies: Packer) -> napi::Result<Utf16String> {
        Ok(replies.into_units().into())
    }
}
