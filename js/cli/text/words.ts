import type { Direction, PuzzleResult } from "@mots/engine";

const ARROWS: Record<Direction, string> = {
  HORIZONTAL: "→",
  HORIZONTAL_INVERSE: "←",
  VERTICAL: "↓",
  VERTICAL_INVERSE: "↑",
  DIAGONAL_DESCENDANTE: "↘",
  DIAGONAL_DESCENDANTE_INVERSE: "↖",
  DIAGONAL_MONTANTE: "↗",
  DIAGONAL_MONTANTE_INVERSE: "↙",
};

/** The rows of the grid. On a key, the cells that no word uses are dots. */
export function gridLines({ grid, placements }: PuzzleResult, isKey: boolean): string[] {
  const used = new Set(placements.flatMap(({ cells }) => cells.map(({ r, c }) => `${r},${c}`)));
  const shown = (letter: string, r: number, c: number): string => {
    if (letter === "") return " ";
    return isKey && !used.has(`${r},${c}`) ? "·" : letter;
  };
  return grid.map((row, r) =>
    row
      .map((letter, c) => shown(letter, r, c))
      .join(" ")
      .trimEnd(),
  );
}

/** The words, in lines of at most `width` characters. */
export function listLines({ placements }: PuzzleResult, width: number): string[] {
  const lines = [""];
  for (const [index, { displayWord }] of placements.entries()) {
    const item = displayWord + (index < placements.length - 1 ? "," : "");
    const last = lines.pop() as string;
    if (last === "") lines.push(item);
    else lines.push(...(last.length + item.length < width ? [`${last} ${item}`] : [last, item]));
  }
  return lines;
}

/** Where each word starts, counted from 1, and which way it reads. */
export function keyLines({ placements, mysteryWord }: PuzzleResult): string[] {
  const width = Math.max(...placements.map(({ displayWord }) => displayWord.length));
  const lines = placements.map(
    ({ displayWord, row, col, direction }) =>
      `${displayWord.padEnd(width)}  ${ARROWS[direction]} row ${row + 1}, column ${col + 1}`,
  );
  return mysteryWord ? [...lines, `Mystery word: ${mysteryWord}`] : lines;
}

/** A puzzle under a comment that holds its seed. */
export function wordSearchText(puzzle: PuzzleResult, withSolution = false): string {
  const { seed, grid, language, mysteryWord } = puzzle;
  const parts = [
    [
      `# seed=${seed} size=${grid.length}x${grid[0]?.length} language=${language}`,
      ...gridLines(puzzle, false),
    ],
    [
      ...listLines(puzzle, 78),
      ...(mysteryWord ? ["The letters left over spell the mystery word."] : []),
    ],
    ...(withSolution ? [["# Solution", ...gridLines(puzzle, true)], keyLines(puzzle)] : []),
  ];
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}
