import { expect, test } from "vitest";
import {
  expectInView,
  expectPdfDownload,
  expectText,
  LAPTOP,
  PHONE,
  photograph,
  reload,
} from "../site.js";

const digitsOn = (page) =>
  page.locator(".sudoku input").evaluateAll((inputs) => inputs.map(({ value }) => value));
const hintButton = (page) => page.getByRole("button", { name: "Un indice" });
const key = (page, digit) => page.locator(".keypad").getByText(String(digit));
const openCells = (page) => page.locator(".sudoku input:not([readonly])");

/** Asks for a hint, and waits for the digit that it places. */
async function takeHint(page) {
  const before = await digitsOn(page);
  await hintButton(page).press("Enter");
  await expect.poll(() => digitsOn(page), { timeout: 10_000, interval: 10 }).not.toEqual(before);
  await page.locator('.tools .primary[aria-disabled="false"]').waitFor();
}

export function sudokuTests(open) {
  test("a reload keeps the puzzle, its digits, its marks, undo and large print", async () => {
    const page = await open("/sudoku", PHONE);
    await page.getByRole("switch").tap();
    await openCells(page).nth(0).tap();
    await key(page, 5).tap();
    await page.getByRole("button", { name: "Crayon" }).tap();
    await openCells(page).nth(1).tap();
    for (const digit of [7, 2]) await key(page, digit).tap();
    const digits = await digitsOn(page);
    await reload(page);
    await expect.poll(() => digitsOn(page)).toEqual(digits);
    expect(await openCells(page).first().inputValue()).toBe("5");
    await page.getByText("Annuler").tap();
    expect(await page.locator(".marks span").allTextContents()).toEqual(["7"]);
    await page.getByText("Nouvelle grille").tap();
    await page.locator(".marks span").waitFor({ state: "detached" });
    await expectInView(page.locator(".sudoku"));
    expect(await page.getByRole("switch").isChecked()).toBe(true);
    await page.goBack();
    await expect.poll(() => digitsOn(page)).toEqual(digits);
  });

  test("offline, a hint is a message and the digits stay", async () => {
    const page = await open("/sudoku?graine=1", PHONE);
    await openCells(page).first().fill("5");
    await page.context().setOffline(true);
    await hintButton(page).tap();
    await expectInView(page.getByText("Le serveur ne répond pas"));
    expect(await openCells(page).first().inputValue()).toBe("5");
  });

  test("a full grid with one wrong digit says so, and a hint points at it", async () => {
    const page = await open("/sudoku?taille=4&graine=1", LAPTOP);
    while ((await digitsOn(page)).includes("")) await takeHint(page);
    await expectText(page, "Bravo");
    const cell = openCells(page).first();
    await cell.press(String((Number(await cell.inputValue()) % 4) + 1));
    await expectText(page, "il reste une erreur");
    expect(await cell.getAttribute("aria-invalid")).toBe("true");
    await hintButton(page).click();
    await expect.poll(() => cell.getAttribute("class"), { timeout: 10_000 }).toBe("target");
  });

  test("a hint comes into view with its labels and candidates, and keeps the focus", async () => {
    const page = await open("/sudoku?niveau=hard&graine=1", PHONE);
    while ((await page.locator(".removed").count()) === 0) await takeHint(page);
    const hint = page.locator("aside .notice");
    await expectInView(hint);
    await expectInView(page.locator(".sudoku"));
    await photograph(page, "hint-phone");
    const [, row, col] = /(L\d)(C\d)/.exec(await hint.textContent());
    expect(await page.locator(".sudoku small").allTextContents()).toEqual(
      expect.arrayContaining([row, col]),
    );
    expect(await page.locator(":focus").textContent()).toBe("Un indice");
  });

  test.each([
    ["x", ".diagonals"],
    ["jigsaw", ".regions"],
    ["killer", ".cage"],
    ["thermo", ".thermo"],
  ])("the %s variant is drawn, hinted and printed", async (variant, drawing) => {
    const page = await open(`/sudoku?variante=${variant}&niveau=medium&graine=1`, LAPTOP);
    expect(await page.locator(drawing).count()).toBeGreaterThan(0);
    await takeHint(page);
    expect(await page.locator("[aria-invalid=true]").count()).toBe(0);
    await page.locator(".board").evaluate((board) => board.scrollIntoView());
    await photograph(page, variant);
    await expectPdfDownload(page);
  });
}
