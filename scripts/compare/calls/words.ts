import { call, type Call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { generateOptions, GRADES, plainWords, PRESETS, word, words, wordSearch } from "./inputs.js";

export const WORD_CALLS: CallMaker[] = [
  "generatePuzzleSync",
  "generatePuzzleSync",
  "generatePuzzle",
].map((name) => (random) => call("index", name, generateOptions(random)));

export function requests(random: Random): unknown[] {
  return random.list(0, 8, (index) => ({
    id: `p${index}`,
    options: {
      words: random.chance(0.1) ? [] : plainWords(random),
      difficulty: random.pick(PRESETS),
      ...random.some(0.3, { seed: random.seed() }),
    },
  }));
}

export function batchOptions(random: Random): Record<string, unknown> {
  const more = { concurrency: random.int(1, 4), maxBatchSize: 6, stopOnFirstFailure: true };
  return random.spoil({ seedBase: random.seed(), ...random.some(0.2, more) });
}

export const BATCH_CALLS: CallMaker[] = [
  (random) => call("index", "generatePuzzleBatch", requests(random), batchOptions(random)),
  (random) => call("index", "generatePuzzleBatchSync", requests(random), batchOptions(random)),
  (random) => call("index", "generatePuzzleStream", requests(random), { seedBase: random.seed() }),
  (random) => ({
    ...call("index", "summarizeBatch", requests(random), { seedBase: random.seed() }),
    async run(build, [asked, options]) {
      const progress: unknown[] = [];
      const watched = { ...(options as object), onProgress: (p: unknown) => progress.push(p) };
      const batch = await build.call("index", "generatePuzzleBatch", asked, watched);
      return { progress, summary: build.call("index", "summarizeBatch", batch) };
    },
  }),
];

export function resolveInput(random: Random): Record<string, unknown> {
  return random.spoil({
    difficulty: random.pick(PRESETS),
    words: plainWords(random),
    ...random.some(0.5, { grade: random.pick(GRADES), seed: random.seed() }),
    ...random.some(0.2, { size: random.int(5, 25), simplifyAccents: false, largePrint: true }),
  });
}

/** A call whose last argument is a seed, which stands for the generator that it starts. */
function withGenerator(name: string, ...args: unknown[]): Call {
  return {
    ...call("index", name, ...args),
    run: (build, given) => {
      const rng = build.call("compat", "mulberry32", given.pop());
      return build.call("index", name, ...given, rng);
    },
  };
}

/** Letters that the release left in a grid, and what they should be. */
const CORRECTED_LETTERS = Object.entries({ γάτα: "ΓΑΤΑ", Ĳssel: "IJSSEL", שָׁלוֹם: "שלום" });

export const HELPER_CALLS: CallMaker[] = [
  (random) => call("index", "normalizeWord", random.pick(words(random)), random.chance(0.5)),
  (random) => {
    const [text, value] = random.pick(CORRECTED_LETTERS);
    const fault = { cause: "a corrected letter", expected: { value } };
    return random.chance(0.05)
      ? { ...call("index", "normalizeWord", text), fault }
      : call("index", "normalizeWord", word(random, 20));
  },
  (random) => call("index", "seedFromText", words(random).join(" ")),
  (random) => call("index", "resolveGenerateOptions", resolveInput(random)),
  (random) => withGenerator("weightedRandomLetter", random.seed()),
  (random) => {
    const grid = random.list(1, 5, () => random.list(4, 4, () => random.pick(["A", null])));
    return withGenerator("fillEmptyCells", grid, random.seed());
  },
  (random, release) => {
    const { placements, size, grid, wordList } = wordSearch(random, release);
    return random.pick([
      call("index", "buildWordList", placements, random.chance(0.5)),
      call("index", "buildSolutionData", placements, size, random.chance(0.5)),
      call("index", "placementsFromWordList", grid, wordList),
    ]);
  },
  (random, release) => {
    const more = random.some(0.5, {
      gradeId: "g",
      themeId: null,
      largePrint: true,
      language: "pt",
    });
    const meta = random.spoil({ slug: "s", title: "T", difficultyId: "d", ...more });
    return {
      ...call("index", "toPrismaPuzzlePayload", wordSearch(random, release), meta),
      // Prisma refuses a column that it does not know, so this result may not gain a member.
      run(build, args) {
        const row = build.call<object>("index", "toPrismaPuzzlePayload", ...args);
        return { row, columns: Object.keys(row).sort() };
      },
    };
  },
];
