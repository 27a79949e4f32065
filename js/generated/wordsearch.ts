// Generated from crates/typescript/src/wordsearch.rs by `npm run generate`. Do not edit.

export {};
