// Generated from js/ by `npm run build`. Do not edit.

/** The French themes for adults. */
declare const ADULT_THEMES: {
    jardinage: {
        title: string;
        words: WordsByGrade;
    };
    "vins-et-fromages": {
        title: string;
        words: WordsByGrade;
    };
    "villes-de-france": {
        title: string;
        words: WordsByGrade;
    };
    cinema: {
        title: string;
        words: WordsByGrade;
    };
    gastronomie: {
        title: string;
        words: WordsByGrade;
    };
    litterature: {
        title: string;
        words: WordsByGrade;
    };
    voyages: {
        title: string;
        words: WordsByGrade;
    };
    autrefois: {
        title: string;
        words: WordsByGrade;
    };
};

/** The name of a French theme for adults. */
declare type AdultThemeSlug = keyof typeof ADULT_THEMES;

/** Filler letters, or letters with their weights. */
export declare type Alphabet = string | readonly string[] | Readonly<Record<string, number>>;

/** What becomes of the article in "le chat". */
declare type Articles = "keep" | "list";

/** Rejects with a `PuzzleValidationError` unless the puzzle is valid. */
export declare function assertValidPuzzle(puzzle: CheckedPuzzle | StoredPuzzle, context?: ValidationContext & CallOptions, call?: CallOptions): Promise<void>;

/** Which build of the engine is running: `"native"`, or `"wasm"` in browsers and as a fallback. */
export declare function backend(): BackendName;

/** Which build of the engine is running. */
export declare type BackendName = "native" | "wasm";

/** Words to draw from. An entry's `label` and `clue` go with it when it is drawn. */
declare type Bank = readonly WordInput[];

/** A puzzle that was not. `options` include the seed that was used, for a retry. */
export declare type BatchFailure = {
    id: string;
    code: PuzzleErrorCode;
    message: string;
    details: PuzzleErrorDetails;
    elapsedMs: number;
    options: GenerateOptions;
};

/** What to generate in bulk. */
export declare type BatchGenerationConfig = SudokuRequest & RunOptions & {
    /** Another name for `size`. */
    sizes?: SudokuRequest["size"];
    /** Another name for `difficulty`. */
    difficulties?: SudokuRequest["difficulty"];
};

/** The puzzles of a batch, in order. */
export declare type BatchGenerationResult = RunResult<GeneratedPuzzle>;

/** How a batch runs. */
export declare type BatchOptions = StreamOptions & RunControls & {
    /** After this long, requests that have not run are listed as failures. 300,000 by default. */
    globalTimeBudgetMs?: number | undefined;
    /** The most requests accepted, 2,000 by default. A stream has no such limit. */
    maxBatchSize?: number | undefined;
    /** Rejects at the first failure, with the result up to it in `details.partial`. */
    stopOnFirstFailure?: boolean | undefined;
};

/** How far a run has come. */
export declare type BatchProgress = {
    /** How many puzzles are done, failures included. */
    current: number;
    total: number;
    successful: number;
    failed: number;
    /** The mean time that the engine spent on each. */
    averageTimeMs: number;
};

/** One puzzle to make. `id` comes back with its outcome. */
export declare type BatchPuzzleRequest = {
    id: string;
    options: GenerateOptions;
};

/** The outcome of every request, each list in request order. */
export declare type BatchResult = {
    successes: BatchSuccess[];
    failures: BatchFailure[];
    stats: BatchStats;
    totalElapsedMs: number;
};

/** A batch's counts. `aborted` means that it was cut short. */
export declare type BatchStats = {
    requested: number;
    succeeded: number;
    failed: number;
    aborted: boolean;
};

/** A puzzle that was made. */
export declare type BatchSuccess = {
    id: string;
    result: PuzzleResult;
    elapsedMs: number;
};

/** A batch in brief, for a log. */
export declare type BatchSummary = {
    stats: BatchStats;
    totalElapsedMs: number;
    failureCodes: PuzzleErrorCode[];
};

/** The `solutionData` column of a square. The flag is that of `buildWordList`. */
export declare function buildSolutionData(placements: readonly Placement[], size: number, simplifyAccents?: boolean): SolutionData;

/** The `wordList` column. With `simplifyAccents` it lists the grid letters, not the spelling. */
export declare function buildWordList(placements: readonly Placement[], simplifyAccents?: boolean): WordListEntry[];

/** The last argument of an async call. */
export declare type CallOptions = {
    /** Stops the work. The call then rejects with `signal.reason`. */
    signal?: AbortSignal | undefined;
};

/** A place in a grid: its row and column, from 0. */
export declare type Cell = {
    r: number;
    c: number;
};

/** A cell, counted from 0 at the top left. */
declare type Cell_2 = {
    /** The row. */
    r: number;
    /** The column. */
    c: number;
};

/** The fields of a `PuzzleResult` that are checked. Results of other engines may lack the rest. */
export declare type CheckedPuzzle = Pick<PuzzleResult, "grid" | "size" | "placements" | "wordList" | "solutionData">;

/** Checks a puzzle of any kind, whoever made it. A wrong one gives a report, not an error. */
export declare function checkPuzzle(puzzle: unknown, call?: CallOptions): Promise<PuzzleReport>;

/** The French themes of the year and the classroom. */
declare const CHILDREN_THEMES: {
    noel: {
        title: string;
        words: WordsByGrade;
    };
    halloween: {
        title: string;
        words: WordsByGrade;
    };
    paques: {
        title: string;
        words: WordsByGrade;
    };
    carnaval: {
        title: string;
        words: WordsByGrade;
    };
    rentree: {
        title: string;
        words: WordsByGrade;
    };
    printemps: {
        title: string;
        words: WordsByGrade;
    };
    ete: {
        title: string;
        words: WordsByGrade;
    };
    automne: {
        title: string;
        words: WordsByGrade;
    };
    hiver: {
        title: string;
        words: WordsByGrade;
    };
    anniversaire: {
        title: string;
        words: WordsByGrade;
    };
    "fete-des-meres": {
        title: string;
        words: WordsByGrade;
    };
    chandeleur: {
        title: string;
        words: WordsByGrade;
    };
    insectes: {
        title: string;
        words: WordsByGrade;
    };
    dinosaures: {
        title: string;
        words: WordsByGrade;
    };
    "pays-du-monde": {
        title: string;
        words: WordsByGrade;
    };
    "egypte-ancienne": {
        title: string;
        words: WordsByGrade;
    };
    football: {
        title: string;
        words: WordsByGrade;
    };
    sciences: {
        title: string;
        words: WordsByGrade;
    };
    couleurs: {
        title: string;
        words: WordsByGrade;
    };
    famille: {
        title: string;
        words: WordsByGrade;
    };
    meteo: {
        title: string;
        words: WordsByGrade;
    };
};

/** How many clues a puzzle has, both ends included. */
declare type ClueRange = {
    /** The fewest. */
    min: number;
    /** The most. */
    max: number;
};

/** The core themes. Their words, order and grades are fixed: seeds rest on them. */
declare const CORE_THEMES: {
    animaux: {
        title: string;
        words: WordsByGrade;
    };
    contes: {
        title: string;
        words: WordsByGrade;
    };
    corps: {
        title: string;
        words: WordsByGrade;
    };
    cuisine: {
        title: string;
        words: WordsByGrade;
    };
    ecole: {
        title: string;
        words: WordsByGrade;
    };
    espace: {
        title: string;
        words: WordsByGrade;
    };
    fetes: {
        title: string;
        words: WordsByGrade;
    };
    "fruits-legumes": {
        title: string;
        words: WordsByGrade;
    };
    maison: {
        title: string;
        words: WordsByGrade;
    };
    mer: {
        title: string;
        words: WordsByGrade;
    };
    metiers: {
        title: string;
        words: WordsByGrade;
    };
    musique: {
        title: string;
        words: WordsByGrade;
    };
    nature: {
        title: string;
        words: WordsByGrade;
    };
    saisons: {
        title: string;
        words: WordsByGrade;
    };
    sports: {
        title: string;
        words: WordsByGrade;
    };
    transports: {
        title: string;
        words: WordsByGrade;
    };
};

/** What a criss-cross is made from. */
declare type CrissCrossOptions = Omit<Engine.CrissCrossOptions, "seed"> & SharedCrosswordOptions;

/** What a criss-cross is made from. */
declare type CrissCrossOptions_2 = {
    /** The words, with or without clues. Repeats are merged. */
    words: ReadonlyArray<WordInput>;
    /** Draws this many of `words`. Without it, all are placed. */
    count?: number | null | undefined;
    /** The most rows, from 2 to 64. */
    maxRows?: number | null | undefined;
    /** The most columns, from 2 to 64. */
    maxCols?: number | null | undefined;
    /** Decides which letters keep their accent, as Ñ does in Spanish. French by default. */
    language?: Language | null | undefined;
    /** Words that `count` never draws, in either number. */
    ban?: ReadonlyArray<WordInput> | null | undefined;
    /** Makes the grid without the words that find no place, and lists them in `leftOut`. */
    leaveOut?: boolean | null | undefined;
    /** Crosses É only with É, unless a word would be lost by it. A grid in lower case needs it. */
    matchAccents?: boolean | null | undefined;
    /** A word that numbered cells spell. */
    mysteryWord?: string | null | undefined;
    /** Its clue. */
    mysteryClue?: string | null | undefined;
    /** Words that `count` draws last. */
    avoid?: ReadonlyArray<WordInput> | null | undefined;
    /** Ids of puzzles not to make again, as long as another is found. */
    exclude?: ReadonlyArray<string> | null | undefined;
    /** Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`). */
    articles?: Articles | null | undefined;
    /** Picks the puzzle. */
    seed: number;
};

/** A request for criss-crosses. */
declare type CrissCrossRequest = RequestOf<CrissCrossOptions> & {
    /** Where a word with no clue finds one. `FRENCH_LEXICON` by default, for French words. */
    lexicon?: Lexicon | undefined;
    /** With `false`, a word with no clue keeps none. */
    lexiconClues?: boolean | undefined;
};

/** A grid with its solution and its entries. */
declare type Crossword = {
    /** The version of this shape: 2 if it has `outside` or `mystery`. */
    version: 1 | 2;
    /** Which puzzle it is. */
    kind: GridKind;
    /** The kind and a hash of the solution: the same grid has the same id. */
    id: string;
    /** With the same options, it gives this puzzle again, unless a series made it. */
    seed: number;
    /** The force, if one was asked for. */
    tier?: 1 | 2 | 3 | 4 | 5;
    /** The solution. `null` is a block, a clue cell or a cell outside the grid. */
    rows: Array<Array<string | null>>;
    /** The entries that read to the right, by number. */
    across: Array<Entry>;
    /** The entries that read downwards, by number. */
    down: Array<Entry>;
    /** In a fill-in, or a criss-cross with no clues, the cells whose letters are shown from the start. */
    givens?: {
        row: number;
        col: number;
    }[];
    /**
     * The cells of `rows` that are no part of the grid, in reading order. A criss-cross has no
     * blocks, and so does not list them.
     */
    outside?: {
        row: number;
        col: number;
    }[];
    /** The mystery word, if one was asked for. */
    mystery?: CrosswordMystery;
    /** The caller's clues that come close to their answers, if there are any. */
    warnings?: {
        code: "CLUE_HOLDS_STEM";
        message: string;
        words: string[];
        cells: {
            row: number;
            col: number;
        }[];
    }[];
    /** With `leaveOut`, the words that found no place, if there are any. */
    leftOut?: Array<string>;
};

/** Every kind of crossword. */
declare const CROSSWORD_KINDS: readonly CrosswordKind[];

/** What can be wrong with a crossword, or worth knowing about it. */
declare type CrosswordFindingCode = "MALFORMED" | "WORD_MISMATCH" | "UNLISTED_RUN" | "LONE_LETTER" | "DISCONNECTED" | "WRONG_NUMBER" | "DUPLICATE_WORD" | "CLUE_GIVES_ANSWER" | "WRONG_CLUE_CELL" | "SEVERAL_SOLUTIONS" | "WRONG_ORDER" | "RELATED_WORDS" | "RUDE_WORD" | "MISSING_CLUE" | "LONG_CLUE" | "CLUE_HOLDS_STEM";

/** A kind of crossword. */
declare type CrosswordKind = "criss-cross" | "fill-in" | "split-words" | "crossword" | "arrowword";

declare type CrosswordKinds = {
    "criss-cross": {
        request: CrissCrossRequest;
        puzzle: Made<"criss-cross">;
    };
    "fill-in": {
        request: EitherGridRequest;
        puzzle: Made<"fill-in">;
    };
    crossword: {
        request: FullGridRequest;
        puzzle: Made<"crossword">;
    };
    arrowword: {
        request: EitherGridRequest;
        puzzle: Made<"arrowword">;
    };
};

/** A word that some cells of a solved grid spell. */
declare type CrosswordMystery = {
    /** The true spelling. */
    word: string;
    /** What the cells hold: unaccented capitals. */
    answer: string;
    /** Empty if there is none. */
    clue: string;
    /** One for each letter of `answer`, in its order. A page numbers them from 1. */
    cells: {
        row: number;
        col: number;
    }[];
};

/** What mots croisés and mots fléchés are made from. */
declare type CrosswordOptions = Omit<Engine.DenseOptions, "seed"> & SharedCrosswordOptions & {
    /** Such as `FRENCH_LEXICON`. */
    lexicon: Lexicon;
};

declare type Decided<Word> = {
    words: Word[];
    size: number;
    maxSize: number;
    directions: Direction[];
    simplifyAccents: boolean;
    timeBudgetMs: number;
};

/**
 * The text of a file. A workbook (.xlsx, .ods) gives its sheets as CSV, which the readers take.
 * Other binary data is refused.
 * @example readWordLists(decodeFile(await file.arrayBuffer()))
 */
export declare function decodeFile(bytes: Uint8Array | ArrayBuffer, options?: SheetOption): string;

/** An ending that looks like a true one, and ends no word. */
declare type Decoy = {
    /** Names it in the last column. */
    id: string;
    /** In capitals. */
    part: string;
};

/** What mots croisés and mots fléchés are made from. */
declare type DenseOptions = {
    /**
     * Sets the size, from 5×5 to 12×12, the highest level of words, and the share of tricky clues.
     * It is 2 by default. With a size or a template it leaves the size alone, and by default
     * allows every level, with plain clues.
     */
    force?: 1 | 2 | 3 | 4 | 5 | null | undefined;
    /** From 4 to 30. It goes with `cols`. */
    rows?: number | null | undefined;
    /** From 4 to 30. It goes with `rows`. */
    cols?: number | null | undefined;
    /**
     * The grid as rows of text: a letter is fixed, `#` is a block, `.` is some letter, `?` is
     * either, and `_` is outside the grid.
     */
    template?: ReadonlyArray<string> | null | undefined;
    /**
     * Up to 30 words that must appear. With no size, the grid is the smallest that takes them.
     * One without a clue gets the lexicon's, or else an anagram.
     */
    words?: ReadonlyArray<WordInput> | null | undefined;
    /** Draws this many of `words`, among those that fit. Without it, all are placed. */
    count?: number | null | undefined;
    /** Words that never appear, in any form of their lemma. */
    ban?: ReadonlyArray<WordInput> | null | undefined;
    /** A word that numbered cells spell. */
    mysteryWord?: string | null | undefined;
    /** Its clue. */
    mysteryClue?: string | null | undefined;
    /** Words to disfavour. The more often one is named, the less likely it is. */
    avoid?: ReadonlyArray<WordInput> | null | undefined;
    /**
     * The answer and the clue of each entry of earlier puzzles. An answer of six letters or more
     * does not come again, as long as a grid is found without it, and a shorter one gets a new clue.
     */
    earlier?: ReadonlyArray<[string, string]> | null | undefined;
    /** Ids of puzzles not to make again, as long as another is found. */
    exclude?: ReadonlyArray<string> | null | undefined;
    /** Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`). */
    articles?: Articles | null | undefined;
    /** Picks the puzzle. */
    seed: number;
};

/** Words that no wrong pairing may make. A lexicon will do. It is prepared on first use. */
declare type Dictionary = readonly WordInput[];

/** The sizes, word counts, directions and time budget of each difficulty. */
export declare const DIFFICULTY_PRESETS: Record<DifficultySlug, DifficultyPreset>;

/** The lowest tier of techniques that solves a puzzle. A classic 4×4 is graded by its clue count. */
export declare type DifficultyLevel = "easy" | "medium" | "hard" | "expert" | "diabolical";

/** What a difficulty means. */
export declare type DifficultyPreset = {
    gridSizeMin: number;
    gridSizeMax: number;
    wordCountMin: number;
    wordCountMax: number;
    directions: Array<Direction_2>;
    timeBudgetMs: number;
};

/** A named level. `DIFFICULTY_PRESETS` says what each one means. */
export declare type DifficultySlug = "facile" | "moyen" | "difficile" | "geant";

/** The way in which a word reads, from its first letter. Each `_INVERSE` is the opposite. */
export declare type Direction = "HORIZONTAL" | "HORIZONTAL_INVERSE" | "VERTICAL" | "VERTICAL_INVERSE" | "DIAGONAL_DESCENDANTE" | "DIAGONAL_DESCENDANTE_INVERSE" | "DIAGONAL_MONTANTE" | "DIAGONAL_MONTANTE_INVERSE";

/** The way in which a word reads. Each `INVERSE` is the opposite of the one before it. */
declare type Direction_2 = "HORIZONTAL" | "HORIZONTAL_INVERSE" | "VERTICAL" | "VERTICAL_INVERSE" | "DIAGONAL_DESCENDANTE" | "DIAGONAL_DESCENDANTE_INVERSE" | "DIAGONAL_MONTANTE" | "DIAGONAL_MONTANTE_INVERSE";

/** A request for a kind that is a full grid or, with `lexicon: false`, its own words alone. */
declare type EitherGridRequest = Omit<CrissCrossRequest & FullGridRequest, "lexicon"> & {
    /** `FRENCH_LEXICON` by default. */
    lexicon?: Lexicon | false | undefined;
};

declare namespace Engine {
    export {
        CrosswordKind,
        CROSSWORD_KINDS,
        FORCE_SIDES,
        MAX_LEXICON_WORDS,
        MAX_LIST_WORDS,
        MAX_DICTIONARY_WORDS,
        GridKind,
        Entry,
        CrosswordMystery,
        Crossword,
        SplitPair,
        Decoy,
        SplitWords,
        CrosswordFindingCode,
        CrissCrossOptions_2 as CrissCrossOptions,
        SplitWordsOptions,
        DenseOptions,
        RefillOptions
    }
}

/** What the engine may say of a puzzle that is right. */
declare type EngineWarningCode = "WORD_LENGTH_LOW" | "WORD_LENGTH_HIGH" | "SUBSTRING_AMBIGUITY" | "HOMOGENEOUS_WORD" | "MULTIPLE_OCCURRENCES" | "FORBIDDEN_WORD" | "WORD_COUNT_LOW" | "WORD_COUNT_HIGH" | "WORDS_MERGED" | "CHARACTERS_STRIPPED" | "WORD_SKIPPED";

/** One word of a grid. */
declare type Entry = {
    /** From 1, in reading order. Entries that start on one cell share a number. */
    number: number;
    /** The row of the first letter, from 0. */
    row: number;
    /** The column of the first letter, from 0. */
    col: number;
    /** How many cells it takes. */
    len: number;
    /** What the cells hold: unaccented capitals. */
    answer: string;
    /** The true spelling. */
    word: string;
    /** What a list shows in place of `word`, such as "le chat". */
    label?: string;
    /** Empty if there is none. */
    clue: string;
    /** In an arrow word, the cell that holds the clue: just left of the first letter, or just above. */
    clueCell?: {
        row: number;
        col: number;
    };
    /** Marks one of `words`, or a theme's word, among those of a lexicon. */
    themed?: boolean;
};

/** What a puzzle is held against, besides itself. By default nothing is expected. */
declare type Expectations = {
    /** The words that it must hold, and no others. Each may be a listed word or its label. */
    words?: ReadonlyArray<WordInput> | undefined;
    /** Bounds the words' length. */
    grade?: GradeSlug | undefined;
    /** Bounds the number of words. */
    difficulty?: DifficultySlug | undefined;
    /** Chooses the rude-word list. By default the puzzle's own language, else `fr`. */
    language?: LanguageTag | undefined;
    /** Turns length warnings into errors. */
    strict?: boolean | undefined;
    /** A grade by its order. An unknown one allows 3 to 12 letters. */
    gradeOrder?: number | undefined;
    /** The fewest words, in place of the difficulty's. */
    wordCountMin?: number | undefined;
    /** The most words, in place of the difficulty's. */
    wordCountMax?: number | undefined;
    /** The fewest letters in a word, in place of the grade's. */
    minWordLength?: number | undefined;
    /** The most letters in a word, in place of the grade's. */
    maxWordLength?: number | undefined;
};

/** A file's text, or its bytes. */
export declare type FileContent = string | Uint8Array | ArrayBuffer;

/** A copy of `grid` with a weighted letter for each `null`. It does not look for rude words. */
export declare function fillEmptyCells(grid: readonly (readonly (string | null)[])[], rng: () => number): string[][];

/** One error or warning of a report. */
declare type Finding<Code extends string> = {
    code: Code;
    message: string;
    /** The words that it concerns, as they are listed. */
    words?: string[];
    /** The cells that it concerns. */
    cells?: {
        r: number;
        c: number;
    }[];
};

/**
 * Solves a word search: every place where each word reads, in all eight directions.
 * @example const { found, missing } = await findWords(["CHAT", "OURS"], ["chat", "loup"])
 */
export declare function findWords(grid: GridInput, words: readonly WordInput[], call?: CallOptions): Promise<FoundWords>;

/** Like `findWords`, on the calling thread. */
export declare function findWordsSync(grid: GridInput, words: readonly WordInput[]): FoundWords;

/** The difficulty of a grid that is filled from a lexicon. */
declare type Force = 1 | 2 | 3 | 4 | 5;

/** The side of the grid of each force, from 1 to 5. */
declare const FORCE_SIDES: readonly number[];

/** What a search of a grid gives. */
export declare type FoundWords = {
    /** Every reading, in the order of the words, then of the first cells. A palindrome has one. */
    found: Array<WordReading>;
    /** The words that read nowhere. */
    missing: Array<string>;
};

/** How often each letter comes in French filler, in about a thousand. */
export declare const FRENCH_LETTER_WEIGHTS: Readonly<Record<string, number>>;

/** A request for full grids. Any words that it gives or draws appear in them. */
declare type FullGridRequest = RequestOf<CrosswordOptions> & {
    /** `FRENCH_LEXICON` by default. */
    lexicon?: Lexicon | undefined;
};

/** A puzzle with exactly one solution, and how it was made. */
export declare type GeneratedPuzzle = {
    kind: "sudoku";
    /** Stable for a seed and configuration, such as `sudoku-9-hard-none-5555`. */
    id: string;
    /** With the options that the puzzle was made with, it regenerates it. */
    seed: number;
    size: SudokuSize;
    grid: Grid;
    solution: Grid;
    clueCount: number;
    /** The same as `actualDifficulty`. */
    difficulty: DifficultyLevel;
    /** The level that was asked for. */
    targetDifficulty: DifficultyLevel;
    /** The level that the grader found. */
    actualDifficulty: DifficultyLevel;
    symmetry: SymmetryType;
    /** The techniques that the grader used, simplest first. */
    techniques: SudokuTechnique[];
    /** When the puzzle was made, in milliseconds since 1970. */
    generatedAt: number;
    /** How long the engine worked on it. Fractional, and above zero. */
    generationTimeMs: number;
    /** What pages and boards show for each digit, from 1. */
    pictures?: NamedPicture[];
    /** How many attempts were thrown away before this one. */
    retryCount: number;
    /** A killer's cages, which cover the grid. */
    cages?: Required<SudokuCage>[];
} & ReportedOptions & Omit<SudokuRules, "cages">;

/**
 * Draws words that suit the grade and fit the grid, and makes their puzzle.
 * @example await generateFromTheme({ bank: THEMES.animaux, difficulty: "facile", grade: "cp" })
 */
export declare function generateFromTheme(options: ThemeOptions, call?: CallOptions): Promise<PuzzleResult>;

/** What to generate. Only `words` is required; `undefined` and `null` mean absent. */
export declare type GenerateOptions = PuzzleOptions & {
    /** How long the work may take, 5,000 ms by default. */
    timeBudgetMs?: number | undefined;
};

/**
 * Makes a word search on a libuv thread. Every word is placed and reads in one place only, and no
 * rude word appears by accident.
 * @example const { grid, wordList } = await generatePuzzle({ words: ["école", "cœur"], size: 8 })
 */
export declare function generatePuzzle(options: GenerateOptions, call?: CallOptions): Promise<PuzzleResult>;

/** Makes many word searches on every core. One bad request is one failure, not a rejection. */
export declare function generatePuzzleBatch(requests: readonly BatchPuzzleRequest[], options?: BatchOptions): Promise<BatchResult>;

/** Like `generatePuzzleBatch`, blocking the calling thread. */
export declare function generatePuzzleBatchSync(requests: readonly BatchPuzzleRequest[], options?: BatchOptions): BatchResult;

/**
 * Yields an outcome for each request, in order, with back-pressure and flat memory. There is no
 * limit on their number, and leaving the loop stops the work.
 * @example for await (const item of generatePuzzleStream(requests, { seedBase: 1 })) save(item)
 */
export declare function generatePuzzleStream(requests: Iterable<BatchPuzzleRequest> | AsyncIterable<BatchPuzzleRequest>, options?: StreamOptions): AsyncGenerator<StreamItem, void, undefined>;

/** Like `generatePuzzle`, on the calling thread. */
export declare function generatePuzzleSync(options: GenerateOptions): PuzzleResult;

/**
 * Makes a sudoku off the calling thread: one solution, a clue count in its range, and exactly its level.
 * @example const { grid, solution } = await generateSudoku({ difficulty: "hard", seed: 42 })
 */
export declare function generateSudoku(config?: PuzzleGenerationConfig, call?: CallOptions): Promise<GeneratedPuzzle>;

/** Makes many sudoku on every core. The result never depends on the number of threads. */
export declare function generateSudokuBatch(config: BatchGenerationConfig): Promise<BatchGenerationResult>;

/**
 * Yields sudoku in order, with back-pressure and bounded memory. `count` may be `Infinity`, and
 * leaving the loop stops the work.
 * @example for await (const item of generateSudokuStream({ count: 1e6, seedStart: 1 })) save(item)
 */
export declare function generateSudokuStream(config: BatchGenerationConfig): AsyncGenerator<SudokuStreamItem, void, undefined>;

/** Like `generateSudoku`, on the calling thread. */
export declare function generateSudokuSync(config?: PuzzleGenerationConfig): GeneratedPuzzle;

/** The rank of each grade, from 0. */
export declare const GRADE_ORDER: Record<GradeSlug, number>;

/** The word lengths that suit each grade, by its order. */
export declare const GRADE_WORD_LENGTH: Record<number, {
    min: number;
    max: number;
}>;

/** A French school year, from nursery school to the first year of secondary school. */
export declare type GradeSlug = "maternelle" | "cp" | "ce1" | "ce2" | "cm1" | "cm2" | "6e";

/** A sudoku as rows of numbers, with 0 for an empty cell. */
declare type Grid = number[][];

/** The `gridData` column: rows of letters. Cells outside a shape are `""`. */
export declare type GridData = string[][];

/** A grid to search: rows of cells, lines of text, or one text. */
export declare type GridInput = readonly (readonly string[])[] | readonly string[] | string;

/** The kinds of puzzle that have a grid. */
declare type GridKind = "criss-cross" | "fill-in" | "crossword" | "arrowword";

/** What makes a puzzle easier on paper, without changing its grid. */
declare type Help = "none" | "first-letters" | "word-bank";

/** In a workbook of several sheets, the one whose rows the lines count. */
declare type InSheet = {
    sheet?: string;
};

/** Under each kind's name, its `request` and its `puzzle`. */
declare type Kinds = WordSearchKinds & SudokuKinds & CrosswordKinds & SplitWordsKinds;

/** A language that puzzles come in. */
export declare type Language = "fr" | "pt" | "en" | "es" | "de";

/** A language, with or without a region: `pt` or `pt-BR`. */
export declare type LanguageTag = Language | `${Language}-${string}`;

declare type Level = 1 | 2 | 3 | 4;

declare type Level_2 = 1 | 2 | 3 | 4 | 5;

/** Words to fill grids with. It is prepared on first use, and again if it changes. */
declare type Lexicon = readonly WordInput[];

/** A line that gave no word, or whose reading is not certain. */
export declare type LineNote = InSheet & {
    line: number;
    text: string;
    reason: string;
};

/** A word of a file, and what the file says about it. */
export declare type ListEntry = {
    word: string;
    /** The entry as typed, where that differs from the word: `petit(e)`. */
    label?: string;
    /** From a column of definitions, or what follows a colon or a dash. */
    clue?: string;
    /** All its clues, the first included, where its row has several. */
    clues?: string[];
    /** How good a constructor's list says that it is. Higher is better. */
    score?: number;
    /** The order of its grade, from 0 (maternelle) to 6 (6e). */
    grade?: number;
    /** The line on which it starts, from 1. */
    line: number;
};

/** A puzzle read from a file or from JSON: its grid, and whatever else was stored with it. */
declare type LoadedPuzzle = SavablePuzzle & {
    size: SudokuSize | 5 | 7;
    clueCount: number;
};

declare type Made<Name extends GridKind> = Record<"across" | "down", (Crossword["across"][number] & Pictured)[]> & Crossword & {
    kind: Name;
    language?: string;
};

/**
 * Makes one puzzle of any kind.
 * @example await makePuzzle({ kind: "arrowword", level: 3 })
 */
export declare function makePuzzle<K extends PuzzleKind>(request: SingleRequest<K>, call?: CallOptions): Promise<PuzzleOf<K>>;

/**
 * Makes many puzzles. One that fails is listed, and a wrong option rejects the whole call.
 * @example await makePuzzles({ kind: "word-search", theme: "noel", level: [1, 2], count: 28 })
 */
export declare function makePuzzles<K extends PuzzleKind>(request: RunRequest<K>): Promise<RunResult<PuzzleOf<K>>>;

/** The most words in a dictionary. */
declare const MAX_DICTIONARY_WORDS: number;

/** The most entries in a lexicon. */
declare const MAX_LEXICON_WORDS: number;

/** The most words in any other list. */
declare const MAX_LIST_WORDS: number;

/**
 * What to tell a visitor about an error, a batch's failure, a finding of a report, a warning, or a
 * line that a reader skipped or doubts. Anything else gets a general apology, so it is safe in a
 * `catch`. The result is plain text, and may hold the visitor's own words.
 * @example messageFor(error, "fr") // "Chaque mot doit avoir au moins deux lettres. À corriger : « x »."
 */
export declare function messageFor(problem: unknown, language?: MessageLanguage): string;

/** A language of the pages, with or without a region. */
export declare type MessageLanguage = Language | `${Language}-${string}`;

/** A picture, and what it is called. */
declare type NamedPicture = {
    word: string;
    picture: string;
};

/**
 * The letters that a grid would hold for `text`.
 * @example normalizeWord("Arc-en-ciel") // "ARCENCIEL"
 */
export declare function normalizeWord(text: string, simplifyAccents?: boolean, language?: LanguageTag): string;

/** A puzzle as a file gave it. A sudoku may lack all but its grid, and a stored row has no seed. */
export declare type ParsedPuzzle = Exclude<PuzzleOf, {
    kind: "sudoku";
}> | (LoadedPuzzle & {
    kind: "sudoku";
    title?: string;
});

/** A sudoku as a file gives it, with the rules of a variant. Only what the file holds is present. */
export declare type ParsedSudoku = SudokuRules & {
    /** Rows of values, with 0 for an empty cell. */
    grid: number[][];
    /** The file's own solution. It is full, but nothing says that it is right. */
    solution?: number[][];
    /** The file's seed. It may come from another generator: the grid is the record. */
    seed?: number;
    /** Present if the seed is one of ours. */
    seedVersion?: 1 | 2;
    id?: string;
    /** The level that the file names, in lower case. */
    difficulty?: string;
};

/**
 * Reads JSON or JSON Lines: puzzles of any kinds, whole runs, a stream's items or stored rows, and
 * other programs' puzzles in ipuz, f-puzzles or Sudoku-Bench rows.
 * `checkPuzzle` then says whether each is right.
 * @example const [puzzle] = parsePuzzles(await readFile("grille.json"))
 */
export declare function parsePuzzles(content: FileContent): ParsedPuzzle[];

/**
 * Reads every sudoku of a file: lines, rows (.sdk, .ss), CSV cells, a workbook, OpenSudoku or JSON.
 * It checks each grid's shape and values, and leaves solving to `validateUniqueness`.
 * @example parseSudoku("1.34.41221..4.21")[0].grid // [[1, 0, 3, 4], [0, 4, 1, 2], …]
 */
export declare function parseSudoku(content: FileContent, options?: SudokuFileOptions): ParsedSudoku[];

/**
 * Reads the same files as `parseWordList`, with each word's grade. A word without one suits all.
 * @example parseWordBank("Mot;Niveau\nécole;CP") // [{ word: "école", minGradeOrder: 1 }]
 */
export declare function parseWordBank(content: FileContent, options?: WordFileOptions & SheetOption): ThemeWordInput[];

/**
 * The words that `readWordLists` finds in a file's text or bytes, in the file's order.
 * A file that could be read in two ways is refused, with the line and the cause.
 * @example parseWordList("Mot;Niveau\nécole;CP\ncœur;CE1") // ["école", "cœur"]
 */
export declare function parseWordList(content: FileContent, options?: WordFileOptions & SheetOption): string[];

/** What a request adds to an entry of its puzzle. */
declare type Pictured = {
    /** A `data:` address, which an `<img>` shows. */
    picture?: string;
};

/** A word of the built-in set, an emoji, the bytes of a PNG, JPEG or SVG file, or its `data:` address. */
declare type PictureInput = string | Uint8Array | ArrayBuffer;

/** Where a word is hidden. */
export declare type Placement = {
    /** The letters as the grid holds them. */
    word: string;
    /** The spelling as typed. */
    displayWord: string;
    /** The row of the first letter, from 0. */
    row: number;
    /** The column of the first letter, from 0. */
    col: number;
    /** The way in which it reads. */
    direction: Direction_2;
    /** From the first letter to the last. */
    cells: Array<Cell_2>;
    /** What the list shows in place of the spelling, if anything. */
    label?: string;
    /** Its definition, if it has one. */
    clue?: string;
};

/** The placements of a stored row, with each `word` read from the grid. */
export declare function placementsFromWordList(grid: readonly (readonly string[])[], wordList: readonly WordListEntry[]): Placement[];

/** The Brazilian Portuguese themes. */
declare const PORTUGUESE_THEMES: {
    animais: {
        title: string;
        words: WordsByGrade;
    };
    escola: {
        title: string;
        words: WordsByGrade;
    };
    "frutas-e-legumes": {
        title: string;
        words: WordsByGrade;
    };
    "corpo-humano": {
        title: string;
        words: WordsByGrade;
    };
    natureza: {
        title: string;
        words: WordsByGrade;
    };
    esportes: {
        title: string;
        words: WordsByGrade;
    };
    festas: {
        title: string;
        words: WordsByGrade;
    };
    brasil: {
        title: string;
        words: WordsByGrade;
    };
};

/** The name of a Brazilian Portuguese theme. */
declare type PortugueseThemeSlug = keyof typeof PORTUGUESE_THEMES;

/** The columns that the caller chooses. */
export declare type PrismaPuzzleMeta<Id = string> = {
    slug: string;
    title: string;
    difficultyId: Id;
    gradeId?: Id | null | undefined;
    themeId?: Id | null | undefined;
    /** The result's by default. */
    largePrint?: boolean | undefined;
    /** The result's by default. */
    language?: string | undefined;
};

/** The `data` of `prisma.puzzle.create`. It never gains a key. */
export declare type PrismaPuzzlePayload<Id = string> = {
    slug: string;
    title: string;
    difficultyId: Id;
    gradeId?: Id | null;
    themeId?: Id | null;
    largePrint: boolean;
    language: string;
    gridData: GridData;
    wordList: WordListEntry[];
    solutionData: SolutionData;
    size: number;
};

/** What a puzzle may say of the pupil whom it is printed for. */
declare type PupilFacts = {
    /** It sets the script, the lines to write on, and the wording of what to do. */
    grade?: GradeSlug | undefined;
    /** For the grid and the list. With an array, the grid takes the first, and the list shows each. */
    script?: Script | readonly Script[] | undefined;
    /** Wider spacing, a list that starts at the margin, and no italics. */
    dyslexia?: boolean | undefined;
    help?: Help | undefined;
};

/** The same, for any number of puzzles. */
declare type PupilOptions = Omit<PupilFacts, "help"> & {
    /** Shows the first letter of each word, or a list of the answers. An array is taken in turn. */
    help?: Help | readonly Help[] | undefined;
};

/** Every kind of puzzle. */
export declare const PUZZLE_KINDS: readonly PuzzleKind[];

/** Why a call failed. */
export declare type PuzzleErrorCode = "EMPTY_WORD_LIST" | "INVALID_WORD" | "PLACEMENT_FAILED" | "TIME_BUDGET_EXCEEDED" | "BATCH_SIZE_EXCEEDED" | "INSUFFICIENT_WORD_BANK" | "INVALID_OPTIONS" | "INVALID_GRID" | "GENERATION_FAILED" | "LIMIT_EXCEEDED" | "INTERNAL";

/** The facts in an error's message, as data. Which ones are present depends on the reason. */
export declare type PuzzleErrorDetails = {
    /** The cause, in a word that never changes. Every error has one. */
    reason?: PuzzleErrorReason | (string & {});
    /** The option at fault, such as `size` or `words[3]`. */
    field?: string;
    /** What the message says of `field`, after naming it. */
    problem?: string;
    /** The other options that the message may name. */
    related?: string[];
    /** The option that goes with `field`, when only one of the two is given. */
    pairedWith?: string;
    /** The words at fault, as they were typed. */
    words?: string[];
    /** A side that would hold the words. */
    suggestedSize?: number;
    /** How many solutions a sudoku has: 0, or 2 for more than one. */
    solutionCount?: number;
    /** The limit that was passed. */
    limit?: number;
    /** The values that `field` may take. */
    choices?: (string | number)[];
    /** The options that exist, when `field` is not one. */
    options?: string[];
    /** The least that `field` may be. */
    min?: number;
    /** The most that `field` may be. */
    max?: number;
    [fact: string]: unknown;
};

/** The cause of a failure, within its code. */
declare type PuzzleErrorReason = "empty" | "all-too-long" | "too-short" | "blank" | "digit" | "control-character" | "alphabet" | "clue" | "repeat" | "no-clue" | "no-picture" | "length" | "fit" | "directions" | "mystery" | "crossing" | "room" | "slot" | "time" | "batch-size" | "too-few-words" | "no-new-list" | "lexicon" | "uncut" | "three-parts" | "type" | "range" | "choice" | "required" | "unknown-option" | "conflict" | "value" | "character" | "malformed" | "no-solution" | "several-solutions" | "attempts" | "limit" | "page" | "busy" | "internal";

/** What to generate. `undefined` and `null` mean absent. */
export declare type PuzzleGenerationConfig = SudokuOptions & {
    /** How long one puzzle may take. No limit by default: generation is bounded by counted steps. */
    timeBudgetMs?: number | undefined;
};

/** Every failure of the package. The message names the cause and says what would work. */
export declare class PuzzleGenerationError extends Error {
    /** Why the call failed. */
    readonly code: PuzzleErrorCode;
    /** The facts in the message, as data. */
    readonly details: PuzzleErrorDetails;
    constructor(code: PuzzleErrorCode, message: string, details?: PuzzleErrorDetails);
}

/** A kind of puzzle. */
export declare type PuzzleKind = "word-search" | "sudoku" | CrosswordKind;

/** A puzzle of a kind. `level` is there if one was asked for, and `title` is its request's or its theme's. */
export declare type PuzzleOf<K extends PuzzleKind = PuzzleKind> = Kinds[K]["puzzle"] & PupilFacts & {
    level?: number;
    title?: string;
};

/** What to generate. Only `words` is required. */
declare type PuzzleOptions = {
    /** The words to hide, as they should be listed. Every one is placed, or the call fails. */
    words: ReadonlyArray<WordInput>;
    /** Fills in `size`, `maxSize`, `directions` and the time allowed, where they are absent. */
    difficulty?: DifficultySlug | undefined;
    /** Fills in `size` and `simplifyAccents` where they are absent. */
    grade?: GradeSlug | undefined;
    /** The side of the grid, 8 by default. It grows only if the words cannot be fitted. */
    size?: number | undefined;
    /** The largest side, `max(25, size)` by default. Equal to `size`, it means "never grow". */
    maxSize?: number | undefined;
    /** With `cols`, the height of a rectangle. Rectangles never grow. */
    rows?: number | undefined;
    /** With `rows`, the width of a rectangle. */
    cols?: number | undefined;
    /** A name, or rows of text in which `#` is a cell. Other cells are `""`. Shapes never grow. */
    shape?: ShapeName | ReadonlyArray<string> | `${string}#${string}` | undefined;
    /** With a mystery word, picks the rectangle, or the shape's size, that the words fill exactly. */
    autoSize?: boolean | undefined;
    /** What becomes of a word that is longer than the grid. `grow` by default. */
    tooLong?: TooLong | undefined;
    /** The ways in which words may read. `HORIZONTAL` and `VERTICAL` by default. */
    directions?: ReadonlyArray<Direction_2> | undefined;
    /** Whole numbers that share the words among directions: 3 straight and 1 diagonal by default. */
    directionWeights?: Partial<Record<Direction_2, number>> | undefined;
    /**
     * Uses each allowed family (straight, diagonal, backwards), even if the grid must grow.
     * By default, only a mystery grid that takes its directions from a `difficulty` does.
     */
    requireDirections?: boolean | undefined;
    /** Scales the search effort at each size. 100 by default. */
    maxAttemptsPerWord?: number | undefined;
    /** Whether ÉCOLE is written ECOLE in the grid. True by default. The list keeps its spelling. */
    simplifyAccents?: boolean | undefined;
    /** Whether "le chat" hides CHAT (`list`, the default) or LECHAT (`keep`). */
    articles?: Articles | undefined;
    /** Gives the words of a built-in theme or a lexicon their clues. A caller's own always stay. */
    clues?: boolean | undefined;
    /** Chooses the filler, the articles and the rude words. `fr` by default. */
    language?: LanguageTag | undefined;
    /** Whether to keep the language's rude words out of the grid. True by default. */
    safeFill?: boolean | undefined;
    /** More words to keep out of the grid. */
    forbiddenWords?: ReadonlyArray<WordInput> | undefined;
    /** The filler: letters, or letters with their weights. By default it suits the words' script. */
    alphabet?: Alphabet | undefined;
    /**
     * Mixes accented letters into the filler, so that an É does not betray a word. By default it
     * does so whenever the grid shows a word's accent, unless there is an `alphabet`.
     */
    accentedFill?: boolean | undefined;
    /** The word that the unused cells spell, in reading order. Such a grid has no filler. */
    mysteryWord?: string | undefined;
    /** The mystery word's definition. It is kept in `solutionData`. */
    mysteryClue?: string | undefined;
    /** Words to draw on until only the mystery word's cells are left. Drawn words join the list. */
    extraWords?: ReadonlyArray<WordInput> | undefined;
    /** Carried to the result, for display. It never affects the grid. */
    largePrint?: boolean | undefined;
    /** The same options and seed always give the same puzzle. In JavaScript it is random by default. */
    seed?: Seed | undefined;
};

/** The verdict on a puzzle of any kind. It is `valid` when there are no errors. */
export declare type PuzzleReport = Report_2;

/** What to make: a kind, and that kind's options. */
export declare type PuzzleRequest<K extends PuzzleKind = PuzzleKind> = {
    kind: K;
} & {
    [Name in K]: {
        kind: Name;
        title?: string | undefined;
    } & Kinds[Name]["request"];
}[K];

/** A word search. It is plain data. */
export declare type PuzzleResult = {
    kind: "word-search";
    /** The grade that was asked for. Its page is lettered and ruled for it. */
    grade?: PuzzleOptions["grade"];
} & WordSearchFields;

/** What `assertValidPuzzle` rejects with. */
export declare class PuzzleValidationError extends PuzzleGenerationError {
    /** Everything that was found. */
    readonly report: ValidationReport;
    constructor(report: ValidationReport);
}

/** A random seed from 1 to 2³² − 1, drawn from `crypto.getRandomValues`. */
export declare function randomSeed(): number;

/**
 * Reads the lists of a text, CSV or JSON file, and accounts for each of its lines and columns.
 * `decodeFile` gives the text of bytes, a workbook's included.
 * @example readWordLists("Animaux :\nchat : il miaule").lists
 * // [{ title: "Animaux", entries: [{ word: "chat", clue: "il miaule", line: 2 }] }]
 */
export declare function readWordLists(text: string, options?: WordFileOptions): WordLists;

/** What a finished grid is refilled from. */
declare type RefillOptions = {
    /** The grid, whose clues may have been edited. */
    puzzle: Crossword;
    /** Words that must go, or stay out, in any form of their lemma. */
    ban?: ReadonlyArray<WordInput> | null | undefined;
    /** Answers that must stay. Themed ones stay too, unless they are banned. */
    keep?: ReadonlyArray<WordInput> | null | undefined;
    /** Picks among the grids that change as little. */
    seed: number;
};

/** The options of `repairPuzzle`. */
export declare type RepairOptions = RepairRules & CallOptions & {
    /** How long the work may take, 5,000 ms by default. */
    timeBudgetMs?: number | undefined;
};

/**
 * Removes rude words and second copies from a stored row or a result, by changing filler letters
 * alone. Its words, their cells and saved games stay as they are.
 * @example const { puzzle, changes, unmended } = await repairPuzzle(row)
 */
export declare function repairPuzzle<Puzzle extends CheckedPuzzle | StoredPuzzle>(puzzle: Puzzle, options?: RepairOptions): Promise<RepairResult<Puzzle>>;

/** What `repairPuzzle` gives. */
export declare type RepairResult<Puzzle> = {
    /** A copy of the row or the result, with every other field as it was. */
    puzzle: Puzzle;
    /** The filler letters that were replaced. With none, there is nothing to store. */
    changes: {
        row: number;
        col: number;
        from: string;
        to: string;
    }[];
    /** The rude words and second copies that are gone. */
    mended: ValidationWarning[];
    /** Those that no filler can remove, or the errors of a puzzle that is not valid. */
    unmended: (ValidationWarning | ValidationError)[];
};

/** What to keep out of a puzzle, besides second copies of its words. */
declare type RepairRules = {
    /** Chooses the rude-word list. By default the puzzle's own language, else `fr`. */
    language?: LanguageTag | undefined;
    /** The caller's own additions to that list. */
    forbiddenWords?: ReadonlyArray<WordInput> | undefined;
};

/** The verdict on a puzzle. It is `valid` when there are no errors. */
declare type Report_2<Code extends string = string> = {
    valid: boolean;
    errors: Finding<Code>[];
    warnings: Finding<Code>[];
};

/** The options that regenerate a puzzle. The last three are reported only when they apply. */
declare type ReportedOptions = {
    seedVersion: 1 | 2;
    technique?: SudokuTechnique;
    minimal?: boolean;
    clues?: ClueRange;
};

/** A request for a kind of crossword whose generator takes `Options`. */
declare type RequestOf<Options> = Omit<Options, "words" | "seed" | "count" | "force" | "level" | "lexicon" | "language"> & WordSources<{
    level?: Force;
}> & {
    /** From 1 to 5. It sets a full grid's size and words, or else how many words are drawn. */
    level?: Force | readonly Force[] | undefined;
    /** Another name for `level`. */
    force?: Force | readonly Force[] | undefined;
    /** Draws only the words that children know by then, and suits the page to them. */
    grade?: GradeSlug | undefined;
    /** Of the words, and so of the page. French by default. */
    language?: LanguageTag | undefined;
};

/** A word of a request, which may have a picture. */
declare type RequestWord = WordInput | (WordEntry & {
    picture?: PictureInput | undefined;
});

/** Options with everything that a difficulty and a grade decide. */
export declare type ResolvedOptions<Word extends WordInput = string> = Decided<Word> & {
    [Name in Exclude<keyof GenerateOptions, keyof Decided<Word> | "difficulty" | "grade">]?: NonNullable<GenerateOptions[Name]>;
};

/**
 * Spells out a difficulty and a grade. An absent seed stays absent, so that a batch's `seedBase`
 * applies; the words then choose the size, so that such a batch can be repeated.
 */
export declare function resolveGenerateOptions<Word extends WordInput = string>(input: ResolveOptionsInput<Word>): ResolvedOptions<Word>;

/** What `resolveGenerateOptions` takes: a difficulty, and any other option of a word search. */
export declare type ResolveOptionsInput<Word extends WordInput = string> = Omit<GenerateOptions, "words" | "difficulty"> & {
    difficulty: DifficultySlug;
    words?: readonly Word[] | undefined;
};

/** The options that `generateFromTheme` would use, for a batch or for `generatePuzzleSync`. */
export declare function resolveThemeOptions(theme: ThemeOptions): SeededOptions;

/**
 * Like `resolveThemeOptions` for each of `themes`, so that no two share a word set and words repeat
 * as little as the banks allow. Puzzle `i` takes the seed `seedBase + i` unless it has its own. An
 * error gives the `index` of the theme that failed.
 */
export declare function resolveThemeSeries(themes: readonly ThemeOptions[], seedBase?: Seed): SeededOptions[];

/** How any run is watched and bounded. */
declare type RunControls = {
    /** The most puzzles made at once. Every core by default. It never changes a result. */
    concurrency?: number | undefined;
    /** Called after each puzzle, and awaited. If it throws, the work stops with that error. */
    onProgress?: ((progress: BatchProgress) => unknown) | undefined;
    /** Stops the work. The call then rejects with `signal.reason`. */
    signal?: AbortSignal | undefined;
};

/** Why one puzzle of a run could not be made: the error of the single call, as data. */
export declare type RunFailure = {
    /** Its position in the run, from 0, not counting `skip`. */
    index: number;
    seed: number;
    code: PuzzleErrorCode;
    message: string;
    details: PuzzleErrorDetails;
};

/** One puzzle of a stream, or why it could not be made. */
export declare type RunItem<Puzzle> = {
    ok: true;
    puzzle: Puzzle;
    /** Present if it is the same as an earlier one. */
    repeated?: true;
} | ({
    ok: false;
} & RunFailure);

/** What a run takes besides its request. */
export declare type RunOptions = RunControls & SeedOptions & {
    /** How many puzzles. A stream takes `Infinity`. */
    count: number;
    /** Leaves out the first puzzles of `count`, to resume a run. The others are unchanged. */
    skip?: number | undefined;
};

/** A request for many puzzles. An array of levels is taken in turn. */
export declare type RunRequest<K extends PuzzleKind = PuzzleKind> = PuzzleRequest<K> & RunOptions;

/** A whole run, in order. */
export declare type RunResult<Puzzle> = {
    puzzles: Puzzle[];
    failures: RunFailure[];
    summary: RunSummary;
    /** Where `puzzles` has one that is the same as an earlier one. Absent if none is. */
    repeats?: number[];
};

/** A finished run in figures. */
export declare type RunSummary = {
    total: number;
    successful: number;
    failed: number;
    /** How many puzzles are the same as an earlier one. */
    repeated: number;
    /** How long the whole run took. */
    totalTimeMs: number;
    /** The mean time that the engine spent on each puzzle. */
    averageTimeMs: number;
};

/** A puzzle to export: a grid, and whatever else is known about it. */
declare type SavablePuzzle = Partial<Omit<GeneratedPuzzle, "size" | "cages">> & SudokuRules & {
    grid: Grid;
    size?: SudokuSize | 5 | 7;
};

/** Block capitals, lower-case print, or the cursive of French schools. */
declare type Script = "capitals" | "print" | "cursive";

/** A safe integer or a string of decimal digits. It is reduced modulo 2³², so `Date.now()` works. */
export declare type Seed = number | string;

/** Options whose words and seed are settled. */
export declare type SeededOptions = Omit<GenerateOptions, "words"> & {
    words: readonly WordInput[];
    seed: number;
};

/**
 * Turns any text into a seed, the same on every platform and in every release.
 * @example seedFromText("2027-01-15") // the puzzle of the day
 */
export declare function seedFromText(text: string): number;

/** How a run gets its seeds. Give at most one of the first three. */
declare type SeedOptions = {
    /** Decides the whole run. Runs of other seeds have other puzzles. Random by default. */
    seed?: Seed | undefined;
    /** The first puzzle's seed. Each next one adds 1. */
    seedStart?: Seed | undefined;
    /** Another name for `seedStart`. */
    seedBase?: Seed | undefined;
    /** With `random`, the seeds after the first are scattered, and still distinct. */
    seedMode?: "sequential" | "random" | undefined;
};

/** Draws as many words as suit `difficulty`, among those that suit `grade`: a slug or its order. */
export declare function selectWordsFromBank(bank: readonly WordInput[], grade: GradeSlug | number, difficulty: DifficultySlug, seed?: Seed, options?: Pick<GenerateOptions, "articles" | "language">): string[];

/** The built-in shapes. */
export declare const SHAPE_NAMES: readonly ShapeName[];

/** A built-in shape. It is stretched to its frame. */
export declare type ShapeName = "circle" | "heart" | "star" | "diamond" | "tree";

/** What every generator takes. */
declare type SharedCrosswordOptions = {
    /** Random by default. */
    seed?: Seed | undefined;
    /** The call fails if it takes longer. 5,000 by default. */
    timeBudgetMs?: number | undefined;
};

/** Which part of a workbook to read. */
export declare type SheetOption = {
    /** One sheet: its name, or its position from 1. By default, every sheet that is not hidden. */
    sheet?: string | number | undefined;
};

/** A request for one puzzle. */
export declare type SingleRequest<K extends PuzzleKind = PuzzleKind> = PuzzleRequest<K> & {
    /** The same request and seed give the same puzzle. Random by default. */
    seed?: Seed | undefined;
};

/** The `solutionData` column: the answer key. */
export declare type SolutionData = {
    /** The version of this format. */
    version: 1;
    /** The side, or the longer side of a rectangle. */
    size: number;
    /** In the order of `wordList`. */
    words: Array<SolvedWord>;
    /** Present for rectangles and shapes. */
    rows?: number;
    /** Present for rectangles and shapes. */
    cols?: number;
    /** The word that the unused cells spell, if there is one. */
    mysteryWord?: string;
    /** The mystery word's definition, if it has one. */
    mysteryClue?: string;
};

/** A word of the answer key. */
declare type SolvedWord = {
    /** The spelling as typed. */
    word: string;
    /** From the first letter to the last. */
    cells: {
        row: number;
        col: number;
    }[];
};

/** A word cut in two, or in three. */
declare type SplitPair = {
    /** Names the pair within its puzzle. */
    id: string;
    /** The true spelling. */
    word: string;
    /** The left part, in capitals with their accents. */
    part1: string;
    /** The next part. */
    part2: string;
    /** The last part of a word in three. */
    part3?: string;
    /** What a list shows in place of `word`, such as "le lapin". */
    label?: string;
    /** Its definition, or its letters mixed where it needs a clue and has none. */
    clue?: string;
};

/** Mots coupés: words cut into parts, which are to be joined again. */
declare type SplitWords = {
    /** The version of this shape: 2 above level 1. */
    version: 1 | 2;
    /** Tells it from a grid. */
    kind: "split-words";
    /** The kind and a hash of the pairs. */
    id: string;
    /** With the same options, it gives this puzzle again, unless a series made it. */
    seed: number;
    /** Its `level`. With none, 1 for up to six pairs, 2 for up to nine, and 3 for more. */
    tier: 1 | 2 | 3;
    /** In the order of the left column. */
    pairs: Array<SplitPair>;
    /** The second column, as ids: every ending, or in three columns the middle parts. */
    part2Order: Array<string>;
    /** The third column, if a word has three parts: every ending. None is at its pair's index. */
    part3Order?: Array<string>;
    /** The endings of the last column that belong to no word. */
    decoys?: Array<Decoy>;
    /** Present if some parts also make another word, so that a player needs the clues. */
    showClues?: boolean;
};

declare type SplitWordsKinds = {
    "split-words": {
        request: SplitWordsRequest;
        puzzle: {
            pairs: (SplitWords["pairs"][number] & Pictured)[];
            language?: string;
        } & SplitWords;
    };
};

/** What mots coupés are made from. */
declare type SplitWordsOptions = {
    /** The words to cut. Each needs two syllables. */
    words: ReadonlyArray<WordInput>;
    /** Draws this many words, from 2 to 40. Without it, up to 40 are all used, and more give 12. */
    count?: number | null | undefined;
    /** 1 cuts words in two, and 2 in three where they can be. 3 adds parts that look alike. */
    level?: 1 | 2 | 3 | undefined;
    /** Chooses the articles. French by default, the only one whose words are built in. */
    language?: Language | null | undefined;
    /** Words that are drawn last. */
    avoid?: ReadonlyArray<WordInput> | null | undefined;
    /** Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`). */
    articles?: Articles | null | undefined;
    /** Picks the puzzle. */
    seed: number;
};

/** What mots coupés are made from. */
declare type SplitWordsOptions_2 = Omit<Engine.SplitWordsOptions, "seed"> & SharedCrosswordOptions & {
    /** More words that no wrong pairing may make. With `false`, not even French is checked. */
    dictionary?: Dictionary | false | undefined;
};

/** A request for mots coupés. With no words and no theme, it draws on the French lexicon. */
declare type SplitWordsRequest = RequestOf<SplitWordsOptions_2>;

/** A row of the site's `Puzzle` table. Its JSON columns are checked when they are read. */
export declare type StoredPuzzle = {
    gridData: unknown;
    wordList: unknown;
    solutionData: unknown;
};

/** The outcome of one request of a stream. */
export declare type StreamItem = ({
    ok: true;
} & BatchSuccess) | ({
    ok: false;
} & BatchFailure);

/** How a stream runs. */
export declare type StreamOptions = Omit<RunControls, "onProgress"> & {
    /** Request `i` takes the seed `seedBase + i`, unless it has its own. */
    seedBase?: Seed | undefined;
    /** Caps each request's `timeBudgetMs`. */
    perPuzzleTimeBudgetMs?: number | undefined;
};

/**
 * Yields the puzzles of `makePuzzles` one by one, in bounded memory. `count` may be `Infinity`, and
 * leaving the loop stops the work.
 */
export declare function streamPuzzles<K extends PuzzleKind>(request: RunRequest<K>): AsyncGenerator<RunItem<PuzzleOf<K>>, void, undefined>;

/**
 * The symbols of a large grid, from the one worth 1: `letters` is A, B, C…, `hex` is 0–9 then
 * A, B, C…, and `alphanumeric` is 1–9 then A, B, C….
 */
export declare type SudokuAlphabet = "letters" | "hex" | "alphanumeric";

/** Cells whose digits all differ, and add up to `sum` if there is one. */
declare type SudokuCage = {
    /** What the digits add up to. Every generated cage has one. */
    sum?: number;
    /** The cells. A generated cage is in one piece, and lists them in reading order. */
    cells: Array<SudokuCell>;
};

/** One square of a grid. Rows and columns count from 0. */
declare type SudokuCell = {
    row: number;
    col: number;
};

/** A puzzle of a batch that could not be made. */
export declare type SudokuFailure = RunFailure;

/** How to read a sudoku file. */
export declare type SudokuFileOptions = SheetOption & {
    /** What the letters of a 16×16 or 25×25 grid stand for, where the grid does not show it. */
    alphabet?: SudokuAlphabet | undefined;
};

declare type SudokuKinds = SudokuKinds_2 & {
    sudoku: {
        request: {
            /** Pictures in place of digits, for a `size` of 4, then the default, or 6. An array is one's own. */
            pictures?: boolean | readonly RequestWord[] | undefined;
            /** Where `pictures: true` finds them. */
            theme?: ThemeChoice | undefined;
        };
    };
};

declare type SudokuKinds_2 = {
    sudoku: {
        request: SudokuRequest;
        puzzle: GeneratedPuzzle;
    };
};

/** What decides a sudoku. */
declare type SudokuOptions = {
    /** With the other options, it decides the puzzle. In JavaScript it is random by default. */
    seed?: Seed | undefined;
    /** 9 by default. */
    size?: SudokuSize | undefined;
    /** The level to reach exactly. By default that of `technique`, or else `medium`. */
    difficulty?: DifficultyLevel | undefined;
    /** The pattern of the clues. `none` by default. */
    symmetry?: SymmetryType | undefined;
    /** `classic` by default. The others come at sizes 6 and 9. */
    variant?: SudokuVariant | undefined;
    /** A technique from `pointing` to `xy-chain` that a classic 9×9 is to need, and none harder. */
    technique?: SudokuTechnique | undefined;
    /** Whether no clue, or symmetric pair of clues, can go. It waives the level's clue range. */
    minimal?: boolean | undefined;
    /** How many clues, in place of the level's range. */
    clues?: ClueRange | undefined;
    /**
     * 2 by default, which gives every seed a puzzle of its own. 1 is for a seed that was stored
     * without its version.
     */
    seedVersion?: 1 | 2 | undefined;
    /** `false` skips the final re-check. The puzzle is the same, and still has one solution. */
    validateUniqueness?: boolean | undefined;
    /** The most attempts, from 1 to 100 (the default). */
    maxRetries?: number | undefined;
};

/** A request for sudoku. An array of sizes or levels is taken in turn. */
declare type SudokuRequest = Omit<PuzzleGenerationConfig, "seed" | "size" | "difficulty"> & {
    size?: SudokuSize | readonly SudokuSize[] | undefined;
    /** From 1, `easy`, to 5, `diabolical`. 2 by default. */
    level?: Level_2 | readonly Level_2[] | undefined;
    /** The level, by its name. */
    difficulty?: DifficultyLevel | readonly DifficultyLevel[] | undefined;
};

/** A puzzle's own rules, which combine freely. A classic puzzle has none of these. */
export declare type SudokuRules = {
    /** The name of its one rule. A puzzle with several has none. */
    variant?: SudokuVariant;
    /** Whether both long diagonals hold each digit once. The variant `x` says the same. */
    diagonals?: boolean;
    /** In place of the boxes: each cell's region number, from 0. */
    regions?: number[][];
    /** They share no cell. Generated ones cover the grid. */
    cages?: SudokuCage[];
    /** Thermometers, each from its bulb. */
    thermos?: SudokuCell[][];
};

/** The number of cells in a row. */
export declare type SudokuSize = 4 | 6 | 8 | 9 | 12 | 16 | 25;

/** One puzzle of a stream, or why it could not be made. */
export declare type SudokuStreamItem = RunItem<GeneratedPuzzle>;

/** A way to make progress in a puzzle. */
export declare type SudokuTechnique = "naked-single" | "cage-sum" | "thermometer" | "hidden-single" | "cage-combination" | "innies-outies" | "pointing" | "claiming" | "cage-pointing" | "naked-pair" | "hidden-pair" | "large-innies-outies" | "naked-triple" | "hidden-triple" | "x-wing" | "swordfish" | "xy-wing" | "xyz-wing" | "x-chain" | "xy-chain" | "w-wing" | "unique-rectangle" | "finned-x-wing" | "finned-swordfish" | "naked-quad" | "hidden-quad" | "jellyfish" | "alternating-inference-chain" | "forcing-chain" | "trial-and-error";

/** The name of a sudoku with one rule of its own. All but `classic` are generated at 6×6 and 9×9. */
export declare type SudokuVariant = "classic" | "x" | "jigsaw" | "killer" | "thermo";

/** A batch's counts and its first ten failure codes. */
export declare function summarizeBatch({ stats, failures, totalElapsedMs }: BatchResult): BatchSummary;

/** A mapping of the grid onto itself under which clues land on clues. */
export declare type SymmetryType = "none" | "rotational" | "reflectional" | "diagonal";

/** A bank, and the title and language of its puzzles. */
export declare type Theme = {
    title?: string | undefined;
    language?: string | undefined;
    bank: Bank;
};

/** Built-in themes by name, or one's own. `all` is every French theme for children. */
export declare type ThemeChoice = ThemeName | Theme | readonly (ThemeName | Theme)[];

declare type ThemeName = ThemeSlug | PortugueseThemeSlug | "all";

/** The options of a puzzle, with a bank in place of its words. */
export declare type ThemeOptions = Omit<GenerateOptions, "words" | "difficulty"> & {
    /** The words to draw from. With a `mysteryWord`, it is also the default `extraWords`. */
    bank: readonly WordInput[];
    /** Decides how many words are drawn. */
    difficulty: DifficultySlug;
    /** How many words are drawn, in place of the difficulty's number. */
    wordCount?: number | undefined;
};

/** The name of any French theme. */
declare type ThemeSlug = keyof typeof CORE_THEMES | keyof typeof CHILDREN_THEMES | AdultThemeSlug;

/** A word of a theme's bank. */
export declare type ThemeWordInput = WordEntry & {
    minGradeOrder: number;
};

/** What becomes of a word that is longer than the grid. */
declare type TooLong = "grow" | "skip";

/** A row for the `Puzzle` table. */
export declare function toPrismaPuzzlePayload<Id = string>(result: Pick<PuzzleResult, "grid" | "size" | "wordList" | "solutionData"> & Partial<PuzzleResult>, meta: PrismaPuzzleMeta<Id>): PrismaPuzzlePayload<Id>;

/** A column of a table, or a key of JSON, that was not read: its name, or its position from 1. */
export declare type UnreadColumn = InSheet & {
    column: string | number;
};

/** Checks a result or a stored row on a libuv thread. A malformed one gives a report, not an error. */
export declare function validatePuzzle(puzzle: CheckedPuzzle | StoredPuzzle, context?: ValidationContext & CallOptions, call?: CallOptions): Promise<ValidationReport>;

/** Like `validatePuzzle`, on the calling thread. */
export declare function validatePuzzleSync(puzzle: CheckedPuzzle | StoredPuzzle, context?: ValidationContext): ValidationReport;

/** What a puzzle is held against, besides itself. */
export declare type ValidationContext = Expectations & {
    /** How long the check may take, 5,000 ms by default. */
    timeBudgetMs?: number | undefined;
};

/** A finding that makes a puzzle wrong. */
export declare type ValidationError = ValidationFinding<ValidationErrorCode>;

/** What makes a puzzle wrong. */
export declare type ValidationErrorCode = "EMPTY_PUZZLE" | "MALFORMED_PUZZLE" | "DUPLICATE_WORDS" | "MISSING_WORD" | "ORPHAN_PLACEMENT" | "OUT_OF_BOUNDS" | "GRID_PLACEMENT_MISMATCH" | "CROSSING_MISMATCH" | "SOLUTION_MISSING_WORD" | "SOLUTION_PATH_MISMATCH" | "WORD_LENGTH_LOW" | "WORD_LENGTH_HIGH";

/** One finding of a report, with the words and cells that it concerns. */
export declare type ValidationFinding<Code> = Omit<Finding<string>, "code"> & {
    code: Code;
};

/** The verdict on a puzzle. It is `valid` when there are no errors. */
export declare type ValidationReport = {
    valid: boolean;
    errors: ValidationError[];
    warnings: ValidationWarning[];
};

/** A finding that leaves a puzzle right. */
export declare type ValidationWarning = ValidationFinding<ValidationWarningCode>;

/** What is worth knowing about a puzzle that is right. */
export declare type ValidationWarningCode = EngineWarningCode | "INVALID_WORD";

/** A letter by French frequency. `rng` returns numbers in [0, 1). */
export declare function weightedRandomLetter(rng: () => number): string;

/** A word, with what is known of it. Every list of words takes these, and strings. */
export declare type WordEntry = {
    /** The true spelling of what the grid holds. */
    word: string;
    /** What the list shows in its place, such as "le chat". */
    label?: string | undefined;
    /** Its definition. */
    clue?: string | undefined;
    /** Marks a built-in theme's clue, which a word search keeps only with `clues: true`. */
    clueOnRequest?: boolean | undefined;
    /** Definitions to choose from. */
    clues?: ReadonlyArray<string> | undefined;
    /** Definitions that play on words, for the higher forces. */
    trickyClues?: ReadonlyArray<string> | undefined;
    /** The first force that may draw it from a lexicon, from 1 to 5. By default 1. */
    level?: number | undefined;
    /** Forms that share a lemma never share a grid that is filled from a lexicon. */
    lemma?: string | undefined;
    /** Whether it is initials, a symbol or a numeral. */
    abbreviation?: boolean | undefined;
    /** In a lexicon, how welcome it is: 50 is ordinary, and higher is preferred. */
    score?: number | undefined;
    /** In a bank, the order of the grade from which children know it. */
    minGradeOrder?: number | undefined;
    /** In a bank, its number of grid letters. Counted if absent. */
    length?: number | undefined;
    /** The order of the grade that its file gave it. It serves in place of `minGradeOrder`. */
    grade?: number | undefined;
    /** Its line in the file that it was read from. */
    line?: number | undefined;
};

/** How to read a word file. */
export declare type WordFileOptions = {
    /** The column that holds the words: its name, its position from 1, or `"all"` for every cell. */
    column?: string | number | undefined;
    /** The column that holds the clues: its name, its position from 1, or `"none"`. */
    clueColumn?: string | number | undefined;
};

/** A word alone, or with what is known of it. */
export declare type WordInput = string | WordEntry;

/** The entries under one heading, of one group, or of one titled column or row. */
export declare type WordList = InSheet & {
    title?: string;
    entries: ListEntry[];
};

/** A list that makes one puzzle, with all its words. Its options win over its request's. */
declare type WordList_2<Options = object> = Options & {
    title?: string | undefined;
    words: readonly RequestWord[];
};

/** A line of the `wordList` column. */
export declare type WordListEntry = {
    /** The spelling as typed. */
    word: string;
    /** The row of the first letter, from 0. */
    row: number;
    /** The column of the first letter, from 0. */
    col: number;
    /** The way in which it reads. */
    direction: Direction_2;
    /** What the list shows in place of `word`, if anything. */
    label?: string;
    /** Its definition, if it has one. */
    clue?: string;
};

/** All that a word file holds. Each line gives entries, is a title, or is in `skipped`. */
export declare type WordLists = {
    lists: WordList[];
    /** The lines that gave nothing, and why. */
    skipped: LineNote[];
    /** The lines that were read, but could mean something else. */
    doubts: LineNote[];
    /** The columns that gave nothing, if there are any. */
    unread?: UnreadColumn[];
};

/** One place where a word reads. */
export declare type WordReading = {
    /** The word, as it was given. */
    word: string;
    /** The row of the first letter, from 0. */
    row: number;
    /** The column of the first letter, from 0. */
    col: number;
    /** The way in which it reads. */
    direction: Direction_2;
    /** From the first letter to the last. */
    cells: Array<Cell_2>;
};

/**
 * A theme's words, under the first grade that they suit: one `word : clue` a line or, in a language
 * that has no clues, words between spaces.
 */
declare type WordsByGrade = readonly [
maternelle: string,
cp: string,
ce1: string,
ce2: string,
cm1: string,
cm2: string,
sixieme: string
];

/** A word search. It is plain data. */
declare type WordSearchFields = {
    /** Rows of letters. Cells outside a shape are `""`. */
    grid: Array<Array<string>>;
    /** The side, or the longer side of a rectangle. */
    size: number;
    /** In the order of `words`, followed by any that were drawn from `extraWords`. */
    placements: Array<Placement>;
    /** The same words, as they are stored and listed. */
    wordList: Array<WordListEntry>;
    /** The answer key. */
    solutionData: SolutionData;
    /** What the caller may want to know. None of it makes the puzzle wrong. */
    warnings: ValidationWarning[];
    /** With the same options, it gives this puzzle again. */
    seed: number;
    /** The language that was asked for. */
    language: Language;
    /** Whether large print was asked for. */
    largePrint: boolean;
    /** Present for rectangles and shapes. */
    rows?: number;
    /** Present for rectangles and shapes. */
    cols?: number;
    /** The word that the unused cells spell, as typed, if there is one. */
    mysteryWord?: string;
};

declare type WordSearchKinds = {
    "word-search": {
        request: WordSearchRequest;
        puzzle: {
            wordList: (WordListEntry & Pictured)[];
            difficulty?: DifficultySlug;
        } & PuzzleResult;
    };
};

/** A request for word searches. */
declare type WordSearchRequest = Omit<GenerateOptions, "words" | "seed" | "difficulty" | "mysteryWord"> & WordSources<Pick<GenerateOptions, "mysteryWord" | "mysteryClue" | "difficulty"> & {
    level?: Level;
}> & {
    /** From 1, `facile`, to 4, `geant`. Words are drawn for 1 by default. */
    level?: Level | readonly Level[] | undefined;
    /** The level, by its name. */
    difficulty?: DifficultySlug | readonly DifficultySlug[] | undefined;
    /** An array is taken in turn. `true` draws one from the bank for each puzzle. */
    mysteryWord?: string | readonly string[] | boolean | undefined;
};

/** The words of a request. They come from one of the first four. */
declare type WordSources<ListOptions = object> = Omit<PupilOptions, "grade"> & {
    /** Used whole in every puzzle, or drawn from with `wordCount`. */
    words?: readonly RequestWord[] | undefined;
    /** Themes to draw from. Several share a run in equal parts, each under its own title. */
    theme?: ThemeChoice | undefined;
    /** Words to draw from. */
    bank?: readonly RequestWord[] | undefined;
    /** One puzzle from each, in turn. */
    lists?: readonly WordList_2<ListOptions>[] | undefined;
    /** Takes the themes in turn, and not one after another. */
    interleave?: boolean | undefined;
    /** How many words each puzzle draws. */
    wordCount?: number | undefined;
    /** Gives French words the built-in pictures, and draws only words that have one. */
    pictures?: boolean | undefined;
};

export { }
