import { call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { GRADES, plainWords, sudoku } from "./inputs.js";

type Form<T> = (content: T, random: Random) => string;

const lines = (rows: unknown[]): string => rows.join("\n");

const LIST_FORMS: Form<string[]>[] = [
  lines,
  (words) => words.join(", "),
  (words) => words.join(";"),
  (words) => lines(words.map((word) => `- ${word}`)),
  (words) => lines(words.map((word, index) => `${index + 1}. ${word}`)),
  (words) => lines(["# ma liste", "", ...words, ""]),
  (words, random) => lines(["Mot;Niveau", ...words.map((w) => `${w};${random.pick(GRADES)}`)]),
  (words) => lines(["id,word", ...words.map((word, index) => `${index},"${word}"`)]),
  (words) => lines(["Mot\tNiveau", ...words.map((word) => `${word}\tCE1`)]),
  (words) => JSON.stringify(words),
  (words) => JSON.stringify({ words }, null, 2),
  (words) => JSON.stringify(words.map((word) => ({ word, minGradeOrder: 2 }))),
  (words) => JSON.stringify(words).slice(0, -3),
];

/** Lists that the release misread, with their right reading. */
const MISREAD_LISTS = [
  ["Cendrillon", "7 nains", "3 petits cochons"],
  ["Dalmatiens", "7 nains", "3 mousquetaires"],
];

const dotted = (row: number[]): string => row.map((digit) => digit || ".").join("");

const GRID_FORMS: Form<number[][]>[] = [
  (grid) => grid.flat().join(""),
  (grid) => grid.map(dotted).join(""),
  (grid) => lines(grid.map(dotted)),
  (grid) => lines(grid.map((row) => row.join(" "))),
  (grid) => lines(grid.map((row) => row.map((digit) => digit || "").join(","))),
  (grid) => lines(["puzzle,rating", `${grid.flat().join("")},3`]),
  (grid) => JSON.stringify(grid),
  (grid) => lines([1, 2].map((seed) => JSON.stringify({ grid, seed }))),
  (grid) => lines(grid.map(dotted).slice(1)),
];

/** The text as a program or an editor may hand it over. */
function saved(text: string, random: Random): string | Uint8Array {
  const ended = random.chance(0.3) ? `${text}\n`.replaceAll("\n", "\r\n") : text;
  const bytes = random.pick([
    Buffer.from(ended),
    Buffer.from(`\uFEFF${ended}`),
    Buffer.from(`\uFEFF${ended}`, "utf16le"),
    Buffer.from(ended.replaceAll("œ", "\x9C"), "latin1"),
  ]);
  return random.chance(0.7) ? ended : new Uint8Array(bytes);
}

export const READER_CALLS: CallMaker[] = [
  (random) => {
    const isHard = random.chance(0.01);
    const value = isHard ? random.pick(MISREAD_LISTS) : [...new Set(plainWords(random))];
    const text = isHard ? lines(value) : random.pick(LIST_FORMS)(value, random);
    const fault = { cause: "a misread list", expected: { value } };
    return { ...call("index", "parseWordList", saved(text, random)), fault };
  },
  (random) => {
    const text = random.pick(LIST_FORMS)(plainWords(random), random);
    const options = random.some(0.1, { column: random.pick([1, "Mot", "absente", 0]) });
    return call("index", "parseWordBank", saved(text, random), options);
  },
  (random, release) => {
    const text = random.pick(GRID_FORMS)(sudoku(random, release).grid, random);
    return call("index", "parseSudoku", saved(text, random));
  },
];
