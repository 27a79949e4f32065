//! A run never repeats a state, and any part of it can be made alone.

use mots_engine::sudoku::{Level, Options, Run, RunSeed, SeedMode};
use mots_engine::{Budget, Rng};
use std::collections::HashSet;
use std::ops::Range;

fn seeds(run: &Run, part: Range<u64>) -> Vec<RunSeed> {
    let mut seeds = Vec::new();
    run.for_each_seed(part, &mut Budget::unlimited(), |seed| seeds.push(seed)).unwrap();
    seeds
}

#[test]
fn only_a_repeat_takes_a_spare_seed() {
    let state = |seed| Rng::new(seed).next_u32();
    for seed in [0, 1_700_000_000, u32::MAX - 50_000] {
        for seed_mode in [SeedMode::Sequential, SeedMode::Random] {
            let run = Run {
                options: Options { seed, ..Options::default() },
                seed_mode,
                ..Run::default()
            };
            let (mut own_states, mut states) = (HashSet::new(), HashSet::new());
            let whole = seeds(&run, 0..200_000);
            for &RunSeed { own, spare } in &whole {
                assert_eq!(own_states.insert(state(own)), spare.is_none());
                assert!(states.insert(state(spare.unwrap_or(own))));
            }
            assert_eq!(seeds(&run, 90_000..95_000), whole[90_000..95_000]);
        }
    }
}

#[test]
fn levels_are_taken_in_turn_and_kept_apart() {
    let difficulties = vec![Level::Easy, Level::Hard];
    let run =
        Run { options: Options { seed: 98, ..Options::default() }, difficulties, ..Run::default() };
    let part = run.options(9640..9642, &mut Budget::unlimited()).unwrap();
    let made: Vec<_> = part.iter().map(|options| (options.seed, options.level())).collect();
    assert_eq!(made, [(9738, Level::Easy), (9739, Level::Hard)]);
}
