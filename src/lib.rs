//! The Node binding. It moves strings and owns the threads; `mots-wire` does everything else.

mod guard;
mod host;
mod lane;
mod pool;

use host::NodeHost;
use mots_wire::Packer;
use napi::{Env, JsString};
use napi_derive::napi;
use std::cell::RefCell;

thread_local! {
    static REPLY: RefCell<Packer> = RefCell::default();
}

/// Answers one request on the calling thread.
#[napi(catch_unwind)]
pub fn call(env: &Env, request: String) -> napi::Result<JsString<'_>> {
    REPLY.with_borrow_mut(|reply| {
        reply.truncate(0);
        guard::answer(&request, &NodeHost::default(), reply);
        env.create_string_utf16(reply.units())
    })
}

/// Answers one request a line on up to `threads` threads, and waits for them all.
#[napi(catch_unwind)]
pub fn call_many(
    env: &Env,
    lines: String,
    threads: u32,
    stop_in_ms: f64,
) -> napi::Result<JsString<'_>> {
    let host = NodeHost::default();
    host.stop_in(stop_in_ms);
    env.create_string_utf16(pool::answer_lines(&lines, threads, &host).units())
}

/// How many threads a batch can use.
#[napi(catch_unwind)]
pub fn thread_count() -> u32 {
    pool::thread_count()
}
