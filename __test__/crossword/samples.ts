import { readFileSync } from "node:fs";

export const FARM = [
  { word: "vache", clue: "Elle donne du lait" },
  { word: "cheval", clue: "Il hennit" },
  { word: "chèvre", clue: "Elle grimpe partout" },
  { word: "bœuf", clue: "Il tire la charrue" },
  { word: "basse-cour", clue: "On y nourrit les poules" },
  { word: "pomme de terre", clue: "On en fait des frites" },
  "tracteur",
  "mouton",
  "canard",
  "lapin",
];

/** A lexicon that never changes, with placeholders for clues. Each line is a level and a lemma's forms. */
export const FIXED_LEXICON = readFileSync(
  new URL("../../crates/engine/tests/crossword-lexicon.txt", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .flatMap((line) => {
    const [level, ...forms] = line.split(" ");
    return forms.map((word) => ({
      word,
      clues: ["1", "2"],
      level: Number(level),
      lemma: forms[0],
    }));
  });

export const answersOf = ({ across, down }) => [...across, ...down].map(({ answer }) => answer);

/** A grid as lines of text, with a dot for each cell that has no letter. */
export const textOf = ({ rows }) => rows.map((cells) => cells.map((cell) => cell ?? ".").join(""));
