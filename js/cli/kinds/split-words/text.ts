import type { SplitWords } from "@mots/engine/crossword";
import { createSplitWordsGame } from "../../../play/split-words.js";
import { paragraphs } from "../../printable.js";

const widthOf = (parts: string[] = []): number => Math.max(0, ...parts.map(({ length }) => length));

/** The rows of a puzzle, or of its key, where each holds a word's own parts and no decoy is left. */
export function pairLines(puzzle: SplitWords, isKey: boolean): string[] {
  const { left: lefts, ...parts } = createSplitWordsGame(puzzle).puzzle;
  const [middles, endings] = isKey ? [parts.middles, parts.endings] : [parts.middle, parts.right];
  const [leftWidth, middleWidth] = [widthOf(lefts), widthOf(middles)];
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
