//! Prints, for each size of sudoku with square boxes, the most heap that generating one took at any level.

use mots_engine::Budget;
use mots_engine::sudoku::{Level, Options, Size, Symmetry, generate};
use peak_alloc::PeakAlloc;

const SEEDS: u32 = 5;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    for size in [Size::Four, Size::Nine, Size::Sixteen, Size::TwentyFive] {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        for (level, symmetry) in
            Level::ALL.into_iter().flat_map(|level| Symmetry::ALL.map(|symmetry| (level, symmetry)))
        {
            for seed in 0..SEEDS {
                let difficulty = Some(level);
                let options = Options { seed, size, difficulty, symmetry, ..Options::default() };
                generate(&options, &mut Budget::unlimited())
                    .expect("every seed should give a puzzle");
            }
        }
        let peak = HEAP.peak_usage() - before;
        println!("{} {peak}", size.side());
    }
}
