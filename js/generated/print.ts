// Generated from crates/typescript/src/print.rs by `npm run generate`. Do not edit.

export {};
