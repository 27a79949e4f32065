import type { PuzzleOf, PuzzleResult } from "@mots/engine";
import { Failure, reworded, warning } from "../../failure.js";
import { pick } from "../../flags.js";
import { NO_WORDS, readSource } from "../../input/themes.js";
import type { Message } from "../../language.js";
import type { Prepared } from "../kind.js";
import { sharedOptions, type WordFlags } from "./flags.js";
import { puzzleLines, solutionLines, wordSearchLines } from "./text.js";

/** Says so if the grid has not the size that was asked for. */
function sizeNotes({ size, rows = size, cols = size }: PuzzleResult, asked: WordFlags): Message[] {
  const [high, wide] = [asked.rows ?? asked.size, asked.cols ?? asked.size];
  if (high === undefined || (rows === high && cols === wide)) return [];
  // A shape need not be as high as it is wide.
  if (asked.shape !== undefined && size === asked.size) return [];
  if (asked.autoSize)
    return [
      {
        en: `The grid is ${rows}×${cols}, not ${high}×${wide}, so that the words fill it.`,
        fr: `La grille fait ${rows}×${cols}, et non ${high}×${wide}, pour que les mots la remplissent.`,
      },
    ];
  return asked.shape === undefined
    ? [
        {
          en: `The grid grew to ${size}×${size} to hold the words.`,
          fr: `La grille a été agrandie à ${size}×${size} pour contenir les mots.`,
        },
      ]
    : [];
}

export async function prepare(flags: WordFlags): Promise<Prepared> {
  const source = await readSource(flags);
  const shared = await sharedOptions(flags);
  if (!source && !shared.extraWords) throw new Failure(NO_WORDS);
  if (flags.list === "clues") shared.clues = true;
  return {
    request: {
      kind: "word-search",
      ...source,
      ...shared,
      ...pick(flags, ["difficulty", "wordCount", "title"]),
    },
    present: (puzzle: PuzzleOf<"word-search">) => ({
      made: puzzle,
      name: `words-${puzzle.seed}`,
      data: puzzle,
      text: () => wordSearchLines(puzzle, flags),
      notes: () => [
        ...puzzle.warnings.map((found) => warning(reworded(found))),
        ...sizeNotes(puzzle, flags),
      ],
      preview: (showsSolution, width) => ({
        facts: [`${puzzle.grid.length}x${puzzle.grid[0]?.length}`],
        lines: showsSolution ? solutionLines(puzzle, flags) : puzzleLines(puzzle, flags, width),
      }),
    }),
  };
}
