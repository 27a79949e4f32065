// The flags of a pupil's sheet and of a class set.
import { expect, test } from "vitest";
import { makePuzzle } from "@mots/engine";
import { renderSvg } from "@mots/engine/print";
import { columnsOf } from "../support/crossword-checker.js";
import { scratchFolder } from "../support/folder.js";
import { mots } from "../support/programs.js";
import { jsonOf } from "./support.js";

const words = ["lapin", "tortue", "mouton", "chocolat", "domino"];
const typed = words.join(" ");

test.each([
  ["words", "word-search"],
  ["crossword", "criss-cross"],
  ["split", "split-words"],
])("%s draws the library's page, and so does print from its JSON", async (group, kind) => {
  const pupil = { grade: "cp", script: ["capitals", "cursive"], dyslexia: true, help: "word-bank" };
  const flags = "--grade CP --script majuscules,cursive --dyslexia --with-help word-bank";
  const expected = await renderSvg(await makePuzzle({ kind, words, seed: 1, ...pupil }));
  const generate = (more) => mots(`${group} generate ${typed} --seed 1 ${more}`).stdout;
  expect(generate(`${flags} --format svg`)).toBe(expected);
  const input = generate(`${flags} --format json`);
  expect(mots("print - --format svg", { input }).stdout).toBe(expected);
});

test("print suits a saved puzzle to another pupil", async () => {
  const puzzle = await makePuzzle({ kind: "criss-cross", words, grade: "cm2", seed: 1 });
  const flags = "--grade gs --with-help first-letters --instruction Complète. --format svg";
  expect(mots(`print - ${flags}`, { input: JSON.stringify(puzzle) }).stdout).toBe(
    await renderSvg(puzzle, {
      grade: "maternelle",
      help: "first-letters",
      instruction: "Complète.",
    }),
  );
});

test.each(["crossword batch --kind criss-cross --force 1,3", "split batch --level 1,3"])(
  "%s takes levels and helps in turn",
  (command) => {
    const set = jsonOf(
      `${command} --theme animaux --count 3 --with-help word-bank,none --seed-start 1`,
    );
    expect(set.map(({ level, help }) => `${level} ${help}`)).toEqual([
      "1 word-bank",
      "3 none",
      "1 word-bank",
    ]);
  },
);

test("the text of mots coupés has every column, and its key spells the words", () => {
  const command = `split generate ${typed} --level 3 --seed 1`;
  const { middles, endings } = columnsOf(jsonOf(command));
  const [puzzle, key] = mots(`${command} --solution`).stdout.trim().split("\n\n");
  const column = (pattern) => Array.from(puzzle.matchAll(pattern), ([, part]) => part);
  expect(column(/• (\p{L}+) +•/gu)).toEqual(middles);
  expect(column(/• (\p{L}+)(?:$| +\()/gmu)).toEqual(endings);
  const spelt = key
    .split("\n")
    .slice(1)
    .map((line) => line.replace(/\(.*|\P{L}/gu, "").toLowerCase());
  expect(spelt.sort()).toEqual(words.toSorted());
});

test.each([
  ["sudoku generate --with-help word-bank", "--with-help is for a puzzle of words"],
  [
    `words generate ${typed} --with-help first-letters -o a.html`,
    "--with-help is for a printed page",
  ],
  [`words generate ${typed} --script cursive -o a.html`, "--script is for a printed page"],
  [`words generate ${typed} --script gothique`, "Choose from capitals, print, cursive"],
])("%s is refused", (command, message) => {
  expect(mots(command, { cwd: scratchFolder() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
