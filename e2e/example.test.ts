// The example site, installed from the tarball, seeded, built and used in a browser.
import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FOLDER, sh, TARBALL, WITHOUT_RUST, writeFiles } from "./consumer.js";
import { endsOf, gridOn, serve, visit } from "./site.js";

const SITE = join(FOLDER, "site");
const BUILD_ENV = { ...WITHOUT_RUST, NEXT_TELEMETRY_DISABLED: "1" };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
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

/** With MOTS_SCREENSHOTS set to a folder, keeps a picture of the page there. */
async function photograph(page, name) {
  const folder = process.env.MOTS_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

const expectText = (page, text) => page.getByText(text).first().waitFor();

async function expectPdfDownload(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Télécharger le PDF").click(),
  ]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^%PDF-[^]*\/Count 2/);
}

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
    sh("npm run build", SITE, BUILD_ENV);
    server = await serve("npx next start --hostname 127.0.0.1", SITE);
  });

  afterAll(() => server?.stop());

  test("generates natively, takes a drag, enlarges and prints", async () => {
    const page = await visit(browser, server.url);
    await page.getByLabel("Vos mots").fill("forêt\nx");
    await page.getByText("Créer la grille").click();
    await expectText(page, "À corriger : « x »");
    await page.getByLabel("Vos mots").fill("forêt\nhibou\nrenard");
    await page.getByText("Créer la grille").click();
    await expectText(page, "0 sur 3");
    await expectText(page, "Moteur : natif");
    const [first, last] = await endsOf(page, "FORET");
    await first.hover();
    await page.mouse.down();
    await last.hover();
    await page.mouse.up();
    await expectText(page, "1 sur 3");
    await photograph(page, "generator");
    const { width } = await first.boundingBox();
    await page.getByRole("switch", { name: "Grand format" }).click();
    expect((await first.boundingBox()).width / width).toBeCloseTo(1.4, 1);
    await page.getByText("Voir la solution").click();
    expect(await page.locator(".letters line").count()).toBe(3);
    await photograph(page, "large-print");
    await expectPdfDownload(page);
  });

  test("takes taps and keys on a phone, with nothing wider than the screen", async () => {
    const page = await visit(browser, server.url, PHONE);
    for (const cell of await endsOf(page, "CAHIER")) await cell.tap();
    await expectText(page, "1 sur 7");
    const [first, last] = await endsOf(page, "GOMME");
    await first.tap();
    const isAcross = (await first.boundingBox()).y === (await last.boundingBox()).y;
    const key = isAcross ? "ArrowRight" : "ArrowDown";
    for (const pressed of [key, key, key, key, "Enter"]) await page.keyboard.press(pressed);
    await expectText(page, "2 sur 7");
    await photograph(page, "phone");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("makes the same grid on the server and in the browser, and prints there too", async () => {
    const html = await (await fetch(`${server.url}/du-jour`)).text();
    const page = await visit(browser, `${server.url}/du-jour`);
    const grid = await gridOn(page);
    expect(Array.from(html.matchAll(/<td[^>]*>(.)</g), ([, letter]) => letter)).toEqual(
      grid.flat(),
    );
    await page.getByText("Une autre grille").click();
    expect(await gridOn(page)).not.toEqual(grid);
    await expectPdfDownload(page);
  });

  test("gives a sudoku hint", async () => {
    const page = await visit(browser, `${server.url}/sudoku?graine=1`);
    await page.getByText("Un indice", { exact: true }).click();
    await expectText(page, "ne peut contenir que");
    expect(await page.locator("input.target").inputValue()).toMatch(/^[1-9]$/);
    await photograph(page, "sudoku");
  });

  test("serves the stored rows", async () => {
    const page = await visit(browser, `${server.url}/grilles`);
    await expectText(page, /1\s000 grilles/);
    await photograph(page, "collection");
    await page.locator(".collection a").first().click();
    await expectText(page, "Mots trouvés");
    await expectPdfDownload(page);
  });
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
