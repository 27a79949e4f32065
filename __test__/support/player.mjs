// A stand-in for a language model: it reads a puzzle file, plays it move by move, and notes the result.
import { readFileSync, writeFileSync } from "node:fs";

const { grid, solution } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const box = Math.sqrt(grid.length);
const cells = grid.flatMap((row, r) =>
  row.map((_, c) => ({ r, c, block: Math.floor(r / box) * box + Math.floor(c / box) })),
);

function choicesAt({ r, c, block }) {
  const seen = cells
    .filter((cell) => cell.r === r || cell.c === c || cell.block === block)
    .map((cell) => grid[cell.r][cell.c]);
  return grid.map((_, index) => index + 1).filter((value) => !seen.includes(value));
}

const nextMove = () =>
  cells.find((cell) => grid[cell.r][cell.c] === 0 && choicesAt(cell).length === 1);
for (let cell = nextMove(); cell; cell = nextMove()) [grid[cell.r][cell.c]] = choicesAt(cell);
writeFileSync("played.txt", String(grid) === String(solution) ? "won" : "lost");
