//! Spreads the requests of a batch over rayon's threads, and keeps their order.

use crate::{guard, host::NodeHost};
use mots_wire::Packer;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};

/// `None` where the system refuses more threads: rayon's global pool would panic there.
static POOL: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().thread_name(|n| format!("mots-{n}")).build().ok());

pub fn thread_count() -> u32 {
    POOL.as_ref().map_or(1, |pool| pool.current_num_threads() as u32)
}

/// The replies to one request a line, in order.
pub fn answer_lines(lines: &str, threads: u32, host: &NodeHost) -> Packer {
    let mut out = Packer::default();
    if threads > 1
        && let Some(pool) = POOL.as_ref()
    {
        let requests: Vec<&str> = lines.lines().collect();
        for reply in answer_in_parallel(pool, &requests, threads, host) {
            out.raw(reply.into_units());
        }
    } else {
        lines.lines().for_each(|request| guard::answer(request, host, &mut out));
    }
    out
}

/// Each worker takes the next request when it is free, so one slow puzzle holds up no other.
fn answer_in_parallel(
    pool: &ThreadPool,
    requests: &[&str],
    threads: u32,
    host: &NodeHost,
) -> impl Iterator<Item = Packer> {
    let replies: Vec<OnceLock<Packer>> = requests.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(request) = requests.get(index) else { break };
            replies[index].get_or_init(|| {
                let mut reply = Packer::default();
                guard::answer(request, host, &mut reply);
                reply
            });
        }
    };
    pool.scope(|scope| {
        for _ in 0..requests.len().min(threads as usize) {
            scope.spawn(|_| work());
        }
    });
    replies.into_iter().filter_map(OnceLock::into_inner)
}
