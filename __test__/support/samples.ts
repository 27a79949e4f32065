export const ANIMALS = ["chat", "chien", "lapin", "cheval", "vache", "mouton", "poule"];
export const ACCENTED = ["école", "cœur", "arc-en-ciel", "pomme de terre", "Noël", "aujourd’hui"];

export const range = (count, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index);

/** `count` different words of `length` letters that share few letters. */
export function madeUpWords(count, length) {
  let state = count * 31 + length;
  const letter = () => "BDFGHJKLMQVWXZ"[(state = (state * 48_271) % 2_147_483_647) % 14];
  const words = new Set();
  while (words.size < count) words.add(range(length).map(letter).join(""));
  return [...words];
}

/** Nine rows' worth of words for eight rows: the search would go on for minutes. */
export const ENDLESS = {
  words: madeUpWords(9, 8),
  size: 8,
  maxSize: 8,
  directions: ["HORIZONTAL"],
  maxAttemptsPerWord: 1e6,
};

/** A 9×9 from the start of its 81 characters. */
export function gridOf(line) {
  const cells = [...line.padEnd(81, ".")].map((cell) => Number(cell) || 0);
  return range(9).map((row) => cells.slice(9 * row, 9 * row + 9));
}

export const emptyGrid = (size) => range(size).map(() => range(size).map(() => 0));

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** How many cases a fuzz test tries. `npm run fuzz` raises it, and draws a new seed. */
export const FUZZ = {
  numRuns: Number(process.env.MOTS_FUZZ_RUNS ?? 300),
  seed: Number(process.env.MOTS_FUZZ_SEED ?? 1),
};
