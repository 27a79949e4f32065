//! How each configuration is generated. Every number here is part of what a seed means.

use crate::sudoku::level::EASY;
use crate::sudoku::{ClueRange, Level, Options, Size, Symmetry, Techniques, Variant};

/// For how long clues are taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    WhileSinglesSolve,
    /// While singles solve the puzzle, and then one more that its own tier can do without.
    OnePastSingles,
    /// While singles solve the puzzle, and then while its own tier does.
    WhileTierSolves,
    /// Quicker where a search is cheap, and the only way to a minimal puzzle.
    WhileUnique,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub level: Level,
    /// What must solve the puzzle.
    pub tier: Techniques,
    /// What must not.
    pub below: Option<Techniques>,
    pub clues: ClueRange,
    pub symmetry: Symmetry,
    pub is_minimal: bool,
    /// Whether the walk keeps to the hardest puzzles that it has met, because the level is rare.
    pub climbs: bool,
    pub removal: Removal,
    /// How many full grids one attempt may go through. A small grid is soon exhausted.
    pub grids_per_attempt: u32,
    /// The steps of the walk that one full grid gets, and the clues that each step adds.
    pub steps: u32,
    pub clues_per_step: usize,
    /// How many open cells compete to be the next clue.
    pub contenders: usize,
    /// The walk's last clues cost the most to lose, and hardening takes out about this many anyway.
    pub clues_lost_in_hardening: usize,
}

impl Plan {
    pub fn new(options: &Options) -> Self {
        let &Options { size, variant, symmetry, minimal, .. } = options;
        let level = options.level();
        let (tier, below) = match options.technique {
            // Naked singles solve every 4×4.
            _ if size == Size::Four => (EASY, None),
            Some(technique) => {
                let simpler = level.tier().before(technique);
                (simpler.with(&[technique]), Some(simpler))
            }
            None => (level.tier(), level.below().map(Level::tier)),
        };
        let removal = match (size, variant) {
            _ if minimal => Removal::WhileUnique,
            _ if level <= Level::Medium || size == Size::Four => Removal::WhileSinglesSolve,
            (Size::Six, _) | (Size::Eight | Size::Nine, Variant::Classic) => Removal::WhileUnique,
            (Size::Sixteen | Size::TwentyFive, _) => Removal::WhileTierSolves,
            _ => Removal::OnePastSingles,
        };
        let (grids_per_attempt, steps, clues_per_step, contenders) = match (size, variant) {
            (Size::Four, _) => (200, 4, 1, 4),
            (Size::Six, _) if level <= Level::Medium => (400, 8, 3, 4),
            (Size::Six, _) => (300, 100, 2, 4),
            // What a caller's own range asks may be out of reach, and must fail in seconds.
            (Size::Eight | Size::Nine, Variant::Classic) if options.clues.is_some() => {
                (2, 400, 5, 8)
            }
            (Size::Eight | Size::Nine, Variant::Classic) => (40, 400, 5, 8),
            (Size::Eight | Size::Nine, _) => (4, 40, 4, 8),
            _ if options.is_customised() => (1, 60, 6, 24),
            (Size::Twelve | Size::Sixteen, _) => (4, 400, 5, 24),
            (Size::TwentyFive, _) => (4, 400, 8, 100),
        };
        let mut clues = options.clue_range();
        clues.max = clues.max.min(size.cell_count() as u32 - 1);
        Self {
            level,
            tier,
            below,
            clues,
            symmetry,
            is_minimal: minimal,
            climbs: level > Level::Medium
                && removal == Removal::WhileUnique
                && size != Size::Four
                && (size < Size::Nine || options.technique.is_some()),
            removal,
            grids_per_attempt,
            steps,
            clues_per_step,
            contenders: if level == Level::Easy { 1 } else { contenders },
            clues_lost_in_hardening: if removal == Removal::WhileTierSolves { 2 } else { 0 },
        }
    }
}

/// The clue range of the level.
pub fn usual_clues(options: &Options) -> ClueRange {
    use {Size::*, Variant::*};
    let is_paired = matches!(options.symmetry, Symmetry::Rotational | Symmetry::Reflectional);
    let ranges: [(u32, u32); 5] = match (options.size, options.variant) {
        // No cell is its own image here, so clues come in pairs.
        (Four, _) if is_paired => [(10, 12), (8, 8), (6, 6), (6, 6), (4, 4)],
        (Four, _) => [(9, 12), (7, 8), (6, 6), (5, 5), (4, 4)],
        (Six, Classic) => [(16, 22), (11, 15), (10, 14), (9, 13), (8, 12)],
        (Six, X | Jigsaw) => [(14, 20), (9, 12), (7, 11), (6, 10), (5, 10)],
        (Six, Killer) => [(8, 12), (2, 5), (0, 0), (0, 0), (0, 0)],
        (Six, Thermo) => [(8, 14), (4, 8), (2, 7), (1, 6), (0, 6)],
        (Eight, _) => [(30, 38), (24, 29), (21, 26), (19, 24), (17, 23)],
        (Nine, Classic) => [(36, 46), (32, 35), (28, 31), (24, 27), (22, 23)],
        (Nine, X | Jigsaw) => [(34, 42), (27, 33), (24, 30), (21, 27), (18, 25)],
        (Nine, Killer) => [(24, 32), (6, 14), (0, 0), (0, 0), (0, 0)],
        (Nine, Thermo) => [(24, 32), (17, 23), (15, 21), (13, 19), (10, 18)],
        (Twelve, _) => [(68, 82), (56, 64), (53, 61), (51, 59), (48, 57)],
        (Sixteen, _) => [(120, 145), (96, 100), (93, 98), (91, 96), (89, 94)],
        (TwentyFive, _) if options.symmetry == Symmetry::None => {
            [(320, 355), (240, 250), (238, 250), (236, 250), (234, 250)]
        }
        (TwentyFive, _) => [(320, 355), (255, 270), (253, 268), (251, 266), (250, 265)],
    };
    let (min, max) = ranges[options.level() as usize];
    ClueRange { min, max }
}

/// The lowest `clues.max` that is accepted. Up to 9×9 no puzzle has fewer clues. Above, the walk
/// does not find such puzzles.
pub fn fewest_clues(options: &Options) -> u32 {
    match (options.size, options.variant) {
        (_, Variant::Killer | Variant::Thermo) => 0,
        (size, Variant::X | Variant::Jigsaw) => size.side() as u32 - 1,
        (Size::Four, _) => 4,
        (Size::Six, _) => 8,
        (Size::Eight, _) => 14,
        (Size::Nine, _) => 17,
        (Size::Twelve, _) => 42,
        (Size::Sixteen, _) => 86,
        (Size::TwentyFive, _) => 234,
    }
}

/// The field to blame and the reason, if such puzzles do not exist or are too rare to find.
pub fn is_out_of_reach(options: &Options) -> Option<(&'static str, &'static str)> {
    let level = options.level();
    let problem = match options.size {
        _ if !options.minimal => return None,
        Size::Four if level <= Level::Medium => {
            "needs difficulty hard, expert or diabolical at size 4, where the level is the clue count."
        }
        Size::Twelve if level == Level::Easy => "needs difficulty medium or above at size 12.",
        Size::Sixteen | Size::TwentyFive => "needs size 12 or less.",
        _ => return None,
    };
    Some(("minimal", problem))
}
