// The example site, installed from the tarball, seeded, built and used in a browser.
import { cpSync, existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FOLDER, sh, TARBALL, WITHOUT_RUST, writeFiles } from "./consumer.js";
import { crosswordTests } from "./example/crosswords.js";
import { formTests } from "./example/form.js";
import { sudokuTests } from "./example/sudoku.js";
import { wordSearchTests } from "./example/word-search.js";
import { PHONE, photograph, serve, visit } from "./site.js";

const SITE = join(FOLDER, "site");
const BUILD_ENV = { ...WITHOUT_RUST, NEXT_TELEMETRY_DISABLED: "1" };
const EDGE_ROUTE = `import { backend, generatePuzzle, generateSudoku, validatePuzzle } from "@mots/engine";
import { renderPdf } from "@mots/engine/print";
export const runtime = "edge";
export async function GET() {
  const puzzle = await generatePuzzle({ words: ["école"], seed: 1 });
  const pdf = await renderPdf([puzzle, await generateSudoku({ size: 4 })]);
  const { valid } = await validatePuzzle(puzzle);
  return Response.json([backend(), valid, new TextDecoder().decode(pdf.slice(0, 5))]);
}`;
let browser;

beforeAll(async () => {
  cpSync("examples/next-app", SITE, {
    recursive: true,
    filter: (path) => !/node_modules|\.next$|\.data$/.test(path),
  });
  cpSync(TARBALL, join(SITE, "mots-engine.tgz"));
  sh("npm run setup", SITE, BUILD_ENV);
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? sh("command -v chromium", ".").trim(),
  });
});

afterAll(() => browser?.close());

test("seeding writes 1,000 rows once, and they validate when read back", () => {
  expect(sh("npm run seed -- --count 300", SITE)).toContain("Ajoutées : 300.");
  expect(sh("npm run seed", SITE)).toMatch(
    /700 \/ 700\nAjoutées : 700\. Déjà présentes : 300\. Échecs : 0/,
  );
  writeFiles(SITE, {
    ".data/audit.ts": `import { validatePuzzleSync } from "@mots/engine";
      import { openDatabase } from "../lib/database";
      const { prisma, close } = await openDatabase();
      const rows = await prisma.puzzle.findMany().finally(close);
      console.log(rows.length, rows.filter((row) => validatePuzzleSync(row).valid).length);`,
  });
  expect(sh("npx tsx .data/audit.ts", SITE)).toBe("1000 1000\n");
});

describe("the built site", () => {
  let server;

  beforeAll(async () => {
    writeFiles(SITE, { "app/edge/route.ts": EDGE_ROUTE });
    sh("npm run build", SITE, BUILD_ENV);
    server = await serve("npx next start --hostname 127.0.0.1", SITE);
  });

  afterAll(() => server?.stop());

  test("makes and prints puzzles on the edge runtime", async () => {
    const response = await fetch(`${server.url}/edge`, { signal: AbortSignal.timeout(60_000) });
    expect(await response.json()).toEqual(["wasm", true, "%PDF-"]);
  });

  const open = (path, device) => visit(browser, server.url + path, device);
  formTests(open);
  wordSearchTests(open);
  sudokuTests(open);
  crosswordTests(open);
});

test("the development server hydrates without a warning", async () => {
  const server = await serve("npx next dev --hostname 127.0.0.1", SITE);
  onTestFinished(server.stop);
  const page = await visit(browser, `${server.url}/du-jour`, PHONE);
  await photograph(page, "daily-phone");
  expect(await (await fetch(server.url)).text()).toContain("natif");
});

test("a standalone build is still native after it is moved", async () => {
  sh("npm run build", SITE, { ...BUILD_ENV, STANDALONE: "1" });
  const moved = join(FOLDER, "moved");
  renameSync(join(SITE, ".next/standalone"), moved);
  // The binary must come from the copy, not from where it was built.
  renameSync(SITE, `${SITE}-gone`);
  const server = await serve("node server.js", moved);
  const text = async (path) => (await fetch(server.url + path)).text();
  const [home, pdf] = await Promise.all([text("/"), text("/pdf?mots=chat")]).finally(server.stop);
  expect([existsSync(SITE), home.includes("natif"), pdf.slice(0, 5)]).toEqual([
    false,
    true,
    "%PDF-",
  ]);
});
