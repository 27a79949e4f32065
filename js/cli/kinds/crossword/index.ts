// The four crosswords that have a grid. They share a command, in which `--kind` chooses.
import { PUZZLE_FORMATS } from "../../output/format.js";
import type { Kind } from "../kind.js";
import { BOOK } from "./book.js";
import { addCrosswordFlags, type CrosswordFlags } from "./flags.js";
import { prepare } from "./generator.js";
import { addIpuzCommand } from "./ipuz.js";
import { addRefillCommand } from "./refill.js";
import { SCREENS } from "./screen.js";
import { addValidateCommand } from "./validate.js";

export const CROSSWORD: Kind<CrosswordFlags> = {
  nouns: ["crossword", "crosswords"],
  examples: {
    generate: [
      "mots crossword generate --force 2 -o grille.pdf",
      "mots crossword generate --kind arrowword --rows 13 --cols 9 -o fleches.pdf",
      "mots crossword generate --file definitions.txt --solution",
    ],
    batch: ["mots crossword batch --force 1,2,3 --count 365 --output annee.jsonl"],
  },
  formats: [...PUZZLE_FORMATS, "ipuz"],
  hasWords: true,
  addFlags: addCrosswordFlags,
  prepare,
  addCommands(group) {
    addRefillCommand(group);
    addValidateCommand(group);
    addIpuzCommand(group);
  },
  book: BOOK,
  screens: SCREENS,
};
