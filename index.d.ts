// Generated from js/ by `npm run build`. Do not edit.

/** Which build of the engine is running: `"native"`, or `"wasm"` in browsers and as a fallback. */
export declare function backend(): BackendName;

/** Which build of the engine is running. */
export declare type BackendName = "native" | "wasm";

/** How far a batch has come. */
export declare type BatchProgress = {
    /** How many puzzles are done, failures included. */
    current: number;
    total: number;
    successful: number;
    failed: number;
    /** The mean time that the engine spent on each. */
    averageTimeMs: number;
};

/** The last argument of an async call. */
export declare type CallOptions = {
    /** Stops the work. The call then rejects with `signal.reason`. */
    signal?: AbortSignal | undefined;
};

/** Why a call failed. */
export declare type PuzzleErrorCode = "EMPTY_WORD_LIST" | "INVALID_WORD" | "PLACEMENT_FAILED" | "TIME_BUDGET_EXCEEDED" | "BATCH_SIZE_EXCEEDED" | "INSUFFICIENT_WORD_BANK" | "INVALID_OPTIONS" | "INVALID_GRID" | "GENERATION_FAILED" | "LIMIT_EXCEEDED" | "INTERNAL";

/** The facts in an error's message, as data. Which ones are present depends on the code. */
export declare type PuzzleErrorDetails = {
    /** The option at fault, such as `size` or `words[3]`. */
    field?: string;
    /** The words at fault, as they were typed. */
    words?: string[];
    /** A side that would hold the words. */
    suggestedSize?: number;
    /** How many solutions a sudoku has: 0, or 2 for more than one. */
    solutionCount?: number;
    /** The limit that was passed. */
    limit?: number;
    [fact: string]: unknown;
};

/** Every failure of the package. The message names the cause and says what would work. */
export declare class PuzzleGenerationError extends Error {
    /** Why the call failed. */
    readonly code: PuzzleErrorCode;
    /** The facts in the message, as data. */
    readonly details: PuzzleErrorDetails;
    constructor(code: PuzzleErrorCode, message: string, details?: PuzzleErrorDetails);
}

/** A random seed from 1 to 2³² − 1, drawn from `crypto.getRandomValues`. */
export declare function randomSeed(): number;

/** A safe integer or a string of decimal digits. It is reduced modulo 2³², so `Date.now()` works. */
export declare type Seed = number | string;

/**
 * Turns any text into a seed, the same on every platform and in every release.
 * @example seedFromText("2027-01-15") // the puzzle of the day
 */
export declare function seedFromText(text: string): number;

export { }
