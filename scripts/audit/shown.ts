// What a person is shown: answers against their labels, sets against each other, and each sentence
// that a page promises. Pages are read back from their SVG.
import { createRequire } from "node:module";
import dictionary from "dictionary-fr";
import { streamPuzzles, type PuzzleOf } from "@mots/engine";
import type { Crossword, SplitWords } from "@mots/engine/crossword";
import { renderSvg } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { testSupport } from "../run.js";
import { failed, identityOf, inTurn, type Audit, type Outcome } from "./outcome.js";

const { plain, fillInSolutions, unsettledWords } = await testSupport<{
  plain(text: string): string;
  fillInSolutions(puzzle: Crossword, givens: unknown[]): unknown[];
  unsettledWords(
    puzzle: SplitWords,
    known: { has(plain: string, spelt: string): boolean },
  ): string[];
}>("crossword-checker");
const { textOfSvg } = await testSupport<{ textOfSvg(svg: string): string }>("print");

type Request = Record<string, unknown>;
type Search = PuzzleOf<"word-search">;
type Puzzle = (Search | Crossword | SplitWords) & { level?: number };
type Checks = Record<string, boolean>;

const BANKS = Object.values(THEMES)
  .map((bank) => bank.map(({ word }) => word).filter((word) => /^\p{Ll}{4,9}$/u.test(word)))
  .filter((bank) => bank.length >= 20);
const ARTICLES = ["le ", "la ", "les ", "une ", "l’", "de la "];
const PER_RUN = 10;

const pageOf = async (puzzle: Puzzle, options = {}): Promise<string> =>
  textOfSvg(await renderSvg(puzzle, options));

/** Each word as its cells hold it, and as a list should show it. */
function wordsOf(puzzle: Puzzle): { answer: string; listed: string }[] {
  if ("pairs" in puzzle)
    return puzzle.pairs.map((it) => ({
      answer: plain(it.part1 + it.part2 + (it.part3 ?? "")),
      listed: it.label ?? it.word,
    }));
  if ("across" in puzzle)
    return [...puzzle.across, ...puzzle.down].map((it) => ({
      answer: it.answer,
      listed: it.label ?? it.word,
    }));
  return puzzle.wordList.map((it, index) => ({
    answer: plain(puzzle.placements[index]?.word ?? ""),
    listed: it.label ?? it.word,
  }));
}

/** Runs of ten puzzles, each from its own request and seed. No puzzle may come twice in a row of the audit. */
function audit<P extends Puzzle>(
  name: string,
  count: number,
  requestOf: (run: number) => Request,
  check: (puzzle: P, request: Request) => Checks | Promise<Checks>,
  mayRefuse = 0,
): Audit {
  return {
    name: `Shown: ${name}`,
    count,
    mayRefuse,
    async *run(total): AsyncIterable<Outcome> {
      for (let seed = 0; seed * PER_RUN < total; seed++) {
        const request = {
          ...requestOf(seed),
          seed,
          count: Math.min(PER_RUN, total - seed * PER_RUN),
        };
        let index = 0;
        for await (const item of streamPuzzles(request as Parameters<typeof streamPuzzles>[0])) {
          const place = `run ${seed}, puzzle ${index++}`;
          if (!item.ok) {
            yield { name: place, refusal: item.message };
            continue;
          }
          const { grid, rows, pairs } = item.puzzle as Request;
          yield {
            name: place,
            faults: failed(await check(item.puzzle as P, request)),
            identity: identityOf(grid ?? rows ?? pairs),
          };
        }
      }
    },
  };
}

function withArticles(run: number): Request {
  const bank = inTurn(BANKS, run).map((word, index) => inTurn(ARTICLES, index) + word);
  return {
    kind: inTurn(["word-search", "criss-cross", "fill-in", "split-words"], run),
    bank,
    wordCount: 8,
  };
}

async function labelChecks(puzzle: Puzzle, { bank }: Request): Promise<Checks> {
  const [words, key] = [wordsOf(puzzle), await pageOf(puzzle, { solution: true })];
  const nounOf = (listed: string): string => listed.replace(/^.*[ ’]/, "");
  return {
    "a label is not as it was typed": words.every(({ listed }) =>
      (bank as string[]).includes(listed),
    ),
    "an answer is not its label's noun": words.every(
      ({ answer, listed }) => answer === plain(nounOf(listed)),
    ),
    "the page misspells a word": words.every(({ listed }) => key.includes(listed)),
  };
}

async function clueChecks(puzzle: Puzzle): Promise<Checks> {
  const page = await pageOf(puzzle, { list: "clues", title: "Jeu" });
  // The page's own wording may hold a word of the theme.
  const shown = page
    .replace(/^.*?à (placer|retrouver)|Horizontalement|Verticalement/g, "")
    .split(/\P{L}+/u)
    .map(plain);
  return { "an answer is printed": wordsOf(puzzle).every(({ answer }) => !shown.includes(answer)) };
}

async function fillChecks(puzzle: Crossword): Promise<Checks> {
  const [page, words] = [await pageOf(puzzle), wordsOf(puzzle)];
  return {
    "not one solution": fillInSolutions(puzzle, puzzle.givens ?? []).length === 1,
    "the count of words is untrue": page.includes(`${words.length} mots à placer`),
    "a word is not listed": words.every(({ listed }) => page.includes(listed)),
  };
}

let speller: { correct(word: string): boolean } | undefined;

async function splitChecks(puzzle: SplitWords, { level, words }: Request): Promise<Checks> {
  // Hunspell's own look-up, where the engine searches a list that was made at build time.
  const french = (speller ??= createRequire(import.meta.url)("nspell")(dictionary) as NonNullable<
    typeof speller
  >);
  const [{ pairs }, page] = [puzzle, await pageOf(puzzle)];
  const known = { has: (_: string, spelt: string) => french.correct(spelt.toLowerCase()) };
  const inThree = pairs.filter(({ part3 }) => part3).length;
  const cuts = Math.min(Number(level), 3);
  return {
    "a stray word, and no clue": unsettledWords(puzzle, known).length === 0,
    "a clue is not on the page":
      !puzzle.showClues || pairs.every(({ clue = "" }) => page.includes(clue.replace(/\s/g, " "))),
    "the parts misspell their word": pairs.every(
      ({ word, part1, part2, part3 = "" }) => part1 + part2 + part3 === word.toUpperCase(),
    ),
    "a word is left out": !Array.isArray(words) || pairs.length === words.length,
    "the level is not the one asked for": page.includes(`Niveau ${level}`),
    "the cuts are not those of the level":
      [inThree === 0, inThree >= 2, puzzle.decoys !== undefined][cuts - 1] === true,
  };
}

async function levelChecks(puzzle: Search): Promise<Checks> {
  const page = await pageOf(puzzle);
  const uses = (family: RegExp): boolean =>
    puzzle.placements.some(({ direction }) => family.test(direction));
  return {
    "its level has diagonals, and it has none": !/Moyen|Difficile/.test(page) || uses(/^DIAGONAL/),
    "its level has backward words, and it has none":
      !page.includes("Difficile") || uses(/INVERSE$/),
    "the count of words is untrue": page.includes(`${puzzle.wordList.length} mots à retrouver`),
  };
}

/** One grid may lack accents in its filler by chance, so they are counted over a run. */
const accents: Audit = {
  name: "Shown: accents betray no word",
  count: 300,
  async *run(total) {
    for (let seed = 0; seed * PER_RUN < total; seed++) {
      const words = inTurn(BANKS, seed)
        .filter((word) => /[éèê]/.test(word))
        .slice(0, 5);
      const counts = { hidden: 0, filler: 0 };
      for await (const item of streamPuzzles({
        kind: "word-search",
        words: [...words, "été"],
        grade: "cm1",
        level: 2,
        count: PER_RUN,
        seed,
      })) {
        if (!item.ok) throw new Error(item.message);
        const taken = new Set(
          item.puzzle.placements.flatMap(({ cells }) => cells.map(({ r, c }) => `${r},${c}`)),
        );
        for (const [r, row] of item.puzzle.grid.entries())
          for (const [c, cell] of row.entries())
            if (plain(cell) !== cell) counts[taken.has(`${r},${c}`) ? "hidden" : "filler"]++;
      }
      yield {
        name: `run ${seed}`,
        faults: failed({ "most accents are in words": counts.filler >= counts.hidden }),
      };
    }
  },
};

const ofOneLength = (run: number): string[] =>
  BANKS.flat().filter(
    (word) => word.length === 4 + (run % 3) && plain(word) === word.toUpperCase(),
  );

/** A list that can be cut whole, since each word has a consonant between two vowels. */
const cuttable = (run: number): string[] =>
  inTurn(BANKS, run)
    .filter((word) => /^[^aeiouy]+[aeiou][bdlmnrv][aeiou]./.test(word))
    .slice(0, 12);

export const SHOWN_AUDITS: Audit[] = [
  audit("answers against their labels", 400, withArticles, labelChecks),
  audit(
    "no answer as a clue",
    200,
    (run) => ({
      ...(run % 2 ? { kind: "word-search" } : { kind: "criss-cross", lexiconClues: false }),
      bank: inTurn(BANKS, run)
        .map((word, index) => (index % 4 ? { word, clue: `N° ${index}` } : word))
        .slice(0, 40),
      wordCount: 28,
      ...(run % 2 && { level: 4 }),
    }),
    clueChecks,
  ),
  audit(
    "a criss-cross with no clues",
    300,
    (run) => ({ kind: "criss-cross", bank: ofOneLength(run), wordCount: 8, lexiconClues: false }),
    fillChecks,
  ),
  audit(
    "mots coupés from themes",
    1000,
    (run) => ({ kind: "split-words", bank: inTurn(BANKS, run), level: 1 + (run % 5) }),
    splitChecks,
  ),
  audit(
    "mots coupés from whole lists",
    300,
    (run) => ({ kind: "split-words", words: cuttable(run), level: 1 + (run % 5) }),
    splitChecks,
    0.2,
  ),
  audit(
    "levels of mystery grids",
    200,
    (run) => ({
      kind: "word-search",
      bank: inTurn(BANKS, run),
      level: 2 + (run % 2),
      mysteryWord: true,
    }),
    levelChecks,
  ),
  audit(
    "levels of a class set",
    300,
    (run) => ({ kind: "word-search", words: inTurn(BANKS, run).slice(0, 14), level: [1, 2, 3] }),
    levelChecks,
  ),
  accents,
  audit(
    "runs of different seeds",
    2000,
    () => ({ kind: "sudoku", level: 1 }),
    () => ({}),
  ),
];
