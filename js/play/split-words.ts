// The game of mots coupés: pick the parts that make a word.
import { oneOf } from "../options.js";
import { checkNumbers, notAGame, unknownMove, unplayable } from "./refusal.js";
import { listOf, membersOf, savedOn } from "./saved.js";
import { has, isListOf, isNumber, isText } from "./shapes.js";
import {
  isFree,
  partOf,
  sidesOf,
  wordsMade,
  type JoinedParts,
  type Side,
  type SplitWordsGame,
} from "./split-words-state.js";

/** A result of `generateSplitWords`. */
export type PlayableSplitWords = {
  pairs: readonly { id: string; part1: string; part2: string; part3?: string | undefined }[];
  part2Order: readonly string[];
  part3Order?: readonly string[] | undefined;
  decoys?: readonly { id: string; part: string }[] | undefined;
};

/** Picking a picked part puts it back. */
export type SplitWordsMove =
  | { type: "pick"; side: "left" | "middle" | "right"; index: number }
  | { type: "hint" | "restart" };

const NOTHING_PICKED = { picked: {}, missed: null, hinted: null };

function readPuzzle(splitWords: PlayableSplitWords): SplitWordsGame["puzzle"] {
  const given = membersOf(splitWords);
  const pairs = Array.from(listOf(given.pairs), membersOf);
  if (pairs.length === 0) throw unplayable("pairs", "a list of one pair or more");
  const parts = (nameOf: (pair: (typeof pairs)[number]) => string) =>
    pairs.map((pair, index) => {
      const text = nameOf(pair) && pair[nameOf(pair)];
      if (isText(text)) return text;
      throw unplayable(`pairs[${index}].${nameOf(pair)}`, "a string");
    });
  const column = (name: string, texts: string[], decoys?: unknown) => {
    const byId = new Map(pairs.map(({ id }, index) => [id, texts[index]]));
    for (const { id, part } of Array.from(listOf(decoys), membersOf))
      byId.set(id, isText(part) ? part : "");
    const order = [...listOf(given[name])];
    const shown = order.map((id) => byId.get(id) ?? "");
    const count = texts.filter(Boolean).length + listOf(decoys).length;
    if (shown.includes("") || [order.length, new Set(order).size].some((n) => n !== count))
      throw unplayable(name, "the id of each pair, once");
    return shown;
  };
  const endings = parts(({ part3 }) => (part3 == null ? "part2" : "part3"));
  const middles = parts(({ part3 }) => (part3 == null ? "" : "part2"));
  const hasMiddles = middles.some(Boolean);
  return {
    left: parts(() => "part1"),
    right: column(hasMiddles ? "part3Order" : "part2Order", endings, given.decoys),
    endings,
    ...(hasMiddles && { middle: column("part2Order", middles), middles }),
    words: pairs.map(
      ({ label, word, part1, part2, part3 }) =>
        [label, word].find(isText) ?? [part1, part2, part3].filter(isText).join(""),
    ),
    ...(given.showClues === true && { clues: pairs.map(({ clue }) => (isText(clue) ? clue : "")) }),
  };
}

/** The parts, accents and case aside. */
function identify({ left, middle, right, middles, endings }: SplitWordsGame["puzzle"]): string {
  const parts = JSON.stringify([left, middle, right, middles, endings]);
  return parts.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
}

/**
 * Starts a game. With `saved`, a game or its JSON, it goes on from there; whatever in it does not
 * fit this puzzle is left out.
 */
export function createSplitWordsGame(puzzle: PlayableSplitWords, saved?: unknown): SplitWordsGame {
  const read = readPuzzle(puzzle);
  let game: SplitWordsGame = { version: 1, puzzle: read, joined: [], ...NOTHING_PICKED };
  for (const earlier of listOf(savedOn(read, saved, identify).joined)) {
    const stored = membersOf(earlier);
    const sides = sidesOf(game).filter((side) => side !== "middle" || side in stored);
    const parts = Object.fromEntries(sides.map((side) => [side, stored[side]]));
    if (sides.every((side) => isFree(game, side, parts[side] as number))) {
      game = join(game, parts as JoinedParts);
    }
  }
  return { ...game, ...NOTHING_PICKED };
}

function checkGame(game: SplitWordsGame): void {
  const isColumn = (parts: unknown) => isListOf(parts, isText);
  const isPick = (index: unknown) => index === undefined || isNumber(index);
  const isGame = has(game, {
    puzzle: (puzzle) => has(puzzle, { left: isColumn, right: isColumn, endings: isColumn }),
    joined: (joined) =>
      isListOf(joined, (parts) => has(parts, { left: isNumber, right: isNumber })),
    picked: (picked) => has(picked, { left: isPick, middle: isPick, right: isPick }),
  });
  if (!isGame) throw notAGame("createSplitWordsGame");
}

function join(game: SplitWordsGame, parts: JoinedParts): SplitWordsGame {
  const joined = [...game.joined, parts];
  return wordsMade({ ...game, joined }).includes(-1)
    ? { ...game, picked: {}, missed: parts }
    : { ...game, joined, ...NOTHING_PICKED };
}

/** Points to a word that is left: that of the part which is picked, or else the first. */
function hint(game: SplitWordsGame): SplitWordsGame {
  const { puzzle, picked } = game;
  const made = wordsMade(game);
  const freePart = (side: Side, word: number) => {
    const fits = (index: number) =>
      isFree(game, side, index) && puzzle[side]?.[index] === partOf(game, word, side);
    return [picked[side] ?? -1, ...puzzle.right.keys()].find(fits);
  };
  const left = [...puzzle.left.keys()]
    .filter((word) => !made.includes(word))
    .map((word) =>
      sidesOf(game)
        .filter((side) => partOf(game, word, side))
        .map((side) => [side, freePart(side, word)] as const),
    );
  const parts = left.find((word) => word.some(([side, at]) => picked[side] === at)) ?? left[0];
  return parts
    ? { ...game, ...NOTHING_PICKED, hinted: Object.fromEntries(parts) as JoinedParts }
    : game;
}

/** The game after one move. It changes nothing in `game`, and ignores a part that is used. */
export function playSplitWords(game: SplitWordsGame, move: SplitWordsMove): SplitWordsGame {
  checkGame(game);
  switch (move?.type) {
    case "pick": {
      oneOf("move.side", move.side, sidesOf(game));
      checkNumbers(move, "index");
      if (!isFree(game, move.side, move.index)) return game;
      const { [move.side]: before, ...others } = game.picked;
      if (before === move.index) return { ...game, picked: others };
      const picked: Partial<JoinedParts> = { ...others, [move.side]: move.index };
      const isWhole = sidesOf(game).every((side) => picked[side] !== undefined);
      // A word may have no middle, so its two ends are tried as soon as they are picked.
      const next = join(game, picked as JoinedParts);
      const isWord = !next.missed && "left" in picked && "right" in picked;
      return isWhole || isWord ? next : { ...game, picked, missed: null };
    }
    case "hint":
      return hint(game);
    case "restart":
      return { ...game, joined: [], ...NOTHING_PICKED };
    default:
      throw unknownMove(move, "pick, hint, restart");
  }
}
