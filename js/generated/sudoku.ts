// Generated from crates/typescript/src/sudoku.rs by `npm run generate`. Do not edit.

export {};
