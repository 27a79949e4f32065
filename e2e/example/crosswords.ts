import { expect, test } from "vitest";
import { expectPdfDownload, expectText, LAPTOP, PHONE, photograph, reload } from "../site.js";

const lettersOn = (page) =>
  page.locator(".squares input").evaluateAll((inputs) => inputs.map(({ value }) => value).join(""));

export function crosswordTests(open) {
  test("a teacher's crossword is typed, corrected and won", async () => {
    const page = await open("/", LAPTOP);
    const entries = { école: "On y apprend", cœur: "Il bat", lune: "Elle brille la nuit" };
    const lines = Object.entries(entries).map((entry) => entry.join(" : "));
    await page.getByLabel("Vos mots").fill(lines.join("\n"));
    await page.getByLabel("Jeu").selectOption("Mots croisés");
    await page.getByText("Créer la grille").click();
    for (const [word, clue] of Object.entries(entries)) {
      await page.locator(".clues").getByText(clue).click();
      await page.keyboard.type(word === "lune" ? "lunx" : word);
    }
    await expectText(page, "les lettres en rouge sont fausses");
    await photograph(page, "criss-cross");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("e");
    await expectText(page, "Bravo");
    await reload(page);
    await expectText(page, "Bravo");
  });

  test.each(["croises", "fleches", "cases"])(
    "%s take letters on a phone, and keep them",
    async (game) => {
      const page = await open(`/mots-croises?jeu=${game}&force=3&graine=1`, PHONE);
      const given = await lettersOn(page);
      await page.locator(".squares input").first().tap();
      await page.keyboard.type("ab");
      const letters = await lettersOn(page);
      expect(letters).not.toBe(given);
      await reload(page);
      await expect.poll(() => lettersOn(page)).toBe(letters);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await page.locator(".board").evaluate((board) => board.scrollIntoView());
      await photograph(page, `${game}-phone`);
      await expectPdfDownload(page);
    },
  );

  test("a word of mots casés goes into its place with a tap", async () => {
    const page = await open("/?jeu=cases&mots=ecole,chat,tomate&graine=1", PHONE);
    const word = page.locator('.bank [aria-disabled="false"]');
    await word.tap();
    expect(await word.locator("del").count()).toBe(1);
  });

  test("mots coupés name a word left out, refuse a wrong pair and keep a right one", async () => {
    const page = await open("/?jeu=coupes&mots=lapin,mouton,tortue,chat&graine=1", PHONE);
    await expectText(page, "laisse de côté : chat.");
    const pick = async (...parts) => {
      for (const name of parts) await page.getByRole("button", { name, exact: true }).tap();
    };
    await pick("LA", "TON");
    await expectText(page, "LATON n’est pas dans la liste");
    await pick("PIN", "LA");
    await reload(page);
    await expectText(page, "1 sur 3");
    await photograph(page, "coupes-phone");
  });
}
