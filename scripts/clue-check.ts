// A blind check of the lexicon. `npm run clue-check -- SEED` prints 300 numbered clues, each with a
// third of its letters. `npm run clue-check -- SEED FILE` marks a file of "number answer" lines.
import { readFileSync } from "node:fs";
import { normalizeWord } from "@mots/engine";
import { FRENCH_LEXICON } from "@mots/engine/lexicon";
import { SeededRandom } from "@mots/engine/sudoku";
import { fail } from "./run.js";

const CLUES = 300;

const [seed = fail("Give a seed."), file] = process.argv.slice(2);
const random = new SeededRandom(Number(seed));
const every = FRENCH_LEXICON.flatMap(({ word, clues }) => clues.map((clue) => ({ word, clue })));
const questions = random
  .shuffle(every)
  .slice(0, CLUES)
  .map(({ word, clue }) => {
    const answer = normalizeWord(word);
    const shown = random
      .shuffle([...answer].map((_, at) => at))
      .slice(0, Math.round(answer.length / 3));
    return {
      answer,
      clue,
      pattern: [...answer].map((letter, at) => (shown.includes(at) ? letter : ".")).join(""),
    };
  });

if (file === undefined) {
  for (const [index, { clue, pattern }] of questions.entries())
    console.log(`${index + 1} ${pattern} (${pattern.length}) ${clue}`);
} else {
  const lines = readFileSync(file, "utf8").matchAll(/(\d+) +(\S+)/g);
  const given = new Map(
    Array.from(lines, ([, number, word = ""]) => [Number(number), normalizeWord(word)]),
  );
  const missed = questions.flatMap(({ answer, clue }, index) =>
    given.get(index + 1) === answer
      ? []
      : `${clue}: ${answer}, not ${given.get(index + 1) ?? "nothing"}`,
  );
  console.log([...missed, `${CLUES - missed.length} of ${CLUES} solved.`].join("\n"));
}
