// Pictured worksheets with their keys, once the drawings are loaded.
import { makePuzzle } from "@mots/engine";
import { renderPdf, renderSvg } from "@mots/engine/print";
import { race, repeatAwaited } from "../support/measure.js";
import { duration, figure, printTable } from "../support/report.js";

const PAGES = 20;
const REQUESTS = {
  "Word search, 12 words": { kind: "word-search", grade: "cp", wordCount: 12 },
  "The same, in cursive": { kind: "word-search", grade: "cp", wordCount: 12, script: "cursive" },
  "The same, in three scripts": {
    kind: "word-search",
    grade: "cp",
    wordCount: 12,
    script: ["capitals", "print", "cursive"],
  },
  "Criss-cross, 12 words": { kind: "criss-cross", wordCount: 12 },
  "Mots coupés, 8 words": { kind: "split-words", wordCount: 8 },
  "Sudoku, 6×6": { kind: "sudoku", size: 6 },
} as const;

export async function benchPictures(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, request] of Object.entries(REQUESTS)) {
    const puzzle = await makePuzzle({ ...request, theme: "animaux", pictures: true, seed: 1 });
    const files = [await renderPdf(puzzle), Buffer.from(await renderSvg(puzzle))];
    const { pdf, svg } = await race({
      pdf: repeatAwaited(PAGES, () => renderPdf(puzzle)),
      svg: repeatAwaited(PAGES, () => renderSvg(puzzle)),
    });
    const sizes = files.map(({ length }) => `${figure(length / 1000)} KB`);
    rows.push([name, duration(pdf / PAGES), duration(svg / PAGES), ...sizes]);
  }
  printTable("Pictured worksheets", ["Sheet", "PDF", "SVG", "PDF size", "SVG size"], rows);
}
