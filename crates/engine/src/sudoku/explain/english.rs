//! Steps in English.

use super::wording::Wording;
use crate::sudoku::Technique;

pub const WORDING: Wording = Wording {
    template,
    row: "row",
    column: "column",
    row_initial: 'R',
    unit: ["row", "column", "box"],
    lines: ["rows", "columns"],
    and: " and ",
    or: " or ",
    removal: ["", " from "],
    semicolon: "; ",
};

fn template(technique: Technique) -> &'static str {
    match technique {
        Technique::NakedSingle => {
            "The cell in {cell} can only be {answer}: every other number is ruled out there."
        }
        Technique::HiddenSingle => {
            "In {units}, the only place left for {answer} is the cell in {cell}."
        }
        Technique::Pointing | Technique::Claiming => {
            "In {units}, every place left for {digits} is also in {crossing}, so {digits} can go \
             nowhere else in {crossing}. Remove {removals}."
        }
        Technique::NakedPair | Technique::NakedTriple => {
            "In {units}, cells {cells} can only be {choices}, so they take those numbers between \
             them. Remove {removals}."
        }
        Technique::HiddenPair | Technique::HiddenTriple => {
            "In {units}, the numbers {digits} can only go in {cells}, so those cells hold nothing \
             else. Remove {removals}."
        }
        Technique::XWing | Technique::Swordfish => {
            "In {units}, the number {digits} can only go in {crossing}, so it can go nowhere else \
             in {crossing}. Remove {removals}."
        }
        Technique::XyWing => {
            "Whichever of its two candidates {first} takes, {others} must be {digits}, so no cell \
             that sees both of them can be {digits}. Remove {removals}."
        }
        Technique::XyzWing => {
            "If {first} is not {digits}, then {others} must be, so no cell that sees all three can \
             be {digits}. Remove {removals}."
        }
        Technique::XChain => {
            "Follow the number {digits} along {chain}: if {first} is not {digits}, then {last} must \
             be. No cell that sees both ends can be {digits}. Remove {removals}."
        }
        Technique::XyChain => {
            "Each cell of the chain {chain} has two candidates: if {first} is not {digits}, then \
             {last} must be. No cell that sees both ends can be {digits}. Remove {removals}."
        }
        Technique::TrialAndError => {
            "No other technique applies, so this step takes trial and error. The cell in {cell} can \
             be {choices}. Trying {wrong} ends in a contradiction, so it is {answer}."
        }
    }
}
