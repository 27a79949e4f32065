// Mots coupés in play, and what can be read from them.

/** The parts of a word, each by its index in its column. Only words in three parts have a middle. */
export type JoinedParts = { left: number; middle?: number; right: number };

export type Side = keyof JoinedParts;

/** Mots coupés in play. It is plain data. */
export type SplitWordsGame = {
  version: 1;
  puzzle: {
    /** The columns as they are shown. The last may hold decoys, which end no word. */
    left: string[];
    middle?: string[];
    right: string[];
    /** For each left part: its word's other parts (a middle may be empty), its spelling, and its clue if clues are shown. */
    middles?: string[];
    endings: string[];
    words: string[];
    clues?: string[];
  };
  /** The words that were made, in order. The game is won when there is one for each left part. */
  joined: JoinedParts[];
  /** The parts that wait for the rest of their word. */
  picked: Partial<JoinedParts>;
  /** The last parts picked, if they made no word. */
  missed: JoinedParts | null;
  /** The parts of the word that a hint points to. */
  hinted: JoinedParts | null;
};

export function sidesOf({ puzzle }: SplitWordsGame): Side[] {
  return puzzle.middle ? ["left", "middle", "right"] : ["left", "right"];
}

/** One part of a word, which is known by the index of its left part. */
export function partOf({ puzzle }: SplitWordsGame, word: number, side: Side): string | undefined {
  return { left: puzzle.left, middle: puzzle.middles, right: puzzle.endings }[side]?.[word];
}

export function isFree({ puzzle, joined }: SplitWordsGame, side: Side, index: number): boolean {
  const exists = Number.isInteger(index) && puzzle[side]?.[index] !== undefined;
  return exists && joined.every((parts) => parts[side] !== index);
}

/**
 * The word that each of `joined` makes, or -1. Parts that read alike are interchangeable: either
 * TON ends MOU-TON.
 */
export function wordsMade(game: SplitWordsGame): number[] {
  const made: number[] = [];
  for (const parts of game.joined) {
    const spells = (word: number) =>
      sidesOf(game).every(
        (side) => (game.puzzle[side]?.[parts[side] ?? -1] ?? "") === partOf(game, word, side),
      );
    made.push(game.puzzle.left.findIndex((_, word) => !made.includes(word) && spells(word)));
  }
  return made;
}
