// The teacher's form, and the collection. `open(path, device)` gives a hydrated page.
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import {
  endsOf,
  expectAccessible,
  expectInView,
  expectPdfDownload,
  expectText,
  gridOn,
  LAPTOP,
  PHONE,
  photograph,
  reload,
} from "../site.js";

const field = (page) => page.getByLabel("Vos mots");

async function create(page, words) {
  await field(page).fill(words);
  await page.getByText("Créer la grille").click();
}

export function formTests(open) {
  test("a reload, Back and the menu all keep the list, its grid and the words found", async () => {
    const page = await open("/", LAPTOP);
    await create(page, "forêt\nx");
    await expectText(page, "À corriger : « x »");
    await create(page, "forêt\nhibou\nrenard");
    await expectText(page, "0 sur 3");
    for (const cell of await endsOf(page, "HIBOU")) await cell.click();
    const grid = await gridOn(page);
    const expectKept = async () => {
      await expectText(page, "1 sur 3");
      expect([await field(page).inputValue(), await gridOn(page)]).toEqual([
        "forêt\nhibou\nrenard",
        grid,
      ]);
    };
    await reload(page);
    await expectKept();
    await create(page, "mer\nsable");
    await expectText(page, "0 sur 2");
    await page.goBack();
    await expectKept();
    await page.getByRole("link", { name: "Sudoku" }).click();
    await expectText(page, "Un indice");
    await page.getByRole("link", { name: "Créer" }).click();
    await expectKept();
    await expectAccessible(page);
    await photograph(page, "generator");
  });

  test("3,000 pasted words are kept and counted, and a spreadsheet row is read", async () => {
    const page = await open("/", LAPTOP);
    const letters = (n) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
    const words = Array.from({ length: 3000 }, (_, n) => `mot${letters(n)}`).join("\n");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), words);
    await field(page).clear();
    await page.keyboard.press("Control+V");
    await page.getByText("Créer la grille").click();
    await expectText(page, /La liste compte 3\s000 mots/);
    await reload(page);
    await expect.poll(() => field(page).inputValue()).toBe(words);
    await create(page, "chat\tchien\tlapin\tvache");
    await expectText(page, "0 sur 4");
  });

  test("a workbook and a CSV from Windows are read, and a PDF is refused", async () => {
    const page = await open("/", LAPTOP);
    const upload = (name, text) =>
      page
        .getByLabel("Ouvrir un fichier")
        .setInputFiles({ name, mimeType: "", buffer: Buffer.from(text, "latin1") });
    await upload("liste.pdf", "%PDF-1.7\n%\xe2\xe3\n");
    await page.locator("form .problem").waitFor();
    await upload("liste.csv", "mot;définition\r\nforêt;Pleine d'arbres\r\nélève;Va en classe\r\n");
    await expect.poll(() => field(page).inputValue()).toContain("forêt");
    await page.getByText("Créer la grille").click();
    await expectText(page, "0 sur 2");
    expect(await page.locator(".mots-words li").allTextContents()).toEqual(["forêt", "élève"]);
    const rows = [["Mot"], ["hibou"], ["renard"], ["écureuil"]];
    await upload("liste.xlsx", (await writeExcelFile(rows).toBuffer()).toString("latin1"));
    await expect.poll(() => field(page).inputValue()).toContain("écureuil");
    await page.getByText("Créer la grille").click();
    await expectText(page, "0 sur 3");
    await create(page, "quai;wharf\nmât;mast\nvoile;sail");
    await expectText(page, "tout en haut de cette colonne");
  });

  test("a refusal names the words to change, and no setting that the form lacks", async () => {
    const page = await open(`/?mots=chat,${"abcde".repeat(7)}&graine=1`, LAPTOP);
    expect(await page.locator(".problem").textContent()).toMatch(/Choisissez des mots plus courts/);
    await page.getByLabel("Jeu").selectOption("coupes");
    await create(page, "lapin\nloup\nmouton");
    await expectText(page, /syllabe ne se coupe pas\s: «\sloup\s»\. Retirez ou remplacez/);
  });

  test("offline, a message comes beside the form and nothing is lost", async () => {
    const page = await open("/", PHONE);
    const grid = await gridOn(page);
    await page.context().setOffline(true);
    await create(page, "mer\nsable");
    await expectInView(page.locator("form").getByRole("alert"));
    expect([await field(page).inputValue(), await gridOn(page)]).toEqual(["mer\nsable", grid]);
    await page.getByText("Télécharger le PDF").tap();
    await page.locator(".toolbar").getByText("Le serveur ne répond pas").waitFor();
    await page.context().setOffline(false);
    await page.getByText("Créer la grille").tap();
    await expectText(page, "0 sur 2");
  });

  test("on a phone the new grid comes into view, and Enter leaves the focus on the button", async () => {
    const page = await open("/", PHONE);
    await field(page).fill("mer\nsable");
    await page.getByText("Créer la grille").press("Enter");
    await expectText(page, "0 sur 2");
    await expectInView(page.getByRole("grid"));
    expect(await page.locator(":focus").textContent()).toBe("Créer la grille");
    await photograph(page, "new-grid-phone");
  });

  test("a PDF that cannot be made is a message on the page", async () => {
    const page = await open("/?mots=кошка,собака&graine=1", LAPTOP);
    await page.getByText("Télécharger le PDF").click();
    await expectText(page, "ne s’imprime pas");
    await expectText(page, "0 sur 2");
  });

  test("the collection is filtered, and its rows are played and printed", async () => {
    const page = await open("/grilles", PHONE);
    await expectText(page, /1\s000 grilles/);
    await page.getByLabel("Thème").selectOption("La mer");
    await page.getByLabel("Classe").selectOption("CE1");
    await page.getByText("Filtrer").tap();
    await expectText(page, /^4 grilles/);
    await photograph(page, "collection");
    for (const text of await page.locator(".collection a").allTextContents()) {
      expect(text).toMatch(/^La mer.*CE1/);
    }
    await page.locator(".collection a").first().tap();
    await expectText(page, "Mots trouvés");
    await expectPdfDownload(page, "mots-meles");
  });
}
