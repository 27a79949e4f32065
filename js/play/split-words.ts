// The game of mots coupés: pick a left part and a right part that make a word.
import { oneOf } from "../options.js";
import { checkNumbers, notAGame, unknownMove, unplayable } from "./refusal.js";
import { listOf, membersOf, savedOn } from "./saved.js";
import { has, isListOf, isNumber, isText } from "./shapes.js";

/** A result of `generateSplitWords`. */
export type PlayableSplitWords = {
  pairs: readonly { id: string; part1: string; part2: string }[];
  part2Order: readonly string[];
};

/** A left and a right part, each by its index in its column. */
export type JoinedParts = { left: number; right: number };

/** Mots coupés in play. It is plain data. */
export type SplitWordsGame = {
  version: 1;
  /** The two columns as they are shown, and the right part that ends each left part's word. */
  puzzle: { left: string[]; right: string[]; endings: string[] };
  /** The words that were made, in order. The game is won when there is one for each left part. */
  joined: JoinedParts[];
  /** The part that waits for its other half. */
  picked: Partial<JoinedParts>;
  /** The last two parts, if they made no word. */
  missed: JoinedParts | null;
};

/** Picking a picked part puts it back. */
export type SplitWordsMove =
  | { type: "pick"; side: "left" | "right"; index: number }
  | { type: "restart" };

function readPuzzle(splitWords: PlayableSplitWords): SplitWordsGame["puzzle"] {
  const pairs = Array.from(listOf(membersOf(splitWords).pairs), membersOf);
  const order = [...listOf(membersOf(splitWords).part2Order)];
  const parts = (name: "part1" | "part2") =>
    pairs.map((pair, index) => {
      if (typeof pair[name] === "string") return pair[name];
      throw unplayable(`pairs[${index}].${name}`, "a string");
    });
  const [left, endings] = [parts("part1"), parts("part2")];
  if (left.length === 0) throw unplayable("pairs", "a list of one pair or more");
  const indexes = order.map((id) => pairs.findIndex((pair) => pair.id === id));
  if (indexes.includes(-1) || [order.length, new Set(order).size].some((n) => n !== left.length)) {
    throw unplayable("part2Order", "the id of each pair, once");
  }
  return { left, right: indexes.map((index) => endings[index] as string), endings };
}

/**
 * Starts a game. With `saved`, a game or its JSON, it goes on from there; whatever in it does not
 * fit this puzzle is left out.
 */
export function createSplitWordsGame(puzzle: PlayableSplitWords, saved?: unknown): SplitWordsGame {
  const read = readPuzzle(puzzle);
  let game: SplitWordsGame = { version: 1, puzzle: read, joined: [], picked: {}, missed: null };
  for (const parts of listOf(savedOn(read, saved).joined)) {
    const { left, right } = membersOf(parts) as JoinedParts;
    if (isFree(game, "left", left) && isFree(game, "right", right)) game = join(game, left, right);
  }
  return { ...game, missed: null };
}

function checkGame(game: SplitWordsGame): void {
  const isColumn = (parts: unknown) => isListOf(parts, isText);
  const isPick = (index: unknown) => index === undefined || isNumber(index);
  const isGame = has(game, {
    puzzle: (puzzle) => has(puzzle, { left: isColumn, right: isColumn, endings: isColumn }),
    joined: (joined) =>
      isListOf(joined, (parts) => has(parts, { left: isNumber, right: isNumber })),
    picked: (picked) => has(picked, { left: isPick, right: isPick }),
  });
  if (!isGame) throw notAGame("createSplitWordsGame");
}

function isFree({ puzzle, joined }: SplitWordsGame, side: "left" | "right", index: number) {
  const exists = Number.isInteger(index) && puzzle[side][index] !== undefined;
  return exists && joined.every((parts) => parts[side] !== index);
}

/** Parts that read alike are interchangeable: either TON ends MOU-TON. */
function join(game: SplitWordsGame, left: number, right: number): SplitWordsGame {
  const { puzzle, joined } = game;
  const [start, end] = [puzzle.left[left], puzzle.right[right]];
  const listed = puzzle.left.filter((part, at) => part === start && puzzle.endings[at] === end);
  const made = joined.filter((p) => puzzle.left[p.left] === start && puzzle.right[p.right] === end);
  return listed.length > made.length
    ? { ...game, joined: [...joined, { left, right }], picked: {}, missed: null }
    : { ...game, picked: {}, missed: { left, right } };
}

/** The game after one move. It changes nothing in `game`, and ignores a part that is used. */
export function playSplitWords(game: SplitWordsGame, move: SplitWordsMove): SplitWordsGame {
  checkGame(game);
  switch (move?.type) {
    case "pick": {
      oneOf("move.side", move.side, ["left", "right"]);
      checkNumbers(move, "index");
      if (!isFree(game, move.side, move.index)) return game;
      if (game.picked[move.side] === move.index) return { ...game, picked: {} };
      const picked = { ...game.picked, [move.side]: move.index };
      const { left, right } = picked;
      if (left === undefined || right === undefined) return { ...game, picked, missed: null };
      return join(game, left, right);
    }
    case "restart":
      return { ...game, joined: [], picked: {}, missed: null };
    default:
      throw unknownMove(move, "pick, restart");
  }
}
