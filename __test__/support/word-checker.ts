// Checks a word search by brute force. It shares the rude-word lists with the engine, and no code.
import { readFileSync } from "node:fs";

const STEPS: Record<string, [number, number]> = {
  HORIZONTAL: [0, 1],
  HORIZONTAL_INVERSE: [0, -1],
  VERTICAL: [1, 0],
  VERTICAL_INVERSE: [-1, 0],
  DIAGONAL_DESCENDANTE: [1, 1],
  DIAGONAL_DESCENDANTE_INVERSE: [-1, -1],
  DIAGONAL_MONTANTE: [-1, 1],
  DIAGONAL_MONTANTE_INVERSE: [1, -1],
};

export const DIRECTIONS = Object.keys(STEPS);

/** Without the accents of Latin letters or the Greek tonos, in capitals, and with nothing but letters. */
export function plain(text: string): string {
  const spelt = text.toUpperCase().replace(/Œ/g, "OE").replace(/Æ/g, "AE").normalize("NFD");
  return spelt
    .replace(/(?<=[A-Z])\p{M}+/gu, "")
    .replace(/(?<=\p{Script=Greek}\p{M}*)\u0301/gu, "")
    .normalize("NFC")
    .replace(/\P{L}/gu, "");
}

function readList(file: string, name: string): string[] {
  const url = new URL(`../../crates/engine/src/language/${file}.rs`, import.meta.url);
  const [, list] = new RegExp(`const ${name}: &str = "([^"]*)"`).exec(readFileSync(url, "utf8"));
  return list.match(/\S+/g) ?? [];
}

function readRude(language: string) {
  const words = [
    ...readList(language, "RUDE_WORDS"),
    ...readList(language, "ADDED_RUDE_WORDS"),
    ...readList("mod", "RUDE_EVERYWHERE"),
  ];
  return { words, pattern: new RegExp(words.join("|")) };
}

const RUDE = Object.fromEntries(["fr", "pt", "en", "es", "de"].map((tag) => [tag, readRude(tag)]));

/** Every full line of the grid, in all eight directions, as its text and its cells. */
function linesOf(grid: string[][]) {
  const letters = grid.map((row) =>
    row.map((cell) => (/^[A-Z]$/.test(cell) ? cell : plain(cell) || " ")),
  );
  const lines = [];
  for (const [dr, dc] of Object.values(STEPS)) {
    letters.forEach((row, r) =>
      row.forEach((_, c) => {
        if (letters[r - dr]?.[c - dc] !== undefined) return;
        const line = { text: "", cells: [] };
        for (let [y, x] = [r, c]; letters[y]?.[x] !== undefined; y += dr, x += dc) {
          line.text += letters[y][x];
          line.cells.push(y * 100 + x);
        }
        lines.push(line);
      }),
    );
  }
  return lines;
}

function structuralFaults(
  { grid, size, placements, wordList, solutionData },
  { words, directions },
) {
  const faults = [];
  if (size !== Math.max(grid.length, grid[0].length) || solutionData.size !== size)
    faults.push("wrong size");
  if (grid.some((row) => row.length !== grid[0].length)) faults.push("ragged grid");
  if (wordList.length !== placements.length || solutionData.words.length !== placements.length)
    faults.push("lists differ");
  for (const word of words ?? []) {
    if (!placements.some((placed) => plain(placed.word) === plain(word)))
      faults.push(`${word} is missing`);
  }
  placements.forEach(({ word, displayWord, row, col, direction, cells }, index) => {
    const [dr, dc] = STEPS[direction];
    const { word: solved, cells: path } = solutionData.words[index];
    const isRight =
      plain(word) === plain(displayWord) &&
      cells.map(({ r, c }) => grid[r]?.[c] || "?").join("") === word &&
      cells.every(
        ({ r, c }, step) =>
          r === row + step * dr &&
          c === col + step * dc &&
          path[step]?.row === r &&
          path[step].col === c,
      ) &&
      path.length === cells.length &&
      JSON.stringify(wordList[index]) ===
        JSON.stringify({ word: displayWord, row, col, direction }) &&
      solved === displayWord &&
      (directions?.includes(direction) ?? true);
    if (!isRight) faults.push(`${word} is misplaced`);
  });
  return faults;
}

/** What is wrong with `puzzle`, given the options that made it. */
export function wordSearchViolations(puzzle, options = {}): string[] {
  const { grid, placements, language } = puzzle;
  const faults = structuralFaults(puzzle, options);
  const taken = placements.map(({ cells }) => new Set(cells.map(({ r, c }) => r * 100 + c)));
  taken.forEach((inner, index) => {
    const isInside = (outer, other) =>
      other !== index && [...inner].every((cell) => outer.has(cell));
    if (taken.some(isInside)) faults.push(`${placements[index].word} lies inside another word`);
  });

  const sought = [...placements.map(({ word }) => word), ...(options.forbiddenWords ?? [])].map(
    plain,
  );
  for (const { text, cells } of linesOf(grid)) {
    const isRude = options.safeFill !== false && RUDE[language].pattern.test(text);
    for (const word of isRude ? [...sought, ...RUDE[language].words] : sought) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        const path = cells.slice(at, at + word.length);
        if (!taken.some((cellsOfWord) => path.every((cell) => cellsOfWord.has(cell))))
          faults.push(`${word} reads by accident`);
      }
    }
  }

  const unused = grid.flatMap((row, r) =>
    row.filter((_, c) => !taken.some((cells) => cells.has(r * 100 + c))),
  );
  if (options.mysteryWord && plain(unused.join("")) !== plain(options.mysteryWord))
    faults.push("wrong mystery word");
  if (!options.shape && grid.flat().includes("")) faults.push("empty cell");
  return faults;
}
