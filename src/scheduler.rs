//! Round-robin scheduling on rayon's threads. As many tasks run as there are cores. One that has had
//! its turn while others wait goes to the back of the queue, so long work never holds up short work.
//! A task that waits in mid-request keeps its thread, which is why there are spare ones.

use crate::host::now;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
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

/// A thread a core, then the spare ones. Those are apart, and started only when needed, because a
/// pool's idle threads spin for a while and take the cores from JavaScript.
static POOLS: [LazyLock<Option<ThreadPool>>; 2] = [
    LazyLock::new(|| pool_of(*CORES).or_else(|| pool_of(1))),
    LazyLock::new(|| pool_of(SPARE_THREADS)),
];

static QUEUE: Mutex<Queue> =
    Mutex::new(Queue { waiting: VecDeque::new(), running: 0, begun: [0; 2] });

/// `None` where the system refuses more threads: rayon's global pool would panic there.
fn pool_of(threads: usize) -> Option<ThreadPool> {
    // These threads outlive a worker that was the addon's only holder.
    napi::bindgen_prelude::retain_current_module_for_unload_safety();
    ThreadPoolBuilder::new().thread_name(|n| format!("mots-{n}")).num_threads(threads).build().ok()
}

enum Waiting {
    New(Task),
    /// Set to let it go on.
    Paused(Arc<OnceLock<()>>),
}

struct Queue {
    waiting: VecDeque<Waiting>,
    running: usize,
    /// For each pool, the tasks that hold one of its threads, running or paused.
    begun: [usize; 2],
}

impl Queue {
    fn lock() -> MutexGuard<'static, Self> {
        QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn pool_with_a_free_thread(&self) -> Option<usize> {
        let threads = |pool: usize| POOLS[pool].as_ref().map_or(0, ThreadPool::current_num_threads);
        (0..POOLS.len()).find(|&pool| self.begun[pool] < threads(pool))
    }

    /// Gives a free core to whoever has waited longest and can use it. A task that has not begun
    /// is returned with its pool, for the caller to run there.
    fn advance(&mut self) -> Option<(Task, usize)> {
        if self.running >= *CORES {
            return None;
        }
        let is_paused = |waiting: &Waiting| matches!(waiting, Waiting::Paused(_));
        let pool =
            if is_paused(self.waiting.front()?) { None } else { self.pool_with_a_free_thread() };
        let place = if pool.is_some() { 0 } else { self.waiting.iter().position(is_paused)? };
        self.running += 1;
        match self.waiting.remove(place)? {
            Waiting::New(task) => {
                self.begun[pool?] += 1;
                Some((task, pool?))
            }
            Waiting::Paused(resume) => resume.set(()).ok().and(None),
        }
    }

    fn push(&mut self, waiting: Waiting) {
        self.waiting.push_back(waiting);
        if let Some((task, pool)) = self.advance() {
            spawn(task, pool);
        }
    }
}

/// How many tasks run at once.
pub fn core_count() -> usize {
    *CORES
}

/// Runs `task` in its turn, or here and now where there can be no pool.
pub fn submit(task: Task) {
    match POOLS[0].is_some() {
        true => Queue::lock().push(Waiting::New(task)),
        false => task(&mut Turn { ends_at: Duration::MAX }),
    }
}

fn spawn(task: Task, pool: usize) {
    if let Some(threads) = &*POOLS[pool] {
        threads.spawn(move || run(task, pool));
    }
}

fn run(mut task: Task, pool: usize) {
    loop {
        task(&mut Turn { ends_at: now() + TURN });
        let mut queue = Queue::lock();
        queue.running -= 1;
        queue.begun[pool] -= 1;
        match queue.advance() {
            Some((next, its_pool)) if its_pool == pool => task = next,
            Some((next, its_pool)) => return spawn(next, its_pool),
            None => return,
        }
    }
}

/// A running task's hold on a core.
pub struct Turn {
    ends_at: Duration,
}

impl Turn {
    /// Lets the others run if this turn was over at `moment`, and says how long that took.
    pub fn pause_if_over(&mut self, moment: Duration) -> Duration {
        if moment < self.ends_at {
            return Duration::ZERO;
        }
        let resume = Arc::new(OnceLock::new());
        let mut queue = Queue::lock();
        queue.running -= 1;
        queue.push(Waiting::Paused(resume.clone()));
        drop(queue);
        resume.wait();
        let resumed_at = now();
        self.ends_at = resumed_at + TURN;
        resumed_at - moment
    }
}
