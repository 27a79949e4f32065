// Generated from crates/typescript/src/crossword.rs by `npm run generate`. Do not edit.

export {};
