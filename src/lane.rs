//! Work on a libuv thread. napi's own `AbortSignal` cannot stop a task that has started, so each
//! lane has a deadline that JavaScript sets and the engine polls.

use crate::{host::NodeHost, pool};
use mots_wire::Packer;
use napi::bindgen_prelude::{AsyncTask, Utf16String};
use napi::{Env, Task};
use napi_derive::napi;
use std::sync::Arc;

/// Runs one task at a time.
#[napi]
#[derive(Default)]
pub struct Lane {
    host: Arc<NodeHost>,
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
        self.host.stop_in(stop_in_ms);
        AsyncTask::new(Answer { lines, threads, host: self.host.clone() })
    }

    /// Moves the running task's deadline. Zero ends it.
    #[napi]
    pub fn stop_in(&self, ms: f64) {
        self.host.stop_in(ms);
    }

    /// Whether a deadline cut some work short since this was last asked.
    #[napi]
    pub fn take_stopped(&self) -> bool {
        self.host.take_stopped()
    }
}

/// The task behind [`Lane::start`].
pub struct Answer {
    lines: String,
    threads: u32,
    host: Arc<NodeHost>,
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
