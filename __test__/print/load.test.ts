import { expect, test } from "vitest";
import { generatePuzzleSync, resolveThemeOptions } from "@mots/engine";
import { renderPdf } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { rejectionOf } from "../support/errors.js";
import { script } from "../support/programs.js";
import { range } from "../support/samples.js";

const geant = generatePuzzleSync(
  resolveThemeOptions({ bank: THEMES.metiers, difficulty: "geant", size: 20, seed: 1 }),
);

test("waiting calls hold no copy of a font", () => {
  const { stdout, stderr } = script(`
    import { readFileSync } from "node:fs";
    import { generatePuzzleSync } from "@mots/engine";
    import { renderSvg } from "@mots/engine/print";
    const puzzle = generatePuzzleSync({ words: ["chat"], seed: 1 });
    const font = Buffer.concat([readFileSync("assets/fonts/AtkinsonHyperlegible-Bold.ttf")], 2e6);
    await renderSvg(puzzle, { font });
    const before = process.memoryUsage.rss();
    await Promise.all(Array.from({ length: 300 }, () => renderSvg(puzzle, { font }).then(() => {})));
    console.log(Math.round((process.resourceUsage().maxRSS * 1024 - before) / 1e6));`);
  // A copy each would be 600 MB.
  expect([stderr, Number(stdout) < 150]).toEqual(["", true]);
});

test("10,000 geant puzzles reach the engine, in turns of the event loop", async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const puzzles = range(10_000).map(() => geant);
  // The last is wrong, which spares the test the drawing.
  const error = await rejectionOf(renderPdf(puzzles.with(9999, { ...geant, wordList: 7 })));
  clearInterval(timer);
  expect(error).toMatchObject({ code: "INVALID_GRID", details: { index: 9999 } });
  expect(turns).toBeGreaterThan(10);
}, 60_000);

test("a document stops at its time budget, or at a signal", async () => {
  const puzzles = range(2000).map(() => geant);
  const late = await rejectionOf(renderPdf(puzzles, { timeBudgetMs: 5 }));
  expect(late.code).toBe("TIME_BUDGET_EXCEEDED");
  const stopped = renderPdf(puzzles, { signal: AbortSignal.timeout(5) });
  await expect(stopped).rejects.toMatchObject({ name: "TimeoutError" });
});
