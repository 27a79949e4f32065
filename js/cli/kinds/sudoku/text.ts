import {
  boxShape,
  puzzleToString,
  type GeneratedPuzzle,
  type Grid,
  type SudokuRules,
  type SudokuSize,
  type SudokuStep,
} from "@mots/engine/sudoku";
import { Failure } from "../../failure.js";
import { variantLines } from "./variants.js";

type Rules = { [Rule in keyof SudokuRules]?: SudokuRules[Rule] | undefined };

/** The variant, or where rules combine that of each, joined by plus signs. */
export function variantOf({ variant, diagonals, regions, cages, thermos }: Rules): string {
  const names = [diagonals && "x", regions && "jigsaw", cages && "killer", thermos && "thermo"];
  return variant ?? (names.filter(Boolean).join("+") || "classic");
}

/** One character a value: 1 to 9, then A for 10. */
export function symbolOf(value: number): string {
  return value ? value.toString(36).toUpperCase() : ".";
}

export function isVariant(rules: Rules): boolean {
  return variantOf(rules) !== "classic";
}

/** A classic grid with rules between its boxes, in a form that `parseSudoku` reads back. */
export function classicLines(grid: Grid, show: (value: number) => string = String): string[] {
  const { rows: boxRows, cols: boxCols } = boxShape(grid.length as SudokuSize);
  const width = show(grid.length).length;
  const groups = <T>(items: T[], length: number): T[][] =>
    Array.from({ length: items.length / length }, (_, at) =>
      items.slice(at * length, (at + 1) * length),
    );
  const rows = grid.map((row) =>
    groups(
      row.map((value) => (value ? show(value) : ".").padStart(width)),
      boxCols,
    )
      .map((cells) => cells.join(" "))
      .join(" | "),
  );
  const rule = (rows[0] ?? "").replace(/[^|]/g, "-").replaceAll("|", "+");
  return groups(rows, boxRows).flatMap((band, index) => (index === 0 ? band : [rule, ...band]));
}

/** A grid under any rules. */
export function gridLines(grid: Grid, rules: SudokuRules): string[] {
  return isVariant(rules) ? variantLines(grid, rules) : classicLines(grid);
}

/** The `variant=` of this comment makes the readers refuse the drawing as a classic grid. */
export function variantComment(rules: SudokuRules): string[] {
  return isVariant(rules) ? [`# variant=${variantOf(rules)}`] : [];
}

/** A puzzle under the comment that holds its seed. */
export function sudokuLines(puzzle: GeneratedPuzzle, withSolution = false): string[] {
  const { seed, size, difficulty, symmetry, variant, id } = puzzle;
  const comment = isVariant(puzzle)
    ? [
        `# seed=${seed} size=${size} difficulty=${difficulty} symmetry=${symmetry} variant=${variant} id=${id}`,
      ]
    : puzzleToString(puzzle).split("\n", 1);
  const solution = withSolution ? ["# Solution", ...gridLines(puzzle.solution, puzzle)] : [];
  return [...comment, ...gridLines(puzzle.grid, puzzle), ...solution];
}

export function refuseVariantAsLine(rules: Rules): void {
  if (isVariant(rules))
    throw new Failure({
      en: `--format line holds only digits, not the ${variantOf(rules)} rules. Use jsonl.`,
      fr: `--format line ne garde que les chiffres, sans les règles de la variante ${variantOf(rules)}. Utilisez jsonl.`,
    });
}

/** Each of `grids` with no break between its rows. */
export function asLine(...grids: Grid[]): string {
  return grids.map((grid) => grid.map((row) => row.map(symbolOf).join("")).join("")).join(" ");
}

/** Numbered steps, with those of a trial's proof under it. */
export function stepLines(steps: SudokuStep[], prefix = ""): string[] {
  return steps.flatMap(({ technique, text, proof }, index) => {
    const number = `${prefix}${index + 1}.`;
    const reasons = proof ? [...stepLines(proof.steps, number), proof.contradiction.text] : [];
    return [`${number} [${technique}] ${text}`, ...reasons.map((line) => `  ${line}`)];
  });
}
