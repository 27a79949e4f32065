//! Round-robin scheduling on a rayon pool. As many tasks run as there are cores. One that has had
//! its turn while others wait goes to the back of the queue, so long work never holds up short work.
//! A task that waits in mid-request keeps its thread, which is why the pool has spare ones.

use crate::host::now;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const TURN: Duration = Duration::from_millis(3);
/// How many long requests can take turns beyond those that run. Later ones wait for one to end.
const SPARE_THREADS: usize = 24;

/// Work for one thread.
pub type Task = Box<dyn FnOnce(&mut Turn) + Send>;

static CORES: LazyLock<usize> = LazyLock::new(|| {
    let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    let found = || std::thread::available_parallelism().map_or(1, usize::from);
    asked.filter(|&count| count > 0).unwrap_or_else(found)
});

/// `None` where the system refuses more threads: rayon's global pool would panic there.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    // These threads outlive a worker that was the addon's only holder.
    napi::bindgen_prelude::retain_current_module_for_unload_safety();
    [*CORES + SPARE_THREADS, *CORES, 1].into_iter().find_map(|threads| {
        let builder = ThreadPoolBuilder::new().thread_name(|n| format!("mots-{n}"));
        builder.num_threads(threads).build().ok()
    })
});

static QUEUE: Mutex<Queue> = Mutex::new(Queue { waiting: VecDeque::new(), running: 0, begun: 0 });

enum Waiting {
    New(Task),
    Paused(SyncSender<()>),
}

struct Queue {
    waiting: VecDeque<Waiting>,
    running: usize,
    /// The tasks that hold a thread, running or paused.
    begun: usize,
}

impl Queue {
    fn lock() -> MutexGuard<'static, Self> {
        QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives a free core to whoever has waited longest and can use it. A task that has not begun
    /// is returned, for the caller to find it a thread.
    fn advance(&mut self, pool: &ThreadPool) -> Option<Task> {
        if self.running >= *CORES {
            return None;
        }
        let has_thread = self.begun < pool.current_num_threads();
        let can_run = |waiting: &Waiting| has_thread || matches!(waiting, Waiting::Paused(_));
        let next = self.waiting.remove(self.waiting.iter().position(can_run)?)?;
        self.running += 1;
        match next {
            Waiting::New(task) => {
                self.begun += 1;
                Some(task)
            }
            Waiting::Paused(resume) => resume.send(()).ok().and(None),
        }
    }

    fn push(&mut self, waiting: Waiting, pool: &'static ThreadPool) {
        self.waiting.push_back(waiting);
        if let Some(task) = self.advance(pool) {
            pool.spawn(move || run(task, pool));
        }
    }
}

/// How many tasks run at once.
pub fn core_count() -> usize {
    *CORES
}

/// Runs `task` in its turn, or here and now where there can be no pool.
pub fn submit(task: Task) {
    match POOL.as_ref() {
        Some(pool) => Queue::lock().push(Waiting::New(task), pool),
        None => task(&mut Turn { pool: None, ends_at: Duration::MAX }),
    }
}

fn run(first: Task, pool: &'static ThreadPool) {
    let mut next = Some(first);
    while let Some(task) = next {
        task(&mut Turn { pool: Some(pool), ends_at: now() + TURN });
        let mut queue = Queue::lock();
        queue.running -= 1;
        queue.begun -= 1;
        next = queue.advance(pool);
    }
}

/// A running task's hold on a core.
pub struct Turn {
    pool: Option<&'static ThreadPool>,
    ends_at: Duration,
}

impl Turn {
    /// Lets the others run if this turn was over at `moment`, and says how long that took.
    pub fn pause_if_over(&mut self, moment: Duration) -> Duration {
        let Some(pool) = self.pool.filter(|_| moment >= self.ends_at) else {
            return Duration::ZERO;
        };
        let (resume, resumed) = sync_channel(1);
        let mut queue = Queue::lock();
        queue.running -= 1;
        queue.push(Waiting::Paused(resume), pool);
        drop(queue);
        // The queue never drops a sender unused, so this cannot fail.
        resumed.recv().ok();
        let resumed_at = now();
        self.ends_at = resumed_at + TURN;
        resumed_at - moment
    }
}
