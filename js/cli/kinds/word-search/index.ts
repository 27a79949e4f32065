import { PUZZLE_FORMATS } from "../../output/format.js";
import type { Kind } from "../kind.js";
import { BOOK } from "./book.js";
import { addWordFlags, type WordFlags } from "./flags.js";
import { prepare } from "./generator.js";
import { addRepairCommand } from "./repair.js";
import { SCREEN } from "./screen.js";
import { addSolveCommand } from "./solve.js";
import { addValidateCommand } from "./validate.js";

export const WORD_SEARCH: Kind<WordFlags> = {
  nouns: ["word search", "word searches"],
  examples: {
    generate: [
      "mots words generate école cœur arc-en-ciel --solution",
      "mots words generate --file liste.csv --grade ce2 --output fiche.pdf",
    ],
    batch: [
      "mots words batch --theme mer --difficulty moyen --count 100 --output mer.jsonl",
      "mots words batch -f liste.txt --count 28 --difficulty facile,moyen --per-page 2 -o classe.pdf",
    ],
  },
  formats: PUZZLE_FORMATS,
  hasWords: true,
  addFlags: addWordFlags,
  prepare,
  addCommands(group) {
    addValidateCommand(group);
    addRepairCommand(group);
    addSolveCommand(group);
  },
  book: BOOK,
  screens: [SCREEN],
};
