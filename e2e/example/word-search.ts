import { expect, test } from "vitest";
import {
  cellOn,
  centreOf,
  endsOf,
  expectInView,
  expectPdfDownload,
  expectText,
  finger,
  gridOn,
  LAPTOP,
  PHONE,
  photograph,
  readingsOf,
  reload,
} from "../site.js";

const GIANT_WORDS =
  "hippopotame,rhinoceros,crocodile,elephant,girafe,panthere,kangourou,chimpanze,autruche,dromadaire," +
  "perroquet,antilope,gazelle,leopard,tortue,serpent,baleine,dauphin,requin,pingouin,flamant,zebre";
const GIANT = `/?mots=${GIANT_WORDS}&difficulte=geant&graine=3`;

const largePrint = (page) => page.getByRole("switch", { name: "Grand format" });
const letterSize = (page) =>
  cellOn(page, [0, 0]).evaluate((cell) => Number.parseFloat(getComputedStyle(cell).fontSize));
const showBoard = (page) => page.locator(".board").evaluate((board) => board.scrollIntoView());

export function wordSearchTests(open) {
  test("takes a mouse drag, enlarges, shows the solution and prints", async () => {
    const page = await open("/", LAPTOP);
    const [first, last] = await endsOf(page, "CAHIER");
    await showBoard(page);
    await first.hover();
    await page.mouse.down();
    await last.hover();
    await page.mouse.up();
    await expectText(page, "1 sur 7");
    const { width } = await first.boundingBox();
    await largePrint(page).click();
    expect((await first.boundingBox()).width / width).toBeCloseTo(1.4, 1);
    await page.getByText("Voir la solution").click();
    expect(await page.locator(".letters line").count()).toBe(7);
    await expectPdfDownload(page);
  });

  test("takes taps after a stray one, and keys, with nothing wider than the phone", async () => {
    const page = await open("/", PHONE);
    const [line] = await readingsOf(page, "CAHIER");
    const [r, c] = line[0];
    const beside = [r > 0 ? r - 1 : r + 1, c > 0 ? c - 1 : c + 1];
    for (const cell of [beside, line[0], line.at(-1)]) await cellOn(page, cell).tap();
    await expectText(page, "1 sur 7");
    const [first, last] = await endsOf(page, "GOMME");
    await first.tap();
    const isAcross = (await first.boundingBox()).y === (await last.boundingBox()).y;
    const key = isAcross ? "ArrowRight" : "ArrowDown";
    for (const pressed of [key, key, key, key, "Enter"]) await page.keyboard.press(pressed);
    await expectText(page, "2 sur 7");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a finger that drags LUNE inside LUNETTE finds it", async () => {
    const page = await open("/?mots=lune,lunette&graine=1", PHONE);
    const [line] = await readingsOf(page, "LUNETTE");
    await showBoard(page);
    const touch = await finger(page);
    await touch.slide(await centreOf(cellOn(page, line[0])), await centreOf(cellOn(page, line[3])));
    await touch.lift();
    expect(await page.locator(".words del").textContent()).toBe("lune");
  });

  test("a giant grid in large print has large letters, arrows, a list in view and takes drags", async () => {
    const page = await open(GIANT, PHONE);
    await largePrint(page).tap();
    await showBoard(page);
    expect(await letterSize(page)).toBeGreaterThanOrEqual(22);
    await expectText(page, /Colonnes 1–\d+ sur \d+/);
    await expectInView(page.locator(".words li").first());
    await photograph(page, "giant-phone");

    // A word that starts on the screen and ends past its right edge.
    const words = GIANT_WORDS.toUpperCase().split(",");
    const lines = (await Promise.all(words.map((word) => readingsOf(page, word)))).flat();
    const line = lines
      .flatMap((cells) => [cells, [...cells].reverse()])
      .find((cells) => cells[0][1] < 10 && cells.at(-1)[1] > 12 && cells.every(([r]) => r < 14));
    const last = cellOn(page, line.at(-1));
    const frame = await page.locator(".frame").boundingBox();
    const edge = { x: frame.x + frame.width - 5, y: (await centreOf(last)).y };
    const touch = await finger(page);
    await touch.slide(await centreOf(cellOn(page, line[0])), edge);
    await expect
      .poll(async () => (await centreOf(last)).x, { timeout: 10_000 })
      .toBeLessThan(edge.x - 14);
    await touch.moveTo({ ...edge, x: edge.x - 40 });
    await touch.moveTo(await centreOf(last));
    await touch.lift();
    await expectText(page, "1 sur 22");

    for (let tap = 0; tap < 2; tap++) await page.getByLabel("Voir à droite").tap({ force: true });
    await expectInView(cellOn(page, [0, (await gridOn(page)).length - 1]));
  });

  test("on a laptop the whole giant grid and its list are in view, and a reload stays large", async () => {
    const page = await open(GIANT, LAPTOP);
    await largePrint(page).click();
    await reload(page);
    expect(await letterSize(page)).toBeGreaterThanOrEqual(22);
    await showBoard(page);
    await photograph(page, "giant-laptop");
    await expectInView(page.getByRole("grid"));
    await expectInView(page.locator(".words"));
  });

  test("the daily grid is the same on the server and in the browser, which prints it", async () => {
    const page = await open("/du-jour", LAPTOP);
    const html = await (await fetch(page.url())).text();
    const grid = await gridOn(page);
    expect(Array.from(html.matchAll(/<td[^>]*>(.)</g), ([, letter]) => letter)).toEqual(
      grid.flat(),
    );
    await page.getByText("Une autre grille").click();
    await expect.poll(() => gridOn(page)).not.toEqual(grid);
    const other = await gridOn(page);
    await reload(page);
    expect(await gridOn(page)).toEqual(other);
    await expectPdfDownload(page);
  });
}
