//! Prints, for each size of sudoku, the most heap that generating one took at any level.

use mots_engine::Budget;
use mots_engine::sudoku::{Config, Level, MAX_ATTEMPTS, Size, Symmetry, generate};
use peak_alloc::PeakAlloc;

const SEEDS: u32 = 5;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    for size in Size::ALL {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        for (level, symmetry) in
            Level::ALL.into_iter().flat_map(|level| Symmetry::ALL.map(|symmetry| (level, symmetry)))
        {
            for seed in 0..SEEDS {
                let config = Config {
                    seed,
                    size,
                    level,
                    symmetry,
                    recheck: true,
                    max_attempts: MAX_ATTEMPTS,
                };
                generate(&config, &mut Budget::unlimited())
                    .expect("every seed should give a puzzle");
            }
        }
        let peak = HEAP.peak_usage() - before;
        println!("{} {peak}", size.side());
    }
}
