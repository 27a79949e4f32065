//! The requests of one call from JavaScript, and their replies in order.

use crate::guard;
use crate::host::{Stop, now};
use crate::scheduler::{self, Turn};
use mots_wire::{Host, Packer, Request, Shared};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How long a call may keep a libuv thread, which belongs to the host. Almost all end sooner.
const LIBUV_TIME: Duration = Duration::from_millis(2);
/// Reading a longer request cannot be interrupted within that time.
const LIBUV_BYTES: usize = 64 << 10;

pub struct Job {
    /// One request a line.
    pub lines: String,
    pub data: Vec<u8>,
    pub shared: Vec<Arc<Shared>>,
    pub stop: Stop,
}

impl Job {
    /// The reply to a job of one request, if it takes little time. Operations are pure, so one that
    /// is cut short can run again.
    pub fn try_quickly(&self) -> Option<Packer> {
        if self.lines.len() + self.data.len() > LIBUV_BYTES {
            return None;
        }
        let (host, mut out) = (QuickHost::new(&self.stop), Packer::default());
        guard::answer(self.request(&self.lines), &host, &mut out);
        (!host.was_cut.get()).then_some(out)
    }

    /// The replies to as many short requests as that time allows. The others are stopped.
    pub fn answer_briefly(&self) -> Packer {
        let (host, mut out) = (QuickHost::new(&self.stop), Packer::default());
        for line in self.lines.split_terminator('\n') {
            guard::answer(self.request(line), &host, &mut out);
        }
        out
    }

    /// Shares the requests among up to `threads` of the scheduler's, the last of which calls `deliver`.
    pub fn start(self, threads: usize, deliver: impl FnOnce(Packer) + Send + 'static) {
        let mut end = 0;
        let lines: Vec<_> = (self.lines.split_terminator('\n'))
            .map(|line| {
                end += line.len() + 1;
                end - line.len() - 1..end - 1
            })
            .collect();
        let tasks = threads.min(lines.len()).max(1);
        let results = Mutex::new(Results { parts: Vec::new(), deliver: Some(Box::new(deliver)) });
        let running = Arc::new(Running { job: self, lines, next: 0.into(), tasks, results });
        for _ in 0..tasks {
            let running = running.clone();
            scheduler::submit(Box::new(move |turn| running.work(turn)));
        }
    }

    fn request<'a>(&'a self, line: &'a str) -> Request<'a> {
        Request { line, data: &self.data, shared: &self.shared }
    }
}

struct Running {
    job: Job,
    lines: Vec<Range<usize>>,
    next: AtomicUsize,
    tasks: usize,
    results: Mutex<Results>,
}

struct Results {
    parts: Vec<Part>,
    deliver: Option<Box<dyn FnOnce(Packer) + Send>>,
}

/// What one task wrote, and where in it the reply to each of its requests is.
#[derive(Default)]
struct Part {
    replies: Packer,
    spans: Vec<(usize, Range<usize>)>,
}

impl Running {
    /// Each task takes the next request when it is free, so one slow puzzle holds up no other.
    fn work(&self, turn: &mut Turn) {
        let Self { job, lines, .. } = self;
        let host = PoolHost { job, turn: turn.into(), paused: Cell::default() };
        let mut part = Part::default();
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(line) = lines.get(index) else { break };
            let start = part.replies.units().len();
            guard::answer(job.request(&job.lines[line.clone()]), &host, &mut part.replies);
            part.spans.push((index, start..part.replies.units().len()));
        }
        let mut results = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        results.parts.push(part);
        if results.parts.len() == self.tasks
            && let Some(deliver) = results.deliver.take()
        {
            deliver(in_order(&mut results.parts, lines.len()));
        }
    }
}

fn in_order(parts: &mut [Part], count: usize) -> Packer {
    if let [only] = parts {
        return std::mem::take(&mut only.replies);
    }
    let mut ordered: Vec<&[u16]> = vec![&[]; count];
    for Part { replies, spans } in &*parts {
        for (index, span) in spans {
            ordered[*index] = &replies.units()[span.clone()];
        }
    }
    ordered.concat().into()
}

struct QuickHost<'a> {
    stop: &'a Stop,
    ends_at: Duration,
    was_cut: Cell<bool>,
}

impl<'a> QuickHost<'a> {
    fn new(stop: &'a Stop) -> Self {
        Self { stop, ends_at: now() + LIBUV_TIME, was_cut: false.into() }
    }
}

impl Host for QuickHost<'_> {
    fn now(&self) -> Duration {
        now()
    }

    fn should_stop(&self) -> bool {
        let moment = now();
        self.was_cut.set(moment >= self.ends_at);
        self.was_cut.get() || self.stop.is_due(moment)
    }
}

/// Its clock stands still while others have their turn, so a time budget counts only the work.
struct PoolHost<'a> {
    job: &'a Job,
    turn: RefCell<&'a mut Turn>,
    paused: Cell<Duration>,
}

impl Host for PoolHost<'_> {
    fn now(&self) -> Duration {
        now() - self.paused.get()
    }

    fn should_stop(&self) -> bool {
        let moment = now();
        if self.job.stop.is_due(moment) {
            return true;
        }
        self.paused.set(self.paused.get() + self.turn.borrow_mut().pause_if_over(moment));
        false
    }
}
