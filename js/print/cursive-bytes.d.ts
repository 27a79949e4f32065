/** The letters of Playwrite FR Trad. `scripts/build/cursive.ts` writes this module straight into dist. */
export declare const CURSIVE_BASE64: string;
