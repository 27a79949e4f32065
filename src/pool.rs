//! Spreads the requests of a batch over rayon's threads, and keeps their order.

use crate::{guard, host::NodeHost};
use mots_wire::Packer;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{ops::Range, sync::LazyLock};

/// `None` where the system refuses more threads: rayon's global pool would panic there.
static POOL: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().thread_name(|n| format!("mots-{n}")).build().ok());

pub fn thread_count() -> u32 {
    POOL.as_ref().map_or(1, |pool| pool.current_num_threads() as u32)
}

/// The replies to one request a line, in order.
pub fn answer_lines(lines: &str, threads: u32, host: &NodeHost) -> Packer {
    if threads > 1
        && let Some(pool) = POOL.as_ref()
    {
        return answer_in_parallel(pool, &lines.lines().collect::<Vec<_>>(), threads, host);
    }
    let mut out = Packer::default();
    lines.lines().for_each(|request| guard::answer(request, host, &mut out));
    out
}

/// What one worker wrote, and where in it the reply to each of its requests is.
#[derive(Default)]
struct Share {
    replies: Packer,
    spans: Vec<(usize, Range<usize>)>,
}

/// Each worker takes the next request when it is free, so one slow puzzle holds up no other.
fn answer_in_parallel(
    pool: &ThreadPool,
    requests: &[&str],
    threads: u32,
    host: &NodeHost,
) -> Packer {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut share = Share::default();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(request) = requests.get(index) else { return share };
            let start = share.replies.units().len();
            guard::answer(request, host, &mut share.replies);
            share.spans.push((index, start..share.replies.units().len()));
        }
    };
    let mut shares: Vec<Share> =
        requests.iter().take(threads as usize).map(|_| Share::default()).collect();
    pool.in_place_scope(|scope| {
        for share in &mut shares {
            scope.spawn(|_| *share = work());
        }
    });
    let mut ordered: Vec<&[u16]> = vec![&[]; requests.len()];
    for Share { replies, spans } in &shares {
        for (index, span) in spans {
            ordered[*index] = &replies.units()[span.clone()];
        }
    }
    ordered.concat().into()
}
