import type { PuzzleOf } from "@mots/engine";
import { toIpuz, type Crossword } from "@mots/engine/crossword";
import { reworded, warning } from "../../failure.js";
import type { Message } from "../../language.js";
import type { Puzzle } from "../kind.js";
import type { CrosswordFlags, GridKind } from "./flags.js";
import { crosswordLines, previewLines } from "./text.js";

function clueNotes(
  { kind, across, down }: Crossword,
  { lexicon }: Pick<CrosswordFlags, "lexicon">,
): Message[] {
  const entries = [...across, ...down];
  const bare = entries.filter(({ clue }) => !clue).map(({ word }) => word);
  if (kind === "fill-in" || bare.length === 0) return [];
  if (bare.length === entries.length)
    return !lexicon
      ? []
      : [
          {
            en: "--lexicon has no clue for any of these words.",
            fr: "--lexicon n’a de définition pour aucun de ces mots.",
          },
        ];
  const words = bare.sort().join(", ");
  return [
    {
      en: `no clue for ${words}. In a file, write one as "word : clue".`,
      fr: `pas de définition pour ${words}. Dans un fichier, écrivez « mot : définition ».`,
    },
  ];
}

function leftOutNotes(words: readonly string[] | undefined): Message[] {
  if (!words) return [];
  const listed = words.join(", ");
  return [{ en: `left out ${listed}.`, fr: `la grille laisse de côté ${listed}.` }];
}

export function present(
  made: PuzzleOf<GridKind>,
  flags: Pick<CrosswordFlags, "lexicon" | "solution">,
  index?: number,
): Puzzle {
  return {
    made,
    name: `${made.kind}-${made.seed}`,
    data: { ...made, index },
    text: () => crosswordLines(made, flags.solution),
    preview: (showsSolution, width) => ({
      facts: [
        `${made.rows.length}x${made.rows[0]?.length}`,
        `${made.across.length + made.down.length} words`,
      ],
      lines: previewLines(made, showsSolution, width),
    }),
    notes: () =>
      [
        ...leftOutNotes(made.leftOut),
        ...clueNotes(made, flags),
        ...(made.warnings ?? []).map((found) => reworded(found)),
      ].map(warning),
    ipuz: () => toIpuz(made, { title: made.title }),
  };
}
