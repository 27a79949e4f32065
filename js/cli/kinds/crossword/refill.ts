// `crossword refill`: a saved grid without some of its words.
import type { Command } from "commander";
import type { PuzzleOf } from "@mots/engine";
import { refillCrossword, type Crossword } from "@mots/engine/crossword";
import { Failure, say } from "../../failure.js";
import { example, listOf, pick, seed, whole } from "../../flags.js";
import { joinedWords } from "../../input/words.js";
import {
  addOutputFlags,
  fileOf,
  formatOf,
  PUZZLE_FORMATS,
  type OutputFlags,
} from "../../output/format.js";
import { addWorksheetFlags, rendererFor, type PageFlags } from "../../output/pages.js";
import { deliver, refuseExisting, saved } from "../../output/whole.js";
import { addBanFlags, type BanFlags, type GridKind } from "./flags.js";
import { readLexicon } from "./lexicon.js";
import { present } from "./present.js";
import { readCrossword } from "./saved.js";

type Flags = OutputFlags &
  PageFlags &
  BanFlags & { keep?: string[]; lexicon?: string; seed?: string; timeBudgetMs?: number };

const FORMATS = [...PUZZLE_FORMATS, "ipuz"] as const;

/** The words of `puzzle` that `other` lacks. */
function wordsOnlyIn(puzzle: Crossword, other: Crossword): string {
  const answers = new Set([...other.across, ...other.down].map(({ answer }) => answer));
  const entries = [...puzzle.across, ...puzzle.down].filter(({ answer }) => !answers.has(answer));
  return entries.map(({ word }) => word).join(", ");
}

async function refill(path: string, flags: Flags): Promise<void> {
  const [format, file] = [formatOf(flags, FORMATS), fileOf(flags)];
  const ban = await joinedWords("ban", flags.ban, flags.banFile);
  if (!ban)
    throw new Failure({
      en: "give the words to take out, with --ban or --ban-file.",
      fr: "donnez les mots à retirer, avec --ban ou --ban-file.",
    });
  const old = await readCrossword(path);
  refuseExisting(file, flags.overwrite);
  const options = {
    ...pick(flags, ["keep", "seed", "timeBudgetMs"]),
    ban,
    lexicon: await readLexicon(flags.lexicon),
  };
  const made = (await refillCrossword(old, options)) as PuzzleOf<GridKind>;
  const render = await rendererFor(format, flags);
  await deliver(file, await render(present(made, flags)), flags.overwrite);
  const gone = wordsOnlyIn(old, made);
  say(
    gone
      ? {
          en: `Out: ${gone}. In: ${wordsOnlyIn(made, old)}.`,
          fr: `En moins : ${gone}. En plus : ${wordsOnlyIn(made, old)}.`,
        }
      : {
          en: "The grid holds no banned word, so it is as it was.",
          fr: "La grille ne contient aucun mot interdit, et reste telle quelle.",
        },
  );
  if (file !== undefined) say(saved(file, made.seed));
}

export function addRefillCommand(group: Command): void {
  const command = group
    .command("refill")
    .description("Replace words of a saved grid, and change as little else as possible.")
    .argument("<file>", "its JSON, or - for standard input");
  addBanFlags(command)
    .option("--keep <words>", "answers that must stay", listOf(String))
    .option("--lexicon <file>", "words and clues to draw on, in place of the French ones")
    .option("--seed <seed>", "another gives another replacement; random by default", seed)
    .option("--time-budget-ms <number>", "the longest that it may take", whole);
  addWorksheetFlags(addOutputFlags(command, FORMATS))
    .addHelpText(
      "after",
      example("mots crossword refill grille.json --ban ère --output grille-2.json"),
    )
    .action(refill);
}
