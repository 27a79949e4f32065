import type { SplitWords } from "@mots/engine/crossword";
import { paragraphs } from "../../printable.js";

/** The parts in their columns. On a key, each row holds a word's own parts, and no decoy is left. */
function columnsOf(puzzle: SplitWords, isKey: boolean): string[][] {
  const { pairs, part2Order, part3Order, decoys = [] } = puzzle;
  const ids = pairs.map(({ id }) => id);
  const middles = new Map(pairs.map(({ id, part2, part3 }) => [id, part3 ? part2 : ""]));
  const endings = new Map(pairs.map(({ id, part2, part3 }) => [id, part3 ?? part2]));
  for (const { id, part } of decoys) endings.set(id, part);
  const column = (parts: Map<string, string>, order: string[]) =>
    (isKey ? ids : order).map((id) => parts.get(id) ?? "");
  return [
    pairs.map(({ part1 }) => part1),
    ...(part3Order ? [column(middles, part2Order)] : []),
    column(endings, part3Order ?? part2Order),
  ];
}

/** The rows of a puzzle or of its key. */
export function pairLines(puzzle: SplitWords, isKey: boolean): string[] {
  const columns = columnsOf(puzzle, isKey);
  const [lefts = [], endings = []] = [columns[0], columns.at(-1)];
  const middles = columns.length > 2 ? columns[1] : undefined;
  const [leftWidth = 0, middleWidth = 0] = columns.map((parts) =>
    Math.max(...parts.map(({ length }) => length)),
  );
  const line = isKey ? "─" : " ";
  const gap = line.repeat(middles ? 4 : 8);
  return endings.map((ending, row) => {
    const [left, middle, clue] = [lefts[row], middles?.[row], puzzle.pairs[row]?.clue];
    const start = left ? `${left.padStart(leftWidth)} •` : " ".repeat(leftWidth + 2);
    const between = middle ? `• ${middle.padEnd(middleWidth)} •` : line.repeat(middleWidth + 4);
    const text = `${start}${gap}${middles ? between + gap : ""}• ${ending}`;
    return puzzle.showClues && clue ? `${text}   (${left}… ${clue})` : text;
  });
}

/** A puzzle under a comment that holds its seed. */
export function splitWordsLines(puzzle: SplitWords, withSolution = false): string[] {
  return paragraphs(
    [
      `# seed=${puzzle.seed} kind=${puzzle.kind} pairs=${puzzle.pairs.length}`,
      ...pairLines(puzzle, false),
    ],
    withSolution ? ["# Solution", ...pairLines(puzzle, true)] : [],
  );
}
