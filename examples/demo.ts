// Prints a word search and its answer key.
import { generatePuzzle } from "@mots/engine";

const words = [
  "école",
  "élève",
  "récréation",
  "cahier",
  "maîtresse",
  "cœur",
  "arc-en-ciel",
  "leçon",
];
const { grid, placements, seed } = await generatePuzzle({
  words,
  difficulty: "moyen",
  grade: "ce2",
});

const used = new Set(placements.flatMap(({ cells }) => cells.map(({ r, c }) => `${r},${c}`)));
console.log(`Seed ${seed}`.padEnd(2 * grid.length + 8) + "Answer key\n");
for (const [r, row] of grid.entries()) {
  const key = row.map((letter, c) => (used.has(`${r},${c}`) ? letter : "·"));
  console.log(`${row.join(" ")}         ${key.join(" ")}`);
}
console.log();
for (const { displayWord, row, col, direction } of placements) {
  console.log(`${displayWord.padEnd(12)} row ${row + 1}, column ${col + 1}, ${direction}`);
}
